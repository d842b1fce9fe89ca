"""Drawing through Monado, with the OpenXR and Vulkan validation layers on."""

import numpy as np
import pytest
from PIL import Image

from monado import under_monado
from support import (
    TEN,
    exported,
    logged,
    logged_samples,
    outline,
    positions,
    read_lines,
    recognize,
    reference,
    shape_error,
    size_of,
    write_lines,
)


def feed_both_ways(folder, sketches, options=""):
    """Draws every other sketch facing forward, and the rest left-handed and turned."""
    write_lines(folder / "forward.jsonl", sketches[0::2])
    write_lines(folder / "turned.jsonl", sketches[1::2])
    outcome = under_monado(
        folder,
        f"""
        start draw --format jsonl {options}
        feed --sketches forward.jsonl
        feed --sketches turned.jsonl --yaw 115 --left
        stop""",
    )
    assert outcome.status == 0
    assert "refused the bindings" not in outcome.err
    return outcome, sketches[0::2] + sketches[1::2]


@pytest.mark.parametrize("first", [0, pytest.param(1, marks=pytest.mark.full)])
def test_the_ten_outlines(tmp_path, first):
    ten = read_lines(TEN)
    outcome, drawn = feed_both_ways(tmp_path, ten[first:] + ten[:first])

    assert outcome.labels() == [sketch["label"] for sketch in drawn]
    sketches = exported(tmp_path / "sessions")
    assert [s["meta"]["hand"] for s in sketches] == ["right"] * 5 + ["left"] * 5
    for sketch, intended in zip(sketches, drawn, strict=True):
        assert shape_error(sketch["strokes"], intended["strokes"], axes=3) < 0.05
        assert size_of(sketch["strokes"]).max() == pytest.approx(0.4, abs=0.01)

    source = logged(tmp_path / "sessions", "session")[0]["source"]
    assert (source["device"], source["space"], source["rate_hz"]) == ("headset", "stage", 120)
    attempt = logged(tmp_path / "sessions", "attempt")[0]
    samples = logged_samples(attempt, "right", attempt["strokes"][0])
    assert not any(samples["time"] % round(1e9 / 120)) and not any(samples["predicted"])
    assert (samples["pen_flags"][0], samples["trigger"][0]) == (15, 1e6)
    assert positions(samples, "head")[0] == pytest.approx([0, 1.6, 0])
    assert positions(samples, "grip")[0, 2] == pytest.approx(-0.5)
    assert positions(samples, "pen")[0, 2] == pytest.approx(-0.5 - source["tip_offset"])
    assert positions(logged_samples(attempt, "left"), "grip")[-1] == pytest.approx([-0.3, 0.8, 0])


@pytest.mark.parametrize("dataset", ["mmg", "vr-letters"])
def test_real_drawings(tmp_path, dataset):
    everything = read_lines(reference(f"data/{dataset}.jsonl"))
    own = [
        sketch
        for sketch in everything
        if all(sketch.get(key) == everything[0].get(key) for key in ("subject", "meta"))
    ]
    templates = write_lines(tmp_path / "templates.jsonl", own[0::2])
    # The path from trigger to label is on trial here, so take drawings that read right from a file.
    direct = recognize(
        "--recognizer",
        "n-protractor",
        "--templates",
        templates,
        write_lines(tmp_path / "others.jsonl", own[1::2]),
    )
    clear = {
        s["label"]: s
        for s, a in zip(own[1::2], direct)
        if a["label"] == s["label"] and a["score"] > 0.8
    }

    outcome, drawn = feed_both_ways(
        tmp_path, list(clear.values())[:6], "--templates templates.jsonl"
    )

    assert len(drawn) == 6
    assert outcome.labels() == [sketch["label"] for sketch in drawn]
    again = recognize(
        "--recognizer", "n-protractor", "--templates", "templates.jsonl", "sessions", cwd=tmp_path
    )
    assert [answer["label"] for answer in again] == outcome.labels()
    attempts = logged(tmp_path / "sessions", "attempt")
    for index, (attempt, intended) in enumerate(zip(attempts, drawn, strict=True)):
        yaw = np.radians(115 if index >= 3 else 0)
        unturn = np.array(
            [[np.cos(yaw), 0, -np.sin(yaw)], [0, 1, 0], [np.sin(yaw), 0, np.cos(yaw)]]
        )
        strokes = [logged_samples(attempt, each["hand"], each) for each in attempt["strokes"]]
        world = [positions(each, "pen")[each["gap"] == 0] @ unturn.T for each in strokes]
        assert shape_error(world, intended["strokes"], axes=3) < 0.06


