"""The main joints, which association and the network work on. The others follow them."""

import numpy as np

from hoopsight_core.skeleton import JOINT, JOINTS, LIMBS, MIRRORED
from hoopsight_core.types import Floats

MAIN = [JOINT["nose"], *range(JOINT["left_shoulder"], JOINT["right_ankle"] + 1)]
NAMES = [JOINTS[joint] for joint in MAIN]
OTHER_SIDE = [MAIN.index(MIRRORED[joint]) for joint in MAIN]
SHOULDERS, HIPS, ANKLES = (
    [NAMES.index(f"{side}_{part}") for side in ("left", "right")]
    for part in ("shoulder", "hip", "ankle")
)
TORSO = [*SHOULDERS, *HIPS]
ARMS, LEGS = list(range(SHOULDERS[0], HIPS[0])), list(range(HIPS[0], len(MAIN)))
LONG_BONES = np.array(
    [*([MAIN.index(end) for end in limb] for limb in LIMBS), *zip(SHOULDERS, HIPS, strict=True)]
)
# Of a person of size 1, who is 1.8 m tall: upper arms, forearms, thighs, shins and flanks.
LENGTHS_M = np.repeat([0.30, 0.26, 0.43, 0.43, 0.53], 2)
FORESHORTENING = 0.9  # of the long bones in a picture, on average
MIN_SCORE = 0.1


def norm(vectors: Floats) -> Floats:
    return np.sqrt(dot(vectors, vectors))


def dot(first: Floats, second: Floats) -> Floats:
    return np.einsum("...i,...i->...", first, second)


def unit(vectors: Floats) -> Floats:
    return vectors / (norm(vectors)[..., None] + 1e-12)


def mean(values: Floats, weights: Floats, axis: int | tuple[int, ...]) -> Floats:
    """Weighted. NaN counts for nothing, and is the result where nothing counts."""
    weights = np.where(np.isnan(values), 0, weights)
    total = weights.sum(axis)
    return np.where(weights > 0, values * weights, 0).sum(axis) / np.where(total > 0, total, np.nan)


def bone_lengths(joints: Floats) -> Floats:
    """(..., bones) of (..., main joints, 3)."""
    return norm(joints[..., LONG_BONES[:, 0], :] - joints[..., LONG_BONES[:, 1], :])


def size_of(joints: Floats) -> Floats:
    """(...) of (..., main joints, 3), from the bones that are there."""
    return mean(bone_lengths(joints) / LENGTHS_M, LENGTHS_M, -1)


def apparent_range(directions: Floats, scores: Floats, over: tuple[int, ...]) -> Floats:
    """How far away a person of size 1 would look so, from one view's (..., main joints) rays.

    The axes `over` are averaged too.
    """
    sure = scores[..., LONG_BONES].min(-1) * LENGTHS_M**2
    looks = mean(bone_lengths(directions) / LENGTHS_M, sure, (*over, -1))
    return FORESHORTENING / np.maximum(looks, 1e-3)
