"""Scores court views against landmarks that people labelled."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from hoopsight_core.court import Court
from hoopsight_core.court.view import CourtView
from hoopsight_core.types import Floats

WRONG_M = 1.5
_BASELINE = (
    "corner_far",
    "three_point_baseline_far",
    "lane_baseline_far",
    "lane_baseline_near",
    "three_point_baseline_near",
    "corner_near",
)
# The order of the 18 keypoints of the `reloc2` set.
KEYPOINTS = (
    *(f"left_{name}" for name in _BASELINE),
    "centre_line_near",
    "centre_line_far",
    "left_lane_free_throw_far",
    "left_lane_free_throw_near",
    *(f"right_{name}" for name in reversed(_BASELINE)),
    "right_lane_free_throw_far",
    "right_lane_free_throw_near",
)


@dataclass(frozen=True)
class Landmarks:
    shares: Floats  # (N, 2) of the picture's width and height
    metres: Floats

    @classmethod
    def read(cls, labels: Path, court: Court) -> "Landmarks":
        """From a YOLO keypoint file."""
        rows = [row.split()[5:] for row in labels.read_text("utf-8").splitlines() if row.strip()]
        points = np.array(rows, float).reshape(-1, len(KEYPOINTS), 3)
        metres = np.array([court.landmarks()[name] for name in KEYPOINTS])
        labelled = points[..., 2] > 0
        return cls(points[labelled][:, :2], metres[np.nonzero(labelled)[1]])

    def error_m(self, view: CourtView | None, width: int, height: int) -> float:
        """The mean distance from where `view` puts each labelled pixel to its landmark."""
        if view is None:
            return np.nan
        placed = view.to_court(self.shares * (width, height), np.inf)
        return float(np.nan_to_num(np.hypot(*(placed - self.metres).T), nan=np.inf).mean())


def summarise(errors_m: Floats) -> dict[str, float]:
    """Of one error per frame, NaN where no position was given."""
    given = errors_m[~np.isnan(errors_m)]
    return {
        "frames": len(errors_m),
        "placed": len(given) / len(errors_m),
        "median_error_m": float(np.median(given)) if len(given) else np.nan,
        "wrong": float(np.mean(given > WRONG_M)) if len(given) else np.nan,
    }
