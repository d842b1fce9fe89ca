"""What happens without a runtime, a display or Vulkan."""

import pytest
from PIL import Image

from support import TEN, read_lines, run

NO_VULKAN = {"VK_DRIVER_FILES": "/nonexistent.json", "VK_ICD_FILENAMES": "/nonexistent.json"}


def test_the_demo_names_all_ten_and_takes_a_picture(tmp_path):
    result = run(
        "demo",
        "-o",
        tmp_path / "demo.png",
        env={"VK_INSTANCE_LAYERS": "VK_LAYER_KHRONOS_validation"},
    )
    rows = [line.split()[1:3] for line in result.stdout.splitlines()[1:]]
    assert rows == [[sketch["label"]] * 2 for sketch in read_lines(TEN)]
    assert len(set(Image.open(tmp_path / "demo.png").getdata())) > 1000


def test_without_a_runtime_draw_offers_the_desktop_and_logs_nothing(tmp_path):
    message = run("draw", cwd=tmp_path, status=1).stderr
    assert "no OpenXR runtime" in message and "--desktop" in message
    assert not list(tmp_path.iterdir())


def test_without_a_display_the_desktop_says_so(tmp_path):
    assert "no display" in run("draw", "--desktop", cwd=tmp_path, status=1).stderr


def test_without_vulkan_the_message_says_what_to_install(tmp_path):
    assert "Vulkan driver" in run("demo", cwd=tmp_path, env=NO_VULKAN, status=1).stderr
    assert not list(tmp_path.iterdir())
    assert "cat" in run("recognize", TEN, env=NO_VULKAN).stdout


def test_without_arguments_it_falls_back_to_the_demo_and_says_why(tmp_path):
    message = run(cwd=tmp_path).stderr
    assert "no OpenXR runtime" in message and "no display" in message
    assert (tmp_path / "airglyph-demo.png").exists()


def test_the_doctor_names_what_is_missing():
    findings = dict(line.split()[:2] for line in run("doctor", status=1).stdout.splitlines())
    assert findings == {"GPU": "ok", "Display": "MISSING", "Runtime": "MISSING"}


@pytest.mark.parametrize(
    "command",
    ["draw", "collect", "inspect", "evaluate", "demo", "recognize", "features", "convert"],
)
def test_help_shows_an_example(command):
    assert f"  airglyph {command}" in run(command, "--help").stdout
