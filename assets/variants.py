#!/usr/bin/env python3
"""Writes variants.jsonl: other ways that people draw the ten sketch types, built from geometry.

Each is drawn on a grid about 10 wide, with y up. Those passed to `sided` also count mirrored.
"""

import json
import math
from pathlib import Path

Stroke = list[tuple[float, float]]
Drawing = list[Stroke]

variants: list[dict[str, object]] = []


def line(*xy: float) -> Stroke:
    return list(zip(xy[0::2], xy[1::2]))


def loop(*xy: float) -> Stroke:
    return line(*xy, *xy[:2])


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> Stroke:
    steps = max(3, round(abs(end - start) / 24))
    angles = (math.radians(start + (end - start) * i / steps) for i in range(steps + 1))
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


def oval(x: float, y: float, rx: float, ry: float) -> Stroke:
    return arc(x, y, rx, ry, 90, 450)


def box(left: float, bottom: float, right: float, top: float) -> Stroke:
    return loop(left, top, left, bottom, right, bottom, right, top)


def flipped(stroke: Stroke) -> Stroke:
    return [(-x, y) for x, y in stroke]


def pair(*strokes: Stroke) -> Drawing:
    """Strokes on the left, then their like on the right."""
    return [*strokes, *map(flipped, strokes)]


def add(label: str, *drawings: Drawing, mirror: bool = False) -> None:
    for drawing in drawings:
        strokes = [[[round(x, 2) + 0, round(y, 2) + 0] for x, y in stroke] for stroke in drawing]
        variants.append({"label": label, "meta": {"mirror": mirror}, "strokes": strokes})


def sided(label: str, *drawings: Drawing) -> None:
    add(label, *drawings, mirror=True)


def tents() -> None:
    front = loop(0, 8, -5, 0, 5, 0)
    add(
        "tent",
        [front],
        [line(-5, 0, 0, 7, 5, 0)],
        [loop(0, 5, -5, 0, 5, 0), line(0, 5, 0, 0)],
        [line(-4, 0, 0, 9, 4, 0), line(0, 8, 0, 0)],
        [front, line(-1.8, 0, 0, 4.5, 1.8, 0)],
        [front, line(-1.5, 0, 0, 8, 1.5, 0)],
        [line(1, 10, -4.5, 0, 4.5, 0, -1, 10), arc(0, 0, 1.4, 3.5, 180, 0)],
        [line(-5, 0, -1.8, 3.5, 0, 8, 1.8, 3.5, 5, 0), *pair(line(0, 7, -0.4, 3, -1.6, 0))],
        [arc(0, 0, 5, 6, 180, 0) + line(-5, 0), arc(0, 0, 1.5, 3.5, 180, 0)],
    )
    sided(
        "tent",
        [loop(-3, 5, -5, 0, -1, 0), line(-3, 5, 3, 5, 5, 0, -1, 0)],
        [loop(-3, 6, -5, 0, -0.5, 0), line(-3, 6, 3, 7, 5, 1.5, -0.5, 0), line(-3, 6, -2.8, 0)],
        [loop(-2.5, 5, -5, 0, 0, 0), line(-2.5, 5, 2.5, 8, 5, 3.5, 0, 0)],
        [loop(-3.5, 3, -5, 0, -2, 0), line(-3.5, 3, 3.5, 3.5, 5, 0.5, -2, 0)],
        [line(-5, 0, -3, 5, -1, 0), line(-3, 5, 3.5, 5, 5, 0.5)],
        [loop(-0.5, 8, -5, 0, 2, 0), line(-0.5, 8, 5, 1.5, 2, 0), line(-0.5, 8, -1.5, 0)],
    )


def pages() -> None:
    folded = [loop(-3.5, 10, -3.5, 0, 3.5, 0, 3.5, 7.5, 1, 10), line(1, 10, 1, 7.5, 3.5, 7.5)]
    text = [line(-2.3, y, 2.3, y) for y in (6, 4, 2)]
    sided("page", folded, folded + text)
    add("page", [box(-3.5, 0, 3.5, 10), line(-2.3, 8, 2.3, 8), *text])


