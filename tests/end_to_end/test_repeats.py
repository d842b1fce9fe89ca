"""Every trial has one name, and is read once."""

import csv
import io
import json
import resource
import shutil
import signal
import subprocess

import pytest

from recorded_input import record
from studies import as_version_1, begin, collect, column, ticks
from support import (
    AIRGLYPH,
    PROJECT,
    TEN,
    exported,
    parse_lines,
    read_lines,
    recognize,
    run,
    wait_until,
    write_lines,
)

FIXTURES = PROJECT / "tests" / "fixtures"


@pytest.fixture
def sessions(tmp_path):
    begin(tmp_path, "p01")
    begin(tmp_path, "p02")
    return tmp_path / "sessions"


def test_a_trial_has_the_same_id_everywhere(sessions, tmp_path):
    ids = column(exported(sessions), "id")
    assert len(set(ids)) == 12
    assert [answer["id"] for answer in recognize(sessions)] == ids
    for per in ("point", "stroke", "sketch"):
        rows = csv.DictReader(io.StringIO(run("features", sessions, "--per", per).stdout))
        assert list(dict.fromkeys(row["id"] for row in rows)) == ids

    run("inspect", sessions, "--report", tmp_path / "i.html")
    run("recognize", sessions, "-o", tmp_path / "r.txt")
    for name in ("a.csv", "a.xml", "a.svg", "a.gltf"):
        run("convert", sessions, "-o", tmp_path / name)
    for name in ("i.html", "r.txt", "a.csv", "a.xml", "a.svg", "a.gltf"):
        assert all(each in (tmp_path / name).read_text() for each in ids), name
    run("evaluate", sessions, "--report", tmp_path / "e.html")
    assert any(each in (tmp_path / "e.html").read_text() for each in ids)


@pytest.mark.parametrize(
    "command",
    [
        "convert sessions -o sessions/all.jsonl",
        "convert sessions --plane world -o sessions/all.csv",
        "convert sessions -o sessions/all.xml",
        "convert sessions -o sessions/all/",
        "features sessions --resample 9 -o sessions/features.csv",
    ],
)
def test_an_export_inside_the_sessions_folder_is_passed_over(sessions, command):
    once = exported(sessions)
    run(*command.split(), cwd=sessions.parent)
    result = run("convert", sessions)
    assert parse_lines(result.stdout) == once and "passed over" in result.stderr


@pytest.mark.parametrize("plane", ["canvas", "world"])
def test_exports_of_version_1_are_known_by_their_form(tmp_path, plane):
    for name in ("session-v1", "drawing-v1"):
        shutil.copytree(FIXTURES / name, tmp_path / name)
    once = exported(tmp_path)
    old = [as_version_1(s) for s in exported(tmp_path, "--all-attempts", "--plane", plane)]
    write_lines(tmp_path / "all.jsonl", old)
    assert exported(tmp_path) == once

    trials = [as_version_1(sketch) for sketch in once if "label" in sketch]
    twice = write_lines(tmp_path / "twice.jsonl", trials * 2)
    assert column(exported(twice), "id") == column(once, "id")[-3:]


def test_a_copied_folder_and_an_input_named_twice_are_read_once(sessions):
    once = exported(sessions)
    shutil.copytree(sessions / "p01", sessions / "p01 (copy)")
    result = run("convert", sessions, sessions / "p02", f"{sessions}/../sessions")
    assert parse_lines(result.stdout) == once
    assert "p01 (copy)" in result.stderr and "named already" in result.stderr


def test_an_old_copy_or_export_does_not_bring_back_a_trial_that_was_taken_back(tmp_path):
    log = begin(tmp_path, trials=2)
    shutil.copytree(log.parents[1], tmp_path / "sessions" / "backup")
    run("convert", log, "-o", tmp_path / "sessions" / "all.jsonl")
    with log.open("a") as file:
        print(json.dumps({"record": "event", "kind": "redo", "time": 9, "step": 1}), file=file)
    assert column(exported(tmp_path / "sessions"), "trial") == [1]
    collect(tmp_path, "--resume", sketches=ticks(1, 30))
    assert exported(tmp_path / "sessions") == exported(log) and len(exported(log)) == 2


