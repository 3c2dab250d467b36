"""A passage's poses with their sides repaired and their joints corrected."""

from dataclasses import replace

import numpy as np

from hoopsight.analytics.body.bodies import MIN_SCORE, pair, seen_points, trunk_size
from hoopsight.analytics.body.polynomial import correct
from hoopsight.analytics.body.sides import repair_sides
from hoopsight.analytics.body.strip import Strip
from hoopsight_core.passage import Passage
from hoopsight_core.types import Floats

_PARTS = "shoulder", "elbow", "wrist", "index", "hip", "knee", "ankle", "toe"
FITTED = [joint for part in _PARTS for joint in pair(part)]
# These are in no angle, and go where their neighbour goes.
_CARRIED = {"pinky": "index", "thumb": "index", "heel": "ankle"}


def repaired(passage: Passage) -> Passage:
    strip = Strip.of(passage)
    keypoints = strip.lay(passage.keypoints)
    size = trunk_size(seen_points(keypoints), strip)
    keypoints = repair_sides(keypoints, strip.lay(passage.posed), size, strip)
    return replace(passage, keypoints=strip.unlay(keypoints, passage.keypoints))


def corrected(passage: Passage) -> Passage:
    """A joint that was filled scores just enough to count as seen, and a lost outlier 0."""
    strip = Strip.of(passage)
    keypoints = strip.lay(passage.keypoints)
    seen = seen_points(keypoints)
    fitted = _fitted(seen, strip)
    lost = np.isnan(fitted[..., 0])
    keypoints[..., 2] *= ~(lost & np.isfinite(seen[..., 0]))
    filled = ~lost & np.isnan(seen[..., 0])
    keypoints[..., 2][filled] = MIN_SCORE
    keypoints[..., :2] = np.where(lost[..., None], keypoints[..., :2], fitted)
    joints_m = passage.joints_m
    if joints_m is not None:
        joints_m = strip.unlay(_fitted(strip.lay(joints_m), strip), joints_m)
    return replace(passage, keypoints=strip.unlay(keypoints, passage.keypoints), joints_m=joints_m)


def _fitted(points: Floats, strip: Strip) -> Floats:
    fitted = points.copy()
    fitted[:, FITTED] = correct(points[:, FITTED], trunk_size(points, strip), strip)
    for part, carrier in _CARRIED.items():
        fitted[:, pair(part)] += fitted[:, pair(carrier)] - points[:, pair(carrier)]
    return fitted
