"""The players' joints in space where several cameras give it, and otherwise in the picture."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final, Self

import numpy as np

from hoopsight.analytics.body.series import bridged, running_median
from hoopsight.analytics.body.strip import Strip
from hoopsight_core.arrays import length
from hoopsight_core.passage import Passage
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Bools, Floats

SIDES: Final = "left", "right"
MIN_SCORE = 0.3
# Lengths in trunks: from between the shoulders to between the hips.
LENGTHS = {
    ("shoulder", "hip"): 1.0,
    ("hip", "knee"): 0.76,
    ("knee", "ankle"): 0.79,
    ("shoulder", "elbow"): 0.54,
    ("elbow", "wrist"): 0.47,
    ("wrist", "index"): 0.16,
    ("ankle", "toe"): 0.33,
}
STATURE, BREADTH = 3.4, 0.9  # the breadth is the shoulders' and the hips' together
SIZE_REACH_S = 0.33


def pair(part: str) -> list[int]:
    return [JOINT[f"{side}_{part}"] for side in SIDES]


def angle_between(first: Floats, second: Floats) -> Floats:
    """0 to 180 degrees, so a mirror image reads the same. NaN for a vector of no length."""
    lengths = length(first) * length(second)
    cosine = np.einsum("...d,...d->...", first, second) / np.where(lengths > 0, lengths, np.nan)
    return np.degrees(np.arccos(cosine.clip(-1, 1)))


def trunk_sizes(points: Floats) -> Floats:
    """(N,) how long the trunk would look square on, from each of (N, J, D) poses.

    The view only ever shortens a bone, so the longer ones tell. The very longest may be faults.
    """
    sizes = [
        length(points[:, pair(start)] - points[:, pair(end)]) / trunks
        for (start, end), trunks in LENGTHS.items()
        if trunks > 0.5
    ]
    size = np.sort(np.nan_to_num(np.hstack(sizes)))[:, -3]
    return np.where(size > 0, size, np.nan)


def trunk_size(points: Floats, strip: Strip) -> Floats:
    """The same, steadied and without holes."""
    return running_median(bridged(trunk_sizes(points), 0), strip.count(SIZE_REACH_S))


def seen_points(keypoints: Floats) -> Floats:
    return np.where(keypoints[..., 2:] >= MIN_SCORE, keypoints[..., :2], np.nan)


@dataclass(frozen=True, eq=False)
class Bodies:
    """The last axis of `points` is up. They are metres where `solid`, and otherwise pixels."""

    strip: Strip
    points: Floats  # (N, J, 2 or 3), NaN where unseen
    score: Floats  # (N, J)
    solid: Bools  # (N,)

    @classmethod
    def of(cls, passage: Passage) -> Self:
        strip = Strip.of(passage)
        keypoints = strip.lay(passage.keypoints)
        points = seen_points(keypoints) * np.array([1, -1], np.float32)
        if passage.joints_m is None:
            return cls(strip, points, keypoints[..., 2], np.zeros(len(strip), bool))
        # A player is in space throughout or not at all, as the units must not change midway.
        located = np.isfinite(passage.joints_m[strip.when, strip.who, :, 0]).any(1)
        mostly = np.bincount(strip.who, located) * 2 >= np.bincount(strip.who)
        solid = np.zeros(len(strip), np.float32) + np.nan
        solid[strip.place] = mostly[strip.who]
        chosen = bridged(solid, 0) == 1
        points = np.insert(points, 1, points[..., 0] * 0, 2)
        points[chosen] = strip.lay(passage.joints_m)[chosen]
        score = np.where(chosen[:, None], np.isfinite(points[..., 0]), keypoints[..., 2])
        return cls(strip, points, score, chosen)

    @cached_property
    def trunk(self) -> Floats:
        return trunk_size(self.points, self.strip)

    def part(self, name: str) -> Floats:
        """(N, 2, D) the left and the right one."""
        return self.points[:, pair(name)]

    @cached_property
    def facing(self) -> Floats:
        """(N,) 0 for a player seen side on, to about 1 for one seen from the front or back."""
        left, right = (self.part("shoulder") + self.part("hip"))[..., 0].T
        return abs(left - right) / BREADTH / self.trunk