def test_other_peoples_data_is_read_once_too_but_their_ids_mean_nothing(tmp_path):
    sketches = [s | {"meta": {"id": "7"}} for s in read_lines(TEN)]
    write_lines(tmp_path / "a.jsonl", sketches + sketches[:1])
    write_lines(tmp_path / "b.jsonl", sketches)
    assert len(exported(tmp_path)) == 11


def test_variations_of_a_trial_in_one_file_are_kept_and_a_pipe_gets_every_answer(sessions):
    first = exported(sessions)[0]
    varied = first | {"strokes": [first["strokes"][0][1:]]}
    text = "".join(json.dumps(sketch) + "\n" for sketch in (first, varied, first))
    assert len(parse_lines(run("convert", "-", input=text).stdout)) == 2
    assert len(recognize("-", input=text)) == 3


def test_joined_logs_keep_their_people_and_labels(sessions, tmp_path):
    run("draw", "--replay", record(tmp_path / "input", ticks(2)), "--out", sessions / "z")
    for name in ("session-v1", "drawing-v1"):
        shutil.copytree(FIXTURES / name, sessions / "old" / ("1" if "session" in name else "2"))
    logs = sorted(sessions.rglob("session.jsonl"))

    def by_id(sketches):
        return sorted(sketches, key=lambda sketch: sketch["meta"]["id"])

    joined = run("convert", "-", input="".join(log.read_text() for log in logs * 2))
    assert by_id(parse_lines(joined.stdout)) == by_id(exported(sessions))
    assert len(exported(sessions)) == 12 + 2 + 3 + 2


@pytest.fixture
def rescued(tmp_path):
    """Three trials are in the log, and the fourth did not fit on the disk."""
    limit = begin(tmp_path, trials=3).stat().st_size + 1000
    collect(
        tmp_path,
        "--resume",
        sketches=ticks(1, 20),
        status=1,
        env={"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    [folder] = tmp_path.glob("airglyph-rescued-*")
    return folder


def test_resuming_takes_a_rescued_trial_into_the_log(rescued, tmp_path):
    [fourth] = exported(rescued)
    collect(tmp_path, "--resume", sketches=ticks(2, 30), env={"TMPDIR": str(tmp_path)})
    sketches = exported(tmp_path / "sessions")
    assert column(sketches, "trial") == [1, 2, 3, 4, 5, 6]
    assert sketches[3]["strokes"] == fourth["strokes"]
    assert exported(rescued, tmp_path / "sessions") == sketches


def test_a_rescued_trial_that_was_drawn_again_counts_once(rescued, tmp_path):
    collect(tmp_path, "--resume", sketches=ticks(3, 30))
    ids = column(exported(tmp_path / "sessions"), "id")
    assert sorted(column(exported(rescued, tmp_path / "sessions"), "id")) == ids and len(ids) == 6


@pytest.mark.parametrize("output", ["out.jsonl", "out/"])
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_export_leaves_nothing_to_be_read(tmp_path, output, ending):
    with subprocess.Popen(
        [AIRGLYPH, "convert", "-", "-o", output],
        cwd=tmp_path,
        stdin=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as program:
        program.stdin.write(TEN.read_bytes() * 20)
        program.stdin.flush()
        wait_until(lambda: any(p.is_file() and p.stat().st_size for p in tmp_path.rglob("*")))
        program.send_signal(ending)
        assert program.wait() == -ending
    assert bool(list(tmp_path.iterdir())) == (ending == signal.SIGKILL)

    run("convert", TEN, "-o", f"{tmp_path}/old/")
    (tmp_path / "old").rename(tmp_path / "old.0123abcd.part")
    write_lines(tmp_path / "one.jsonl", ticks(1))
    assert len(exported(tmp_path)) == 1
