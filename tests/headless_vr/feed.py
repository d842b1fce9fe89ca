#!/usr/bin/env python3
"""Draws a circle or recorded sketches, or presses a button, in Monado. Run it inside run.sh."""

import argparse
import json
import math
import socket
import struct
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

Vec3 = tuple[float, float, float]
Quat = tuple[float, float, float, float]

ADDRESS = ("127.0.0.1", 4242)
MAGIC = b"mndrmt3\0"
PACKET_SIZE = 376
RATE_HZ = 120
HEAD = struct.Struct("<96x 4f 3f 4x")
CONTROLLER = struct.Struct("<4f 3f 44x f 28x x ? 2x ? x ? x ? ? ? 5x")

IDENTITY: Quat = (0.0, 0.0, 0.0, 1.0)
HEAD_POSITION: Vec3 = (0.0, 1.6, 0.0)
CENTRE: Vec3 = (0.0, 1.4, -0.5)
RADIUS = 0.2
BUTTONS = ("a", "b", "stick")
PEN_SPEED = 0.8  # metres a second
TREMOR = 0.0001  # metres; a tracked hand is never exactly still


@dataclass(frozen=True)
class Controller:
    position: Vec3
    orientation: Quat = IDENTITY
    trigger: float = 0.0
    active: bool = True
    button: str = ""  # "a", "b" or "stick"

    def pack(self) -> bytes:
        click, touch = self.trigger > 0.9, self.trigger > 0.0
        a, b, stick = (self.button == name for name in BUTTONS)
        buttons = self.active, a, b, click, touch, stick
        return CONTROLLER.pack(*self.orientation, *self.position, self.trigger, *buttons)

    def turned(self, yaw: float) -> "Controller":
        x, y, z = self.position
        cos, sin = math.cos(yaw), math.sin(yaw)
        position = (cos * x + sin * z, y, cos * z - sin * x)
        return replace(self, position=position, orientation=facing(yaw))


def facing(yaw: float) -> Quat:
    return (0.0, math.sin(yaw / 2), 0.0, math.cos(yaw / 2))


def packet(yaw: float, left: Controller, right: Controller) -> bytes:
    head = HEAD.pack(*facing(yaw), *HEAD_POSITION)
    return MAGIC + head + left.turned(yaw).pack() + right.turned(yaw).pack()


def hold(state: Controller, seconds: float) -> list[Controller]:
    return [state] * round(seconds * RATE_HZ)


def circle(seconds: float, dropout: bool) -> Iterator[Controller]:
    """Hover, press, trace one turn, release: one state per packet."""
    x, y, z = CENTRE
    hover = Controller((x + RADIUS, y, z))
    pressed = replace(hover, trigger=1.0)
    yield from hold(hover, 0.5) + hold(pressed, 0.1)
    steps = round(seconds * RATE_HZ)
    for step in range(steps):
        turn = step / steps
        angle = math.tau * turn
        position = (x + RADIUS * math.cos(angle), y + RADIUS * math.sin(angle), z)
        lost = dropout and 0.4 <= turn < 0.6
        yield replace(pressed, position=position, active=not lost)
    yield from hold(pressed, 0.1) + hold(hover, 0.5)


def along(path: list[Vec3]) -> Iterator[Vec3]:
    """The pen's position at each packet, moving at a steady speed."""
    step, at = PEN_SPEED / RATE_HZ, 0.0
    for a, b in zip(path, path[1:]):
        length = math.dist(a, b)
        while at < length:
            x, y, z = (p + (q - p) * at / length for p, q in zip(a, b))
            yield x, y, z
            at += step
        at -= length


def press(pen: Vec3, button: str) -> Iterator[Controller]:
    yield from hold(Controller(pen), 0.2) + hold(Controller(pen, button=button), 0.3)
    yield from hold(Controller(pen), 0.3)


def sketches(file: Path, confirm: bool) -> Iterator[Controller]:
    """Draw each sketch of a JSON Lines file at the circle's place and size, and maybe press A."""
    pen = CENTRE
    yield from hold(Controller(pen), 0.5)
    for line in file.read_text().splitlines():
        strokes = json.loads(line)["strokes"]
        axes = list(zip(*(point[:3] for stroke in strokes for point in stroke)))
        scale = 2 * RADIUS / max(max(axis) - min(axis) for axis in axes)
        x, y, z = (c - scale * (max(axis) + min(axis)) / 2 for c, axis in zip(CENTRE, axes))
        for stroke in strokes:
            path = [(x + scale * p[0], y + scale * p[1], z + scale * p[2]) for p in stroke]
            yield from map(Controller, along([pen, path[0]]))
            pen = path[-1]
            yield from hold(Controller(path[0]), 0.15)
            yield from hold(Controller(path[0], trigger=1.0), 0.15)
            yield from (Controller(position, trigger=1.0) for position in along(path))
            yield from hold(Controller(pen, trigger=1.0), 0.15) + hold(Controller(pen), 0.15)
        if confirm:
            yield from press(pen, "a")


def beside(pen: Controller, side: int) -> Controller:
    """Moved clear of the middle, and for the left side mirrored."""
    x, y, z = pen.position
    return replace(pen, position=(side * (x + RADIUS + 0.05), y, z))


def play(states: Iterator[Controller], yaw: float, left_handed: bool, both: bool) -> None:
    idle = Controller((0.3 if left_handed else -0.3, 0.8, 0.0))  # resting at the hip
    with socket.create_connection(ADDRESS, timeout=5) as link:
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with link.makefile("rb") as reader:
            if len(reader.read(2 * PACKET_SIZE)) != 2 * PACKET_SIZE:
                raise ConnectionError("incomplete greeting")
        start = time.monotonic()
        for index, state in enumerate(states):
            time.sleep(max(0.0, start + index / RATE_HZ - time.monotonic()))
            x, y, z = state.position
            trembling = (x + TREMOR * math.sin(index / 2), y + TREMOR * math.cos(index / 2), z)
            pen = replace(state, position=trembling)
            hands = (pen, idle) if left_handed else (idle, pen)
            link.sendall(packet(yaw, *((beside(pen, -1), beside(pen, 1)) if both else hands)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2.0, help="time for one turn")
    parser.add_argument("--dropout", action="store_true", help="lose tracking mid-stroke")
    parser.add_argument("--sketches", type=Path, help="draw these instead of the circle")
    parser.add_argument("--yaw", type=float, default=0.0, help="turn the user left, in degrees")
    parser.add_argument("--no-confirm", action="store_true", help="leave the sketches in the air")
    parser.add_argument("--press", choices=BUTTONS, help="press this instead of drawing")
    parser.add_argument("--left", action="store_true", help="use the left controller")
    parser.add_argument("--both", action="store_true", help="use both, as mirror images")
    args = parser.parse_args()
    if not 0.1 <= args.seconds <= 3600:
        parser.error("--seconds must be between 0.1 and 3600")
    if args.press:
        states = press(CENTRE, args.press)
    elif args.sketches:
        states = sketches(args.sketches, not args.no_confirm)
    else:
        states = circle(args.seconds, args.dropout)
    try:
        play(states, math.radians(args.yaw), args.left, args.both)
    except OSError as error:
        sys.exit(f"feed.py: cannot feed Monado: {error}")


if __name__ == "__main__":
    main()
