"""The desktop window, under Xvfb."""

import resource
import signal

import numpy as np
from PIL import Image

from support import (
    exported,
    logged,
    outline,
    parse_lines,
    recognize,
    run,
    shape_error,
    size_of,
    wait_until,
)
from window import Window

DRAW = ("draw", "--desktop", "--format", "jsonl")


def labels(text):
    return [line["answers"]["n-protractor"]["label"] for line in parse_lines(text)]


def ink_pixels(window):
    """Vivid pixels in the middle of the drawing space."""
    return (np.ptp(np.array(window.screenshot())[300:680, 420:860], axis=2) > 60).sum()


def test_drawing_with_the_mouse_from_press_to_export_and_replay(display, tmp_path):
    with Window(display, tmp_path, *DRAW, "--record", "input") as window:
        window.draw(outline("fish"))
        wait_until(lambda: ink_pixels(window) > 3000)
        window.screenshot().save(tmp_path / "window.png")
        window.do("key", "Return")
        wait_until(lambda: ink_pixels(window) < 1000)

        window.draw(outline("clock"))
        window.do("key", "Delete")
        # From another side, and deeper.
        window.do("mousedown", 3, "mousemove", 200, 500, "mouseup", 3, "click", "--repeat", 4, 4)
        window.draw(outline("cat"))
        window.draw({"strokes": [[[0, 0], [0.5, 0.5]]]})
        window.do("key", "BackSpace")
        window.click(640, 40)  # The menu tab.
        window.click(770, 355)  # Confirm.
        wait_until(lambda: len(labels(window.out.read_text())) == 2)
        assert window.stop() == 0

    assert labels(window.out.read_text()) == ["fish", "cat"]
    sessions = tmp_path / "sessions"
    fish, cat = exported(sessions)
    assert fish["meta"]["device"] == logged(sessions, "session")[0]["source"]["device"] == "mouse"
    assert shape_error(fish["strokes"], outline("fish")["strokes"]) < 0.03
    assert shape_error(cat["strokes"], outline("cat")["strokes"]) < 0.03
    assert size_of(cat["strokes"])[0] > 1.1 * size_of(fish["strokes"])[0]
    assert [s["meta"]["status"] for s in exported(sessions, "--all-attempts")] == [
        "confirmed",
        "cleared",
        "confirmed",
    ]
    assert [answer["label"] for answer in recognize(sessions)] == ["fish", "cat"]

    replayed = run("draw", "--replay", "input", "--out", "again", "--format", "jsonl", cwd=tmp_path)
    assert parse_lines(replayed.stdout) == parse_lines(window.out.read_text())
    assert logged(tmp_path / "again", "attempt") == logged(sessions, "attempt")


def test_resizing_keeps_drawing_and_sigterm_keeps_the_sketch_in_progress(display, tmp_path):
    with Window(display, tmp_path, "draw", "--desktop") as window:
        window.do("search", "--name", "^airglyph$", "windowsize", 1000, 700, "sleep", 0.5)
        window.draw(outline("tent"))
        wait_until(lambda: ink_pixels(window) > 3000)
        assert window.stop(signal.SIGTERM) == 0
    assert [a["status"] for a in logged(tmp_path / "sessions", "attempt")] == ["interrupted"]


def test_a_sketch_that_does_not_fit_on_the_disk_is_reported_and_rescued(display, tmp_path):
    with Window(display, tmp_path, *DRAW) as window:
        window.draw(outline("chair"))
        window.do("key", "Return")
        wait_until(lambda: labels(window.out.read_text()))
        [log] = tmp_path.glob("sessions/*/session.jsonl")
        before = log.read_bytes()
        limit = len(before) * 3 // 2
        resource.prlimit(window.program.pid, resource.RLIMIT_FSIZE, (limit, limit))
        window.draw(outline("chair"))
        window.do("key", "Return")
        wait_until(lambda: "NOT SAVED" in window.err.read_text())
        assert window.stop() == 1

    assert labels(window.out.read_text()) == ["chair"]
    assert log.read_bytes() == before
    [rescued] = tmp_path.glob("airglyph-rescued-*/*/session.jsonl")
    assert str(rescued) in window.err.read_text()
    assert [answer["label"] for answer in recognize(rescued)] == ["chair"]


def test_without_arguments_or_headset_it_opens_a_window(display, tmp_path):
    with Window(display, tmp_path) as window:
        assert window.stop() == 0
    assert "drawing in a window" in window.err.read_text()


def test_an_unusable_folder_is_refused_before_drawing(display, tmp_path):
    (tmp_path / "file").touch()
    message = run(*DRAW, "--out", tmp_path / "file", env={"DISPLAY": display}, status=1).stderr
    assert "cannot make a session folder" in message


def test_the_experimenter_pauses_skips_redoes_and_takes_a_note(display, tmp_path):
    Image.new("RGB", (300, 200), (250, 10, 10)).save(tmp_path / "red.png")
    (tmp_path / "s.toml").write_text('repetitions = 3\nprompts.pictures = "red.png"\n')
    pause, redo, skip, note = (830, 645), (1010, 645), (1180, 645), (1000, 692)
    tick = {"strokes": [[[0, 0.2], [0.1, 0], [0.3, 0.4]]]}
    collect = ("collect", "--participant", "p1", "--study", "s.toml")

    with Window(display, tmp_path, *collect, "--desktop", "--record", "input") as window:
        wait_until(lambda: window.screenshot().getpixel((850, 170)) == (250, 10, 10))
        window.click(*pause)
        window.draw(tick)  # It draws nothing.
        window.click(*pause)
        window.click(*skip)
        window.draw(tick)
        window.do("key", "Return", "sleep", 0.3)
        window.click(*redo)
        window.click(*note)
        window.do("type", "sneezed?")
        window.do("key", "BackSpace", "Return")
        window.draw(tick)
        window.screenshot().save(tmp_path / "window.png")
        window.do("key", "Return")
        assert window.stop() == 0

    sessions = tmp_path / "sessions"
    events = logged(sessions, "event")[1:]
    assert [event["kind"] for event in events] == ["pause", "resume", "skip", "redo", "note"]
    assert events[-1]["text"] == "sneezed"
    assert [
        (s["meta"]["trial"], s["meta"]["status"]) for s in exported(sessions, "--all-attempts")
    ] == [(2, "redone"), (2, "confirmed")]
    assert "trial 1 (red) was skipped" in run("inspect", sessions).stdout

    run(*collect, "--replay", "input", "--out", "again", cwd=tmp_path)
    for kind in ("attempt", "event"):
        assert logged(tmp_path / "again", kind) == logged(sessions, kind)
