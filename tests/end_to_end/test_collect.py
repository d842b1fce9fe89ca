"""Studies, replayed through the real program."""

import csv
import fcntl
import json
import os
import pty
import random
import resource
import shutil
import subprocess
import time

import pandas
import pytest

from recorded_input import record
from studies import as_version_1, collect, column
from support import (
    AIRGLYPH,
    PROJECT,
    environment,
    exported,
    logged,
    outline,
    parse_lines,
    read_lines,
    recognize,
    run,
    write_lines,
)

TICK = {"strokes": [[[0, 0.2], [0.1, 0], [0.3, 0.4]]]}
FIXTURES = PROJECT / "tests" / "fixtures"
EXAMPLES = PROJECT / "examples" / "studies"


def plan_of(sessions):
    return logged(sessions, "session")[0]["enrolment"]["plan"]


@pytest.fixture
def folder(tmp_path):
    record(tmp_path / "input", [TICK] * 3)
    return tmp_path


def test_a_used_id_is_refused_and_can_resume_or_start_anew(folder):
    collect(folder)
    [log] = folder.glob("sessions/p07/*/session.jsonl")
    before = log.read_bytes()
    refusal = collect(folder, status=1).stderr
    assert "--resume" in refusal and "--new-session" in refusal and log.read_bytes() == before

    collect(folder, "--resume")
    assert log.read_bytes().startswith(before)
    planned = [step["text"] for step in plan_of(folder / "sessions")]
    assert [sketch["label"] for sketch in exported(folder / "sessions")] == planned[:6]

    collect(folder, "--new-session")
    assert column(exported(folder / "sessions" / "p07" / "session-02"), "trial") == [1, 2, 3]


def test_all_of_a_participants_data_is_in_their_folder(folder):
    collect(folder)
    collect(folder, participant="p08")
    shutil.rmtree(folder / "sessions" / "p07")
    assert [str(p.relative_to(folder)) for p in folder.rglob("*.*")] == [
        "sessions/p08/session-01/session.jsonl"
    ]
    assert "p07" not in next(folder.rglob("*.jsonl")).read_text()


@pytest.mark.parametrize("participant", ["../x", "/tmp/x", "..", "a/../../b"])
def test_an_id_cannot_leave_the_output_folder(folder, participant):
    assert "participant ID" in collect(folder, participant=participant, status=1).stderr
    assert [path.name for path in folder.iterdir()] == ["input"]


def test_without_a_headset_it_stops_and_claims_no_id(folder, display):
    message = run(
        "collect", "--participant", "p07", cwd=folder, env={"DISPLAY": display}, status=1
    ).stderr
    assert "no OpenXR runtime" in message and "--desktop" in message
    assert not (folder / "sessions").exists()


def test_a_mistake_in_the_study_is_found_before_the_headset_is_looked_for(folder):
    (folder / "broken.png").write_text("not a picture")
    (folder / "s.toml").write_text('[prompts]\npictures = "broken.png"\n')
    assert (
        "s.toml:2: "
        in run("collect", "--participant", "p1", "--study", "s.toml", cwd=folder, status=1).stderr
    )


def test_a_changed_study_cannot_resume_a_session(folder):
    (folder / "s.toml").write_text("repetitions = 2\n")
    collect(folder, "--study", "s.toml")
    (folder / "s.toml").write_text("repetitions = 3\n")
    assert "not the study" in collect(folder, "--study", "s.toml", "--resume", status=1).stderr
    collect(folder, "--resume")
    assert len(plan_of(folder / "sessions")) == 20


def test_the_example_studies_run_and_facts_are_checked(folder):
    collect(folder, "--study", EXAMPLES / "own-gestures.toml", "--out", "own")
    assert len(plan_of(folder / "own")) == 25

    speeds = ("--study", EXAMPLES / "speeds.toml", "--fact", "age=31")
    assert (
        "dominant_hand=left|right|both"
        in collect(folder, *speeds, stdin=subprocess.DEVNULL, status=1).stderr
    )
    assert (
        "will not do" in collect(folder, *speeds, "--fact", "dominant_hand=foot", status=1).stderr
    )
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"foot\nLeft\n")
    collect(folder, *speeds, stdin=terminal)
    assert logged(folder / "sessions", "session")[0]["enrolment"]["facts"] == {
        "age": "31",
        "dominant_hand": "left",
    }


