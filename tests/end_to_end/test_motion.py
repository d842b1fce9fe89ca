"""Both hands, the wrists and depth, from simulated input to the log, exports and features."""

import json
import struct

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from simulated_motion import CHEST, EYES, circle, gesture, line, record_motion
from support import (
    exported,
    logged,
    logged_samples,
    parse_lines,
    positions,
    recognize,
    run,
    write_lines,
)

TURNED = np.radians(20)
APART = gesture(line(0.3, start=(0.05, 0, 0)), line(-0.3, start=(-0.05, 0, 0)))
PUSH = gesture(line(z=-0.3))
GESTURES = {
    "apart": APART,
    "push": PUSH,
    "rested push": gesture(line(z=-0.3), rest=0.4),
    "circle": gesture(circle(), seconds=2, rest=0.4),
    "turned": gesture(circle((np.cos(TURNED), 0, -np.sin(TURNED)), radius=0.184), seconds=2),
    "level": gesture(circle(up=(0, 0, -1)), seconds=2),
    "rolling": gesture(circle(across=(0, 0, -1)), seconds=2),
    "twist": gesture(line(), twist=90),
}


def drawn(folder, gestures, *options, **tracker):
    record_motion(folder / "input", gestures, **tracker)
    return run("draw", "--replay", "input", "--format", "jsonl", *options, cwd=folder)


def features(source, *options):
    path = source.parent / "features.csv"
    run("features", source, *options, "-o", path)
    return pd.read_csv(path)


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    folder = tmp_path_factory.mktemp("motion")
    (folder / "printed").write_text(drawn(folder, GESTURES.values()).stdout)
    return folder / "sessions"


@pytest.mark.parametrize(
    "rate, jitter", [(60, 0.0005), (120, 0.00002), (120, 0.0003), (500, 0.0005)]
)
def test_summaries_give_what_the_hands_did(tmp_path, rate, jitter):
    drawn(tmp_path, GESTURES.values(), rate=rate, jitter=jitter)
    table = features(tmp_path / "sessions", "--per", "sketch")
    rows = dict(zip(GESTURES, table.itertuples(), strict=True))

    around = 2 * np.pi * 0.15
    for name, length, speed in [
        ("apart", 0.6, 0.3),
        ("push", 0.3, 0.3),
        ("rested push", 0.3, 0.3),
        ("circle", around, around / 2),
        ("level", around, around / 2),
        ("rolling", around, around / 2),
    ]:
        assert rows[name].length == approx(length, rel=0.01), name
        assert [rows[name].mean_velocity, rows[name].max_velocity] == approx([speed] * 2, rel=0.03)
    assert (rows["apart"].strokes, rows["apart"].hand) == (2, "both")
    assert [rows["apart"].drawing_time, rows["apart"].moving_time] == approx([1, 2], abs=0.02)
    assert rows["push"].total_turning == 0 and rows["push"].depth == approx(0.3, rel=0.01)
    assert rows["circle"].total_turning == approx(2 * np.pi, rel=0.1)
    assert rows["circle"].head_distance == approx(np.linalg.norm(CHEST), rel=0.01)
    assert rows["circle"].flatness > 0.99
    assert rows["turned"].depth == approx(0.126, rel=0.01)
    assert [rows["turned"].turn, rows["turned"].tilt] == approx([TURNED, 0], abs=0.01)
    assert [rows["circle"].tilt, rows["level"].tilt] == approx([0, np.pi / 2], abs=0.01)
    assert abs(rows["rolling"].turn) == approx(np.pi / 2, abs=0.01)
    assert [rows["twist"].wrist_rotation, rows["twist"].wrist_twist] == approx(
        [np.pi / 2] * 2, 0.01
    )
    assert rows["twist"].length == 0 and rows["push"].wrist_rotation < 0.01
    assert set(table.smoothing) == {"auto"}


