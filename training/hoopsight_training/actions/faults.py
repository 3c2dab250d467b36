"""The faults of real poses and balls, put into clean ones. Axes are time, scene, and player."""

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from hoopsight_action.series import single
from hoopsight_action.skeletons import ANKLES, ELBOWS, KNEES, WRISTS
from hoopsight_core.types import Bools, Floats

# How much each joint strays: shoulders, elbows, wrists, hips, knees and ankles.
_STRAY = np.repeat(single([0.7, 1.1, 1.6, 0.9, 1.0, 1.2]), 2)
_LIMB = np.array([0, 1, 0, 1, 0, 1, 2, 3, 2, 3, 2, 3])
_TIP = np.repeat(single([0.15, 0.6, 1, 0.1, 0.5, 0.9]), 2)


def drift(rng: Generator, shape: tuple[int, ...], steps: float) -> Floats:
    """Noise of unit size that lasts about this many steps."""
    knots = rng.standard_normal((int(shape[0] / steps) + 3, *shape[1:]), np.float32)
    row, share = np.divmod(np.arange(shape[0]) / steps + rng.random(), 1)
    share = share.astype(np.float32).reshape(-1, *[1] * (len(shape) - 1))
    mixed = knots[row.astype(int)] * (1 - share) + knots[row.astype(int) + 1] * share
    return mixed / np.hypot(share, 1 - share)


def chance(rng: Generator, share: ArrayLike, *shape: int) -> Bools:
    return rng.random(shape) < np.asarray(share)


def posed(xy: Floats, height: Floats, rng: Generator) -> Floats:
    """(T, S, P, 12, 3) as the pose stage would give (T, S, P, 12, 2) joints of people so tall."""
    steps, *people = xy.shape[:3]
    poor = rng.uniform(0.15, 1, (*people, 1)).astype(np.float32)
    # A hidden limb scores low, and is guessed.
    hidden = (drift(rng, (steps, *people, 4), 5) + 2.2 * poor - 2.2).clip(0, 1)[..., _LIMB] * _TIP
    error = (0.006 + 0.016 * poor) * _STRAY + 0.09 * hidden
    noise = 0.75 * drift(rng, xy.shape, 1.3) + 0.65 * drift(rng, xy.shape, 7)
    # In a crowd the whole pose lurches, towards a neighbour or with its box.
    lurch = drift(rng, (steps, *people, 1, 2), 4) ** 3 * 0.02 * poor[..., None] ** 2
    xy = xy + (noise * error[..., None] + lurch) * height[..., None, None]
    score = (1 - hidden) * (0.97 - 0.25 * poor * _STRAY * abs(drift(rng, hidden.shape, 4)))
    joints = np.concatenate([xy, score.clip(0.05, 1)[..., None]], -1)

    swapped = drift(rng, (steps, *people, 2), 3) + poor > 2.3
    swapped = swapped[..., _LIMB // 2, None] ^ chance(rng, 0.1, *people, 1, 1)
    joints = np.where(swapped, joints[..., np.arange(12) ^ 1, :], joints)
    # Between measured poses, the pipeline draws straight lines.
    every = rng.choice([1, 2, 3], people, p=[0.55, 0.3, 0.15])
    for gap in (2, 3):
        row, share = np.divmod(np.arange(steps), gap)
        slow = joints[:, every == gap]
        first, second = slow[row * gap], slow[np.minimum(row * gap + gap, steps - 1)]
        line = first + (second - first) * single(share / gap)[:, None, None, None]
        root = (slow - line)[:, :, 6:8].mean(2, keepdims=True) * single([1, 1, 0])
        joints[:, every == gap] = line + np.where(np.isnan(root), 0, root)
    for joint, often in (
        (ANKLES, 0.06),
        (slice(KNEES.start, None), 0.05),
        (WRISTS, 0.01),
        (ELBOWS, 0.005),
    ):
        joints[:, chance(rng, often, *people), joint, 2] = 0
    return joints


def spotted(ball: Floats, decoys: Floats, size: Floats, rng: Generator, never: float) -> Floats:
    """(T, S, 2) with gaps, and now and then one of the (T, S, 2) `decoys` in the ball's place."""
    steps, scenes = ball.shape[:2]
    shown = np.where(chance(rng, never, scenes), -9, rng.uniform(-0.3, 3, scenes))
    lost = 0.8 * drift(rng, (steps, scenes), 5) + 0.6 * drift(rng, (steps, scenes), 1) > shown
    fooled = drift(rng, (steps, scenes), 3) + 0.6 * lost > rng.uniform(1.2, 5, scenes)
    ball = np.where(fooled[..., None], decoys, np.where(lost[..., None], np.nan, ball))
    return (ball + rng.normal(0, 0.12, ball.shape) * size[..., None]).astype(np.float32)