def fishes() -> None:
    def one_line(height: float, tail: float) -> Stroke:
        """The ribbon: from the tail's top, round the nose, to the tail's foot."""
        return line(5, tail) + arc(-1.6, 0, 3.4, height, -50, -310) + line(5, -tail)

    def pointed(height: float) -> Stroke:
        back = [(x, height * math.sin((x + 5) / 7.6 * math.pi)) for x in (-5, -4, -2.5, -1, 0.5, 2)]
        return back + line(2.8, 0) + [(x, -y) for x, y in reversed(back)]

    eye, fork = oval(-3.2, 0.6, 0.25, 0.25), loop(2.8, 0, 5, 2, 5, -2)
    sided(
        "fish",
        [one_line(2.2, 2.2)],
        [one_line(2.2, 2.2) + line(5, 2.2)],
        [one_line(3.5, 3.5) + line(5, 3.5)],
        [one_line(1.4, 1.6) + line(5, 1.6), eye],
        [one_line(2.8, 3) + line(5, 3), eye, line(-4.8, -0.5, -3.2, -0.9)],
        [line(5, 2.5) + arc(-2.3, 0, 2.7, 2.5, -55, -305) + line(5, -2.5, 5, 2.5)],
        [pointed(2.2), fork],
        [pointed(1.5), loop(2.8, 0, 5, 1.5, 5, -1.5), eye],
        [pointed(3.2), loop(2.8, 0, 5, 2.8, 4.2, 0, 5, -2.8), eye],
        [oval(-1, 0, 4, 3), loop(3, 0, 5, 2, 5, -2), eye],
        [arc(-1.2, 0, 3.8, 2.4, 15, 345) + line(5, -2, 4.4, 0, 5, 2, 2.5, 0.6), eye],
        [
            pointed(2.3),
            fork,
            line(-2, 2.2, 0, 3.8, 0.6, 1.8),
            line(-1.5, -2.2, 0, -3.4, 0.4, -1.8),
            eye,
        ],
    )


def clocks() -> None:
    face = oval(0, 0, 5, 5)

    def hands(minute: float, hour: float, length: float = 3.8) -> Stroke:
        long, short = math.radians(90 - 30 * minute), math.radians(90 - 30 * hour)
        return line(
            length * math.cos(long),
            length * math.sin(long),
            0,
            0,
            0.8 * length * math.cos(short),
            0.8 * length * math.sin(short),
        )

    def marks(*hours: float) -> Drawing:
        angles = (math.radians(90 - 30 * hour) for hour in hours)
        return [
            line(4.5 * math.cos(a), 4.5 * math.sin(a), 3.5 * math.cos(a), 3.5 * math.sin(a))
            for a in angles
        ]

    add(
        "clock",
        [face, hands(0, 6)],
        [face, hands(10, 2)],
        [face, *marks(0, 3, 6, 9)],
        [face, oval(0, 0, 0.3, 0.3)],
    )
    sided(
        "clock",
        [face, hands(0, 3)],
        [face, hands(0, 3, 2.5)],
        [face, hands(0, 2)],
        [face, hands(0, 4)],
        [face, hands(1, 5)],
        [oval(0, 0, 4, 5), hands(0, 3.5, 3)],
        [oval(0, 0, 5, 4), hands(0, 3, 3)],
        [face, *marks(0, 1, 2, 3)],
        [face, *marks(0, 3, 6, 9), hands(0, 3, 2.8)],
        [face, *marks(*range(12)), hands(0, 4, 2.8)],
    )


