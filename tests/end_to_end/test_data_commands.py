"""recognize, features and convert, as scripts use them."""

import csv
import io
import json
import subprocess

import pytest

from support import AIRGLYPH, TEN, outline, read_lines, recognize, run, write_lines

LINE = {"strokes": [[[0, 0], [3, 4], [6, 8]]]}


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.mark.parametrize("name", ["field", "n-protractor", "n-gss", "q", "p-plus"])
def test_the_built_in_ten_name_themselves(name):
    answers = recognize(TEN, "--timing", "--recognizer", name)
    assert [a["label"] for a in answers] == [s["label"] for s in read_lines(TEN)]
    assert all(a["accepted"] and a["score"] > 0.98 and a["microseconds"] > 0 for a in answers)


def test_a_sketch_that_cannot_be_compared_gets_a_reason_and_the_run_goes_on(tmp_path):
    bad = [[], [[[1, 1]]], [[[0, 0], [float("nan"), 1]]]]
    path = write_lines(tmp_path / "q.jsonl", [{"strokes": s} for s in bad] + [outline("cup")])
    answers = recognize(path)
    assert [a["label"] for a in answers] == [None, None, None, "cup"]
    for answer, word in zip(answers, ["empty", "dot", "NaN"]):
        assert word in answer["reason"] and not answer["accepted"]


def test_each_answer_to_a_pipe_comes_before_the_next_sketch_is_sent():
    with subprocess.Popen(
        [AIRGLYPH, "recognize", "--format", "jsonl", "-"],
        text=True,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as program:
        for label in ("tent", "fish"):
            print(json.dumps(outline(label)), file=program.stdin, flush=True)
            assert json.loads(program.stdout.readline())["label"] == label


@pytest.mark.parametrize("command", ["recognize", "features", "convert"])
def test_a_malformed_line_is_named_and_the_old_output_survives(tmp_path, command):
    (tmp_path / "in.jsonl").write_text(json.dumps(LINE) + '\n{"strokes": [[[1,\n')
    (tmp_path / "out.jsonl").write_text("old")
    assert (
        "in.jsonl:2: " in run(command, "in.jsonl", "-o", "out.jsonl", cwd=tmp_path, status=1).stderr
    )
    assert (tmp_path / "out.jsonl").read_text() == "old"
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("command", ["recognize", "features", "convert"])
def test_an_input_is_never_overwritten(tmp_path, command):
    path = write_lines(tmp_path / "in.jsonl", [LINE])
    assert "one of the inputs" in run(command, tmp_path, "-o", path, status=1).stderr
    assert read_lines(path) == [LINE]


@pytest.mark.parametrize("command", ["evaluate", "inspect"])
def test_results_and_report_cannot_share_a_file(tmp_path, command):
    run(command, TEN, "-o", "r.html", "--report", tmp_path / "r.html", cwd=tmp_path, status=2)
    assert not list(tmp_path.iterdir())


def test_a_report_names_no_folder_above_its_input(tmp_path):
    data = tmp_path / "private" / "data"
    data.mkdir(parents=True)
    write_lines(data / "a.jsonl", [LINE, LINE])
    (data / "session.jsonl").touch()
    for given in (data, f"{data}/", f"../{tmp_path.name}/private/data"):
        run("inspect", given, f"--report={data}.html", f"-o{data}.txt", cwd=tmp_path)
        page = data.with_suffix(".html").read_text()
        assert "data/a.jsonl:2" in page and "data/session.jsonl" in page and "private" not in page


def test_a_session_log_is_never_overwritten(tmp_path):
    log = write_lines(tmp_path / "session.jsonl", [{"record": "session"}])
    assert "session log" in run("convert", TEN, "-o", log, status=1).stderr


@pytest.mark.parametrize(
    "templates, cause",
    [(None, "no such file"), ([], "no templates"), ([LINE], "t.jsonl:1: not usable as a template")],
)
def test_bad_templates_are_an_error_that_names_the_file(tmp_path, templates, cause):
    if templates is not None:
        write_lines(tmp_path / "t.jsonl", templates)
    message = run("recognize", "--templates", "t.jsonl", TEN, cwd=tmp_path, status=1).stderr
    assert "t.jsonl" in message and cause in message


@pytest.mark.parametrize(
    "arguments",
    [
        ["paint"],
        ["recognize"],
        ["recognize", TEN, "--rotation", "some"],
        ["recognize", TEN, "--threshold", "nan"],
        ["features", TEN, "--resample", "1"],
        ["features", TEN, "--resample", "-5"],
        ["convert", TEN, "-o", "out.docx"],
    ],
)
def test_wrong_usage_exits_with_2(arguments):
    assert run(*arguments, status=2).stderr


def test_a_full_disk_is_an_error():
    assert "No space left" in run("features", TEN, "-o", "/dev/full", status=1).stderr


def test_features_without_times_have_empty_kinematic_cells():
    middle = rows_of(run("features", "-", input=json.dumps(LINE)).stdout)[1]
    assert [middle[name] for name in ("t", "velocity", "acceleration", "jerk")] == [""] * 4
    assert middle["len"] == "5"


def test_features_say_what_they_mended_and_refuse_nan():
    repeated = {"strokes": [[[0, 0, 0, 0], [1, 0, 0, 0], [2, 0, 0, 2]]]}
    assert "mended: 1" in run("features", "-", input=json.dumps(repeated)).stderr
    assert "NaN" in run("features", "-", input='{"strokes":[[[NaN,0]]]}', status=1).stderr


def test_resampling_gives_each_stroke_that_many_rows():
    assert (
        len(
            rows_of(run("features", "--resample", 64, "-", input=json.dumps(outline("cat"))).stdout)
        )
        == 7 * 64
    )


def test_labels_stay_text_in_spreadsheets_and_terminals():
    sketch = json.dumps(LINE | {"label": '=HYPERLINK("x")\x1b[2J'})
    assert rows_of(run("features", "-", input=sketch).stdout)[0]["label"].startswith(
        '\'=HYPERLINK("x")'
    )
    assert "\x1b" not in run("recognize", "-", input=sketch).stdout
