"""What can go wrong with a runtime, caused in Monado."""

import numpy as np
import pytest

from monado import under_monado
from support import exported, logged, outline, write_lines

SAVE_A_CHAIR = "start draw --format jsonl $OPTIONS; feed --sketches chair.jsonl\n"


@pytest.fixture
def folder(tmp_path):
    write_lines(tmp_path / "chair.jsonl", [outline("chair")])
    return tmp_path


def attempts(folder):
    return logged(folder / "sessions", "attempt")


def events(folder):
    return [event["kind"] for event in logged(folder / "sessions", "event")]


def assert_no_spikes(folder):
    for sketch in exported(folder / "sessions", "--all-attempts"):
        for stroke in sketch["strokes"]:
            assert np.linalg.norm(np.diff(stroke, axis=0)[:, :3], axis=1).max() < 0.1


def test_no_headset(folder):
    outcome = under_monado(
        folder, "LD_PRELOAD=$FAULTS launch draw; finish", AIRGLYPH_FAULT="no_headset"
    )
    assert outcome.status == 1 and "has no headset" in outcome.err and "--desktop" in outcome.err


def test_a_runtime_without_vulkan(folder):
    outcome = under_monado(
        folder,
        "launch draw; finish",
        validate=False,
        AIRGLYPH_IGNORE_XR_EXTENSIONS="XR_KHR_vulkan_enable2,XR_KHR_vulkan_enable",
    )
    assert outcome.status == 1 and "SteamVR" in outcome.err


def test_frames_with_bad_times_are_dropped(folder):
    outcome = under_monado(
        folder, f"LD_PRELOAD=$FAULTS {SAVE_A_CHAIR} stop", AIRGLYPH_FAULT="bad_times"
    )
    assert outcome.status == 0 and outcome.labels() == ["chair"]


@pytest.mark.parametrize(
    "fault",
    [
        "feed --dropout",
        "id=$(client); feed & sleep 1.2; monado-ctl -i $id; sleep 0.4; monado-ctl -i $id; wait $!",
    ],
    ids=["switched off", "input cut"],
)
def test_a_lost_controller_ends_the_stroke(folder, fault):
    outcome = under_monado(folder, f"start draw; {fault}; feed --press a; stop")
    [attempt] = attempts(folder)
    assert [stroke["end"] for stroke in attempt["strokes"]] == ["tracking_lost"]
    assert "Tracking was lost" in outcome.err
    assert_no_spikes(folder)


def test_a_killed_runtime_loses_nothing(folder):
    outcome = under_monado(
        folder,
        SAVE_A_CHAIR + "feed 2>/dev/null & sleep 1.5; kill -KILL $MONADO_PID; finish",
        validate=False,
    )
    assert outcome.status == 1 and "connection to the headset was lost" in outcome.err
    assert [attempt["status"] for attempt in attempts(folder)] == ["confirmed", "interrupted"]


def test_a_stalled_runtime_leaves_a_gap_and_drawing_goes_on(folder):
    outcome = under_monado(
        folder,
        """
        start draw --format jsonl
        feed --seconds 3 & sleep 1.2; kill -STOP $MONADO_PID
        sleep 1; kill -CONT $MONADO_PID; wait $!
        feed --press b
        feed --sketches chair.jsonl
        stop""",
    )
    assert outcome.labels() == ["chair"]
    assert [stroke["end"] for stroke in attempts(folder)[0]["undone"]] == ["tracking_lost"]


def test_a_frozen_runtime_cannot_keep_the_program_from_stopping(folder):
    outcome = under_monado(
        folder, SAVE_A_CHAIR + "feed; kill -STOP $MONADO_PID; sleep 0.3; stop", validate=False
    )
    assert outcome.status == 0
    assert [attempt["status"] for attempt in attempts(folder)] == ["confirmed", "interrupted"]


def test_a_recentre_never_mixes_frames(folder):
    outcome = under_monado(
        folder,
        """
        start draw --format jsonl --space local
        feed --seconds 3 --yaw 60 & sleep 2; monado-ctl -c; wait $!
        feed --sketches chair.jsonl --yaw 60
        stop""",
    )
    assert outcome.labels() == ["chair"] and "recentre" in events(folder)
    assert [attempt["status"] for attempt in attempts(folder)] == ["interrupted", "confirmed"]
    assert_no_spikes(folder)


def test_losing_focus_interrupts_and_drawing_goes_on_after(folder):
    outcome = under_monado(
        folder,
        """
        start draw --format jsonl --no-mirror
        id=$(client)
        feed --seconds 5 & feeder=$!
        sleep 1
        "$AIRGLYPH" draw --no-mirror --out other >other.log 2>&1 & other=$!
        await ready other.log
        monado-ctl -p "$id"; kill $other; wait $other $feeder
        feed --press b
        feed --sketches chair.jsonl
        stop""",
    )
    assert outcome.labels() == ["chair"] and "focus_lost" in events(folder)
    assert [stroke["end"] for stroke in attempts(folder)[0]["undone"]] == ["focus_lost"]