def glasses() -> None:
    bridge, arched = line(-1.2, 0.3, 1.2, 0.3), arc(0, 0.3, 1.2, 0.7, 180, 0)
    lens, half = oval(-3.1, 0, 1.9, 1.8), arc(-3.1, 0.8, 1.9, 2.8, 180, 360) + line(-5, 0.8)

    def frame(glass: Stroke, between: Stroke = bridge) -> Drawing:
        return [glass, between, flipped(glass)]

    add(
        "glasses",
        frame(lens),
        frame(oval(-3.5, 0, 1.5, 1.2), line(-2, 0.2, 2, 0.2)),
        frame(oval(-2.8, 0, 2.2, 2.4), line(-0.7, 0.8, 0.7, 0.8)),
        frame(box(-5, -1.4, -1.2, 1.4)),
        frame(half, line(-1.2, 0.8, 1.2, 0.8)),
        frame(lens, arched) + pair(line(-5, 0.5, -7.5, 1.2)),
        frame(lens) + pair(line(-5, 0.5, -6.5, 3.5, -7.2, 3)),
        frame(lens) + pair(line(-5, 0.5, -4.5, 5.5, -3.5, 5)),
        frame(half, line(-1.2, 0.8, 1.2, 0.8)) + pair(line(-5, 0.8, -7, 2.5)),
    )
    sided(
        "glasses",
        frame(lens, arched) + [line(5, 0.5, 8, 4.5, 8.8, 3.5), line(-4.8, 0.8, -2, 5, -1, 4.3)],
        frame(lens) + [line(5, 0.5, 7, 6.5, 8, 6), line(-5, 0.5, -3.5, 6.5, -2.5, 6)],
        frame(lens) + [line(5, 0.5, 8.5, 3, 9, 2)],
        frame(lens) + [line(5, 0.5, 8, 1.8), line(-4, 1.6, 0, 3.5)],
        frame(box(-5, -1.5, -1.2, 1.2)) + [line(5, 1.2, 7.5, 4.5), line(-5, 1.2, -3, 4.5)],
        [oval(-3, -0.7, 1.9, 1.9), line(-1.2, 0, 1.2, 0.6), oval(3, 0.7, 1.9, 1.9)],
    )


def envelopes() -> None:
    def closed(height: float, flap: float) -> Drawing:
        return [box(-5, 0, 5, height), line(-5, height, 0, height - flap, 5, height)]

    add(
        "envelope",
        closed(6, 3),
        closed(6, 1.8),
        closed(6.5, 4.8),
        closed(4, 2),
        closed(8, 3),
        [box(-5, 0, 5, 6), line(-5, 6, -2, 3.8, 2, 3.8, 5, 6)],
        [box(-5, 0, 5, 6.5), line(-5, 6.5, 5, 0), line(5, 6.5, -5, 0)],
        closed(6.5, 3.7) + pair(line(-5, 0, -1.4, 3.8)),
        closed(6.5, 3) + [oval(0, 3.3, 0.7, 0.7)],
        [box(-5, 0, 5, 6), line(-5, 6, 0, 10, 5, 6), line(-5, 6, 0, 2.8, 5, 6)],
    )
    sided("envelope", [loop(-5, 5, -4.3, -1, 5, 1, 4.5, 7), line(-5, 5, 0.3, 3, 4.5, 7)])


def cups() -> None:
    def steam(top: float, middle: float = -1.5) -> Drawing:
        return [
            line(x, top + 0.7, x + 0.5, top + 1.8, x - 0.3, top + 3, x + 0.3, top + 4.2)
            for x in (middle - 1.6, middle, middle + 1.6)
        ]

    mug, rim = line(-5, 7, -5, 0, 2, 0, 2, 7), oval(-1.5, 7, 3.5, 0.9)
    round_mug = line(-5, 7, -4.8, 1.5) + arc(-1.5, 1.5, 3.3, 1.5, 180, 360) + line(2, 7)
    bowl = arc(-1.3, 5, 3.7, 5, 180, 360)
    handle, inner = arc(2, 3.7, 2.8, 2.2, 90, -90), arc(2, 3.7, 1.6, 1.2, 90, -90)
    ear = arc(2, 3.2, 2.4, 1.4, 80, -105)
    sided(
        "cup",
        [box(-5, 0, 2, 7), handle],
        [box(-4, 0, 2, 9), arc(2, 4.7, 2.6, 2.4, 90, -90)],
        [box(-5, 0, 2, 7.5), handle, inner],
        [mug, handle],
        [rim, round_mug, handle],
        [rim, mug, handle, inner],
        [oval(-1, 9, 3, 1), line(-4, 9, -3.6, 0, 1.8, 0, 2, 9), arc(2, 5, 2.5, 2.3, 90, -90)],
        [round_mug + line(-5, 7), arc(2, 4.3, 2.4, 1.8, 90, -90)],
        [oval(-1.3, 5, 3.7, 1), bowl, ear],
        [oval(-1.3, 5, 3.7, 0.9), bowl, ear, oval(-1, -0.2, 5.2, 1)],
        [box(-5, 0, 2, 7), handle, *steam(7)],
        [rim, round_mug, handle, *steam(7.3)],
        [bowl + line(-5, 5), ear, *steam(5)],
    )
    add(
        "cup",
        [oval(0, 9, 3.5, 1), line(-3.5, 9, -2.4, 0, 2.4, 0, 3.5, 9)],
        [loop(-3.5, 9, -2.4, 0, 2.4, 0, 3.5, 9)],
    )


