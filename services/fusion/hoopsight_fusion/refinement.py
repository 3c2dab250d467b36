"""Turns people's rays over a window of moments into whole skeletons."""

import numpy as np

from hoopsight_core.runtime.model import Model
from hoopsight_core.skeleton import JOINT, JOINTS, MIRRORED
from hoopsight_core.types import Floats, Ints
from hoopsight_fusion.body import MAIN, NAMES, OTHER_SIDE, SHOULDERS, norm
from hoopsight_fusion.triangulation import TOLERANCE_M, TOLERANCE_RAD, intersect, offsets
from hoopsight_fusion.windows import Windows

_HANGS_FROM = dict.fromkeys(("heel", "toe"), "ankle")
_HANGS_FROM |= dict.fromkeys(("index", "pinky", "thumb"), "wrist")
MINOR = [joint for joint in range(len(JOINTS)) if joint not in MAIN]
PARENTS = [
    NAMES.index(f"{side}_{_HANGS_FROM[part]}" if part in _HANGS_FROM else "nose")
    for side, _, part in (JOINTS[joint].partition("_") for joint in MINOR)
]
MINOR_REACH_M = 0.35


def refine(
    model: Model | None,
    origins: Floats,
    directions: Floats,
    scores: Floats,
    step_s: Floats,
    size: Floats,
    wanted: slice,
) -> tuple[Floats, Ints]:
    """The `wanted` frames' joints (P, T, J, 3), and how many views bear each out (P, T, J).

    `directions` is (P, T, J, V, 3) and `scores` (P, T, J, V). Without a model it is RANSAC alone.
    """
    origins, sure = np.broadcast_to(origins, (len(size), *origins.shape)), scores[:, :, MAIN]
    windows = Windows.of(origins, directions[:, :, MAIN], sure, step_s, size)
    main = windows.triangulated
    if model:
        main = windows.in_world(model(np.ascontiguousarray(windows.features))["joints"])
        main = np.where(sure.sum((1, 3))[:, None, :, None] > 0, main, np.nan)
    return _whole(main[:, wanted], origins[:, None, None], directions[:, wanted], scores[:, wanted])


def _whole(
    main: Floats, origins: Floats, directions: Floats, scores: Floats
) -> tuple[Floats, Ints]:
    """Face, hands and feet hang from a main joint, and trust each view as that joint does."""
    at = np.nan_to_num(main)[..., None, :]
    along, sure = directions[:, :, MAIN], scores[:, :, MAIN] * np.isfinite(main[..., :1])
    own, other = offsets(at, origins, along), offsets(at, origins, along[:, :, OTHER_SIDE])
    swapped = (norm(other) < 0.5 * norm(own)) & (sure[:, :, OTHER_SIDE] > 0) & (sure > 0)
    slip = np.where(swapped[..., None], other, own) * (sure > 0)[..., None]
    miss = norm(slip) / (TOLERANCE_M + TOLERANCE_RAD * norm(at - origins))

    mirrored, turned = np.take(MIRRORED, MINOR), swapped[:, :, PARENTS]
    along = np.where(turned[..., None], directions[:, :, mirrored], directions[:, :, MINOR])
    weights = np.where(turned, scores[:, :, mirrored], scores[:, :, MINOR])
    parents, start = at[:, :, PARENTS, 0], origins - slip[:, :, PARENTS]
    parents[:, :, MINOR.index(JOINT["neck"])] = at[:, :, SHOULDERS, 0].mean(2)
    weights = weights * (norm(offsets(parents[..., None, :], start, along)) < MINOR_REACH_M)
    weights /= 1 + miss[:, :, PARENTS] ** 4
    minor = intersect(start, along, weights, parents, 0.02)
    minor[(weights.sum(3) < 0.05) | (norm(minor - parents) > MINOR_REACH_M)] = np.nan

    joints, views = np.empty((*scores.shape[:3], 3)), np.empty(scores.shape[:3], int)
    joints[:, :, MAIN], joints[:, :, MINOR] = main, minor
    views[:, :, MAIN] = ((miss < 1) & (sure > 0)).sum(3)
    views[:, :, MINOR] = ((miss[:, :, PARENTS] < 1) & (weights > 0)).sum(3)
    return joints, views * np.isfinite(joints[..., 0])
