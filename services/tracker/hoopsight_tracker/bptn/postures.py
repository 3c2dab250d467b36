"""What an earlier pose tells of a track: where the body is in its box, and which way it leans."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.skeleton import JOINT, JOINTS
from hoopsight_core.types import Floats, Ints, Table, column

# Long enough that the poses of one frame are estimated while the next is tracked.
POSE_LAG_S = 0.15
MAX_AGE_S = 1.0
_LEFT, _RIGHT = (
    [JOINT[f"{side}_{part}"] for part in ("shoulder", "hip", "knee", "ankle")]
    for side in ("left", "right")
)
POSTURE_SIZE = 4 * len(_LEFT) + 2


@dataclass(frozen=True, eq=False)
class EarlierPoses(Table):
    """`keypoints` (N, J, 3) at `time_s`: x and y in heights from the box's centre, and a score."""

    track_id: Ints = column(np.int64)
    time_s: Floats = column(np.float64)
    keypoints: Floats = column(np.float32, len(JOINTS), 3)

    @classmethod
    def of(cls, track_id: Ints, time_s: float, keypoints: Floats, xyxy: Floats) -> Self:
        """From keypoints and boxes in pixels."""
        xy = (keypoints[..., :2] - boxes.centres(xyxy)[:, None]) / boxes.sizes(xyxy)[:, None, 1:]
        return cls(track_id, np.full(len(xyxy), time_s), np.dstack([xy, keypoints[..., 2]]))


def postures(poses: EarlierPoses, track_id: Ints, time_s: float) -> Floats:
    """(N, POSTURE_SIZE) for these tracks. The last column is 1 where there is a pose."""
    left, right = poses.keypoints[:, _LEFT], poses.keypoints[:, _RIGHT]
    centre, age_s = (left + right) / 2, time_s - poses.time_s
    parts = [centre[..., 0] * 8, centre[..., 1] * 3, abs(left - right)[..., 0] * 4, centre[..., 2]]
    described = np.column_stack([*parts, age_s * 3, np.ones(len(poses))]).clip(-4, 4)
    usable = np.isfinite(described).all(1) & (age_s >= 0) & (age_s <= MAX_AGE_S)
    row, pose = np.nonzero((track_id[:, None] == poses.track_id) & usable)
    result = np.zeros((len(track_id), POSTURE_SIZE), np.float32)
    result[row] = described[pose]
    return result
