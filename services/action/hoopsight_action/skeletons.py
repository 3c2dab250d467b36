"""What the skeleton-and-ball model sees. Training and inference must agree on it.

Lengths are in the player's own height, so the size of the picture does not matter.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from hoopsight_action.series import change, known, length, moving_sum, sample, single
from hoopsight_core import boxes
from hoopsight_core.passage import Passage
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Floats, Ints

STEP_S = 1 / 15
STRIP, CONTEXT = 64, 12  # steps in one input, and those at each end that only inform the rest
BODY = slice(JOINT["left_shoulder"], JOINT["right_ankle"] + 1)
SHOULDERS, ELBOWS, WRISTS, HIPS, KNEES, ANKLES = (slice(j, j + 2) for j in range(0, 12, 2))
# The ends of the torso's sides, thighs, shins and upper arms, and their shares of a height.
_FROM, _TO = [0, 1, 6, 7, 8, 9, 0, 1], [6, 7, 8, 9, 10, 11, 2, 3]
_SHARES = np.repeat(single([0.29, 0.24, 0.24, 0.17]), 2)
MIN_SCORE = 0.08
BALL_REACH = 1.6
FEATURES = 77
PRESENT, BALL_NEAR, CONTESTED = range(3)  # the first features


class Scene(NamedTuple):
    """P players and B balls over T steps. Any batch axes come after the first."""

    joints: Floats  # (T, P, 12, 3) x, y and score of `BODY`
    balls: Floats  # (T, B, 2) centres
    court_m: Floats  # (T, P, 2)

    @classmethod
    def of(cls, passage: Passage, at_s: Floats) -> tuple["Scene", Ints]:
        """The scene at these times, and which of the passage's players are in it."""
        part = passage.between(at_s.min() - 0.5, at_s.max() + 0.5)
        part = part if len(part) else passage
        players = np.flatnonzero(np.isfinite(part.xyxy[..., 0]).any(0))
        columns = (
            part.keypoints[:, players, BODY],
            boxes.centres(part.balls),
            part.court_m[:, players],
        )
        return cls(*(sample(part.time_s, column, at_s) for column in columns)), players


def strips(passage: Passage, time_s: Floats) -> Iterator[tuple[slice, Ints, Floats]]:
    """Rows of `time_s`, the N players seen in them, and (N, STRIP, FEATURES) around those rows."""
    for first in range(0, len(time_s), STRIP - 2 * CONTEXT):
        scene, players = Scene.of(passage, time_s[first] + (np.arange(STRIP) - CONTEXT) * STEP_S)
        if len(players):
            rows = slice(first, min(first + STRIP - 2 * CONTEXT, len(time_s)))
            yield rows, players, np.ascontiguousarray(describe(scene).swapaxes(0, 1))


def describe(scene: Scene) -> Floats:
    """(T, P, FEATURES), all 0 where the player's pose is not known."""
    xy, score = seen_joints(scene.joints)
    height = heights(xy, score)[..., None]
    origin = middle(xy[..., SHOULDERS, :])
    pose = (xy - origin[..., None, :]) / height[..., None]
    flat = pose.reshape(*pose.shape[:-2], -1)
    ball, gap, rival = _nearest_ball(scene.balls, xy, origin, height)
    near = length(ball)[..., None] < BALL_REACH
    ball = np.where(near, ball, np.nan)
    speed = length(change(scene.court_m, 4))[..., None] / STEP_S
    present = np.isfinite(origin[..., :1] + height)
    parts = [
        present,
        near,
        known(2 * np.exp(-4 * rival), 2) * near,
        np.isfinite(gap[..., :1]),
        known(flat * 3, 4),
        known(change(flat) * 15, 4),
        score,
        known(change(origin) / height * 10, 4),
        known(ball * 2, 4),
        known(change(ball) * 8, 4),
        known(change(ball * height + origin) / height * 6, 4),
        known(2 * np.exp(-4 * gap), 2),
        known((np.fmin(rival, 1) - np.fmin(gap[..., :1], gap[..., 1:])) * 3, 1) * near,
        np.isfinite(speed),
        known(speed / 2, 4),
    ]
    return np.concatenate(parts, -1, dtype=np.float32) * present


def seen_joints(joints: Floats) -> tuple[Floats, Floats]:
    """Positions, NaN where a joint is out of sight; and scores."""
    score = np.where(joints[..., 2] >= MIN_SCORE, joints[..., 2], np.float32(0))
    return np.where(score[..., None] > 0, joints[..., :2], np.float32(np.nan)), score


def heights(xy: Floats, score: Floats) -> Floats:
    """Standing height in pixels, from whichever bones are seen around each step."""
    weight = np.minimum(score[..., _FROM], score[..., _TO])
    bones = np.fmax(length(xy[..., _FROM, :] - xy[..., _TO, :]), 0)
    pixels, share = moving_sum((bones * weight).sum(-1), 3), moving_sum(weight @ _SHARES, 3)
    return np.where(pixels > 0, pixels / np.maximum(share, 1e-6), np.float32(np.nan))


def middle(pair: Floats) -> Floats:
    """Of (..., 2, 2) points, or the one that is known."""
    left, right = pair[..., 0, :], pair[..., 1, :]
    return (np.fmin(left, right) + np.fmax(left, right)) / 2


def _nearest_ball(
    balls: Floats, xy: Floats, origin: Floats, height: Floats
) -> tuple[Floats, Floats, Floats]:
    """For each player: where it is, how far from each wrist, and from anyone else's."""
    away = np.fmin(length(balls[..., None, :, :] - origin[..., None, :]), np.inf)
    ball = np.take_along_axis(balls, away.argmin(-1)[..., None], -2)
    # From each player's ball to each player's wrists.
    gaps = length(ball[..., None, None, :] - xy[..., None, :, WRISTS, :]) / height[..., None]
    own = np.eye(xy.shape[-3], dtype=bool)
    rival = np.where(own, np.inf, np.fmin(np.fmin(gaps[..., 0], gaps[..., 1]), np.inf))
    offset = (ball - origin) / height
    gap = np.fmin(gaps[..., own, :], length(offset)[..., None] + 0.3)
    return offset, gap, rival.min(-1, keepdims=True)