def test_both_eyes_and_the_mirror_show_the_ink_and_buttons_work(tmp_path):
    write_lines(tmp_path / "cup.jsonl", [outline("cup")])
    outcome = under_monado(
        tmp_path,
        """
        LD_PRELOAD=$FAULTS start draw --format jsonl
        feed --sketches cup.jsonl --no-confirm
        sleep 0.5; screenshot eyes.png
        xdotool search --name 'airglyph mirror' windowraise; sleep 1.5; screenshot mirror.png
        feed --press b
        feed --press a
        stop""",
        XRT_COMPOSITOR_SCALE_PERCENTAGE=50,
    )

    def ink_centre(name, left, right, top=360):
        pixels = np.array(Image.open(tmp_path / name).convert("RGB")).astype(int)[
            top:540, left:right
        ]
        columns = np.nonzero(pixels[..., 1] - pixels[..., 0] > 60)[1]
        assert len(columns) > 200
        return columns.mean()

    assert ink_centre("eyes.png", 0, 480) > ink_centre("eyes.png", 480, 960) + 15  # It is near.
    assert ink_centre("mirror.png", 330, 630, top=290) == pytest.approx(140, abs=40)
    [attempt] = logged(tmp_path / "sessions", "attempt")
    assert (len(attempt["strokes"]), len(attempt["undone"])) == (1, 1)
    assert outcome.err.count("haptic pulse") == 4


def test_both_hands_draw_at_once_each_with_its_own_ink(tmp_path):
    outcome = under_monado(
        tmp_path,
        """
        LD_PRELOAD=$FAULTS start draw
        feed --both --yaw 40
        xdotool search --name 'airglyph mirror' windowraise; sleep 1.5; screenshot mirror.png
        feed --press a --yaw 40
        stop""",
    )

    pixels = np.array(Image.open(tmp_path / "mirror.png").convert("RGB")).astype(int)[300:540]
    is_ink = pixels[..., 1] - pixels[..., 0] > 60
    assert is_ink[:, :470].sum() > 200 and is_ink[:, 490:960].sum() > 200
    [sketch] = exported(tmp_path / "sessions", "--plane", "body")
    strokes = dict(zip(sketch["hands"], map(np.array, sketch["strokes"]), strict=True))
    for hand, side in ("left", -1), ("right", 1):
        assert size_of([strokes[hand]]) == pytest.approx([0.4, 0.4, 0], abs=0.02)
        assert (side * strokes[hand][:, 0]).min() == pytest.approx(0.05, abs=0.01)
    assert strokes["left"][[0, -1], 3] == pytest.approx(strokes["right"][[0, -1], 3], abs=0.05)
    assert outcome.err.count("haptic pulse") == 3


def test_an_older_runtime_with_multisampled_eyes_gives_forecasts_and_says_so(tmp_path):
    outcome = under_monado(
        tmp_path,
        "start draw; feed; feed --press a; stop",
        AIRGLYPH_ALWAYS_MULTISAMPLE=1,
        AIRGLYPH_IGNORE_XR_EXTENSIONS="XR_KHR_vulkan_enable2,XR_KHR_convert_timespec_time",
    )
    [circle] = exported(tmp_path / "sessions")
    assert outcome.status == 0 and circle["meta"]["predicted"]
    assert size_of(circle["strokes"]) == pytest.approx([0.4, 0.4, 0], abs=0.03)


def test_the_doctor_finds_everything(tmp_path):
    outcome = under_monado(tmp_path, "launch doctor; finish")
    assert outcome.status == 0 and "MISSING" not in outcome.out
    assert "Monado" in outcome.out and "valve/index_controller" in outcome.out
