"""Runs scripts against a real OpenXR runtime; see tests/headless_vr."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from support import AIRGLYPH, BUILD, PROJECT, parse_lines, skip

SCRIPTS = PROJECT / "tests" / "headless_vr"
ROOT = Path(os.environ.get("AIRGLYPH_VR_ROOT", "/var/cache/airglyph/headless-vr"))


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    def labels(self, recognizer="n-protractor"):
        return [line["answers"][recognizer]["label"] for line in parse_lines(self.out)]


def copy_missing_libraries(folder):
    """Some libraries change their file names between Debian 12 and the runtime's Debian 13."""
    folder.mkdir(exist_ok=True)
    for path in re.findall(r"=> (/\S+)", subprocess.check_output(["ldd", AIRGLYPH], text=True)):
        if not list(ROOT.glob(f"usr/lib/*/{Path(path).name}")):
            shutil.copy(path, folder)


def under_monado(folder, script, validate=True, **variables):
    """Runs `script`, made of the steps in scenario.sh, in `folder`, with both validation layers."""
    if os.geteuid() != 0:
        skip("Monado runs in namespaces of its own, which only root can make")
    if not (ROOT / ".headless-vr").exists():
        skip(f"there is no Monado in {ROOT}; tools/test puts it there")
    copy_missing_libraries(folder / "libraries")
    settings = {
        "AIRGLYPH": AIRGLYPH,
        "LD_LIBRARY_PATH": folder / "libraries",
        "FAULTS": BUILD / "tests" / "libxr_faults.so",
        # Small eyes leave a software renderer time for input.
        "XRT_COMPOSITOR_SCALE_PERCENTAGE": 25,
    } | variables
    result = subprocess.run(
        [
            SCRIPTS / "run.sh",
            "--root",
            ROOT,
            "--bind",
            BUILD,
            "--logs",
            "logs",
            *(["--validate"] if validate else []),
            "--",
            "bash",
            "-ec",
            f'source "$0"\n{script}',
            SCRIPTS / "scenario.sh",
        ],
        cwd=folder,
        env=os.environ | {name: str(value) for name, value in settings.items()},
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert result.returncode == 0, result.stdout + result.stderr

    status, out, err = ((folder / f"app.{part}").read_text() for part in ("status", "out", "err"))
    if validate:
        assert "Core Validation Layer is initialized" in out
        assert not re.findall(r".*(?:VALID_ERROR|Validation Error).*", out + err)
    return Outcome(int(status), out, err)
