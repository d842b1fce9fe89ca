"""Studies through Monado, with the validation layers on."""

from monado import under_monado
from support import exported, logged, outline, run, write_lines

STUDY = """
instructions = "Draw chairs."
repetitions = 2
practice = 1
prompts.built_in = "chair"
"""
COLLECT = "collect --participant p07 --study s.toml --format jsonl"


def test_a_short_study_ends_by_itself_and_replays(tmp_path):
    (tmp_path / "s.toml").write_text(STUDY)
    write_lines(tmp_path / "chair.jsonl", [outline("chair")])
    outcome = under_monado(
        tmp_path,
        f"""
        start {COLLECT} --record input
        sleep 0.5; feed --press a
        feed --sketches chair.jsonl
        sleep 0.5; feed --press a
        feed --sketches chair.jsonl --yaw 80 --left
        feed --sketches chair.jsonl
        finish""",
    )

    assert outcome.status == 0 and outcome.labels() == ["chair"] * 3
    sketches = exported(tmp_path / "sessions")
    assert [(s["label"], s["subject"], s["meta"]["hand"]) for s in sketches] == [
        ("chair", "p07", "left"),
        ("chair", "p07", "right"),
    ]
    run(*COLLECT.split(), "--replay", "input", "--out", "again", cwd=tmp_path)
    assert logged(tmp_path / "again", "attempt") == logged(tmp_path / "sessions", "attempt")


def test_a_study_outlasts_every_fault(tmp_path):
    (tmp_path / "s.toml").write_text('repetitions = 3\nprompts.built_in = "chair"\n')
    write_lines(tmp_path / "chair.jsonl", [outline("chair")])
    first = under_monado(
        tmp_path,
        f"""
        start {COLLECT} --space local --no-mirror
        id=$(client)
        feed --dropout; feed --press b
        feed & sleep 1.2; monado-ctl -i $id; sleep 0.4; monado-ctl -i $id; wait $!; feed --press b
        feed & sleep 1; kill -STOP $MONADO_PID; sleep 0.8; kill -CONT $MONADO_PID; wait $!
        feed --press b
        feed --sketches chair.jsonl

        feed --yaw 50 & sleep 1.5; monado-ctl -c; wait $!
        feed --seconds 4 & feeder=$!
        sleep 1
        "$AIRGLYPH" draw --no-mirror --out other >other.log 2>&1 & other=$!
        await ready other.log
        monado-ctl -p $id; kill $other; wait $other $feeder
        feed --sketches chair.jsonl

        feed 2>/dev/null & sleep 1.5; kill -KILL $MONADO_PID
        finish""",
        validate=False,
    )
    second = under_monado(tmp_path, f"start {COLLECT} --resume; feed --sketches chair.jsonl; stop")

    assert (first.status, second.status) == (1, 0)
    sessions = tmp_path / "sessions"
    assert [(s["meta"]["trial"], s["meta"]["guess"]) for s in exported(sessions)] == [
        (1, "chair"),
        (2, "chair"),
        (3, "chair"),
    ]
    attempts = logged(sessions, "attempt")
    assert [stroke["end"] for stroke in attempts[0]["undone"]] == ["tracking_lost"] * 3
    assert [a["strokes"][-1]["end"] for a in attempts if a["status"] == "interrupted"] == [
        "recentred",
        "focus_lost",
        "stopped",
    ]
