"""Scripted legs: standing, walking, running and sliding, in any direction."""

import numpy as np
from numpy.random import Generator

from hoopsight_action.skeletons import ANKLES, HIPS, KNEES, SHOULDERS
from hoopsight_core.types import Floats
from hoopsight_training.actions import motion
from hoopsight_training.actions.motion import DEFEND, FRAMES, RUN, SIDES, STAND, UP, WALK, Take

TIME_S = np.arange(FRAMES) / motion.FPS
# Ranges of speed, strides a second, the share of a stride on the floor, and the foot's lift.
GAITS = {
    STAND: ((0, 0.12), (0.3, 0.7), (0.7, 0.8), (0, 0.03)),
    WALK: ((0.55, 1.7), (0.7, 1.05), (0.58, 0.65), (0.06, 0.14)),
    RUN: ((2.2, 5.5), (1.25, 1.7), (0.26, 0.36), (0.18, 0.5)),
    DEFEND: ((0.2, 2.2), (1.5, 2.4), (0.45, 0.6), (0.03, 0.1)),
}


def wander(rng: Generator, *shape: int) -> Floats:
    """(FRAMES, ...) slow waves of about unit size."""
    rate, phase = rng.uniform(0.8, 5, (2, *shape)), rng.uniform(0, 2 * np.pi, (2, *shape))
    return np.sin(TIME_S.reshape(-1, *[1] * rate.ndim) * rate + phase).sum(1)


def gait(action: int, rng: Generator) -> Take:
    speed, rate, planted, lift = rng.uniform(*np.transpose(GAITS[action]))
    angle = rng.normal(0, 0.15)
    if action == DEFEND or rng.random() < 0.25:
        angle, speed = rng.uniform(0, 2 * np.pi), min(speed, 1.0 if action == WALK else 2.6)
    way, fast = np.array([np.cos(angle), np.sin(angle), 0]), action == RUN
    phase = (TIME_S[:, None] * rate + rng.random() + (0, 0.5)) % 1
    swing = ((phase - planted) / (1 - planted)).clip(0)
    ahead = np.where(phase < planted, 0.5 - phase / planted, -np.cos(np.pi * swing**1.3) / 2)
    ahead -= 0.2 * fast * np.sin(2 * np.pi * swing)
    step = min(speed * planted / rate, 0.85)
    stance = rng.normal(0, (0.07, 0.03, 0), (2, 3)) + SIDES * (
        0,
        0.08 + 0.3 * step * abs(way[1]),
        0,
    )
    stance += SIDES * (0, rng.uniform(0, 0.18) * (action == STAND), 0)
    raised = motion.ANKLE_M + lift * np.sin(np.pi * swing**0.7)
    feet = stance + ahead[..., None] * way * step + raised[..., None] * UP

    bob = np.cos(4 * np.pi * (phase[:, 0] - planted / 2)) * step * (-0.05 if fast else 0.025)
    root = (0.935 - 0.05 * step + bob)[:, None] * UP + wander(rng, 3) * (0.015, 0.02, 0.003)
    spine = UP + way * fast * rng.uniform(0.05, 0.35) + rng.normal((0.06, 0, 0), (0.09, 0.03, 0))
    twist = motion.turned(np.zeros((FRAMES, 2, 3)) + SIDES * (0, 0.18, 0), 0.2 * wander(rng, 1))
    joints = np.zeros((FRAMES, 12, 3))
    joints[:, HIPS] = root[:, None] + SIDES * (0, 0.11, 0)
    joints[:, SHOULDERS] = root[:, None] + motion.unit(spine) * motion.TORSO_M + twist
    knees = np.array([1, 0, 0]) + SIDES * (0, 0.15, 0)
    joints[:, KNEES], joints[:, ANKLES] = motion.reach(joints[:, HIPS], feet, motion.LEG_M, knees)
    pump = -np.cos(2 * np.pi * phase)[..., None] * step * rng.uniform(0.3, 1.1) * abs(way[0])
    rest = (0.14, 0.2, rng.uniform(-0.42, -0.25)) if fast else (0.07, 0.22, -0.54)
    hands = rest + pump * (0.35, -0.05, 0.15 * fast) + wander(rng, 2, 3) * 0.015
    motion.place_hands(joints, hands, np.array([-1, 0.3, -0.4]))
    return Take.of(joints + TIME_S[:, None, None] * way * speed, action)