def test_two_processes_cannot_write_one_session(folder):
    collect(folder)
    [log] = folder.glob("sessions/p07/*/session.jsonl")
    os.mkfifo(folder / "slow")
    command = [AIRGLYPH, "collect", "--participant", "p07", "--resume", "--replay", "slow"]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as first:
        with (folder / "slow").open("w") as pipe:
            assert "in use by another" in collect(folder, "--resume", status=1).stderr
            pipe.write((folder / "input").read_text())
        assert first.wait() == 0
    assert len(exported(log)) == 6


def test_a_full_disk_counts_no_trial_and_harms_none(folder):
    collect(folder)
    [log] = folder.glob("sessions/p07/*/session.jsonl")
    limit = log.stat().st_size + 1000

    result = collect(
        folder,
        "--resume",
        status=1,
        env={"TMPDIR": str(folder)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )

    assert "NOT SAVED" in result.stderr and result.stdout == ""
    collect(folder, "--resume")
    assert [s["meta"]["trial"] for s in exported(log)] == [1, 2, 3, 4, 5, 6]


def test_an_unwritable_folder_is_seen_before_the_first_prompt(folder):
    message = collect(folder, "--out", "/proc/none", status=1).stderr
    assert "cannot make" in message and "ready" not in message


def test_200_kills_at_random_moments_lose_and_repeat_nothing(tmp_path):
    record(tmp_path / "input", [TICK] * 12)
    (tmp_path / "s.toml").write_text("repetitions = 300\n")
    options = ["--participant", "p07", "--study", "s.toml", "--resume", "--format", "jsonl"]
    lines = (tmp_path / "input").read_bytes().splitlines(keepends=True)
    chance, shown = random.Random(1), []
    for _ in range(200):
        # The input comes through a pipe, so the program is always still at work when it is killed.
        with subprocess.Popen(
            [AIRGLYPH, "collect", *options, "--replay", "/dev/stdin"],
            cwd=tmp_path,
            env=environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
        ) as program:
            fcntl.fcntl(program.stdin, fcntl.F_SETPIPE_SZ, 4096)
            for line in lines[: chance.randrange(len(lines) // 2) if chance.random() < 0.9 else 0]:
                program.stdin.write(line)
                time.sleep(0.0003)
            time.sleep(chance.random() * 0.01)
            program.kill()
            assert program.wait() == -9
            shown += [line["step"] for line in parse_lines(program.stdout.read().decode())]

    run("collect", *options, "--replay", "input", cwd=tmp_path)
    sessions = tmp_path / "sessions"
    sketches = exported(sessions)
    assert len(shown) > 100 and shown == sorted(set(shown)) and shown[-1] < len(sketches)
    assert [(s["meta"]["trial"], s["label"]) for s in sketches] == [
        (step["trial"], step["text"]) for step in plan_of(sessions)[: len(sketches)]
    ]
    assert all(len(s["strokes"][0]) == len(sketches[0]["strokes"][0]) for s in sketches)


@pytest.fixture
def study(tmp_path):
    """A session in which each of three types was drawn four times, but one cup as a tent."""
    (tmp_path / "s.toml").write_text(
        'repetitions = 4\nprompts.built_in = ["cup", "tent", "fish"]\n'
    )
    record(tmp_path / "input", [])
    collect(tmp_path, "--study", "s.toml")
    labels = [step["text"] for step in plan_of(tmp_path / "sessions")][:-1]
    labels[labels.index("cup")] = "tent"
    sketches = [
        {
            "strokes": [
                [[p[0] * (1 + n / 50), p[1]] for p in stroke]
                for stroke in outline(label)["strokes"]
            ]
        }
        for n, label in enumerate(labels)
    ]
    record(tmp_path / "input", sketches)
    collect(tmp_path, "--resume")
    return tmp_path / "sessions"


def table(path):
    with open(path, newline="") as file:
        return list(csv.DictReader(file))


def test_exports_leave_the_head_out_unless_asked(study, tmp_path):
    for name in ("plain.csv", "plain.jsonl"):
        run("convert", study, "--plane", "world", "-o", tmp_path / name)
        assert "head_" not in (tmp_path / name).read_text()

    run("convert", study, "--head", "--pen-up", "-o", tmp_path / "all.csv")
    rows = table(tmp_path / "all.csv")
    assert float(rows[0]["head_z"]) == pytest.approx(0.5) and rows[0]["head_qw"] == "1"
    assert (
        sum(row["pen_down"] == "1" for row in rows)
        == len(table(tmp_path / "plain.csv"))
        < len(rows)
    )


def test_world_exports_keep_the_room_and_get_their_canvas_back_on_reading(study, tmp_path):
    world = write_lines(tmp_path / "world.jsonl", exported(study, "--plane", "world"))
    assert all(0.8 < p[0] < 1.2 and p[2] == -0.5 for p in read_lines(world)[0]["strokes"][0])
    for again, first in zip(exported(world), exported(study), strict=True):
        assert again["strokes"][0][5] == pytest.approx(first["strokes"][0][5], abs=1e-5)
    assert len(recognize(world)) == 11


def test_the_csv_is_tidy_and_reads_in_one_call(study, tmp_path):
    run("convert", study, "-o", tmp_path / "points.csv")
    points = pandas.read_csv(tmp_path / "points.csv")
    assert points.groupby("trial").label.nunique().tolist() == [1] * 11
    assert [points[c].dtype.kind for c in ("x", "t", "block", "practice", "subject")] == list(
        "ffibO"
    )


def test_feature_summaries_agree_with_the_points(study, tmp_path):
    for per in ("point", "stroke", "sketch"):
        run("features", study, "--per", per, "-o", tmp_path / f"{per}.csv")
    points, strokes, sketches = (
        [row for row in table(tmp_path / f"{per}.csv") if row["sketch"] == "0"]
        for per in ("point", "stroke", "sketch")
    )
    assert len(strokes) == int(sketches[0]["strokes"]) and sketches[0]["trial"] == "1"
    for rows in (strokes, sketches):
        assert sum(float(row["path_len"]) for row in rows) == pytest.approx(
            sum(float(row["len"]) for row in points)
        )
        assert max(float(row["max_velocity"]) for row in rows) == max(
            float(row["velocity"]) for row in points
        )


def test_inspect_flags_what_is_missing_duplicated_or_mislabelled(study, tmp_path):
    copy = exported(study)[3] | {"subject": "<script>alert(1)</script>"}
    (tmp_path / "copy.jsonl").write_text(json.dumps(copy))

    text = run("inspect", study, tmp_path / "copy.jsonl", "--report", tmp_path / "r.html").stdout

    assert "Sketches: 12; people: 2; classes: 3" in text and "90 [90, 90]" in text
    assert "Worth a look: 3" in text
    for finding in ("from trial 12 on", "the same points as", "cup looks like tent"):
        assert finding in text
    page = (tmp_path / "r.html").read_text()
    assert page.count("<svg") == 24 and page.count("class=flagged") == 2
    assert "<script" not in page and "http" not in page.replace("http-equiv", "")


@pytest.mark.parametrize("name", ["session-v1", "drawing-v1", "session-v2"])
def test_a_log_of_a_released_version_opens_whole(name):
    sketches = exported(FIXTURES / name, "--all-attempts", "--head")
    assert len(set(column(sketches, "id"))) == len(sketches)
    if name.endswith("v1"):
        sketches = [as_version_1(sketch) for sketch in sketches]
    assert sketches == read_lines(FIXTURES / f"{name}.expected")


def test_a_log_of_version_1_resumes_and_keeps_its_ids(tmp_path):
    log = tmp_path / "sessions" / "p01" / "session-01" / "session.jsonl"
    log.parent.mkdir(parents=True)
    lines = (FIXTURES / "session-v1" / "session.jsonl").read_text().splitlines(keepends=True)
    log.write_text("".join(lines[:-1]))
    collect(tmp_path, "--resume", participant="p01", sketches=[TICK])
    assert column(exported(log), "id") == column(exported(FIXTURES / "session-v1"), "id")


def test_a_recording_of_version_1_replays_whole(tmp_path):
    run("draw", "--replay", FIXTURES / "recording-v1", "--out", tmp_path)
    expected = read_lines(FIXTURES / "drawing-v1.expected")
    for sketch, first in zip(exported(tmp_path), expected, strict=True):
        for stroke, points in zip(as_version_1(sketch)["strokes"], first["strokes"], strict=True):
            assert sum(stroke, []) == pytest.approx(sum(points, []), abs=1.5e-6)
