"""What the accuracy benchmarks share: datasets, fixed trials, and the program under test."""

import argparse
import json
import math
import random
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

Json = dict[str, Any]
Trial = tuple[list[int], list[int]]  # The indices of its templates, and of its queries.
Item = TypeVar("Item")


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("data", type=Path, help="the folder of datasets; see docs/datasets.md")
    built = Path(__file__).resolve().parents[1] / "build" / "airglyph"
    parser.add_argument("--program", type=Path, default=built)
    return parser


def load(path: Path) -> list[Json]:
    if not path.is_file():
        raise SystemExit(f"{path} is missing; docs/datasets.md says where it comes from")
    return [json.loads(line) for line in path.read_text().splitlines()]


def grouped(indices: Iterable[int], keys: list[Any]) -> list[list[int]]:
    groups = defaultdict(list)
    for index in indices:
        groups[keys[index]].append(index)
    return [groups[key] for key in sorted(groups)]


def sittings(samples: list[Json]) -> list[list[int]]:
    keys = [(s["subject"], s.get("meta", {}).get("speed", "")) for s in samples]
    return grouped(range(len(samples)), keys)


def trials(samples: list[Json], protocol: str) -> Iterator[Trial]:
    rng = random.Random(protocol)

    def pick(items: list[Item], count: int) -> list[Item]:
        # random() alone gives the same stream in every version of Python.
        return sorted(items, key=lambda _: rng.random())[:count]

    labels = [s["label"] for s in samples]
    if protocol == "same-person":
        every = sittings(samples)
        for sitting in every * math.ceil(60 / len(every)):
            templates = [pick(group, 1)[0] for group in grouped(sitting, labels)]
            yield templates, [i for i in sitting if i not in templates]
        return
    people = grouped(range(len(samples)), [s["subject"] for s in samples])
    for _ in range(30):
        shuffled = pick(people, len(people))
        templates = [pick(group, 1)[0] for one in shuffled[:2] for group in grouped(one, labels)]
        known = {labels[i] for i in templates}
        yield templates, pick([i for one in shuffled[2:] for i in one if labels[i] in known], 200)


class Program:
    """`airglyph recognize`, which is shown labels only on templates, and never who drew what."""

    def __init__(self, path: Path, *options: str) -> None:
        self.command = [str(path), "recognize", "--format", "jsonl", *options]

    def shown(self, sketch: Json) -> Json:
        return {key: sketch[key] for key in ("world", "hands", "strokes") if key in sketch}

    def recognize(self, templates: list[Json], queries: list[Json]) -> list[Json]:
        files = [self.shown(t) | {"label": t["label"]} for t in templates], map(self.shown, queries)
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, name) for name in ("templates.jsonl", "queries.jsonl")]
            for path, sketches in zip(paths, files):
                path.write_text("".join(json.dumps(sketch) + "\n" for sketch in sketches))
            command = [*self.command, "--templates", *map(str, paths)]
            done = subprocess.run(command, capture_output=True, text=True)
        answers = [json.loads(line) for line in done.stdout.splitlines()]
        if done.returncode or len(answers) != len(queries):
            raise SystemExit(f"{len(queries)} queries got {len(answers)} answers: {done.stderr}")
        return answers

    def answer(self, samples: list[Json], trial: Trial) -> Iterator[tuple[Json, Json]]:
        """Each query, with its answer."""
        templates, queries = ([samples[i] for i in part] for part in trial)
        return zip(queries, self.recognize(templates, queries))

    def error_percent(self, samples: list[Json], protocol: str) -> float:
        wrong = [
            answer["label"] != query["label"]
            for trial in trials(samples, protocol)
            for query, answer in self.answer(samples, trial)
        ]
        return 100 * wrong.count(True) / len(wrong)
