"""What the tests of the whole program share."""

import json
import os
import subprocess
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest

PROJECT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("AIRGLYPH_BUILD", PROJECT / "build"))
AIRGLYPH = BUILD / "airglyph"
TEN = PROJECT / "assets" / "ten-sketches.jsonl"


def skip(reason):
    """In CI every test must run, but for those that need reference data where there is none."""
    if os.environ.get("CI"):
        pytest.fail(f"cannot run: {reason}")
    pytest.skip(reason)


def reference(name):
    """A file of the public datasets and expected answers, which are not ours to distribute."""
    folder = Path(os.environ.get("AIRGLYPH_SHARED", PROJECT.parent / "shared"))
    if not folder.exists():
        pytest.skip("there is no reference data; AIRGLYPH_SHARED names its folder")
    if not (folder / name).exists():
        skip(f"{folder} lacks {name}")
    return folder / name


def environment(**changes):
    """This process's, without display or headset."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return kept | {"XR_RUNTIME_JSON": "/nonexistent.json"} | changes


def run(*arguments, status=0, env=None, **options):
    result = subprocess.run(
        [AIRGLYPH, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=120,
        env=environment(**(env or {})),
        **options,
    )
    assert result.returncode == status, result.stderr
    return result


def parse_lines(text):
    return [json.loads(line) for line in text.splitlines() if line.startswith("{")]


def read_lines(path):
    return parse_lines(Path(path).read_text())


def write_lines(path, items):
    Path(path).write_text("".join(json.dumps(item) + "\n" for item in items))
    return path


def recognize(*arguments, **options):
    return parse_lines(run("recognize", "--format", "jsonl", *arguments, **options).stdout)


def exported(sessions, *options):
    return parse_lines(run("convert", sessions, *options, "-o", "-").stdout)


def logged(sessions, kind):
    """The records of one kind in the only session under a folder."""
    [log] = Path(sessions).rglob("session.jsonl")
    return [record for record in read_lines(log) if record["record"] == kind]


def logged_samples(attempt, hand, stroke=None):
    """A hand's columns, or one stroke's, decoded as docs/formats.md says."""
    track = attempt[hand]
    count = len(track["time"])
    part = slice(None)
    if stroke:
        part = slice(stroke.get("first", 0), stroke.get("first", 0) + stroke["count"])
    columns = defaultdict(lambda: np.zeros(count, dtype=int)[part])
    for name, changes in track.items():
        columns[name] = np.cumsum(np.pad(changes, (0, count - len(changes))))[part]
    return columns


def positions(columns, pose):
    return np.column_stack([columns[f"{pose}_{axis}"] for axis in "xyz"]) / 1e6


def outline(label):
    return next(sketch for sketch in read_lines(TEN) if sketch["label"] == label)


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)


def size_of(strokes):
    return np.ptp([point[:3] for stroke in strokes for point in stroke], axis=0)


def shape_error(strokes, intended, axes=2):
    """The furthest that matching places on matching strokes lie apart, in sketches of size 1."""

    def normalised(sketch):
        paths = []
        for stroke in sketch:
            points = np.array([point[:axes] for point in stroke], dtype=float)
            # A hand that rests adds tremor, not length.
            least = size_of(sketch).max() / 200
            kept = [points[0]]
            for point in points[1:]:
                if np.linalg.norm(point - kept[-1]) > least:
                    kept.append(point)
            along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(kept, axis=0), axis=1))]
            places = np.linspace(0, along[-1], 50)
            paths.append([np.interp(places, along, axis) for axis in np.transpose(kept)])
        cloud = np.concatenate(paths, axis=1).T
        return (cloud - cloud.mean(axis=0)) / np.ptp(cloud, axis=0).max()

    assert len(strokes) == len(intended)
    return np.linalg.norm(normalised(strokes) - normalised(intended), axis=1).max()
