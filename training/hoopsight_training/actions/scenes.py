"""Films takes in small groups, as the pipeline would see them through any camera."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from hoopsight_action.series import single
from hoopsight_action.skeletons import STEP_S, Scene
from hoopsight_core.court import BALL_RADIUS_M
from hoopsight_core.types import Floats, Ints
from hoopsight_training.actions import faults, motion
from hoopsight_training.actions.faults import chance, drift
from hoopsight_training.actions.motion import FPS, FRAMES, HEIGHT_M, UNLABELLED
from hoopsight_training.actions.repertoire import Bank

STEPS, OTHERS = 30, 2
ALL_ROUND = ((0.0, 360.0),)
Sectors = Sequence[tuple[float, float]]  # degrees from the way that a player faces


def film(
    handlers: Bank, others: Bank, count: int, rng: Generator, sectors: Sectors = ALL_ROUND
) -> tuple[Scene, Ints]:
    """`count` scenes of a player with the ball and others near by, and their (T, S, P) labels."""
    pace = np.exp(rng.normal(0, np.where(chance(rng, 0.2, count), 0.45, 0.12))).clip(0.4, 2.2)
    at = (
        FRAMES / 2
        + rng.normal(0, 7, count)
        + (np.arange(STEPS) - STEPS / 2)[:, None] * STEP_S * FPS * pace
    )
    picks = [
        (bank, rng.integers(len(bank.label), size=count)) for bank in (handlers, *[others] * OTHERS)
    ]
    played = [play(bank, rows, at) for bank, rows in picks]
    points, label = (np.stack(parts, 2) for parts in zip(*played, strict=True))
    facing = np.stack([facing_rad(bank.points[rows, FRAMES // 2]) for bank, rows in picks], 1)
    sector = np.array(sectors)[rng.integers(len(sectors), size=facing.shape)]
    angle = np.radians(rng.uniform(sector[..., 0], sector[..., 1])) - facing
    points = motion.turned(points, single(angle[..., None]))
    away = np.exp(rng.uniform(-0.5, 1.8, (count, 1 + OTHERS))) * (np.arange(1 + OTHERS) > 0)
    points += motion.turned(away[..., None] * (1, 0, 0), rng.uniform(0, 7, away.shape))[:, :, None]

    xy = project(points, np.radians(rng.triangular(-12, 8, 42, count)), rng)
    xy += _camera_motion(xy, rng)
    joints = faults.posed(xy[..., :-1, :], np.full(away.shape, HEIGHT_M, np.float32), rng)
    decoys = xy[
        :, np.arange(count), rng.integers(1 + OTHERS, size=count), rng.integers(12, size=count)
    ]
    decoys = decoys + rng.normal((0, -0.15), 0.25, (count, 2))
    ball = faults.spotted(xy[:, :, 0, -1], decoys, np.full(count, 2 * BALL_RADIUS_M), rng, 0.13)
    # A shot soon leaves the top of a close picture, and a raised hand may be taken for it.
    top = xy[:, :, 0, :2, 1].mean(2) - np.where(
        chance(rng, 0.25, count), rng.uniform(0.6, 1.1, count), 9
    )
    hands = np.where(chance(rng, 0.3, count, 1), xy[:, :, 0, 5] - (0, 0.15), np.nan)
    ball = single(np.where((ball[..., 1] < top)[..., None], hands, ball))
    absent = _absences(count, rng)
    joints[absent], label[absent] = np.nan, UNLABELLED
    ball[absent.all(2)] = np.nan
    return Scene(joints, ball[:, :, None], on_court(points, rng)), label


def play(bank: Bank, rows: Ints, at: Floats) -> tuple[Floats, Ints]:
    """(T, S, 13, 3) points and (T, S) labels of these takes, at (T, S) fractional frames."""
    first = np.floor(at).astype(int).clip(0, FRAMES - 2)
    share, outside = single(at - first)[..., None, None], (at < 0) | (at > FRAMES - 1)
    points = bank.points[rows, first] * (1 - share) + bank.points[rows, first + 1] * share
    points[outside] = np.nan
    return points, np.where(outside, UNLABELLED, bank.label[rows, first])


def facing_rad(joints: Floats) -> Floats:
    forward = motion.axes(joints)[:, 0, 0]
    return np.arctan2(forward[:, 1], forward[:, 0])


def project(points: Floats, elevation_rad: Floats, rng: Generator) -> Floats:
    """(T, S, P, J, 2) from a far camera on the x axis: mirrored, squeezed and tilted at random."""
    count, zero = len(elevation_rad), 0 * elevation_rad
    across = rng.choice([-1, 1], count) * rng.normal(1, 0.06, count)
    right = np.stack([zero, across, rng.normal(0, 0.05, count)], 1)
    down = np.stack([np.sin(elevation_rad), rng.normal(0, 0.04, count), -np.cos(elevation_rad)], 1)
    return points @ single(np.stack([right, down], 2))[:, None]


def on_court(points: Floats, rng: Generator) -> Floats:
    """(T, S, P, 2). The court is often unknown, and feet in the air seem further away."""
    steps, count = points.shape[:2]
    place = motion.pelvis(points)[..., :2] + 0.08 * drift(rng, (*points.shape[:3], 2), 4)
    lowest = np.minimum(points[..., 10, 2], points[..., 11, 2])
    place[..., 0] -= lowest * rng.uniform(1, 5, (count, 1))
    place += drift(rng, (steps, count, 1, 2), 8) * rng.exponential(0.08, (count, 1, 1))
    place[:, chance(rng, 0.55, count)] = np.nan
    return place * single(rng.normal(1, 0.12, (count, 1, 1)))


def _camera_motion(xy: Floats, rng: Generator) -> Floats:
    """Still, panning, or following a player."""
    steps, count = xy.shape[:2]
    kind = rng.choice(3, (count, 1), p=[0.4, 0.4, 0.2])
    pan = np.cumsum(drift(rng, (steps, count, 2), 20) * rng.exponential((1.6, 0.4), (count, 2)), 0)
    followed = xy[:, np.arange(count), rng.integers(1 + OTHERS, size=count), 6]
    follow = np.nan_to_num(followed) * rng.uniform((0.5, 0), (1.1, 0.7), (count, 2))
    return single((kind == 1) * pan * STEP_S - (kind == 2) * follow)[:, :, None, None]


def _absences(count: int, rng: Generator) -> np.ndarray:
    """(T, S, P). Tracks start and end, live play has no future, and some clips are very short."""
    steps = np.arange(STEPS)[:, None, None]
    short = chance(rng, 0.2, count, 1)
    middle = np.where(
        short, rng.normal(STEPS * 0.55, 3, (count, 1)), rng.uniform(0, STEPS, (count, 1))
    )
    half = np.where(short, rng.uniform(1.8, 4, (count, 1)), rng.uniform(10, 50, (count, 1)))
    return (abs(steps - middle) > half) | chance(rng, [0.1, 0.2, 0.2], count, 1 + OTHERS)
