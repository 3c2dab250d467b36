"""What the network is given: a person's rays over a few frames, around a first guess.

Everything is in the body's own axes, so neither the world's axes nor the rig's layout matter.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from hoopsight_core.types import Bools, Floats
from hoopsight_fusion.body import (
    HIPS,
    MAIN,
    SHOULDERS,
    TORSO,
    apparent_range,
    dot,
    mean,
    norm,
    unit,
)
from hoopsight_fusion.triangulation import intersect, offsets, triangulate

FRAMES, VIEWS = 16, 4
# A view's slot holds the offset from the guess to its ray, the ray's direction, its score, and
# whether it agreed. The last slot holds the guess, how many views agreed, whether it was
# triangulated, the time since the frame before, and the person's size.
SHAPE = FRAMES, VIEWS + 1, len(MAIN), 8
REACH_M = 1.4  # no joint is further from the torso's centre


@dataclass(frozen=True, eq=False)
class Windows:
    """B windows of T frames and J main joints."""

    features: Floats  # (B, *SHAPE)
    centre: Floats  # (B, 3)
    axes: Floats  # (B, 3, 3) rows in the world
    triangulated: Floats  # (B, T, J, 3) by RANSAC alone
    agree: Bools  # (B, T, J, V)
    views: np.ndarray  # (B, at most VIEWS) the cameras in the slots

    @classmethod
    def of(
        cls, origins: Floats, directions: Floats, scores: Floats, step_s: Floats, size: Floats
    ) -> Self:
        """`origins` (B, V, 3), `directions` (B, T, J, V, 3), `scores` (B, T, J, V), `step_s`
        (B, T) and `size` (B,). With more than VIEWS cameras, all of them make the guess.
        """
        origins = origins[:, None, None]
        points, agree = triangulate(origins, directions, scores)
        views = np.argsort(-(scores * (1 + agree)).sum((1, 2)), kind="stable")[:, :VIEWS]
        origins, directions = (
            np.take_along_axis(x, views[:, None, None, :, None], 3) for x in (origins, directions)
        )
        scores = np.take_along_axis(scores, views[:, None, None], 3)
        agreed = np.take_along_axis(agree, views[:, None, None], 3)
        guess, known = _guess(origins, directions, scores, points, agree.sum(-1) > 0, size)
        centre, axes = guess[:, :, TORSO].mean((1, 2)), _body_axes(guess)

        def turned(vectors: Floats) -> Floats:
            return (vectors.reshape(len(axes), -1, 3) @ axes.swapaxes(1, 2)).reshape(vectors.shape)

        features = np.zeros((len(guess), *SHAPE), np.float32).swapaxes(2, 3)
        slots, last = features[..., : views.shape[1], :], features[..., -1, :]
        slots[..., :3] = turned(offsets(guess[..., None, :], origins, directions)).clip(-2, 2)
        slots[..., 3:6], slots[..., 6], slots[..., 7] = turned(directions), scores, agreed
        slots *= scores[..., None] > 0
        last[..., :3] = turned(guess - centre[:, None, None])
        last[..., 3], last[..., 4] = np.minimum(agree.sum(-1), 6) / 4, known
        last[..., 5], last[..., 6] = step_s[..., None].clip(1 / 120, 0.15), size[:, None, None]
        return cls(features.swapaxes(2, 3), centre, axes, points, agree, views)

    def in_world(self, joints: Floats) -> Floats:
        """(B, T, J, 3) from the body's axes."""
        return joints @ self.axes[:, None] + self.centre[:, None, None]

    def in_body(self, joints: Floats) -> Floats:
        return (joints - self.centre[:, None, None]) @ self.axes[:, None].swapaxes(2, 3)


def _guess(
    origins: Floats, directions: Floats, scores: Floats, points: Floats, agreed: Bools, size: Floats
) -> tuple[Floats, Bools]:
    """The triangulated joints. Others keep their place on the body, moved onto their best ray."""
    root = _root(origins[:, 0], directions, scores, points, agreed, size)[:, :, None]
    known = agreed & (norm(points - root) < REACH_M * size[:, None, None])
    carried = root + np.nan_to_num(_bridged(points - root, known))
    steps = offsets(carried[..., None, :], origins, directions)
    merit = scores / (0.3 + norm(steps))
    step = np.take_along_axis(steps, merit.argmax(-1)[..., None, None], 3)[..., 0, :]
    step *= (merit.any(-1) & (norm(step) < REACH_M))[..., None]
    return np.where(known[..., None], points, carried + step), known


def _root(
    origins: Floats, directions: Floats, scores: Floats, points: Floats, agreed: Bools, size: Floats
) -> Floats:
    """(B, T, 3) the torso's centre. One view gives its distance by how large the person looks."""
    weights = scores[:, :, TORSO] + 1e-3 * scores.mean(2, keepdims=True)
    shown = np.where(scores[..., None] > 0, directions, 0)
    aims = unit(shown[:, :, TORSO].sum(2) + 1e-3 * shown.sum(2))
    weights = weights.mean(2)

    looks = apparent_range(directions[..., 0, :], scores[..., 0], (1,))
    distance = np.nan_to_num(size * looks, nan=10.0)
    aim = np.nan_to_num(_bridged(aims[:, :, 0], weights[..., 0] > 0))
    lifted = origins[:, :, 0] + aim * distance[:, None, None]

    placed = agreed.sum(2) >= 3
    middle = mean(points, agreed[..., None] * 1.0, 2)
    rough = _bridged(middle, placed)
    root = intersect(origins, aims, weights, np.where(np.isnan(rough), lifted, rough), 0.01)
    return np.nan_to_num(_bridged(root, weights.any(-1)))


def _bridged(values: Floats, known: Bools) -> Floats:
    """(B, T, ..., 3), linear in time over gaps and held at the ends. NaN if never known."""
    count = known.shape[1]
    frame = np.arange(count).reshape(-1, *[1] * (known.ndim - 2))
    before = np.maximum.accumulate(np.where(known, frame, -1), 1)
    after = np.minimum.accumulate(np.where(known, frame, count)[:, ::-1], 1)[:, ::-1]
    before, after = np.where(before < 0, after, before), np.where(after == count, before, after)
    share = ((frame - before) / np.maximum(after - before, 1) * (after > before))[..., None]
    values = np.where(known[..., None], values, np.nan)
    first, second = (
        np.take_along_axis(values, end.clip(0, count - 1)[..., None], 1) for end in (before, after)
    )
    return first + (second - first) * share


def _body_axes(guess: Floats) -> Floats:
    """Forward, left and up."""
    joints = guess.mean(1)
    up = unit(joints[:, SHOULDERS].sum(1) - joints[:, HIPS].sum(1) + [0, 0, 1e-6])
    left = joints[:, TORSO[::2]].sum(1) - joints[:, TORSO[1::2]].sum(1) + [1e-6, 2e-6, 0]
    left = unit(left - up * dot(left, up)[:, None])
    return np.stack([np.cross(left, up), left, up], 1)