def bow_ties() -> None:
    def wings(knot: Stroke, inner: float, waist: float, height: float) -> Drawing:
        return [knot, *pair(line(-inner, waist, -5, height, -5, -height, -inner, -waist))]

    def petal(height: float) -> Stroke:
        return line(-0.8, 0.4) + arc(-3.6, 0, 1.4, height, 80, 280) + line(-0.8, -0.4)

    knot = oval(0, 0, 0.9, 0.9)
    add(
        "bow-tie",
        [loop(-5, 2.5, -5, -2.5, 5, 2.5, 5, -2.5)],
        [loop(-5, 4, -5, -4, 5, 4, 5, -4)],
        wings(knot, 0.8, 0.4, 2.5),
        wings(knot, 0.8, 0.4, 1.5),
        wings(oval(0, 0, 1, 1.2), 0.8, 0.6, 4),
        wings(oval(0, 0, 1.6, 1.5), 1.4, 0.7, 2.8),
        wings(box(-1, -1, 1, 1), 1, 0.9, 2.3),
        wings(box(-1.2, -1.6, 1.2, 1.6), 1.2, 1.5, 3.2),
        [knot, *pair(petal(2.5))],
        [knot, *pair(petal(1.5))],
        [loop(-5, 2.5, -5, -2.5, 0, -0.9, 5, -2.5, 5, 2.5, 0, 0.9)],
        [knot, *pair(line(-0.7, 0.6, -4.2, 4, -5, -1.6, -0.8, -0.5))],
        [knot, *pair(line(-0.8, 0.4, -5, 2.4, -4, 0, -5, -2.4, -0.8, -0.4))],
    )
    sided(
        "bow-tie",
        [
            knot,
            line(-0.8, 0.4, -4, 1.8, -4, -1.8, -0.8, -0.4),
            line(0.8, 0.4, 5, 3.2, 5.3, -2.6, 0.8, -0.4),
        ],
        [
            knot,
            line(-0.8, 0.2, -5, 1.2, -4.2, -3.4, -0.6, -0.6),
            line(0.6, 0.6, 4.2, 3.4, 5, -1.2, 0.8, -0.2),
        ],
    )


def chairs() -> None:
    def legs(top: float, *xs: float) -> Drawing:
        return [line(x, top, x, 0) for x in xs]

    sided(
        "chair",
        [line(0, 10, 0, 0), line(0, 4, 6.5, 4, 6.5, 0)],
        [line(0, 10, 0, 0), line(0, 4.5, 3.3, 4.5, 3.3, 0)],
        [line(0, 10, 0, 3, 6, 3, 6, 0), line(0.3, 3, 0.3, 0)],
        [line(0, 10, 0, 4.5, 6, 4.5), *legs(4.5, 0.3, 1.6, 4.5, 5.8)],
        [loop(0, 10, 0, 3.5, 6, 3.5, 6, 5, 1.5, 5, 1.5, 10), *legs(3.5, 0.5, 5.5)],
        [loop(0, 10, 0, 0, 1, 0, 1, 4, 5, 4, 5, 0, 6, 0, 6, 5, 1, 5, 1, 10)],
        [box(0, 5, 4, 10), line(0, 5, 2, 3.3, 6, 3.3, 4, 5), line(0, 5, 0, 1), *legs(3.3, 2, 6)],
        [
            loop(0, 9, 0, 4, 2.5, 5.3, 2.5, 10),
            line(0, 4, 4, 3.5, 6.5, 5, 2.5, 5.3),
            *legs(3.6, 0, 4),
            line(6.5, 5, 6.5, 1.3),
        ],
        [box(0, 5, 3.5, 10), line(3.5, 5, 7, 5, 7, 3.5, 0, 3.5, 0, 5), *legs(3.5, 0.3, 3, 6.7)],
        [line(-1, 10, 0.3, 4.5, -0.3, 0), line(0.3, 4.5, 5, 4.8, 5.8, 0)],
    )
    add(
        "chair",
        [box(-2.5, 5, 2.5, 10), *legs(5, -2.5, 2.5)],
        [box(-2.3, 5, 2.3, 10), line(-2.3, 5, -3, 3.5, 3, 3.5, 2.3, 5), *legs(3.5, -2.8, 2.8)],
        [
            line(-2.3, 5) + arc(0, 8, 2.3, 2, 180, 0) + line(2.3, 5),
            oval(0, 4.3, 3, 1),
            *legs(3.6, -2.5, -1, 1, 2.5),
        ],
        [
            box(-2.5, 5, 2.5, 10),
            *pair(line(-0.8, 10, -0.8, 5)),
            box(-3, 3.8, 3, 5),
            *legs(3.8, -2.7, 2.7),
        ],
    )


