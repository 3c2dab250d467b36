"""Finds which people in the views of one moment are the same."""

from dataclasses import dataclass

import numpy as np

from hoopsight_core.types import Bools, Floats, Ints
from hoopsight_fusion.body import (
    ARMS,
    LEGS,
    MAIN,
    OTHER_SIDE,
    TORSO,
    apparent_range,
    dot,
    norm,
    size_of,
    unit,
)
from hoopsight_fusion.triangulation import TOLERANCE_M, TOLERANCE_RAD, triangulate
from hoopsight_fusion.types import Rays

SAME_WITHIN_M = 0.12  # the mean gap between two views' rays at which they are as likely not to be
SIZES = 0.45, 1.45
MIN_AGREED_JOINTS, MIN_WIDTH_M = 4, 0.11
ABSENT = -1


@dataclass(frozen=True, eq=False)
class Groups:
    """G people, with their row of the rays in each of V cameras, or ABSENT."""

    members: Ints  # (G, V)
    joints: Floats  # (G, main joints, 3) NaN where no two views agree
    agree: Bools  # (G, main joints, V)

    @property
    def sound(self) -> Bools:
        """Whether the views make a body of a possible size, and wider than a tripod."""
        size = np.nan_to_num(size_of(self.joints), nan=1)
        enough = self.agree.any(2).sum(1) >= MIN_AGREED_JOINTS
        widths = norm(self.joints[:, TORSO[::2]] - self.joints[:, TORSO[1::2]])
        pole = np.fmax(*widths.T) < MIN_WIDTH_M
        return enough & ~pole & (size > SIZES[0]) & (size < SIZES[1])


def group(origins: Floats, rays: Rays, leaning: Floats | float = 0.0, slack: float = 1.0) -> Groups:
    """`leaning` (N, N) is what else is known for or against each pair, from -1 to 1.

    `slack` widens every tolerance, for a rough calibration.
    """
    merit = affinity(origins, rays, slack) + leaning
    same_camera = rays.camera[:, None] == rays.camera
    # Two rays meet by chance far more often than three do.
    good = np.where(same_camera, 0, merit.clip(0, 1))
    merit += (good > 0) * (good @ good) / max(len(origins) - 2, 1)
    merit[same_camera] = -np.inf
    label = np.arange(len(rays))
    while len(rays):
        kept, joined = divmod(int(merit.argmax()), len(rays))
        if merit[kept, joined] <= 0:
            break
        label[label == joined] = kept
        merit[kept] += merit[joined]
        merit[:, kept] = merit[kept]
        merit[joined] = merit[:, joined] = -np.inf
    labels, label = np.unique(label, return_inverse=True)
    members = np.full((len(labels), len(origins)), ABSENT)
    members[label, rays.camera] = np.arange(len(rays))
    members = members[np.argsort((members == ABSENT).sum(1), kind="stable")]
    directions = rays.directions[:, MAIN][members].swapaxes(1, 2).astype(float)
    scores = (rays.scores[:, MAIN][members] * (members != ABSENT)[..., None]).swapaxes(1, 2)
    joints, agree = triangulate(origins, directions, scores, slack * TOLERANCE_M)
    return Groups(members, np.where(agree.any(2, keepdims=True), joints, np.nan), agree)


def affinity(origins: Floats, rays: Rays, slack: float) -> Floats:
    """(N, N) up to 1, and negative for two views that are probably of different people."""
    start = (origins - origins.mean(0))[rays.camera].astype(np.float32)
    directions, scores = rays.directions[:, MAIN], rays.scores[:, MAIN]
    ranges = apparent_range(directions, scores, ())
    reach = np.nan_to_num(ranges, nan=10).clip(max=40).astype(np.float32)
    tolerance = slack * SAME_WITHIN_M + TOLERANCE_RAD * (reach[:, None] + reach) / 2

    along, sure = directions.swapaxes(0, 1), scores.T[..., None]
    lines = np.concatenate([along, np.cross(start, along)], 2)
    turned = np.roll(lines, 3, 2).swapaxes(1, 2)
    merits, weights = [], []
    for order in (slice(None), OTHER_SIDE):
        cosine = along @ along[order].swapaxes(1, 2)
        gap = abs(lines @ turned[order]) / np.sqrt(np.maximum(1 - cosine**2, 1e-4))
        weights.append(sure * sure[order].swapaxes(1, 2))
        merits.append(weights[-1] * np.maximum(1 - gap / tolerance, -1.5))
    # Either view may have left and right the wrong way round, in the arms or in the legs.
    total = merits[0][0] + sum(
        np.maximum(merits[0][part].sum(0), merits[1][part].sum(0) - 0.3) for part in (ARMS, LEGS)
    )
    merit = total / (np.maximum(weights[0].sum(0), weights[1].sum(0)) + 0.3)
    merit = (merit + merit.T) / 2 - _misfit_of_size(start, directions, scores, ranges)
    return merit - 0.05


def _misfit_of_size(start: Floats, directions: Floats, scores: Floats, ranges: Floats) -> Floats:
    """(N, N) above 0 where two views meet at a place that makes the person a giant or a doll."""
    weights = scores * np.where(np.isin(range(len(MAIN)), TORSO), 1, 0.05)
    aim = unit((directions * weights[..., None]).sum(1))
    cosine, on_aim = aim @ aim.T, aim @ start.T - dot(aim, start)[:, None]
    sine_squared = np.maximum(1 - cosine**2, 1e-6)
    distance = (on_aim + cosine * on_aim.T) / sine_squared
    sizes = np.log(np.maximum(distance, 1e-3) / ranges[:, None])
    misfit = np.nan_to_num(np.maximum(abs(sizes + 0.1) - 0.55, 0)).clip(max=1)
    return 2 * (misfit + misfit.T) * (sine_squared > 0.03)
