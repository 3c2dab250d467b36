"""Trains the skeleton-and-ball network on filmed takes, and on real clips if there are any."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from hoopsight_action import ACTIONS
from hoopsight_action.series import single
from hoopsight_action.skeletons import PRESENT, STEP_S, Scene, describe
from hoopsight_core.passage import Passage
from hoopsight_core.types import Bools, Floats
from hoopsight_training.actions.faults import chance, drift
from hoopsight_training.actions.motion import PASS, SHOOT, Take
from hoopsight_training.actions.repertoire import Repertoire
from hoopsight_training.actions.scenes import ALL_ROUND, STEPS, Sectors, film
from hoopsight_training.actions.skeleton import SkeletonNet
from hoopsight_training.loop import Schedule, fit, training_device

MAX_TAKES = 3000  # with the ball, and as many without
# Passes and shots are brief, so each of their steps counts for more.
IMPORTANCE = single([1.1, 2.0, 1.6, 1.1, 1.1, 0.9, 0.7, 0.55])
REAL_SHARE = 0.2
SMOOTHING = 0.03
Example = tuple[Passage, Bools]  # one player, and the actions that they may be doing
Batch = tuple[Floats, Floats]  # (B, T, FEATURES), and (B, T, 8) weights on the right actions


def train(
    network: SkeletonNet,
    takes: Sequence[Take],
    clips: Sequence[Example],
    schedule: Schedule,
    folder: Path,
    sectors: Sectors = ALL_ROUND,
) -> None:
    repertoire, rng = Repertoire(takes), np.random.default_rng(schedule.seed)
    count = min(MAX_TAKES, schedule.steps * schedule.batch_size // 12 + 8)
    banks = [repertoire.bank(count, with_ball, rng) for with_ball in (True, False)]

    def draw_batch(rng: Generator) -> Batch:
        scene, label = film(banks[0], banks[1], schedule.batch_size, rng, sectors)
        right = (label[..., None] == np.arange(len(ACTIONS))) * IMPORTANCE
        parts = [tuple(v.reshape(STEPS, -1, v.shape[-1]) for v in (describe(scene), right))]
        if clips:
            picks = rng.integers(len(clips), size=round(3 * schedule.batch_size * REAL_SHARE))
            parts.append(_varied([clips[pick] for pick in picks], rng))
        strips, right = (np.concatenate(v, 1).swapaxes(0, 1) for v in zip(*parts, strict=True))
        right = right * strips[..., PRESENT, None]
        return strips[right.any((1, 2))], right[right.any((1, 2))]

    def batch_loss(batch: Batch) -> Tensor:
        strips, right = (torch.as_tensor(v, device=training_device()) for v in batch)
        return either_loss(network(strips), right)

    fit(network.train(), draw_batch, batch_loss, schedule, folder)


def either_loss(logits: Tensor, right: Tensor) -> Tensor:
    """Cross-entropy in which any of the classes with a weight in `right` will do."""
    log_chances, weight = logits.log_softmax(-1), right.amax(-1)
    wanted = log_chances.masked_fill(right == 0, -1e4).logsumexp(-1)
    return -((wanted + SMOOTHING * log_chances.mean(-1)) * weight).sum() / weight.sum().clamp(min=1)


def _varied(clips: Sequence[Example], rng: Generator) -> Batch:
    """At another pace, mirrored, sheared and shaken. Time is the first axis."""
    scenes, steps = [], (np.arange(STEPS) - STEPS / 2) * STEP_S
    for passage, meaning in clips:
        first_s, last_s = passage.time_s[[0, -1]]
        at_s = (
            (first_s + last_s) / 2 + steps * np.exp(rng.normal(0, 0.15)) + rng.normal(0, STEP_S / 2)
        )
        # Played back and forth, a moment of a lasting action teaches about long tracks too.
        if not meaning[[PASS, SHOOT]].any() and last_s > first_s and rng.random() < 0.35:
            at_s = last_s - abs((at_s - first_s) % (2 * (last_s - first_s)) - (last_s - first_s))
        scenes.append(Scene.of(passage, at_s)[0])
    joints, balls, court_m = (np.stack(part, 1) for part in zip(*scenes, strict=True))
    count = len(clips)
    warp = np.eye(2) + rng.normal(0, (0.12, 0.06), (count, 2, 2))
    mirrored = chance(rng, 0.5, count)
    warp[mirrored, :, 0] *= -1
    joints[:, mirrored] = joints[:, mirrored][..., np.arange(12) ^ 1, :]
    shake = np.array([0.012 * passage.size[1] for passage, _ in clips])[:, None, None, None]
    joints[..., :2] = joints[..., :2] @ warp[:, None] + shake * drift(rng, joints[..., :2].shape, 4)
    balls = single(balls @ warp)
    balls[chance(rng, 0.1, STEPS, count) | chance(rng, 0.08, count)] = np.nan
    right = single([meaning for _, meaning in clips]) * np.ones((STEPS, 1, 1), np.float32)
    return describe(Scene(joints, balls, court_m))[:, :, 0], right