def cats() -> None:
    head, ears = oval(0, 0, 4, 3.6), pair(line(-3.6, 1.6, -3.2, 6, -1, 3.5))
    tall_ears = pair(line(-3.3, 2, -3.8, 8, -0.8, 3.5))
    outline = (
        line(-1.3, 3.2, -3.3, 6, -3.7, 1.5)
        + arc(0, 0, 4, 3.6, 180, 360)
        + line(3.7, 1.5, 3.3, 6, 1.3, 3.2, -1.3, 3.2)
    )
    eyes, mouth = pair(oval(-1.5, 0.9, 0.35, 0.35)), line(
        -1.3, -1.6, -0.6, -2, 0, -0.8, 0.6, -2, 1.3, -1.6
    )
    whiskers = pair(line(-1.6, -0.4, -6, 0.3), line(-1.6, -1.2, -5.8, -2.2))
    short_whiskers = pair(line(-1, -0.5, -3.3, 0), line(-1, -1.2, -3.2, -1.8))
    long_whiskers = pair(
        line(-1, -0.4, -8, 1), line(-1, -0.8, -8, -0.9), line(-1, -1.2, -7.5, -2.8)
    )
    add(
        "cat",
        [head, *ears],
        [head, *ears, *eyes, mouth],
        [head, *tall_ears, *eyes, mouth],
        [head, *ears, *eyes, *short_whiskers],
        [head, *tall_ears, *whiskers],
        [head, *ears, *eyes, mouth, *whiskers],
        [head, *ears, *long_whiskers],
        [outline, *eyes, mouth],
        [outline, *eyes, *whiskers],
        [
            oval(0, 0, 4.5, 4.2),
            *pair(line(-3.8, 2.3, -3.6, 5.6, -1.6, 4)),
            *eyes,
            mouth,
            *short_whiskers,
        ],
    )

    def small_head(x: float, y: float, size: float) -> Stroke:
        return [(x + size * u, y + size * v) for u, v in outline]

    tail = line(5, 0.5, 6.8, 1.5, 7.2, 4)
    sided(
        "cat",
        [
            small_head(-3.8, 2, 0.45),
            oval(1.3, 0, 3.8, 1.6),
            *(line(x, -1.3, x, -4) for x in (-1.3, 0, 2.6, 3.9)),
            tail,
        ],
        [
            small_head(-4.3, 0.7, 0.4),
            oval(1.3, 0, 4, 1.1),
            *(line(x, -1, x, -2.8) for x in (-1.3, 3.9)),
            line(5.3, 0, 8.5, 1.5),
        ],
        [small_head(0, 5.2, 0.55), oval(0, 0, 2.6, 3.4), line(2.2, -2, 4.5, -1, 4.8, 2.5)],
        [
            small_head(-2.3, 3.5, 0.6),
            oval(1, -0.8, 3.8, 2.4),
            line(4.6, 0, 6, 2, 5.6, 5),
            *pair(line(-1.2, -3, -1.2, -5)),
        ],
    )


def main() -> None:
    for draw in (tents, pages, fishes, clocks, glasses, envelopes, cups, bow_ties, chairs, cats):
        draw()
    lines = (json.dumps(variant, separators=(",", ":")) + "\n" for variant in variants)
    Path(__file__).with_suffix(".jsonl").write_text("".join(lines))


if __name__ == "__main__":
    main()
