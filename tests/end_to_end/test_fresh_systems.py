"""The README's commands, on Debian systems that have nothing installed."""

import os
import platform
import shutil
import subprocess

import pytest

from support import BUILD, PROJECT, skip

pytestmark = pytest.mark.full


def inside(root, script):
    """Runs a script as root of another system, in a mount namespace that ends with it."""
    enter = """
        mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"
        exec chroot "$0" bash -ec "$1"
    """
    result = subprocess.run(
        ["unshare", "--mount", "bash", "-ec", enter, root, script],
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={"PATH": "/usr/sbin:/usr/bin", "HOME": "/root", "LC_ALL": "C.UTF-8"},
    )
    assert result.returncode == 0, result.stdout[-6000:]
    return result.stdout


def fresh_debian(root, release):
    if os.geteuid() != 0:
        skip("only root can make a Debian system in a folder")
    mirror = subprocess.check_output(
        [
            "apt-get",
            "indextargets",
            "--format",
            "$(REPO_URI)",
            "Label: Debian",
            "Identifier: Packages",
        ],
        text=True,
    ).split()[0]
    subprocess.run(
        [
            "unshare",
            "--mount",
            "mmdebstrap",
            "--quiet",
            "--mode=root",
            "--variant=apt",
            release,
            root,
            mirror,
        ],
        check=True,
    )
    shutil.copy("/etc/hosts", root / "etc")
    return root


@pytest.fixture
def root(tmp_path):
    yield tmp_path / "root"
    subprocess.run(["rm", "-rf", "--one-file-system", tmp_path / "root"], check=True)


@pytest.mark.parametrize("release", ["bookworm", "trixie"])
def test_the_two_commands_are_all_that_is_needed(root, release):
    fresh_debian(root, release)
    subprocess.run(["git", "clone", "--quiet", f"file://{PROJECT}", root / "airglyph"], check=True)

    output = inside(
        root,
        "cd /tmp; /airglyph/tools/run",
    )
    assert "running the demo instead" in output and (root / "tmp" / "airglyph-demo.png").exists()
    assert "100% tests passed" in inside(root, "/airglyph/tools/test")


def test_the_deb_brings_all_that_it_needs(root):
    fresh_debian(root, platform.freedesktop_os_release()["VERSION_CODENAME"])
    subprocess.run(["cpack", "-B", root / "package"], cwd=BUILD, check=True)

    output = inside(
        root,
        """
        apt-get update -qq; apt-get install -qq --no-install-recommends /package/*.deb >/dev/null
        cd /tmp; airglyph demo
        airglyph recognize --templates /usr/share/doc/airglyph/examples/studies/spells.jsonl \\
            /usr/share/doc/airglyph/examples/studies/spells.jsonl""",
    )
    assert "hourglass" in output and (root / "tmp" / "airglyph-demo.png").exists()
    for path in ("man/man1/airglyph.1", "applications/airglyph.desktop"):
        assert (root / "usr" / "share" / path).exists()
