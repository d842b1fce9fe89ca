"""evaluate: its numbers, its statistics and its page."""

import os
import re
import shutil
import subprocess

import numpy as np
import pytest
from scipy import stats

from support import outline, parse_lines, recognize, reference, run, skip, write_lines

NAMES = ["field", "n-protractor", "p-plus"]
ALL = [option for name in NAMES for option in ("--recognizer", name)]


def simulated(people=6, each=4, labels=("tent", "page", "envelope", "<b>chair")):
    """Outlines with so much noise that they are often misread."""
    chance = np.random.default_rng(1)
    return [
        {
            "label": label,
            "subject": f"p{person}",
            "meta": {"hand": ["left", "right"][n % 2]},
            "strokes": [
                (np.array(s) + chance.normal(0, 0.2, (len(s), 3))).tolist()
                for s in outline(label.removeprefix("<b>"))["strokes"]
            ],
        }
        for person in range(people)
        for label in labels
        for n in range(each)
    ]


@pytest.fixture
def data(tmp_path):
    return write_lines(tmp_path / "data.jsonl", simulated())


def results(*arguments, **options):
    lines = parse_lines(run("evaluate", "--format", "jsonl", *arguments, **options).stdout)
    assert all(line.pop("microseconds") > 0 for line in lines)
    return lines


@pytest.mark.parametrize("protocol", ["random-100", "new-person"])
def test_the_seed_alone_decides_the_numbers(data, protocol):
    one, many = (
        results(data, "--protocol", protocol, *ALL, env={"OMP_NUM_THREADS": n}) for n in "15"
    )
    assert one == many != results(data, "--protocol", protocol, *ALL, "--seed", 2)


@pytest.mark.parametrize("name", NAMES)
def test_its_answers_are_those_of_recognize(tmp_path, name):
    """With one sketch a class from each of two people, new-person has no choices to make."""
    sketches = simulated(
        people=2, each=1, labels=("tent", "page", "envelope", "chair", "fish", "cup", "clock")
    )
    halves = sketches[:7], sketches[7:]
    [line] = results(
        write_lines(tmp_path / "d.jsonl", sketches),
        "--protocol",
        "new-person",
        "--recognizer",
        name,
    )
    for queries, templates in (halves, halves[::-1]):
        answers = recognize(
            "--recognizer",
            name,
            "--templates",
            write_lines(tmp_path / "t.jsonl", templates),
            write_lines(tmp_path / "q.jsonl", queries),
        )
        right = [answer["label"] == query["label"] for answer, query in zip(answers, queries)]
        assert line["people"][queries[0]["subject"]] == pytest.approx(np.mean(right))


def test_intervals_and_tests_agree_with_scipy(data):
    lines = results(data, *ALL)
    for line in lines:
        people = list(line["people"].values())
        interval = stats.t.interval(0.95, len(people) - 1, np.mean(people), stats.sem(people))
        assert line["interval"] == pytest.approx(np.clip(interval, 0, 1))

    table = run("evaluate", data, *ALL).stdout
    scores = np.array(
        [
            np.mean([list(x["people"].values()) for x in lines if x["recognizer"] == name], axis=0)
            for name in NAMES
        ]
    )
    paired = stats.ttest_rel(scores[0], scores[1])
    found = re.search(r"field / n-protractor +people +t\(5\) = (\S+) +\S+ +(\S+)", table)
    assert list(map(float, found.groups())) == pytest.approx(
        [paired.statistic, paired.pvalue], rel=0.005
    )

    residuals = scores - scores.mean(axis=0) - scores.mean(axis=1, keepdims=True) + scores.mean()
    f = 6 * scores.mean(axis=1).var(ddof=1) / ((residuals**2).sum() / 10)
    found = re.search(r"all recognisers +people +F\(2, 10\) = (\S+) +\S+ +(\S+)", table)
    assert list(map(float, found.groups())) == pytest.approx([f, stats.f.sf(f, 2, 10)], rel=0.005)
    assert (
        "Accuracy by hand" in table and "Accuracy by person" in table and "Most confused" in table
    )


def test_it_copes_with_uneven_data_and_says_how(tmp_path):
    sketches = simulated()[6:] + [{"label": "dot", "strokes": [[[1, 1]]]}]
    notes = run("evaluate", write_lines(tmp_path / "d.jsonl", sketches)).stderr
    for note in (
        "no label or no shape: 1",
        "was missing from a person's trials",
        "gave what it had: 1",
    ):
        assert note in notes

    nameless = write_lines(
        tmp_path / "n.jsonl", [sketch | {"subject": None} for sketch in simulated()]
    )
    assert "taken as one person's: 96" in run("evaluate", nameless).stderr
    assert (
        "at least two people"
        in run("evaluate", nameless, "--protocol", "new-person", status=1).stderr
    )


def test_the_page_needs_nothing_else_and_keeps_labels_as_text(data, tmp_path):
    page = tmp_path / "report.html"
    run("evaluate", data, "--report", page)
    browser = shutil.which("chromium") or skip("chromium is not installed")
    quiet = [
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]
    dom = subprocess.check_output(
        [
            browser,
            "--headless",
            *quiet,
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
            f"--user-data-dir={tmp_path / 'profile'}",
            "--dump-dom",
            page.as_uri(),
        ],
        text=True,
        stderr=subprocess.DEVNULL,
        timeout=120,
    )
    assert "&lt;b&gt;chair" in dom and "<b>" not in dom and not re.search("src=|href=|<script", dom)
    assert dom.count('class="chart"') == 4 and dom.count('class="matrix"') == 2
    assert "airglyph evaluate data.jsonl --report report.html" in dom


def test_the_papers_evaluation_of_mmg_is_reproduced():
    lines = results(reference("data/mmg.jsonl"), "--recognizer", "n-protractor")
    assert [100 * lines[t - 1]["accuracy"] for t in (1, 2, 4, 9)] == pytest.approx(
        [92.7, 96.1, 98.2, 99.2], abs=0.7
    )
    assert sum(line["trials"] for line in lines) == 864_000
