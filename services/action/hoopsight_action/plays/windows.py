"""What BPAN sees: 64 frames at 30 a second, of which it takes every fourth."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from hoopsight_action.footage import Footage
from hoopsight_action.series import change, known, length, sample, ticks
from hoopsight_action.skeletons import (
    ANKLES,
    SHOULDERS,
    WRISTS,
    Scene,
    heights,
    middle,
    seen_joints,
)
from hoopsight_core import boxes
from hoopsight_core.court import Court, Line
from hoopsight_core.passage import Passage
from hoopsight_core.types import Floats, Image, Ints

FPS, SAMPLES, STRIDE = 30, 16, 4
UPDATE_S = 0.5
TRACKS = 6  # the players nearest the ball
BALL_FEATURES, TRACK_FEATURES = 12, 18
FEATURES = (STRIDE * BALL_FEATURES) + TRACKS * TRACK_FEATURES
CHUNK = 8  # windows that are made together
_OFFSETS = np.arange(SAMPLES * STRIDE) - SAMPLES * STRIDE // 2


class Windows(NamedTuple):
    time_s: Floats  # (N,) their middles
    players: Ints  # (N, TRACKS) of the passage, or -1
    inputs: Floats  # (N, SAMPLES, FEATURES); or (N, SAMPLES, side, side, 4) bytes


def all_windows(passage: Passage) -> Iterator[Windows]:
    time_s = ticks(passage.time_s, UPDATE_S)
    for first in range(0, len(time_s), CHUNK):
        yield light_windows(passage, time_s[first : first + CHUNK])


def light_windows(passage: Passage, time_s: Floats) -> Windows:
    """The ball passes the rim between two samples, so each sample holds it for all four frames."""
    middles = np.round((time_s - time_s[0]) * FPS).astype(int)
    frames = middles[:, None] + np.arange(len(_OFFSETS))
    at_s = time_s[0] + (np.arange(frames.max() + 1) + _OFFSETS[0]) / FPS
    scene, present = Scene.of(passage, at_s)
    ball, rim = _ball_and_rim(scene.balls, sample(passage.time_s, passage.rims, at_s))
    tracks, gap = _describe_tracks(scene, ball, rim, passage.court)
    # Absent players fill the slots that are left.
    tracks = np.pad(tracks, ((0, 0), (0, TRACKS), (0, 0)))
    gap = np.pad(gap, ((0, 0), (0, TRACKS)), constant_values=np.inf)
    taken = frames[:, ::STRIDE]
    nearest = gap[taken].min(1).argsort(1, kind="stable")[:, :TRACKS]
    parts = _describe_ball(ball, rim)[frames], tracks[taken[..., None], nearest[:, None]]
    inputs = np.concatenate([part.reshape(len(time_s), SAMPLES, -1) for part in parts], -1)
    return Windows(time_s, np.append(present, [-1] * TRACKS)[nearest], inputs)


def pixel_windows(passage: Passage, footage: Footage, light: Windows, side: int) -> Windows:
    """Whole frames. A fourth channel marks the box of each track with its slot, from 1."""
    at_s = light.time_s[:, None] + _OFFSETS[::STRIDE] / FPS
    at_s = at_s.clip(passage.time_s[0], passage.time_s[-1])
    times, which = np.unique(at_s.round(6), return_inverse=True)
    small = [cv2.resize(i, (side, side), interpolation=cv2.INTER_AREA) for i in footage(times)]
    inputs: Image = np.zeros((*at_s.shape, side, side, 4), np.uint8)
    inputs[..., :3] = np.array(small)[which.reshape(at_s.shape)]
    xyxy = sample(passage.time_s, passage.xyxy, at_s) * side / np.tile(passage.size, 2)
    for window, step, slot in np.ndindex(*at_s.shape, TRACKS):
        player = light.players[window, TRACKS - 1 - slot]
        if player >= 0 and np.isfinite(box := xyxy[window, step, player]).all():
            left, top, right, bottom = box.clip(0).astype(int)
            inputs[window, step, top : bottom + 1, left : right + 1, 3] = TRACKS - slot
    return light._replace(inputs=inputs)


def _ball_and_rim(balls: Floats, rims: Floats) -> tuple[Floats, Floats]:
    """At each time the highest ball, as (T, 2), and the rim nearest to its path, as (T, 4)."""
    steps = np.arange(len(balls))
    ball = balls[steps, np.fmin(balls[..., 1], np.inf).argmin(1)]
    rims = np.pad(rims, ((0, 0), (0, 1), (0, 0)), constant_values=np.nan)
    away = length(boxes.centres(rims)[:, :, None] - ball[::STRIDE])
    away = np.where(np.isnan(rims[..., 0]), np.inf, np.fmin(away, 1e9).min(-1))
    return ball, rims[steps, away.argmin(1)]


def _from_ring(points: Floats, rim: Floats) -> Floats:
    """(T, N, 2) pixels as widths of the rim from the middle of its top."""
    top = np.stack([boxes.centres(rim)[:, 0], rim[:, 1]], -1)
    return (points - top[:, None]) / boxes.sizes(rim)[:, None, :1].clip(1)


def _describe_ball(ball: Floats, rim: Floats) -> Floats:
    place = _from_ring(ball[:, None], rim)[:, 0]
    close = np.exp(-length(place)[:, None] / 2)
    velocity = change(place)
    parts = [
        np.isfinite(ball[:, :1]),
        np.isfinite(rim[:, :1]),
        known(np.arcsinh(place) / 2, 3),
        known(place * close * 2, 3),
        known(velocity * 3, 3),
        known(velocity * close * 8, 3),
        known(close * 2, 2),
        known(np.exp(-((place[:, :1] * 2.5) ** 2)) * np.tanh(place[:, 1:]) * close * 4, 3),
    ]
    return np.concatenate(parts, -1, dtype=np.float32)


def _describe_tracks(
    scene: Scene, ball: Floats, rim: Floats, court: Court | None
) -> tuple[Floats, Floats]:
    """(T, P, TRACK_FEATURES), and (T, P) that ranks the players by their nearness to the ball."""
    xy, score = seen_joints(scene.joints)
    height, origin = heights(xy, score)[..., None], middle(xy[..., SHOULDERS, :])
    offset = (ball[:, None] - origin) / height
    wrists = xy[..., WRISTS, :]
    gap = np.fmin.reduce(length(wrists - ball[:, None, None]), -1)[..., None] / height
    raised = (origin[..., 1:] - wrists[..., 1]) / height
    high = np.fmax(raised[..., :1], raised[..., 1:])
    present = np.isfinite(origin[..., :1] + height)
    parts = [
        present,
        known(np.arcsinh(offset * 2), 3),
        known(change(offset, 2) * 10, 3),
        known(2 * np.exp(-4 * gap), 2),
        known(high * 4, 2),
        known(np.fmin(raised[..., :1], raised[..., 1:]) * 4, 2),
        known((middle(xy[..., ANKLES, :]) - origin)[..., 1:] / height, 2),
        known(change(origin, 2) / height * 20, 3),
        known(np.arcsinh(_from_ring(origin, rim)) / 2, 3),
        _describe_places(scene.court_m, court),
    ]
    rank = np.where(present, np.fmin(gap, 9) - known(high, 0.3).clip(0), np.inf)
    return np.concatenate(parts, -1, dtype=np.float32) * present, rank[..., 0]


def _describe_places(court_m: Floats, court: Court | None) -> Floats:
    """Whether it is known; and how far from the basket, the arc, the lane and the foul line."""
    if not court:
        return np.zeros((*court_m.shape[:-1], 5))
    half = abs(court_m)
    beyond, _ = court.distances(half.reshape(-1, 2), np.full(half.size // 2, Line.THREE_POINT))
    lane = np.maximum(half[..., 1] - court.lane_width_m / 2, court.free_throw_x_m - half[..., 0])
    parts = [
        np.isfinite(half[..., 0]),
        length(half - court.basket[:2]) / 4,
        np.tanh(beyond.reshape(lane.shape)),
        np.tanh(lane),
        np.exp(-length(half - (court.free_throw_x_m - 0.2, 0))) * 2,
    ]
    return known(np.stack(parts, -1), 4)
