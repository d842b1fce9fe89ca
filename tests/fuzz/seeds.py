"""Writes a few sound inputs for each target, for the fuzzer to start from: seeds.py FOLDER"""

import json
import random
import struct
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
POSE = {"flags": 15, "position": [0.5, 1.5, -0.5], "orientation": [0, 0, 0, 1]}


def lines(*items: object) -> bytes:
    return "".join(json.dumps(item, separators=(",", ":")) + "\n" for item in items).encode()


def sample(number: int, trigger: int = 1) -> dict[str, object]:
    pen = POSE | {"position": [number / 20, number % 2 / 20, 0]}
    return {
        "time": number * 10**7,
        "trigger": trigger,
        "pen": pen,
        "grip": {"flags": 0},
        "head": POSE,
    }


def frame(number: int, trigger: int) -> dict[str, object]:
    absent = {"pen": {"flags": 0}, "aim": {"flags": 0}}
    right = absent | {"active": True, "confirm": number == 5, "samples": [sample(number, trigger)]}
    events = [{"kind": "recentre", "time": 0}] if number == 1 else []
    about = {"record": "frame", "time": number * 10**7, "focused": True, "head": POSE}
    return about | {"left": absent, "right": right, "events": events}


def sessions() -> list[bytes]:
    """The released fixture with its strokes cut short, and one to resume at each kind of step."""
    text = (PROJECT / "tests/fixtures/session-v1/session.jsonl").read_text()
    records = [json.loads(line) for line in text.splitlines()]
    for record in records:
        for stroke in record.get("strokes", []) + record.get("undone", []):
            stroke.update(samples=[sample(1), sample(2), sample(3)], approach=[])
    for prompt in records[0]["enrolment"]["study"]["prompts"]:
        prompt["strokes"] = prompt["strokes"][:1]
    header, enrolment = records[0], records[0]["enrolment"]
    steps = {step["kind"]: step for step in enrolment["plan"]}.values()
    plans = [lines(header | {"enrolment": enrolment | {"plan": [step]}}) for step in steps]
    second = (PROJECT / "tests/fixtures/session-v2/session.jsonl").read_bytes().splitlines(True)
    return [lines(*records[:8]), *plans, b"".join(second[:4])]


def tilt() -> bytes:
    points = [struct.pack("<8fI", n, n % 2, 1, 0, 0, 0, 1, 1, 10 * n) for n in range(3)]
    stroke = struct.pack("<i5fIIIi", 0, 1, 1, 1, 1, 1, 1, 3, 0, 3) + b"".join(points)
    return struct.pack("<IiiIi", 0xC576A5CD, 5, 0, 0, 2) + 2 * stroke


STROKES = [[[0, 0, 0, 0], [1, 2, 0.5, 0.1], [3, 1e-3, 0, 0.2]], [[1, 1, 0, 1]]]
ORIENTED = [0, 1.6, 0, 0, 0, 0, 0, 1]
SOURCE = {"device": "headset", "floor_height": 0, "tip_offset": 0}
SEEDS = {
    "jsonl": [
        lines({"label": "é", "subject": 7, "meta": {"a": [1, {"b": None}]}, "strokes": STROKES}),
        lines(
            {"hands": ["left"], "world": {"head": [ORIENTED]}, "strokes": [[ORIENTED, [1] * 8]]},
            {"placement": {"frame": "body", "velocity": [0, 0, 1]}, "strokes": STROKES},
        ),
        lines({"world": {"heading": [0, 0, -1]}, "more": float("nan"), "strokes": STROKES}),
        lines({"word": "cat", "drawing": [[[0, 5, 9], [1, 7, 2], [0, 9, 20]]]}),
    ],
    "xml": [
        b'<Gestures><Gesture Name="v~01" Subject="1" Speed="FAST" Timed="true"><Stroke>'
        b'<Point X="1" Y="2" T="5"/><Point X="3,5" Y="9" Z="1" T="9"/>'
        b"</Stroke></Gesture></Gestures>",
        b'<Gesture Name="v01"><Point X="1" Y="2"/><Point X="3" Y="9"/></Gesture>',
    ],
    "table": [
        b"sketch,stroke,point,label,subject,x,y,z,t,frame,meta_x\n"
        b"0,0,0,'=a,p,0,0,0,0,world,true\n0,0,1,'=a,p,1,2,0,0.1,world,true\n",
        b'Title\r\n\r\nPos X;Pos Y;time_ms;pen_down;"na;me"\r\n1,5;2;10;1;007\r\n3;4;20;0;007\r\n',
        b"1 2 3 1700000000000\n4 5 6 1700000000010\n",
        b"!\n0\ta\t1\t2\t1\n10\ta\t3\t4\t0\n",
    ],
    "tilt": [tilt(), b"tilT\x08\0\0\0PK\x05\x06" + bytes(18)],
    "study": [
        b"".join(line for line in path.read_bytes().splitlines(True) if not line.startswith(b"#"))
        for path in sorted((PROJECT / "examples/studies").glob("*.toml"))
    ],
    "session": sessions(),
    "recording": [
        lines(
            {"record": "recording", "version": 1, "source": SOURCE},
            *(frame(n, trigger) for n, trigger in enumerate([0, 1, 1, 0, 0], 1)),
        )
    ],
    "app": [kind + random.Random(n).randbytes(600) for n in range(8) for kind in (b"s", b"d")],
}

for target, seeds in SEEDS.items():
    Path(sys.argv[1], target).mkdir(parents=True, exist_ok=True)
    for index, seed in enumerate(seeds):
        Path(sys.argv[1], target, f"seed-{index}").write_bytes(seed)
