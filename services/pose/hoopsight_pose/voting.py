"""Makes one pose of several looks at a person."""

import numpy as np

from hoopsight_core.skeleton import JOINT, MIRRORED
from hoopsight_core.types import Floats

AGREEMENT = 0.12  # of the person's size
_ARMS = "shoulder", "elbow", "wrist", "index", "pinky", "thumb"
_LEGS = "hip", "knee", "ankle", "heel", "toe"
PAIRS = [
    [JOINT[f"{side}_{part}"] for part in parts for side in ("left", "right")]
    for parts in (_ARMS, _LEGS)
]


def vote(looks: Floats, size: float) -> Floats:
    """(J, 3) from (K, J, 3). Each joint lies among the looks that agree, and never between two
    opinions. Its score falls with the share that disagrees."""
    looks = looks.copy()
    for joints in PAIRS:
        _agree_on_sides(looks, joints)
    xy, score = looks[..., :2], looks[..., 2]
    near = np.exp(-np.square((xy[:, None] - xy) / (AGREEMENT * size)).sum(3) / 2)
    winner = (near * (score + 0.02)).sum(1).argmax(0)
    backing = near[winner, :, np.arange(len(winner))].T
    weight = (backing * (score + 0.02))[..., None]
    return np.column_stack([(xy * weight).sum(0) / weight.sum(0), (backing * score).mean(0)])


def _agree_on_sides(looks: Floats, joints: list[int]) -> None:
    """Swaps the left and right limbs of the looks that the surer ones outvote."""
    limbs, swapped = looks[:, joints], looks[:, np.take(MIRRORED, joints)]
    sureness = limbs[..., 2].mean(1)
    surest = limbs[sureness.argmax(), :, :2]
    straight, crossed = (
        np.linalg.norm(pose[..., :2] - surest, axis=2).sum(1) for pose in (limbs, swapped)
    )
    opposed = crossed < 0.7 * straight
    wrong = opposed if sureness[opposed].sum() < sureness[~opposed].sum() else ~opposed
    looks[:, joints] = np.where(wrong[:, None, None], swapped, limbs)
