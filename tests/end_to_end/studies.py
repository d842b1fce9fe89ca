"""Runs short studies by replay, and interferes with them."""

import contextlib
import json
import subprocess
from pathlib import Path

from recorded_input import record
from support import AIRGLYPH, environment, parse_lines, run, wait_until

STUDY = 'repetitions = 2\nprompts.built_in = ["cup", "tent", "fish"]\n'


def ticks(count, first=0):
    """Sketches that all differ."""
    return [
        {"strokes": [[[0, 0.2], [0.1, 0], [0.3, 0.4 + n / 20]]]}
        for n in range(first, first + count)
    ]


def collect(folder, *options, participant="p07", sketches=None, **more):
    if sketches is not None:
        record(folder / "input", sketches)
    return run(
        "collect", "--participant", participant, "--replay", "input", *options, cwd=folder, **more
    )


def begin(folder, participant="p07", trials=6, study=STUDY):
    """Does so many of the study's six trials, and returns the log."""
    (folder / "s.toml").write_text(study)
    first = 10 * len(list(folder.glob("sessions/*")))
    collect(folder, "--study", "s.toml", participant=participant, sketches=ticks(trials, first))
    return folder / "sessions" / participant / "session-01" / "session.jsonl"


def column(sketches, name):
    return [sketch["meta"][name] for sketch in sketches]


def as_version_1(sketch):
    """As the first release exported it."""
    newer = ("id", "study", "order")
    kept = {key: value for key, value in sketch.items() if key not in ("hands", "placement")}
    return kept | {
        "meta": {key: value for key, value in sketch["meta"].items() if key not in newer},
        "strokes": [[point[:4] for point in stroke] for stroke in sketch["strokes"]],
    }


class Running:
    """A study whose input comes through a pipe, a trial at a time."""

    def __init__(self, folder, program):
        self.program = program
        self.out, self.err = folder / "out", folder / "err"
        self.log = folder / "sessions" / "p07" / "session-01" / "session.jsonl"
        self.frames = iter(record(folder / "input", ticks(7)).read_text().splitlines(True))

    def printed(self):
        return [line["id"] for line in parse_lines(self.out.read_text())]

    def draw(self, trials):
        while trials > 0:
            line = next(self.frames)
            self.program.stdin.write(line)
            trials -= '"confirm": true' in line

    def settle(self, saved):
        """A trial is printed at the frame after it was saved."""
        self.program.stdin.write(next(self.frames))
        self.program.stdin.flush()
        wait_until(lambda: len(self.printed()) == saved)

    def finish(self):
        self.program.stdin.close()
        return self.program.wait(60)


@contextlib.contextmanager
def running(folder):
    (folder / "s.toml").write_text(STUDY)
    options = ["--participant", "p07", "--study", "s.toml", "--format", "jsonl"]
    with (
        (folder / "out").open("w") as out,
        (folder / "err").open("w") as err,
        subprocess.Popen(
            [AIRGLYPH, "collect", *options, "--replay", "/dev/stdin"],
            cwd=folder,
            env=environment(TMPDIR=str(folder)),
            stdin=subprocess.PIPE,
            stdout=out,
            stderr=err,
            text=True,
        ) as program,
    ):
        yield Running(folder, program)


def zero_record(log, is_meant):
    """Zeroes the middle of the first record that is meant, and returns its line's number."""
    lines = Path(log).read_bytes().splitlines(keepends=True)
    number = next(n for n, line in enumerate(lines) if 0 not in line and is_meant(json.loads(line)))
    with open(log, "r+b") as file:
        file.seek(sum(map(len, lines[:number])) + len(lines[number]) // 2)
        file.write(bytes(16))
    return number + 1
