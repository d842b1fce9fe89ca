"""Hours of drawing, and of fuzzing."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from recorded_input import FRAME, record
from support import AIRGLYPH, PROJECT, TEN, environment, read_lines

pytestmark = pytest.mark.full
MINUTE = 60 * 10**9


def resident_kilobytes(program):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{program.pid}/status").read_text())[1])


def test_eight_hours_end_in_the_memory_of_the_first_ten_minutes(tmp_path):
    text = record(tmp_path / "round", read_lines(TEN), step=0.005).read_bytes()
    header, *frames = text.splitlines(keepends=True)
    frames = [re.sub(rb'"time": \d+', b'"time": %(time)d', frame) for frame in frames]
    command = [AIRGLYPH, "draw", "--replay", "/dev/stdin", "--format", "jsonl"]
    with (
        (tmp_path / "answers").open("w") as answers,
        subprocess.Popen(
            command, cwd=tmp_path, env=environment(), stdin=subprocess.PIPE, stdout=answers
        ) as program,
    ):
        program.stdin.write(header)
        time, rounds, memory = 0, 0, []
        for until in (10 * MINUTE, 480 * MINUTE):
            while time < until:
                for frame in frames:
                    time += FRAME
                    program.stdin.write(frame % {b"time": time})
                rounds += 1
            memory.append(resident_kilobytes(program))
    for log in tmp_path.glob("sessions/*/session.jsonl"):
        log.unlink()  # A gigabyte.

    print(f"{10 * rounds} sketches; {memory[0]} KB after ten minutes, {memory[1]} KB at the end")
    lines = (tmp_path / "answers").read_text().splitlines()
    labels = [json.loads(line)["answers"]["field"]["label"] for line in lines]
    assert program.returncode == 0 and labels == [s["label"] for s in read_lines(TEN)] * rounds
    assert memory[1] < 1.1 * memory[0]


def test_ten_minutes_of_fuzzing_each_target_find_nothing():
    report = subprocess.check_output([PROJECT / "tools" / "fuzz"], text=True)
    assert len(re.findall(r"^\w+: Done \d+ runs in 6\d\d", report, re.MULTILINE)) == 8
