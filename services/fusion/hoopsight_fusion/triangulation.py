"""Points from rays, for any number of points at once.

A point's V rays are `origins` (..., V, 3), unit `directions` (..., V, 3) and `scores` (..., V). A
ray that is not there has the score 0 and any finite direction.
"""

import numpy as np

from hoopsight_core.types import Bools, Floats
from hoopsight_fusion.body import dot, norm

TOLERANCE_M, TOLERANCE_RAD = 0.07, 0.003  # for the keypoint's error, and for the calibration's
MAX_PAIRED_VIEWS = 6
MIN_SINE = 0.05  # rays nearer to parallel than this give no depth


def offsets(points: Floats, origins: Floats, directions: Floats) -> Floats:
    """From points to the nearest place on rays. All three broadcast."""
    away = points - origins
    return directions * np.maximum(dot(away, directions), 0)[..., None] - away


def intersect(
    origins: Floats, directions: Floats, weights: Floats, guess: Floats, pull: float = 1e-6
) -> Floats:
    """(..., 3) nearest to the weighted rays. `guess` settles what they leave open."""
    away = origins - guess[..., None, :]
    weighted = directions * weights[..., None]
    normal = (weights.sum(-1) + pull)[..., None, None] * np.eye(3)
    normal -= weighted.swapaxes(-1, -2) @ directions
    target = weights[..., None, :] @ away - dot(away, directions)[..., None, :] @ weighted
    return guess + np.linalg.solve(normal, target.swapaxes(-1, -2))[..., 0]


def triangulate(
    origins: Floats, directions: Floats, scores: Floats, tolerance_m: float = TOLERANCE_M
) -> tuple[Floats, Bools]:
    """RANSAC: (..., 3) points, NaN without two rays, and the (..., V) rays that agree on each.

    Pairs of the surest views propose points, so the cost is linear in the number of views. Where
    no pair passes the epipolar check, the point is the best pair's and no ray agrees.
    """
    shape, count = scores.shape[:-1], scores.shape[-1]
    if count < 2:
        return np.full((*shape, 3), np.nan), np.zeros(scores.shape, bool)
    origins = np.broadcast_to(origins, directions.shape).reshape(-1, count, 3)
    directions, scores = directions.reshape(-1, count, 3), scores.reshape(-1, count)
    proposed, valid = _proposals(origins, directions, scores)

    along = proposed @ directions.swapaxes(1, 2) - dot(origins, directions)[:, None]
    reach = dot(proposed, proposed)[..., None] - 2 * proposed @ origins.swapaxes(1, 2)
    reach += dot(origins, origins)[:, None]
    along = np.maximum(along, 0)
    misses = (reach - along**2) / (tolerance_m + TOLERANCE_RAD * along) ** 2
    # Beyond the tolerance the cost all but stops growing, which still ranks pairs that fail.
    costs = dot(np.minimum(misses, 1 + 1e-3 * np.sqrt(abs(misses))), scores[:, None])
    best = np.arange(len(scores)), np.where(valid, costs, np.inf).argmin(1)

    found = valid[best]
    agree = (misses[best] < 1) & (scores > 0) & found[:, None]
    agree &= agree.sum(1, keepdims=True) > 1
    # Dividing by the squared range makes this the least error in the pictures.
    weights = agree * scores / np.maximum(reach[best], 1e-2)
    points = intersect(origins, directions, weights, proposed[best], 1e-9)
    points[~found] = np.nan
    return points.reshape(*shape, 3), agree.reshape(*shape, count)


def _proposals(origins: Floats, directions: Floats, scores: Floats) -> tuple[Floats, Bools]:
    """(N, pairs, 3) where two rays pass closest, and whether that is ahead of both cameras."""
    if scores.shape[1] > MAX_PAIRED_VIEWS:
        surest = np.arange(len(scores))[:, None], np.argsort(-scores)[:, :MAX_PAIRED_VIEWS]
        origins, directions, scores = origins[surest], directions[surest], scores[surest]
    a, b = np.triu_indices(scores.shape[1], 1)
    start, first, second = origins[:, a], directions[:, a], directions[:, b]
    baseline, cosine = origins[:, b] - start, dot(first, second)
    on_first, on_second = dot(baseline, first), dot(baseline, second)
    sine_squared = np.maximum(1 - cosine**2, 1e-9)
    near = (on_first - cosine * on_second) / sine_squared
    far = (cosine * on_first - on_second) / sine_squared
    points = start + (baseline + first * near[..., None] + second * far[..., None]) / 2
    valid = (scores[:, a] * scores[:, b] > 0) & (np.minimum(near, far) > 0)
    valid &= (sine_squared > MIN_SINE**2) & (norm(baseline) > 0)
    return np.where(valid[..., None], points, 0), valid
