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
# Hands and feet are fitted as offsets: they are so short that two separate fits would spin them.
_ROOTS = dict.fromkeys(("index", "pinky", "thumb"), "wrist") | {"toe": "ankle", "heel": "ankle"}
TIPS, ROOTS = ([j for part in parts for j in pair(part)] for parts in (_ROOTS, _ROOTS.values()))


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
        located = strip.lay(joints_m)
        fitted = _fitted(located, strip)
        # A pose is never lost whole, so that the passage keeps its strip.
        emptied = np.isnan(fitted).all((1, 2), keepdims=True)
        joints_m = strip.unlay(np.where(emptied, located, fitted), joints_m)
    return replace(passage, keypoints=strip.unlay(keypoints, passage.keypoints), joints_m=joints_m)


def _fitted(points: Floats, strip: Strip) -> Floats:
    fitted = points.copy()
    fitted[:, TIPS] -= points[:, ROOTS]
    fitted[:, FITTED] = correct(fitted[:, FITTED], trunk_size(points, strip), strip)
    fitted[:, TIPS] += fitted[:, ROOTS]
    return fitted
