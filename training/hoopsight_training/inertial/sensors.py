"""What a sensor would measure on a body that was captured or simulated."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from hoopsight_core.arrays import length
from hoopsight_core.court import GRAVITY_M_S2
from hoopsight_core.types import Floats

Body = Mapping[str, Floats]  # by our joints' names, each (T, 3) in metres with z up
LIMBS = {
    "wrist": ("elbow", "wrist", 0.9),
    "thigh": ("hip", "knee", 0.5),
    "ankle": ("knee", "ankle", 0.85),
}
NOISE = [0.02] * 3 + [1.5] * 3  # in g and deg/s


class Capture(NamedTuple):
    body: Body
    fps: float
    category: str


def read_captures(path: Path) -> Iterator[Capture]:
    """An archive with `positions` (frames, joints, 3), cut into clips at `offsets`."""
    data = dict(np.load(path))
    sides = {"l_": "left_", "r_": "right_"}
    names = [sides[n[:2]] + n[2:] if n[:2] in sides else n for n in data["joint_names"].tolist()]
    clips = np.split(data["positions"], data["offsets"][1:-1])
    for positions, category in zip(clips, data["category"].tolist(), strict=True):
        if np.nanmax(length(np.diff(positions, axis=0))) < 0.5:  # or the capture has a glitch
            body = dict(zip(names, positions.swapaxes(0, 1), strict=True))
            yield Capture(body, float(data["fps"]), category)


def middle(body: Body, joint: str) -> Floats:
    return (body[f"left_{joint}"] + body[f"right_{joint}"]) / 2


def worn(body: Body, fps: float, site: str, time_s: Floats, rng: np.random.Generator) -> Floats:
    """(N, 6) in g and deg/s at even times, from `trunk` or a site such as `left_wrist`.

    The sensor is strapped on at any angle. Joints do not show a limb's twist, so that is random.
    """
    if site == "trunk":
        start, end, along = middle(body, "hip"), middle(body, "shoulder"), rng.uniform(0, 0.8)
    else:
        side, limb = site.split("_")
        *joints, along = LIMBS[limb]
        start, end = (body[f"{side}_{joint}"] for joint in joints)
    frames_s, step_s = np.arange(len(start)) / fps, time_s[1] - time_s[0]

    def path(points: Floats) -> CubicSpline:
        return CubicSpline(frames_s, gaussian_filter1d(points, 0.02 * fps, axis=0, mode="nearest"))

    push = path(start + along * (end - start))(time_s, 2) / GRAVITY_M_S2 + (0, 0, 1)
    axis = path(end - start)(time_s)
    axis /= length(axis)[:, None]
    swing = np.cross(axis, np.gradient(axis, step_s, axis=0))
    across = path(body["left_hip"] - body["right_hip"])(time_s)
    heading = np.gradient(np.unwrap(np.arctan2(across[:, 1], across[:, 0])), step_s)
    wander = gaussian_filter1d(rng.normal(size=len(time_s)), 0.12 / step_s)
    twist = heading * axis[:, 2] + wander / wander.std() * length(swing) * rng.uniform(0.2, 0.8)
    turn = swing + twist[:, None] * axis
    facing, steps = [Rotation.random(None, rng).as_matrix()], Rotation.from_rotvec(turn * step_s)
    for step in steps.as_matrix()[:-1]:
        facing.append(step @ facing[-1])
    readings = np.stack([push, np.degrees(turn)], 1) @ np.array(facing)
    return readings.reshape(-1, 6) + rng.normal(0, NOISE, (len(time_s), 6))
