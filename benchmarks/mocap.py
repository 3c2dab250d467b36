"""Motion capture as passages of play: in space, or as a camera would see it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from hoopsight_core.passage import Passage
from hoopsight_core.skeleton import JOINT, JOINTS
from hoopsight_core.types import NO_TEAM, Floats

FPS = 30
PIXELS_PER_M, DISTANCE_M, EYE_M = 110.0, 8.0, 1.5
GLITCH_M = 0.5
_PARTS = {"hand": "index", "1stfinger": "index", "1sttoe": "toe", "calc": "heel"}


def clips(file: Path) -> Iterator[tuple[Floats, dict[str, Any]]]:
    """Each clip's (T, J, 3) joints, with its entry in every other column of the file."""
    data = dict(np.load(file))
    positions, offsets = data["positions"], data["offsets"]
    joints = np.full((len(positions), len(JOINTS), 3), np.nan, np.float32)
    for column, name in enumerate(data["joint_names"]):
        side, _, part = name.lower().rpartition("_")
        ours = {"l": "left_", "r": "right_", "": ""}[side] + _PARTS.get(part, part)
        if ours in JOINT:
            joints[:, JOINT[ours]] = positions[:, column]
    for clip in range(len(offsets) - 1):
        frames = slice(offsets[clip], offsets[clip + 1])
        about = {k: v[clip] for k, v in data.items() if v.shape[:1] == (len(offsets) - 1,)}
        yield joints[frames], about | {k: data[k][frames] for k in data if k.startswith("ball")}


def filmed(joints: Floats, bearing_rad: float) -> Floats:
    """(T, J, 3) keypoints from a level camera that keeps its distance from the player."""
    hips = joints[:, [JOINT["left_hip"], JOINT["right_hip"]]].mean(1, keepdims=True)
    x, y, z = (joints - hips * (1, 1, 0) - (0, 0, EYE_M)).transpose(2, 0, 1)
    sin, cos = np.sin(bearing_rad), np.cos(bearing_rad)
    zoom = PIXELS_PER_M * DISTANCE_M / (DISTANCE_M + x * cos + y * sin)
    pixels = np.stack([640 + (x * sin - y * cos) * zoom, 360 - z * zoom, np.isfinite(x)], 2)
    return np.nan_to_num(pixels).astype(np.float32)


def passage_of(keypoints: Floats, joints: Floats | None = None, fps: float = FPS) -> Passage:
    """Of one player."""
    count = len(keypoints)
    return Passage(
        size=(1280, 720),
        court=None,
        time_s=np.arange(count) / fps,
        frame=np.arange(count),
        track_id=np.array([0]),
        team=np.array([NO_TEAM]),
        xyxy=np.full((count, 1, 4), np.nan),
        keypoints=keypoints[:, None],
        posed=np.ones((count, 1), bool),
        court_m=np.full((count, 1, 2), np.nan),
        balls=np.full((count, 1, 4), np.nan),
        ball_seen=np.zeros((count, 1), bool),
        rims=np.empty((count, 0, 4)),
        joints_m=None if joints is None else joints[:, None],
    )
