"""Answers that were worked out independently, on public data."""

import csv
import io
import math

import pytest

from support import read_lines, recognize, reference, run, write_lines


def test_n_protractor_agrees_with_its_authors_javascript(tmp_path):
    mmg = read_lines(reference("data/mmg.jsonl"))
    same_label, same_distance = [], []
    for case in read_lines(reference("expected/n-protractor.jsonl")):
        templates = write_lines(tmp_path / "t.jsonl", [mmg[i] for i in case["templates"]])
        queries = write_lines(tmp_path / "q.jsonl", [mmg[a["query"]] for a in case["answers"]])
        answers = recognize(
            "--recognizer",
            "n-protractor",
            "--rotation",
            case["rotation"],
            "--templates",
            templates,
            queries,
        )
        for ours, theirs in zip(answers, case["answers"], strict=True):
            same_label.append(ours["label"] == theirs["label"])
            same_distance.append(ours["distance"] == pytest.approx(theirs["distance"], abs=0.001))
    assert same_label.count(True) == same_distance.count(True) == len(same_label) == 958


def test_features_equal_the_expected_values():
    ours = csv.DictReader(
        io.StringIO(run("features", reference("expected/features-input.jsonl")).stdout)
    )
    with reference("expected/features.csv").open() as file:
        for row, expected in zip(ours, csv.DictReader(file), strict=True):
            for name, value in expected.items():
                assert float(row[name]) == pytest.approx(float(value), rel=1e-6), (name, expected)


def test_every_feature_of_mmg_is_finite_despite_its_bad_times():
    result = run("features", reference("data/mmg.jsonl"))
    rows = csv.reader(io.StringIO(result.stdout))
    next(rows)
    assert all(math.isfinite(float(cell)) for row in rows for cell in row[5:])
    assert "mended" in result.stderr


def test_the_built_in_ten_know_real_doodles():
    path = reference("data/quickdraw.jsonl")
    right = [
        a["label"] == s["label"] for a, s in zip(recognize(path), read_lines(path), strict=True)
    ]
    assert 100 * sum(right) / len(right) >= 92.5