def test_smoothing_of_zero_gives_raw_values_and_every_row_says_which_it_holds(session):
    raw, clean = features(session, "--smooth", "0"), features(session)
    points = np.vstack([stroke for sketch in exported(session) for stroke in sketch["strokes"]])
    assert raw[["x", "y", "z", "t"]].to_numpy() == approx(points[:, :4])
    assert list(clean.t) == list(raw.t) and list(clean.id) == list(raw.id)
    assert raw[raw.sketch == 3].total_turning.max() > 30
    assert clean[clean.sketch == 3].curvature.median() == approx(1 / 0.15, rel=0.1)
    assert (set(raw.smoothing), set(clean.smoothing)) == ({"none"}, {"auto"})
    assert set(features(session, "--smooth", "0.03").smoothing) == {"auto+0.03"}


def test_the_body_frame_starts_at_the_head_and_travels_with_it(session, tmp_path):
    push = np.array(exported(session, "--plane", "body")[1]["strokes"][0])
    assert push[[0, -1], :3] == approx(np.array([CHEST, CHEST - [0, 0, 0.3]]), abs=0.002)
    assert np.abs(push[0, 4:]) == approx([0, 0, 0, 1], abs=0.002)

    east = [0, -np.sqrt(0.5), 0, np.sqrt(0.5)]
    head = [[5 + 2 * t, 1.6, 0, t, *east] for t in (10, 11)]
    hand = [[5.5 + 2 * t, 1.3, t - 10, t] for t in (10, 10.5, 11)]
    walking = write_lines(tmp_path / "w.jsonl", [{"world": {"head": head}, "strokes": [hand]}])
    [body] = exported(walking, "--plane", "body")
    assert np.array(body["strokes"][0])[:, :3] == approx(
        np.array([[x, -0.3, -0.5] for x in (0, 0.5, 1)]), abs=1e-6
    )


def numbers(sketch):
    """With each orientation's sign, which means nothing, made the same."""
    points = np.vstack(sketch["strokes"])
    heads = [np.concatenate(sketch[f"head_{name}"]) for name in "x y z qx qy qz qw".split()]
    heads = np.column_stack(heads)
    turns = [np.einsum("ni,nj->nij", q, q).ravel() for q in (points[:, 4:], heads[:, 3:])]
    return np.concatenate([points[:, :4].ravel(), heads[:, :3].ravel(), *turns])


@pytest.mark.parametrize("kind", ["jsonl", "csv"])
@pytest.mark.parametrize("first", ["canvas", "body", "world"])
def test_converting_between_frames_loses_nothing(session, tmp_path, kind, first):
    export = tmp_path / f"export.{kind}"
    run("convert", session, "--head", "--trigger", "--plane", first, "-o", export)
    for plane in "canvas", "body", "world":
        direct = exported(session, "--head", "--trigger", "--plane", plane)
        for again, sketch in zip(exported(export, "--plane", plane), direct, strict=True):
            assert again["hands"] == sketch["hands"]
            assert again["meta"].items() <= sketch["meta"].items()
            assert again["trigger_pressure"][0][0] == 0.9
            # A twist's canvas is fitted to noise, which rounding changes.
            if plane != "canvas" or np.ptp(sketch["strokes"][0], axis=0)[:3].max() > 0.01:
                assert np.abs(numbers(again) - numbers(sketch)).max() < 2e-5


@pytest.mark.parametrize(
    "name", ["canvas.jsonl", "body.jsonl", "world.jsonl", "canvas.csv", "world.csv"]
)
def test_a_sketch_gets_the_same_answer_and_summary_from_its_session_and_its_export(session, name):
    export = session.parent / name
    run("convert", session, "--plane", export.stem, "-o", export)
    assert "head_" not in export.read_text() and '"head"' not in export.read_text()
    live = [
        line["answers"]["field"] for line in parse_lines((session.parent / "printed").read_text())
    ]
    for answers in recognize(export), recognize(session):
        for answer, first in list(zip(answers, live, strict=True))[:-1]:  # A twist is no shape.
            assert answer["label"] == first["label"]
            assert answer["score"] == approx(first["score"], abs=1e-3)
    columns = ["length", "depth", "head_distance", "wrist_twist"]
    ours, theirs = (features(each, "--per", "sketch")[columns] for each in (session, export))
    assert ours.to_numpy() == approx(theirs.to_numpy(), abs=1e-4)


