"""One person, one ID, and their own study."""

import shutil

import pytest
from PIL import Image

from studies import STUDY, begin, collect, column, ticks, zero_record
from support import exported, run

CONDITIONS = 'repetitions = 1\nprompts.words = "a"\nconditions = [{name = "x"}, {name = "y"}]\n'


def test_a_new_session_runs_the_participants_own_study_and_exports_name_it(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "sun.png")
    begin(tmp_path, trials=2, study='repetitions = 2\nprompts.pictures = "sun.png"\n')
    (tmp_path / "sun.png").unlink()
    collect(tmp_path, "--new-session")
    collect(tmp_path, participant="p08")
    begin(tmp_path, "p09", 1, 'title = "Pilot"\n')

    sketches = exported(tmp_path / "sessions")
    assert [sketch["label"] for sketch in sketches[:4]] == ["sun"] * 4
    assert column(sketches, "study") == ["s"] * 4 + ["default"] * 2 + ["Pilot"]
    assert len(set(column(sketches, "id"))) == 7


@pytest.mark.parametrize("other", ["P07", "p7", "p-007"])
def test_an_id_that_would_pass_for_another_is_refused(tmp_path, other):
    begin(tmp_path)
    for options in ([], ["--resume"], ["--new-session"]):
        assert "p07" in collect(tmp_path, *options, participant=other, status=1).stderr
    assert [path.name for path in (tmp_path / "sessions").iterdir()] == ["p07"]

    collect(tmp_path, "--out", "elsewhere", participant=other)
    assert "alike IDs" in run("inspect", "sessions", "elsewhere", cwd=tmp_path).stdout


def test_a_renamed_folder_resumes_as_neither_person(tmp_path):
    before = begin(tmp_path, "p01", trials=2).read_bytes()
    shutil.move(tmp_path / "sessions" / "p01", tmp_path / "sessions" / "p10")
    for option in ("--resume", "--new-session"):
        assert "of p01, not of p10" in collect(tmp_path, option, participant="p10", status=1).stderr
    assert "p10" in collect(tmp_path, participant="p01", status=1).stderr
    assert [log.read_bytes() for log in tmp_path.rglob("session.jsonl")] == [before]


def test_a_session_that_was_given_up_is_not_pooled_with_its_restart(tmp_path):
    begin(tmp_path, trials=2)
    assert "unfinished" in collect(tmp_path, "--new-session", sketches=[]).stderr
    assert len(exported(tmp_path / "sessions")) == 2

    collect(tmp_path, "--resume", sketches=ticks(6, 20))
    assert column(exported(tmp_path / "sessions"), "trial") == [1, 2, 3, 4, 5, 6]
    assert "session-01/session.jsonl is left out" in run("convert", tmp_path / "sessions").stderr
    statuses = column(exported(tmp_path / "sessions", "--all-attempts"), "status")
    assert statuses == ["abandoned"] * 2 + ["confirmed"] * 6


def test_a_finished_session_or_one_of_another_study_stays(tmp_path):
    zero_record(begin(tmp_path), lambda record: record.get("step") == 5)
    collect(tmp_path, "--new-session", sketches=ticks(2, 20))
    (tmp_path / "other.toml").write_text(STUDY.replace("2", "3"))
    collect(tmp_path, "--new-session", "--study", "other.toml", sketches=ticks(1, 30))
    assert len(exported(tmp_path / "sessions")) == 5 + 2 + 1


def test_the_order_of_conditions_follows_the_participant_and_is_shown(tmp_path):
    begin(tmp_path, "p01-s2", 2, CONDITIONS)
    assert "order of conditions: y, x" in collect(
        tmp_path, "--study", "s.toml", participant="p02-s2"
    ).stderr
    refusal = collect(tmp_path, "--study", "s.toml", participant="3-2", status=1).stderr
    assert "several" in refusal and "--row" in refusal
    collect(tmp_path, "--study", "s.toml", "--row", 3, participant="3-2")
    collect(tmp_path, "--new-session", participant="3-2")

    sketches = exported(tmp_path / "sessions")
    assert column(sketches, "order") == ["x, y"] * 6 + ["y, x"] * 2
    assert "".join(column(sketches, "condition")) == "xyxyxyyx"
    assert "y, x" in run("inspect", tmp_path / "sessions").stdout
