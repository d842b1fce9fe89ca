"""A simulated person who makes arm gestures with two controllers, at 90 Hz, in OpenXR's axes.

Real recordings that differ only in plane, size or wrist could not be found, so these stand in.
"""
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation  # type: ignore

Array = Any  # Of floats; NumPy types its arithmetic too loosely to say so.
Rng = np.random.Generator
# From progress, 0 to 1, to the positions of a person who faces -z.
Path = Callable[[Array, Rng], Array]

RATE_HZ = 90
RIGHT, UP, AHEAD = np.array([1.0, 0, 0]), np.array([0, 1.0, 0]), np.array([0, 0, -1.0])
HEAD, SHOULDER, CHEST = (
    np.array([0, 1.65, 0]),
    np.array([0.19, 1.42, 0.05]),
    np.array([0.12, 1.35, -0.42]),
)
MIRROR = np.array([-1.0, 1, 1])


@dataclass(frozen=True)
class Gesture:
    seconds: float
    right: Path | None
    left: Path | None = None  # As the right hand would do it; it is mirrored.
    twist: float = 0  # Degrees that the wrist turns, clockwise.


@dataclass(frozen=True)
class Person:
    size: float
    pace: float
    slant: Array
    offset: Array
    grip: Array


@dataclass(frozen=True)
class Situation:
    looking_aside: float = 0  # Up to so many degrees, to either side.
    speed: float = 0  # Of the whole body, forward.
    bob: float = 0


def someone(rng: Rng) -> Person:
    return Person(
        np.exp(rng.normal(0, 0.1)),
        np.exp(rng.normal(0, 0.15)),
        np.radians(rng.normal(0, 5, 3)),
        rng.normal(0, 0.04, 3),
        np.radians(rng.normal(0, 12, 3)),
    )


def through(*corners: tuple[float, float, float], centre: Array = CHEST) -> Path:
    def path(u: Array, rng: Rng) -> Array:
        spots = np.array(corners) + rng.normal(0, 0.04 * np.ptp(corners), (len(corners), 3))
        return centre + np.stack(
            [np.interp(u, np.linspace(0, 1, len(spots)), axis) for axis in spots.T], axis=1
        )

    return path


def circle(
    across: Array, up: Array, radius: float, turns: float, centre: Array = CHEST, advance: float = 0
) -> Path:
    """Starts anywhere on the circle."""

    def path(u: Array, rng: Rng) -> Array:
        angle, oval = 2 * np.pi * (rng.random() + u * turns * rng.normal(1, 0.05)), rng.normal(
            1, 0.08
        )
        ring = np.outer(oval * np.sin(angle), across) + np.outer(np.cos(angle) / oval, up)
        return centre + radius * ring + np.outer(u - 0.5, advance * AHEAD)

    return path


def swing(start: tuple[float, float], end: tuple[float, float], reach: float = 0.52) -> Path:
    """About the shoulder, between two directions given as degrees to the right and up."""

    def path(u: Array, rng: Rng) -> Array:
        a, b = np.radians(np.array([start, end]) + rng.normal(0, 3.5, (2, 2)))
        side, rise = (a + np.outer(u, b - a)).T
        way = np.stack(
            [np.sin(side) * np.cos(rise), np.sin(rise), -np.cos(side) * np.cos(rise)], axis=1
        )
        return SHOULDER + rng.normal(reach, 0.03) * way

    return path


def wobble(times: Array, size: float, rng: Rng, hertz: tuple[float, float] = (0.5, 2.5)) -> Array:
    return (
        size
        * sum(
            np.sin(2 * np.pi * (np.outer(times, rng.uniform(*hertz, 3)) + rng.random(3)))
            for _ in range(3)
        )
        / 1.22
    )


def hand(
    path: Path, twist: float, times: Array, person: Person, rng: Rng
) -> tuple[Array, Rotation]:
    hook = 6  # Samples at each end, while the trigger moves.
    s = np.clip((np.arange(len(times)) - hook) / (len(times) - 1 - 2 * hook), 0, 1)
    u = s / 2 + (10 * s**3 - 15 * s**4 + 6 * s**5) / 2
    spots = path(u, rng)
    centre, slant = spots.mean(0), Rotation.from_rotvec(
        person.slant + np.radians(rng.normal(0, 4, 3))
    )
    spots = slant.apply(spots - centre) * person.size * np.exp(rng.normal(0, 0.07))
    spots += (
        centre
        + person.offset
        + rng.normal(0, 0.02, 3)
        + wobble(times, 0.005, rng)
        + rng.normal(0, 0.0005, spots.shape)
    )
    fade = np.linspace(1, 0, hook) ** 1.5
    spots[:hook] += np.outer(fade, rng.normal(0, 0.01, 3))
    spots[-hook:] += np.outer(fade[::-1], rng.normal(0, 0.01, 3))
    x, y, z = (spots - (SHOULDER + 0.2 * np.array([0, -1, 1]))).T
    roll = np.radians(twist * rng.normal(1, 0.12) * (u - 0.5))
    forearm = Rotation.from_euler(
        "YXZ", np.stack([np.arctan2(-x, -z), np.arctan2(y, np.hypot(x, z)), -roll], axis=1)
    )
    return spots, forearm * Rotation.from_rotvec(person.grip + wobble(times, np.radians(5), rng))


