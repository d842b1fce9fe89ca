"""What bench/run measures. Times are the best of several runs, unless they say otherwise."""

import argparse
import random
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd  # type: ignore
from timing import Word, best, duration, figures, megabytes, run, seconds, show, target

import airglyph

RECOGNIZERS = ("field", "n-protractor")


class Bench:
    def __init__(self, build: Path, dataset: Path, folder: Path) -> None:
        self.build, self.dataset, self.folder = build, dataset, folder
        self.program = build / "airglyph"
        lines = dataset.read_text().splitlines(keepends=True)
        self.one = self.write("one.jsonl", lines[:1])
        self.tenfold = self.write("tenfold.jsonl", lines * 10)
        self.templates = self.write("templates.jsonl", random.Random(2027).sample(lines, 150))

    def write(self, name: str, lines: list[str]) -> Path:
        (self.folder / name).write_text("".join(lines))
        return self.folder / name

    def frames(self) -> None:
        found = figures(self.build / "bench" / "frames_bench")
        show("The frame's thread, while drawing", "mean", "99th percentile", "allocations")
        for scene in ("empty", "small", "large"):
            times = (duration(found[f"{scene} {kind}"]) for kind in ("mean", "p99"))
            name = f"{found[f'{scene} points']:,.0f} points"
            show(name, *times, f"{found[f'{scene} allocations']:.0f}")
        target("large over empty", found["large mean"] / found["empty mean"], most=2)
        target("99th percentile, % of a 90 Hz frame", found["large p99"] * 9000, most=5)
        target("allocations", found["small allocations"] + found["large allocations"], most=0)

    def library(self) -> None:
        found = figures(self.build / "bench" / "library_bench", self.dataset)
        for name, time in found.items():
            show(name, duration(time))
        target("reading over simdjson's walk", found["read"] / found["simdjson"], most=2)
        for name in RECOGNIZERS:
            for few, many, kind in ((1, 9, "a class"), (9, 100, "a class"), (10, 1000, "classes")):
                growth = found[f"{name} {many} {kind}"] / found[f"{name} {few} {kind}"]
                target(f"{name}, {many} {kind} over {few}", growth, most=many / few)

    def commands(self) -> None:
        out = self.folder / "out"
        streams: dict[str, list[Word]] = {
            "recognize": ["recognize", "--templates", self.templates],
            "features": ["features"],
            "features --smooth --per sketch": ["features", "--smooth", "0.03", "--per", "sketch"],
            "convert to JSON Lines": ["convert", "-o", out.with_suffix(".jsonl")],
            "convert to CSV": ["convert", "-o", out.with_suffix(".csv")],
        }
        show("", "one sketch", "the dataset", "ten times it")
        for name, words in streams.items():
            inputs = (self.one, self.dataset, self.tenfold)
            times = [seconds(self.program, *words, path, runs=3) for path in inputs]
            memory = [megabytes(self.program, *words, path) for path in inputs]
            show(name, *(f"{duration(t)}, {m:.0f} MB" for t, m in zip(times, memory)))
            target("  tenfold time", times[2] / times[1], most=12)
            target("  tenfold memory", memory[2] / memory[1], most=1.25)

        others: dict[str, list[Word]] = {
            "inspect --report": ["inspect", "--report", out.with_suffix(".html")],
            "evaluate, random-100": ["evaluate"],
            "evaluate, new-person": ["evaluate", "--protocol", "new-person"],
        }
        for kind in ("csv", "xml", "svg", "glb"):
            others[f"convert to {kind}"] = ["convert", "-o", out.with_suffix(f".{kind}")]
        for name, words in others.items():
            show(name, "", duration(seconds(self.program, *words, self.dataset, runs=1)))
        for kind in ("csv", "xml"):
            command = (self.program, "convert", out.with_suffix(f".{kind}"))
            show(
                f"convert from {kind}",
                "",
                f"{duration(seconds(*command, runs=3))}, {megabytes(*command):.0f} MB",
            )

    def peers(self) -> None:
        ours, theirs = self.folder / "ours.csv", self.folder / "theirs.csv"
        script = Path(__file__).with_name("numpy_features.py")

        def extract() -> None:
            ours.unlink(missing_ok=True)
            run(self.program, "features", self.dataset, "-o", ours)

        time, peer = best(extract), seconds(sys.executable, script, self.dataset, theirs, runs=2)
        tables = [
            pd.read_csv(path).drop(columns=["velocity", "acceleration", "jerk"])
            for path in (ours, theirs)
        ]
        pd.testing.assert_frame_equal(*tables, check_dtype=False, rtol=1e-6)
        show("features, file to file: ours, and NumPy's", duration(time), duration(peer))
        target("NumPy's over ours", peer / time, least=20)

        time = seconds(self.program, "recognize", self.one, runs=100)
        peer = seconds(sys.executable, "-c", "pass", runs=100)
        show("recognize one sketch, and python3 -c pass", duration(time), duration(peer))
        target("ours over Python's", time / peer, most=1)

    def python(self) -> None:
        sketches = airglyph.load(self.dataset)
        arrays = [sketch.strokes for sketch in sketches]
        strokes = [stroke for sketch in arrays for stroke in sketch]
        joined = np.concatenate(strokes)
        joined[:, 3] = np.arange(len(joined)) / 120
        show("load", duration(best(partial(airglyph.load, self.dataset))))
        show("Recognizer()", duration(best(airglyph.Recognizer)))
        for name, batch in (("small", strokes), ("large", [joined])):
            time = best(lambda: [airglyph.features(stroke) for stroke in batch])
            show(f"features, a point of {name} strokes", duration(time / len(joined)))

        show("A query", "recognize", "recognize_all", "the same, arrays")
        for recognizer in RECOGNIZERS:
            made = airglyph.Recognizer(self.templates, name=recognizer)  # type: ignore[arg-type]
            times = [
                best(lambda: [made.recognize(each) for each in arrays]),
                best(partial(made.recognize_all, sketches)),
                best(partial(made.recognize_all, arrays)),
            ]
            show(recognizer, *(duration(time / len(sketches)) for time in times))


def main() -> None:
    parts = ["frames", "library", "commands", "peers", "python"]
    parser = argparse.ArgumentParser(prog="bench/run")
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("dataset", type=Path, help="labelled, timed sketches as JSON Lines")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default all")
    arguments = parser.parse_args()
    if not set(arguments.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.build, arguments.dataset, Path(folder))
        for part in arguments.parts or parts:
            print(part.capitalize(), flush=True)
            getattr(bench, part)()


main()
