#!/usr/bin/python3
"""How well `airglyph recognize` names gestures that come in world coordinates, as from a headset.

  simulated  the 24 arm gestures of arm.py; one person teaches while standing, and others perform
  vive       real two-handed gestures, on the trials of accuracy.py
  placed     the 3D sets of accuracy.py, put in a room; they should do as their files do
  swipes     real left and right swipes, with one example of each

  placed     the 3D sets of accuracy.py in a room, where they should do as well as from files
fall short.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation  # type: ignore

import arm
from trials import Json, Program, argument_parser, load

Row = tuple[str, str, bool]  # name, figures, whether they are as wanted
SITUATIONS = {
    "standing": arm.Situation(),
    "looking-aside": arm.Situation(looking_aside=50),
    "walking": arm.Situation(speed=1.4, bob=0.025),
    "riding": arm.Situation(speed=10),
}


class PositionsOnly(Program):
    def shown(self, sketch: Json) -> Json:
        head = sketch["world"].get("head", [[]])[-1]
        heading = sketch["world"].get("heading") or Rotation.from_quat(head[4:]).apply(arm.AHEAD)
        strokes = [[point[:4] for point in stroke] for stroke in sketch["strokes"]]
        return {"world": {"heading": list(heading)}, "strokes": strokes}


def simulated(program: Program, data: Path) -> Iterator[Row]:
    rng = np.random.default_rng(0)
    for examples, wanted in (1, 97), (3, 99):
        tallies: dict[str, list[tuple[bool, bool]]] = {}
        for _ in range(12):
            teacher = arm.someone(rng)
            templates = [
                arm.perform(g, teacher, arm.Situation(), rng) | {"label": name}
                for name, g in [*arm.GESTURES.items()] * examples
            ]
            asked = [
                (case, name, arm.perform(g, arm.someone(rng), situation, rng))
                for case, situation in SITUATIONS.items()
                for name, g in [*arm.GESTURES.items()] * 2
            ]
            asked += [
                ("idle", "", arm.perform(arm.idling(rng), arm.someone(rng), arm.Situation(), rng))
                for _ in range(50)
            ]
            for (case, name, _), answer in zip(
                asked, program.recognize(templates, [a[2] for a in asked])
            ):
                tallies.setdefault(case, []).append(
                    (
                        answer["accepted"] and answer["label"] == name,
                        answer["accepted"] and answer["label"] != name,
                    )
                )
        for case, tally in tallies.items():
            right, wrong = 100 * np.mean(tally, axis=0)
            if case == "idle":
                figure = f"accepted {wrong:.1f}% (at most 3)"
                yield f"simulated {examples} {case}", figure, wrong <= 3
            else:
                yield (
                    f"simulated {examples} {case}",
                    f"right {right:.1f}% (at least {wanted}), "
                    f"wrong but accepted {wrong:.1f}% (at most 1)",
                    right >= wanted and wrong <= 1,
                )


def vive(program: Program, data: Path) -> Iterator[Row]:
    samples = load(data / "motion/vive.jsonl")
    for protocol, peer in ("same-person", 0.0), ("new-person", 0.33):
        error = program.error_percent(samples, protocol)
        figure = f"error {error:.2f}% (at most 0.15; Jackknife {peer})"
        yield f"vive {protocol}", figure, error <= 0.15


def in_room(samples: list[Json]) -> list[Json]:
    """Scales a set to a usual size of 35 cm, and has each sketch made facing another way."""
    rng = np.random.default_rng(0)
    inks = [np.vstack(s["strokes"])[:, :3] for s in samples]
    scale = 0.35 / np.median([np.ptp(ink, axis=0).max() for ink in inks])
    out = []
    for sample, ink in zip(samples, inks):
        turn = Rotation.from_rotvec(arm.UP * rng.uniform(0, 2 * np.pi))
        strokes = [
            np.column_stack([turn.apply((s[:, :3] - ink.mean(0)) * scale + arm.CHEST), s[:, 3:]])
            .round(4)
            .tolist()
            for s in map(np.array, sample["strokes"])
        ]
        out.append(
            sample | {"world": {"heading": turn.apply(arm.AHEAD).tolist()}, "strokes": strokes}
        )
    return out


def placed(program: Program, data: Path) -> Iterator[Row]:
    for name, protocol, filed in (
        ("3dtcgs", "new-person", 4.23),
        ("madlab-solids", "same-person", 2.09),
        ("madlab-solids", "new-person", 10.98),
        ("vr-letters", "new-person", 6.48),
    ):
        error = program.error_percent(in_room(load(data / f"{name}.jsonl")), protocol)
        yield f"placed {name} {protocol}", f"error {error:.2f}% (at most {filed})", error <= filed


def swipes(program: Program, data: Path) -> Iterator[Row]:
    # One person's "left" goes right.
    samples = in_room(
        [s for s in load(data / "3dtcgs.jsonl") if "swipe" in s["label"] and s["subject"] != "u04"]
    )
    wrong = total = 0
    for person in sorted({s["subject"] for s in samples}):
        asked = [s for s in samples if s["subject"] != person]
        answers = program.recognize([s for s in samples if s["subject"] == person], asked)
        wrong += sum(a["label"] != s["label"] for a, s in zip(answers, asked))
        total += len(asked)
    yield "swipes", f"{wrong} of {total} reversed (none wanted)", wrong == 0


def report(rows: Iterator[Row]) -> None:
    short = []
    for name, figures, holds in rows:
        print(f"{name:34}{figures}", flush=True)
        short += [] if holds else [name]
    print(f"{len(short)} fall short: {', '.join(short)}")


def main() -> None:
    parts = {part.__name__: part for part in (simulated, vive, placed, swipes)}
    parser = argument_parser(__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--positions-only", action="store_true")
    arguments = parser.parse_args()
    program = (PositionsOnly if arguments.positions_only else Program)(arguments.program)
    chosen = [arguments.only] if arguments.only else parts
    report(row for name in chosen for row in parts[name](program, arguments.data))


if __name__ == "__main__":
    main()
