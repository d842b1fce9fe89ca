"""Writes input for --replay: simulated hands that move in any way, with a tracker's jitter."""

import numpy as np
from scipy.spatial.transform import Rotation

from support import write_lines

# The person stands off the room's origin, and faces along none of its axes.
EYES = np.array([1.0, 1.6, 2.0])
FACING = Rotation.from_euler("y", 115, degrees=True)
CHEST = np.array([0, -0.25, -0.45])


def line(x=0.0, y=0.0, z=0.0, start=(0, 0, 0)):
    return lambda u: np.add(start, u * np.array([x, y, z]))


def circle(across=(1, 0, 0), up=(0, 1, 0), radius=0.15):
    return lambda u: radius * (
        np.sin(2 * np.pi * u) * np.array(across) + np.cos(2 * np.pi * u) * np.array(up)
    )


def gesture(right=None, left=None, seconds=1.0, rest=0.0, twist=0.0, squeeze=None):
    """Paths go from 0 to 1, about the chest. A squeeze is the idle hand's, between two times."""
    return locals()


def pose(position, turn):
    at, turned = EYES + FACING.apply(position), FACING * turn
    return {"flags": 15, "position": at.tolist(), "orientation": turned.as_quat().tolist()}


def record_motion(path, gestures, rate=120, jitter=0.0003, seed=0):
    """Each gesture has half a second before it, and is confirmed after it."""
    rng = np.random.default_rng(seed)
    source = {"device": "simulated", "floor_height": 0, "tip_offset": 0}
    records = [{"record": "recording", "version": 1, "source": source}]

    def tracked(position, degrees=0.0):
        turn = np.radians([0, 0, -degrees]) + rng.normal(0, jitter, 3)
        return pose(position + rng.normal(0, jitter, 3), Rotation.from_rotvec(turn))

    for made in gestures:
        held = made["seconds"] + 2 * made["rest"]
        for tick in range(-rate // 2, round((held + 0.2) * rate)):
            now, time = tick / rate, round(len(records) * 1e9 / rate)
            progress = np.clip((now - made["rest"]) / made["seconds"], 0, 1)
            frame = {"record": "frame", "time": time, "focused": True, "head": tracked(np.zeros(3))}
            for hand, side in ("left", -1), ("right", 1):
                if made[hand]:
                    pen = tracked(CHEST + made[hand](progress), progress * made["twist"])
                    pressed = 0 <= now <= held + 1e-9
                else:
                    pen = tracked(np.array([0.3 * side, -0.8, 0]))
                    pressed = (
                        bool(made["squeeze"]) and made["squeeze"][0] <= now < made["squeeze"][1]
                    )
                trigger = 0.9 * pressed
                sample = {"time": time, "trigger": trigger, "pen": pen, "grip": pen}
                frame[hand] = {
                    "active": True,
                    "pen": pen,
                    "aim": {"flags": 0},
                    "select": trigger,
                    "confirm": hand == "right" and now > held + 0.1,
                    "samples": [sample | {"head": frame["head"]}],
                }
            records.append(frame)
    return write_lines(path, records)
