"""evaluate's tests: they agree with SciPy, and find no effect that is not there."""

import re

import numpy as np
import pytest
from scipy import stats

from support import parse_lines, read_lines, reference, run, write_lines
from test_evaluate import simulated

ROW = re.compile(r"^  (.*?)  +(\S.*?)  +([tF]\(.*\)) = (\S+) +(\S+) +(\S+)$", re.MULTILINE)


def rows_of(*arguments):
    """Each test's name, unit, statistic's name, statistic, adjusted p and p."""
    text = run("evaluate", *arguments).stdout
    return [(*row[:3], *map(float, row[3:])) for row in ROW.findall(text)]


def accuracies(path):
    lines = parse_lines(run("evaluate", path, "--recognizer", "field", "--format", "jsonl").stdout)
    return {p: np.mean([line["people"][p] for line in lines]) for p in lines[0]["people"]}


def with_facts(tmp_path, facts_of, people=12):
    sketches = simulated(people=people)
    for sketch in sketches:
        sketch["meta"] |= facts_of(int(sketch["subject"][1:]))
    return write_lines(tmp_path / "data.jsonl", sketches)


def test_a_field_that_varies_between_people_is_tested_between_them(tmp_path):
    data = with_facts(tmp_path, lambda n: {"two": "ab"[n >= 4], "three": "abc"[n % 3]})
    by_person = accuracies(data)
    scores = np.array([by_person[f"p{n}"] for n in range(12)])
    expected = [
        stats.ttest_ind(scores[:4], scores[4:]),
        stats.f_oneway(scores[::3], scores[1::3], scores[2::3]),
    ]

    rows = rows_of(data, "--recognizer", "field", "--by", "two", "--by", "three")

    assert [row[1:3] for row in rows] == [
        ("groups of people", "t(10)"),
        ("groups of people", "F(2, 9)"),
    ]
    for row, result in zip(rows, expected):
        assert (row[3], row[5]) == pytest.approx(tuple(result), rel=0.006, abs=0.001)
    low, high = sorted(rows, key=lambda row: row[5])
    holm = min(2 * low[5], 1)
    assert (low[4], high[4]) == pytest.approx((holm, max(holm, high[5])), rel=0.01)


def test_only_what_was_asked_for_and_conditions_are_tested_and_no_person_is_shown(tmp_path):
    def facts_of(n):
        return {"fact_mail": f"{n % 2}@example.org", "session": f"2027-01-0{n % 2}", "one": n == 0}

    data = with_facts(tmp_path, facts_of)
    text = run("evaluate", data, "--report", tmp_path / "r.html").stdout
    text += (tmp_path / "r.html").read_text()
    assert "example.org" not in text and "2027" not in text
    assert [row[0] for row in rows_of(data)] == ["field / n-protractor"]
    assert "no test of one" in run("evaluate", data, "--by", "one").stdout

    data.write_text(data.read_text().replace('"hand"', '"condition"'))
    assert rows_of(data)[1][:3] == ("field, condition: left / right", "people", "t(11)")


def test_one_in_twenty_coin_flips_is_significant(tmp_path):
    sketches, flips = read_lines(reference("data/nicicon.jsonl")), range(100)
    by = [option for flip in flips for option in ("--by", f"coin{flip}")]
    rows, families = [], 0
    for seed in range(10):
        chance = np.random.default_rng(seed)
        coins = {
            person: {f"coin{flip}": int(chance.integers(2)) for flip in flips}
            for person in sorted({sketch["subject"] for sketch in sketches})
        }
        data = write_lines(
            tmp_path / "d.jsonl", [s | {"meta": coins[s["subject"]]} for s in sketches]
        )
        own = rows_of(data, "--recognizer", "field", "--seed", seed, *by)
        rows += own
        families += any(row[4] < 0.05 for row in own)
    share = np.mean([row[5] < 0.05 for row in rows])
    print(f"{100 * share:.1f}% of {len(rows)} tests; adjusted, in {families} of 10 runs")
    assert len(rows) == 1000 and 0.02 < share < 0.07 and families <= 2


def test_the_papers_pairing_is_there_when_asked_for():
    mmg = reference("data/mmg.jsonl"), "--recognizer", "n-protractor", "--by", "input"
    [paper] = rows_of(*mmg, "--pair-as-paper")
    assert paper[1:4] == ("template counts", "t(8)", pytest.approx(5.63, abs=0.01))
    assert rows_of(*mmg)[0][1:3] == ("groups of people", "t(18)")
