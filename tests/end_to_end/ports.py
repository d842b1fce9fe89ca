"""Holds a build for another system, run by an emulator, to the answers of the native one."""

import io
import subprocess

import pandas
import pytest

from support import PROJECT, TEN, environment, parse_lines, run

RECOGNIZERS = ["field", "n-protractor", "n-gss", "q", "p-plus"]
VARIANTS = PROJECT / "assets" / "variants.jsonl"


class Port:
    def __init__(self, launcher, program, **variables):
        self.launcher, self.program, self.variables = launcher, program, variables

    def command(self, *arguments, program=None):
        return [*self.launcher, program or self.program, *map(str, arguments)]

    def run(self, *arguments, program=None, status=0, env=None, **options):
        result = subprocess.run(
            self.command(*arguments, program=program),
            capture_output=True,
            timeout=600,
            env=environment(**self.variables | (env or {})),
            **options,
        )
        # Decoded here, since text mode would hide a carriage return.
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
        assert result.returncode == status, result.stdout[-4000:] + result.stderr
        return result

    def check_answers(self, recognizer):
        arguments = ("recognize", "--format", "jsonl", "--recognizer", recognizer, "--quick-search")
        arguments += ("--templates", TEN.name, VARIANTS.name)
        ours, native = (
            parse_lines(each(*arguments, cwd=TEN.parent).stdout) for each in (self.run, run)
        )
        assert len(native) > 100 and ours == near(native, 1e-3)

    def check_features(self):
        ours, native = (
            pandas.read_csv(io.StringIO(each("features", TEN.name, cwd=TEN.parent).stdout))
            for each in (self.run, run)
        )
        pandas.testing.assert_frame_equal(ours, native, rtol=1e-9, atol=1e-12)


def near(value, tolerance):
    """Equal to the same JSON, but for the last digits of its numbers."""
    if isinstance(value, dict):
        return {key: near(item, tolerance) for key, item in value.items()}
    if isinstance(value, list):
        return [near(item, tolerance) for item in value]
    return pytest.approx(value, tolerance, tolerance) if isinstance(value, float) else value
