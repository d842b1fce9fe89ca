"""The core on 64-bit ARM, as in standalone headsets, under qemu."""

import subprocess

import pytest

from ports import RECOGNIZERS, Port
from support import PROJECT

pytestmark = pytest.mark.full
BUILT = PROJECT / "build" / "arm64"


@pytest.fixture(scope="module")
def arm():
    subprocess.run([PROJECT / "tools" / "build-arm64", "core_tests", "c_api_tests"], check=True)
    # Like a headset's processor, this one has NEON and no SVE.
    launcher = ["qemu-aarch64", "-cpu", "cortex-a76", "-L", "/usr/aarch64-linux-gnu"]
    return Port(launcher, BUILT / "airglyph")


def test_the_core_tests_pass_on_neon(arm):
    assert "instruction set NEON" in arm.run(program=BUILT / "tests" / "core_tests").stdout


def test_the_c_api_tests_pass(arm):
    assert "SUCCESS" in arm.run(program=BUILT / "tests" / "c_api_tests").stdout


@pytest.mark.parametrize("recognizer", RECOGNIZERS)
def test_answers_equal_the_native_ones(arm, recognizer):
    arm.check_answers(recognizer)


def test_features_equal_the_native_ones(arm):
    arm.check_features()