def perform(gesture: Gesture, person: Person, situation: Situation, rng: Rng) -> dict[str, Any]:
    """The gesture as a sketch in world coordinates, made anywhere and facing any way."""
    times = (
        np.arange(13 + gesture.seconds * person.pace * np.exp(rng.normal(0, 0.1)) * RATE_HZ)
        / RATE_HZ
    )
    room, place = Rotation.from_rotvec(UP * rng.uniform(0, 2 * np.pi)), rng.uniform(-3, 3, 3) * [
        1,
        0,
        1,
    ]
    travel = np.outer(times, situation.speed * AHEAD) + np.outer(
        situation.bob * np.sin(11 * times + rng.uniform(0, 7)), UP
    )

    def in_room(spots: Array, turns: Rotation) -> Any:
        return np.round(
            np.column_stack([room.apply(spots + travel) + place, times, (room * turns).as_quat()]),
            4,
        ).tolist()

    strokes = {}
    if gesture.right:
        strokes["right"] = in_room(*hand(gesture.right, gesture.twist, times, person, rng))
    if gesture.left:
        spots, turns = hand(gesture.left, gesture.twist, times, person, rng)
        strokes["left"] = in_room(
            spots * MIRROR, Rotation.from_quat(turns.as_quat() * [1, -1, -1, 1])
        )
    gaze = [
        rng.normal(0, 6) + situation.looking_aside * rng.uniform(-1, 1),
        rng.normal(-10, 10),
        0,
    ] + wobble(times, 2, rng, (0.2, 1))
    head = in_room(
        HEAD + wobble(times, 0.006, rng, (0.2, 1)), Rotation.from_euler("YXZ", gaze, degrees=True)
    )
    return {"world": {"head": head}, "hands": list(strokes), "strokes": list(strokes.values())}


def idling(rng: Rng) -> Gesture:
    """No gesture: a press with a still hand, or aimless waving."""
    if rng.random() < 0.25:
        return Gesture(rng.uniform(0.05, 0.4), lambda u, _: CHEST + np.outer(u, [0, 0, 0]))
    seconds = rng.uniform(0.8, 2.5)
    return Gesture(seconds, lambda u, rng: CHEST + wobble(u * seconds, 0.12, rng, (0.3, 2)))


THRUST = through((0.05, 0, 0.25), (0.05, 0, -0.15))
KEY = through((0, 0, 0), (0.02, 0.01, 0))
APART = through((-0.07, -0.05, 0), (0.1, -0.05, 0.02), (0.26, -0.05, 0.08))
TOGETHER = through((0.26, -0.05, 0.08), (0.1, -0.05, 0.02), (-0.07, -0.05, 0))
GESTURES = {
    "circle-clockwise": Gesture(1, circle(RIGHT, UP, 0.2, 1)),
    "circle-anticlockwise": Gesture(1, circle(RIGHT, UP, 0.2, -1)),
    "small-circle": Gesture(0.7, circle(RIGHT, UP, 0.06, 1)),
    "stir-clockwise": Gesture(1, circle(RIGHT, AHEAD, 0.13, 1, CHEST - 0.2 * UP)),
    "stir-anticlockwise": Gesture(1, circle(RIGHT, AHEAD, 0.13, -1, CHEST - 0.2 * UP)),
    "wheel-forward": Gesture(1, circle(AHEAD, UP, 0.13, 1)),
    "wheel-backward": Gesture(1, circle(AHEAD, UP, 0.13, -1)),
    "helix": Gesture(1.6, circle(RIGHT, UP, 0.08, 3, advance=0.35)),
    "thrust": Gesture(0.4, THRUST),
    "corkscrew": Gesture(0.4, THRUST, twist=120),
    "pull": Gesture(0.4, through((0.05, 0, -0.15), (0.05, 0, 0.25))),
    "swipe-left": Gesture(0.45, swing((20, -9), (-38, -9))),
    "swipe-right": Gesture(0.45, swing((-38, -9), (20, -9))),
    "swipe-up": Gesture(0.45, swing((-6, -35), (-6, 23))),
    "swipe-down": Gesture(0.45, swing((-6, 23), (-6, -35))),
    "underhand": Gesture(0.6, swing((0, -115), (0, -10), 0.6)),
    "overhand": Gesture(
        0.45, through((0.08, 0.22, 0.15), (0.04, 0.27, -0.21), (-0.05, 0.03, -0.6), centre=SHOULDER)
    ),
    "zigzag": Gesture(
        1.1, through((-0.15, 0.15, 0), (0.15, 0.15, 0), (-0.15, -0.15, 0), (0.15, -0.15, 0))
    ),
    "key-right": Gesture(0.4, KEY, twist=100),
    "key-left": Gesture(0.4, KEY, twist=-100),
    "apart": Gesture(0.6, APART, APART),
    "together": Gesture(0.6, TOGETHER, TOGETHER),
    "both-right": Gesture(0.6, APART, TOGETHER),
    "shove": Gesture(0.4, THRUST, THRUST),
}
