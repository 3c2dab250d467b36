"""How and where each person stands on a key frame, which tells play from what surrounds it."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.court.view import CourtView
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Bools, Floats, Table, column

SEEN_SCORE = 0.5
SEATED_DROP = 0.35  # of the knees below the hips, in torsos; it is 0.7 on one's feet
REACH = 1.15
_LEFT, _RIGHT = (
    [JOINT[f"{side}_{part}"] for part in ("shoulder", "hip", "knee", "ankle")]
    for side in ("left", "right")
)


@dataclass(frozen=True, eq=False)
class Stances(Table):
    """`outside_m` is the way to the court's lines, negative within them, and NaN where unknown.

    `stride` (N, 4) is how far apart the knees and the ankles are, in heights; NaN where hidden.
    `seated` also holds for someone whose legs are out of sight.
    """

    court_m: Floats = column(np.float32, 2)
    outside_m: Floats = column(np.float32)
    stride: Floats = column(np.float16, 4)
    seated: Bools = column(np.bool_)
    has_ball: Bools = column(np.bool_)

    @classmethod
    def of(
        cls, xyxy: Floats, keypoints: Floats, balls: Floats, view: CourtView | None, height: int
    ) -> Self:
        """Of one frame, which is `height` pixels high."""
        left, right = keypoints[:, _LEFT], keypoints[:, _RIGHT]
        shoulder, hip, knee, _ = (left + right)[..., :2].swapaxes(0, 1)
        seated = (knee - hip)[:, 1] < SEATED_DROP * np.hypot(*(hip - shoulder).T)
        stride = abs(left - right)[:, 2:, :2] / boxes.sizes(xyxy)[:, 1, None, None].clip(1)
        stride[np.minimum(left, right)[:, 2:, 2].min(1) < SEEN_SCORE] = np.nan
        unknown = np.full((len(xyxy), 2), np.nan)
        return cls(
            view.positions(xyxy, height) if view else unknown,
            view.outside_m(xyxy, height) if view else unknown[:, 0],
            stride,
            seated,
            within_reach(balls, xyxy).sum(0) > 0,
        )


def within_reach(balls: Floats, people: Floats) -> Bools:
    """(balls, people)"""
    return boxes.coverage(balls, boxes.grow(people, REACH)) > 0.3
