"""Writes input for --replay: a simulated right hand that draws sketches and confirms each."""

import itertools

import numpy as np

from support import write_lines

FRAME = 11_111_111


def pose(position):
    return {"flags": 15, "position": list(position), "orientation": [0, 0, 0, 1]}


def states(sketches, step):
    for sketch in sketches:
        for stroke in sketch["strokes"]:
            corners = np.array([[0.3 * p[0] + 1, 0.3 * p[1] + 1.4, -0.5] for p in stroke])
            yield from [(corners[0], 0, False)] * 2
            for start, end in zip(corners, corners[1:]):
                for point in np.linspace(start, end, 2 + int(np.linalg.norm(end - start) / step))[
                    :-1
                ]:
                    yield point, 1, False
            yield from [(corners[-1], 1, False), (corners[-1], 0, False)]
        yield corners[-1], 0, True


def record(path, sketches, step=0.02):
    absent = {"pen": {"flags": 0}, "aim": {"flags": 0}}
    head = pose([1, 1.6, 0])
    frames = []
    for number, (position, trigger, confirm) in zip(itertools.count(1), states(sketches, step)):
        time, pen = number * FRAME, pose(position)
        sample = {"time": time, "trigger": trigger, "pen": pen, "grip": pen, "head": head}
        hand = {
            "active": True,
            "pen": pen,
            "aim": {"flags": 0},
            "select": trigger,
            "confirm": confirm,
            "samples": [sample],
        }
        frames.append(
            {
                "record": "frame",
                "time": time,
                "focused": True,
                "head": head,
                "left": absent,
                "right": hand,
            }
        )
    source = {"device": "simulated", "floor_height": 0, "tip_offset": 0}
    return write_lines(path, [{"record": "recording", "version": 1, "source": source}, *frames])
