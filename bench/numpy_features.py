"""The peer of `airglyph features`, vectorised over a whole file: numpy_features.py JSONL CSV

Points must have times. It mends bad ones in a simpler way than airglyph does.
"""

import json
import sys

import numpy as np
import pandas as pd  # type: ignore
from numpy.typing import NDArray

Column = NDArray[np.float64]


def ratio(above: Column, below: Column) -> Column:
    return np.asarray(np.divide(above, below, out=np.zeros_like(above), where=below != 0))


with open(sys.argv[1], encoding="utf-8") as file:
    sketches = [json.loads(line) for line in file]
strokes = [
    (number, index, sketch.get("label", ""), sketch.get("subject", ""), stroke)
    for number, sketch in enumerate(sketches)
    for index, stroke in enumerate(sketch["strokes"])
]
sizes = np.array([len(stroke[-1]) for stroke in strokes])
owner = np.repeat(np.arange(len(sizes)), sizes)
start = np.repeat(np.cumsum(sizes) - sizes, sizes)
row = np.arange(len(owner))
first, last = row == start, row == start + sizes[owner] - 1
x, y, z, t = np.array([point for stroke in strokes for point in stroke[-1]], dtype=float).T


def step(values: Column) -> Column:
    return np.where(first, 0, values - np.roll(values, 1))


def following(values: Column) -> Column:
    return np.roll(values, -1)  # A stroke's last row gets the next stroke's zero.


def running(values: Column, kind: str) -> Column:
    return np.asarray(pd.Series(values).groupby(owner).transform(kind))


rising = first | (t > np.roll(running(t, "cummax"), 1))
elapsed = step(np.interp(row, row[rising], t[rising]))
dx, dy = step(x), step(y)
length = np.hypot(dx, dy)
bx, by, onward = following(dx), following(dy), following(length)
moved = np.maximum.accumulate(np.where((length > 0) | first, row, 0))
ax, ay = dx[moved], dy[moved]
turn = np.arctan2(bx * ay - ax * by + 0.0, ax * bx + ay * by) * (length[moved] * onward > 0)
velocity = np.where(first | last, 0, ratio(length + onward, elapsed + following(elapsed)))
acceleration = ratio(step(velocity), elapsed)
path = running(length, "cumsum")
reach = np.hypot(x - x[start], y - y[start])
width, height = (running(axis, "cummax") - running(axis, "cummin") for axis in (x, y))
turning = running(np.abs(turn), "cumsum")

names = pd.DataFrame([s[:-1] for s in strokes], columns=["sketch", "stroke", "label", "subject"])
table = names.take(owner)
table.insert(2, "point", row - start)
table.assign(
    x=x,
    y=y,
    z=z,
    t=t,
    len=length,
    turning_angle=turn,
    curvature=ratio(2.0 * np.abs(bx * dy - dx * by), length * onward * np.hypot(dx + bx, dy + by)),
    velocity=velocity,
    acceleration=acceleration,
    jerk=ratio(step(acceleration), elapsed),
    path_len=path,
    start_end_dis=reach,
    line_sim=ratio(reach, path),
    area_bbox=width * height,
    len_bbox=np.hypot(width, height),
    angle_bbox=np.arctan2(height, width),
    total_turning=turning,
    overall_sharp=running(turn * turn, "cumsum"),
    overall_curve=ratio(turning, path),
).to_csv(sys.argv[2], index=False)
