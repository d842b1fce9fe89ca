"""Logs that are damaged, or that another program interferes with."""

import os
import shutil

import pytest

from studies import STUDY, begin, collect, column, running, ticks, zero_record
from support import PROJECT, exported, run

FIXTURES = PROJECT / "tests" / "fixtures"


def replace_with_copy(log):
    shutil.copy(log, log.with_name("copy"))
    log.with_name("copy").replace(log)


def swap_folder(log):
    person = log.parents[1]
    person.rename(person.parents[1] / "old")
    shutil.copytree(person.parents[1] / "old", person)


INTERFERENCE = {
    "replaced": replace_with_copy,
    "folder swapped": swap_folder,
    "cut short": lambda log: os.truncate(log, log.stat().st_size // 2),
    "emptied": lambda log: os.truncate(log, 0),
    "deleted": lambda log: log.unlink(),
}


@pytest.mark.parametrize("before", [3, 6])
@pytest.mark.parametrize("how", INTERFERENCE)
def test_whatever_is_printed_as_saved_is_in_the_file_at_the_path(tmp_path, how, before):
    with running(tmp_path) as study:
        study.draw(before)
        study.settle(before)
        INTERFERENCE[how](study.log)
        study.draw(6 - before)
        assert study.finish() == 0
    assert len(study.printed()) == 6 and column(exported(study.log), "id") == study.printed()


@pytest.mark.parametrize("how", ["edited", "folder gone"])
def test_a_log_that_cannot_be_put_right_stops_the_study_and_is_rescued_whole(tmp_path, how):
    with running(tmp_path) as study:
        study.draw(3)
        study.settle(3)
        edited = study.log.read_text().replace("simulated", "mouse")
        study.log.write_text(edited) if how == "edited" else shutil.rmtree(study.log.parent)
        study.draw(3)
        assert study.finish() == 1
    assert len(study.printed()) == 3 and "NOT SAVED" in study.err.read_text()
    assert not study.log.exists() or study.log.read_text() == edited
    [rescued] = tmp_path.glob("airglyph-rescued-*")
    assert column(exported(rescued), "trial") == [1, 2, 3, 4]


def test_damage_costs_one_trial_is_named_and_is_asked_for_again(tmp_path):
    log = begin(tmp_path)
    whole = exported(log)
    line = zero_record(log, lambda record: record.get("step") == 1)
    damaged = log.read_bytes()

    assert exported(log) == whole[:1] + whole[2:]
    assert f"session.jsonl:{line}: a damaged record" in run("convert", log).stderr
    findings = run("inspect", tmp_path / "sessions").stdout
    assert f"session.jsonl:{line}" in findings and whole[1]["meta"]["id"] in findings

    collect(tmp_path, "--resume", sketches=ticks(3, 50))
    assert log.read_bytes().startswith(damaged)
    again = sorted(exported(log), key=lambda sketch: sketch["meta"]["trial"])
    assert [(s["label"], s["meta"]["id"]) for s in again] == [
        (s["label"], s["meta"]["id"]) for s in whole
    ]


def test_trials_outlive_their_header_and_the_study_file_restores_it(tmp_path):
    log = begin(tmp_path, trials=4)
    whole = exported(log)
    zero_record(log, lambda record: record["record"] == "session")
    assert [(s["label"], s["subject"], s["meta"]["id"]) for s in exported(log)] == [
        (s["label"], s["subject"], s["meta"]["id"]) for s in whole
    ]

    assert "--study" in collect(tmp_path, "--resume", status=1).stderr
    (tmp_path / "other.toml").write_text(STUDY.replace("cup", "cat"))
    assert "--study" in collect(tmp_path, "--resume", "--study", "other.toml", status=1).stderr
    collect(tmp_path, "--resume", "--study", "s.toml")
    stem = whole[0]["meta"]["id"][:-1]
    assert column(exported(log), "id") == [f"{stem}{n}" for n in range(1, 7)]


def test_a_log_of_version_1_without_its_header_gets_no_wrong_label(tmp_path):
    other = begin(tmp_path)
    old = shutil.copy(FIXTURES / "session-v1" / "session.jsonl", tmp_path / "old.jsonl")
    zero_record(old, lambda record: record["record"] == "session")
    joined = run("convert", "-", input=other.read_text() + old.read_text())
    assert joined.stdout == run("convert", other).stdout and "plan is lost" in joined.stderr


def test_a_rating_that_is_lost_is_not_asked_for_out_of_place(tmp_path):
    folder = tmp_path / "sessions" / "p01" / "session-01"
    shutil.copytree(FIXTURES / "session-v1", folder)
    zero_record(folder / "session.jsonl", lambda record: record.get("kind") == "rating")
    zero_record(folder / "session.jsonl", lambda record: record.get("step") == 8)
    collect(tmp_path, "--resume", participant="p01", sketches=ticks(1))
    assert column(exported(folder), "trial") == [1, 2, 4]


def test_an_empty_log_is_reported(tmp_path):
    begin(tmp_path)
    os.truncate(begin(tmp_path, "p08"), 0)
    said = "p08/session-01/session.jsonl"
    assert f"{said}: the log is empty" in run("convert", "sessions", cwd=tmp_path).stderr
    assert said in run("inspect", "sessions", cwd=tmp_path).stdout.split("Worth a look")[1]