def test_gltf_has_hands_orientations_and_the_placement(session, tmp_path):
    run("convert", session, "-o", tmp_path / "all.glb")
    whole = (tmp_path / "all.glb").read_bytes()
    [size] = struct.unpack_from("<I", whole, 12)
    model, data = json.loads(whole[20 : 20 + size]), whole[28 + size :]
    sketch = exported(session)[0]
    assert json.loads(model["nodes"][0]["extras"]["placement"]) == sketch["placement"]
    for line_, hand, stroke in zip(
        model["meshes"][0]["primitives"], sketch["hands"], sketch["strokes"], strict=True
    ):
        accessor = model["accessors"][line_["attributes"]["_ORIENTATION"]]
        offset = model["bufferViews"][accessor["bufferView"]].get("byteOffset", 0)
        turns = np.frombuffer(data, "<f4", 4 * accessor["count"], offset).reshape(-1, 4)
        assert line_["extras"]["hand"] == hand and turns == approx(
            np.array(stroke)[:, 4:], abs=1e-6
        )


def test_the_log_keeps_the_idle_hand_and_the_head_in_less_room_than_one_hand_took(session):
    attempt = logged(session, "attempt")[3]
    idle, drawing = (logged_samples(attempt, hand) for hand in ("left", "right"))
    assert list(idle["time"]) == list(drawing["time"])
    assert idle["time"][-1] == attempt["time"] and set(np.diff(idle["time"]) // 10**5) == {83}
    assert np.abs(positions(idle, "head") - EYES).max() < 0.002
    assert positions(idle, "pen")[:, 1] == approx(0.8, abs=0.002)
    # Version 1 had an object for each of the drawing hand's samples, as a recording still does.
    frame = json.loads((session.parent / "input").read_text().splitlines()[1])
    as_floats = json.loads(json.dumps(frame), parse_float=lambda text: float(f"{float(text):.7g}"))
    before = len(json.dumps(as_floats["right"]["samples"][0], separators=",:")) * len(idle["time"])
    assert len(json.dumps(attempt, separators=",:")) < 0.7 * before


def collect(folder, gestures, keys=""):
    (folder / "s.toml").write_text(f'repetitions = {len(gestures)}\nprompts.words = "x"\n{keys}')
    record_motion(folder / "input", gestures)
    run("collect", "--participant", "p1", "--study", "s.toml", "--replay", "input", cwd=folder)
    return exported(folder / "sessions")


def test_a_squeeze_of_the_idle_hand_is_logged_and_spoils_no_trial_of_one_hand(tmp_path):
    squeezes = [(-0.3, -0.1), (-0.2, 0.3), (0.4, 0.5), (0.9, 1.05)]
    gestures = [gesture(left=circle(), squeeze=times) for times in squeezes]
    for sketch in collect(tmp_path, [*gestures, gesture(line(), twist=90, squeeze=(0.2, 0.4))]):
        assert len(sketch["strokes"]) == len(sketch["hands"]) == sketch["meta"]["stray"] == 1
        assert len(sketch["strokes"][0]) == 121
    strays = [attempt["stray"][0]["hand"] for attempt in logged(tmp_path / "sessions", "attempt")]
    assert strays == ["right"] * 4 + ["left"]


def test_a_study_of_both_hands_takes_both(tmp_path):
    [sketch] = collect(tmp_path, [APART], 'hands = "Both"')
    assert sketch["hands"] == ["left", "right"] and "stray" not in sketch["meta"]
    (tmp_path / "s.toml").write_text('hands = "three"')
    refused = run("collect", "--participant", "p2", "--study", "s.toml", cwd=tmp_path, status=1)
    assert 's.toml:1: hands must be "one" or "both"' in refused.stderr


DEEP = [
    {"label": label, "subject": "ann", "strokes": [[[0, 0, 0], end]]}
    for label, end in [("push", [0, 0, -1]), ("pull", [0, 0, 1]), ("up", [0, 1, 0])]
]


def test_a_push_is_a_good_template_prompt_and_query(tmp_path):
    write_lines(tmp_path / "deep.jsonl", DEEP)
    result = drawn(tmp_path, [PUSH, gesture(line(z=0.3))], "--templates", "deep.jsonl")
    answers = [line["answers"] for line in parse_lines(result.stdout)]
    assert [(a["field"]["label"], a["field"]["accepted"]) for a in answers] == [
        ("push", True),
        ("pull", True),
    ]
    assert answers[0]["n-protractor"]["reason"] == "seen from the front, the sketch is only a dot"
    assert "n-protractor sees only the front, from where 2 of the 3 templates" in result.stderr

    (tmp_path / "s.toml").write_text('prompts.sketches = "deep.jsonl"\n[[conditions]]\nname = "c"')
    study = "--participant", "p1", "--study", "s.toml", "--out", "study"
    run("collect", *study, "--replay", "input", cwd=tmp_path)
    first = exported(tmp_path / "study")[0]
    answer = recognize("--templates", "deep.jsonl", "study", cwd=tmp_path)[0]
    assert [answer[key] for key in ("label", "id", "labelled", "subject", "condition")] == [
        "push",
        first["meta"]["id"],
        first["label"],
        "p1",
        "c",
    ]
    row = features(tmp_path / "study").iloc[0]
    assert [row.id, row.label, row.subject, row.condition] == [
        answer["id"],
        first["label"],
        "p1",
        "c",
    ]


@pytest.mark.parametrize("name", ["n-protractor", "n-gss", "q", "p-plus"])
def test_a_recogniser_of_the_front_says_what_it_cannot_use(tmp_path, name):
    deep = write_lines(tmp_path / "deep.jsonl", DEEP)
    answers = recognize("--recognizer", name, "--templates", deep, deep)
    assert [answer["label"] for answer in answers] == [None, None, "up"]
    pushes = write_lines(tmp_path / "pushes.jsonl", DEEP[:2])
    refused = run("recognize", "--recognizer", name, "--templates", pushes, deep, status=1)
    assert f"{name} sees only the front" in refused.stderr


def test_evaluate_keeps_pushes(tmp_path):
    result = run("evaluate", write_lines(tmp_path / "d.jsonl", DEEP * 3), "--format", "jsonl")
    accuracy = {line["recognizer"]: line["accuracy"] for line in parse_lines(result.stdout)}
    assert accuracy == approx({"field": 1, "n-protractor": 1 / 3})
    assert "which field alone can use" in result.stderr


@pytest.mark.parametrize("kind", ["jsonl", "csv"])
def test_another_programs_fields_of_the_same_names_are_kept(tmp_path, kind):
    theirs = {"hands": 2, "placement": "wrist", "head_x": "left"}
    sketch = {"label": "a", "meta": theirs, "strokes": [[[0, 0, 0], [1, 1, 0]]]}
    if kind == "jsonl":
        sketch |= theirs | {"placement": {"frame": 7}}
    run("convert", write_lines(tmp_path / "in.jsonl", [sketch]), "-o", tmp_path / f"out.{kind}")
    assert exported(tmp_path / f"out.{kind}") == [sketch]


@pytest.mark.parametrize(
    "sketch, cause",
    [
        ({"hands": ["left"], "strokes": [[], []]}, '"hands" must have one for each stroke'),
        ({"strokes": [[[0, 0, 0, 0, 1]]]}, "point 1 of stroke 1 must be"),
        ({"strokes": [[[0] * 8], [[0] * 4]]}, "point 1 of stroke 2 must have an orientation"),
        ({"strokes": [[[0] * 4, [0] * 8]]}, "point 2 of stroke 1 must have an orientation"),
        ({"world": {"head": [[0, 1.6, 0]]}, "strokes": []}, 'the points of "head" must'),
        ({"placement": {"frame": "body", "eyes": [1]}, "strokes": []}, '"eyes"'),
    ],
)
def test_a_motion_that_does_not_fit_is_refused_with_its_line(tmp_path, sketch, cause):
    path = write_lines(tmp_path / "bad.jsonl", [sketch])
    assert f"bad.jsonl:1: {cause}" in run("convert", path, status=1).stderr
