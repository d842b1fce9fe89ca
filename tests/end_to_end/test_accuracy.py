"""The accuracy figures of the manual are what the benchmarks measure."""

import re
import subprocess
import sys

import pytest

from support import AIRGLYPH, PROJECT, reference

MANUAL = (PROJECT / "docs" / "measurements.md").read_text()


def measure(script):
    command = [sys.executable, PROJECT / "bench" / script, reference("data"), "--program", AIRGLYPH]
    return subprocess.check_output(command, text=True).splitlines()


def numbers(text):
    return [float(number) for number in re.findall(r"\d+\.\d+", text)]


def test_errors_beside_the_peers_are_as_the_manual_says():
    *rows, summary = measure("accuracy.py")
    measured = {}
    for row in rows:
        measured.setdefault(row.split()[0], []).extend(numbers(row)[:2])
    assert len(measured) == 8
    for name, figures in measured.items():
        [stated] = re.findall(rf"^\| `{name}`.*", MANUAL, re.MULTILINE)
        # Another processor's rounding can turn a near tie.
        assert figures == pytest.approx(numbers(stated), abs=0.05), name
    mean, worst = numbers(summary)
    [stated] = re.findall(r"over the peer's is .*", MANUAL)
    assert [mean, worst] == pytest.approx(numbers(stated), abs=0.005)
    assert f"{mean:.1%} of the errors" in (PROJECT / "README.md").read_text()


def test_refusal_is_as_the_manual_says():
    [stated] = re.findall(r"At worst [^|]*", MANUAL)
    assert numbers(measure("rejection.py")[-1]) == pytest.approx(numbers(stated), abs=0.1)
