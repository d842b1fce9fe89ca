"""Teaching in the real window, and where the templates go."""

import os

import pytest

from studies import begin
from support import TEN, exported, parse_lines, read_lines, write_lines
from window import Window

ZIGZAG = {"strokes": [[[-0.3, 0.3], [0.3, 0.3], [-0.3, -0.3], [0.3, -0.3]]]}
DRAW = ("draw", "--desktop", "--format", "jsonl")
TAUGHT = "airglyph-templates.jsonl"


def teach_zed(display, folder, *options, **more):
    """Returns the exit status."""
    with Window(display, folder, *DRAW, *options, **more) as window:
        window.draw(ZIGZAG)
        window.do("key", "Tab", "sleep", 0.4)
        window.click(540, 515)  # Teach this sketch.
        window.click(850, 607)  # New class.
        window.do("type", "Zed")
        window.do("sleep", 0.3, "key", "Return")
        return window.stop()


def test_a_class_that_is_taught_with_the_keyboard_is_known_next_time(display, tmp_path):
    assert teach_zed(display, tmp_path) == 0
    assert [s["label"] for s in exported(tmp_path / "sessions", "--all-attempts")] == ["Zed"]

    with Window(display, tmp_path, *DRAW) as window:
        window.draw(ZIGZAG)
        window.do("key", "Return")
        assert window.stop() == 0
    [line] = parse_lines(window.out.read_text())
    assert line["answers"]["n-protractor"]["label"] == "Zed"


@pytest.mark.parametrize("templates", ["sessions", "export.jsonl", TAUGHT])
def test_templates_say_nothing_about_a_person(display, tmp_path, templates):
    sketches = exported(begin(tmp_path))
    if templates != "sessions":
        write_lines(tmp_path / templates, sketches)

    assert teach_zed(display, tmp_path, "--templates", templates) == 0

    assert len(read_lines(tmp_path / TAUGHT)) == 7
    for path in tmp_path.glob("airglyph-templates*"):
        for line in read_lines(path):
            assert set(line) <= {"label", "strokes", "hands", "placement"}
            assert not {"eyes", "heading", "head"} & set(line.get("placement", {}))
    assert templates != "export.jsonl" or read_lines(tmp_path / templates) == sketches


def test_a_read_only_template_file_is_left_alone(display, tmp_path):
    own = write_lines(tmp_path / "own.jsonl", read_lines(TEN))
    own.chmod(0o444)
    assert teach_zed(display, tmp_path, "--templates", own) == 0
    assert (len(read_lines(own)), len(read_lines(tmp_path / "own-2.jsonl"))) == (10, 11)


def test_teaching_in_a_read_only_folder_fails_and_loses_nothing(display, tmp_path):
    options = "--blank", "--out", tmp_path / "sessions"
    assert teach_zed(display, tmp_path, *options, preexec_fn=lambda: os.chdir("/proc")) == 1
    [rescued] = tmp_path.glob("airglyph-rescued-*/templates.jsonl")
    assert str(rescued) in (tmp_path / "err.txt").read_text()
    assert [template["label"] for template in read_lines(rescued)] == ["Zed"]
