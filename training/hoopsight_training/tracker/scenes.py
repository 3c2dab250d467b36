"""Stages games from real plays, and films them with cameras that pan, zoom and shake.

Plays are overlaid to fill a court, and are carried from end to end as in a fast break. So people
leave the picture and come back, which a fixed view of half a court never shows.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from scipy import ndimage

from hoopsight_core import boxes
from hoopsight_core.types import Floats, Ints, Kind
from hoopsight_training.tracker.plays import DEPTH, HEIGHT, LIFT, WIDTH, Play, X

PICTURE = np.array([1280.0, 720.0])
RATES = (8, 10, 10, 10, 12, 15, 20, 25, 25, 25, 25, 30, 30, 60)
ELBOW_ROOM_M = 0.6
DURATION_S, MAX_UPDATES = 30.0, 700


@dataclass(frozen=True, eq=False)
class Scene:
    """`xyxy` (T, P, 4) is NaN out of view. `camera_motion` (T, 2, 3) leads up to each frame."""

    fps: float
    xyxy: Floats
    kind: Ints
    team: Ints
    camera_motion: Floats


def wander(rng: Generator, shape: tuple[int, ...], frames: float) -> Floats:
    """Noise of unit variance that changes over about this many steps of the first axis."""
    pad = int(3 * frames) + 1
    noise = rng.normal(size=(shape[0] + 2 * pad, *shape[1:]))
    smooth = ndimage.gaussian_filter1d(noise, max(frames, 0.1), axis=0, truncate=3)
    return smooth[pad:-pad] * max(1, 2 * np.pi**0.5 * frames) ** 0.5


def stage(
    plays: Sequence[Play],
    rng: Generator,
    max_updates: int = MAX_UPDATES,
    rates: Sequence[int] = RATES,
) -> Scene:
    fps = float(rng.choice(rates))
    times = np.arange(min(int(DURATION_S * fps), max_updates)) / fps
    players = int(rng.choice([1, 2, 4, 6, 8, 10], p=[0.03, 0.03, 0.03, 0.14, 0.04, 0.73]))
    referees = int(rng.integers(4)) * (rng.random() < 0.45)
    bystanders = int(rng.integers(7)) * (rng.random() < 0.3)
    speed = rng.uniform(0.95, 1.45)
    bodies = _cast(plays, players, times * speed, rng)
    bodies[..., :2] *= rng.uniform(0.85, 1.15, 2)
    officials = _cast(plays, referees, times * 0.5, rng)
    officials[..., DEPTH] = officials[..., DEPTH] * 0.4 + rng.choice([-6, 6], referees)
    bodies = np.concatenate([bodies, officials], 1)
    if full_court := players > 6 and rng.random() < 0.75:
        _run_the_floor(bodies, times, rng)
    _keep_apart(bodies, fps)
    watching = _cast(plays, bystanders, times * rng.uniform(0.02, 0.4), rng)
    watching[..., X] += rng.uniform(-12, 12, bystanders)
    watching[..., DEPTH] = watching[..., DEPTH] * 0.2 + rng.uniform(7, 11, bystanders)
    bodies = np.concatenate([bodies, watching], 1)

    moving = rng.random() < (0.9 if full_court else 0.5)
    xyxy, camera_motion = _film(bodies, players, fps, moving, rng)
    kind = np.repeat([Kind.PLAYER, Kind.REFEREE, Kind.PLAYER], [players, referees, bystanders])
    team = np.concatenate(
        [rng.permutation(players) % 2, np.full(referees, 2), 3 + np.arange(bystanders)]
    )
    return Scene(fps, xyxy, kind, team, camera_motion)


def _cast(plays: Sequence[Play], count: int, times: Floats, rng: Generator) -> Floats:
    """(T, count, 5) bodies from as many plays as it takes. Lively plays are preferred."""
    groups = [np.empty((len(times), 0, 5))]
    while sum(group.shape[1] for group in groups) < count:
        play = max((plays[i] for i in rng.integers(len(plays), size=3)), key=lambda p: p.pace_m_s)
        last = len(play.bodies) - 1
        at = times * play.fps + rng.uniform(0, max(last - times[-1] * play.fps, 1))
        at = last - abs(last - at % (2 * last))  # a play that is too short runs back again
        bodies = play.bodies[:, rng.permutation(play.bodies.shape[1])]
        before = np.minimum(at.astype(int), last - 1)
        group = bodies[before] + (at - before)[:, None, None] * (
            bodies[before + 1] - bodies[before]
        )
        turn = rng.normal(0, 0.35)
        rotation = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
        group[..., :2] = group[..., :2] @ rotation * rng.choice([-1, 1], 2) + rng.normal(0, 0.7, 2)
        group[..., WIDTH:] *= rng.normal(1, 0.035, (group.shape[1], 1)) * (rng.uniform(1, 1.15), 1)
        groups.append(group)
    return np.concatenate(groups, 1)[:, :count]


def _run_the_floor(bodies: Floats, times: Floats, rng: Generator) -> None:
    people = bodies.shape[1]
    side, start_s = rng.choice([-1, 1]), rng.uniform(-3, 12)
    along = np.full((len(times), people), -8.5 * side)
    while start_s < times[-1]:
        late_s = rng.gamma(1.5, rng.uniform(0.4, 1.1), people)
        done = ((times[:, None] - start_s - late_s) / rng.uniform(4, 7, people)).clip(0, 1)
        along += side * 17 * done**2 * (3 - 2 * done)
        side, start_s = -side, start_s + rng.uniform(7, 18)
    running = (np.abs(np.gradient(along, times, axis=0)) / 4).clip(0, 1)
    stride = np.sin(
        2 * np.pi * (times[:, None] * rng.uniform(2.4, 3.2, people) + rng.random(people))
    )
    # A runner keeps to a lane, and is as wide as their stride.
    steps = np.diff(bodies[..., :2], axis=0, prepend=bodies[:1, :, :2]) * (
        1 - 0.6 * running[..., None]
    )
    bodies[..., :2] = (bodies[0, :, :2] + steps.cumsum(0)).clip(-9, 9)
    bodies[..., X] += along
    bodies[..., WIDTH] += 0.7 * running * (1.05 + 0.4 * stride - bodies[..., WIDTH])


def _keep_apart(bodies: Floats, fps: float) -> None:
    """People from different plays step around each other."""
    for _ in range(3):
        apart = bodies[:, :, None, :2] - bodies[:, None, :, :2]
        distance = np.sqrt(np.square(apart).sum(-1, keepdims=True)) + 1e-6
        push = (apart / distance * (ELBOW_ROOM_M - distance).clip(0)).sum(2)
        bodies[..., :2] += ndimage.gaussian_filter1d(push, 0.25 * fps, axis=0)


def _film(
    bodies: Floats, players: int, fps: float, moving: bool, rng: Generator
) -> tuple[Floats, Floats]:
    frames = len(bodies)
    high = rng.random() < 0.7
    distance, height = (
        (rng.uniform(20, 34), rng.uniform(6, 12))
        if high
        else (rng.uniform(13, 22), rng.uniform(1.5, 6))
    )
    near = distance / np.maximum(distance + bodies[..., DEPTH], 4)
    x, size = bodies[..., X] * near, bodies[..., WIDTH:] * near[..., None]
    slant = rng.normal(0, 0.04) * x
    y = (height - bodies[..., LIFT] - bodies[..., HEIGHT] / 2) * near + slant
    centre = np.stack([x, y], -1)

    action = centre[:, :players]
    aim, span = np.tile(action.mean((0, 1)), (frames, 1)), np.full(frames, rng.uniform(11, 19))
    if moving:
        if rng.random() < (0.6 if players < 6 else 0.06):
            span *= rng.uniform(0.3, 0.7)
        # The operator follows the ball, which is with one player and then another.
        interest = np.exp(rng.uniform(0.5, 2) * wander(rng, (frames, players, 1), 1.5 * fps))
        aim = (action * interest).sum(1) / interest.sum(1)
        aim = ndimage.gaussian_filter1d(aim, rng.uniform(0.5, 1.2) * fps, axis=0, mode="nearest")
        aim += wander(rng, (frames, 2), 0.9 * fps) * rng.uniform(0.1, 0.7) - (
            0,
            rng.uniform(0, 1.2),
        )
        span *= np.exp(rng.uniform(0, 0.12) * wander(rng, (frames,), 2 * fps))
        if rng.random() < 0.25:
            aim += wander(rng, (frames, 2), 0.08 * fps) * rng.uniform(0, 0.08)
            aim += (rng.normal(0, 0.4, (frames, 2)) * (rng.random((frames, 1)) < 0.1 / fps)).cumsum(
                0
            )
    else:
        span[:] = max(span[0], np.ptp(action[..., 0]) * rng.uniform(0.7, 1.1))
    zoom = PICTURE[0] / span[:, None]
    whole = boxes.around(
        (centre - aim[:, None]) * zoom[:, None] + PICTURE / 2, size * zoom[:, None]
    )
    xyxy = boxes.clip(whole, *PICTURE)
    if rng.random() < 0.25:  # a scoreboard hides legs
        left, top = rng.uniform((100, 540), (800, 660))
        behind = (xyxy[..., 0] > left) & (xyxy[..., 2] < left + rng.uniform(300, 700))
        xyxy[..., 3] = np.where(behind, np.minimum(xyxy[..., 3], top), xyxy[..., 3])
    xyxy[boxes.areas(xyxy) < rng.uniform(0.25, 0.55) * boxes.areas(whole)] = np.nan

    origin = PICTURE / 2 - aim * zoom
    growth = zoom[1:] / zoom[:-1]
    motion = np.tile(np.eye(2, 3), (frames, 1, 1))
    motion[1:, :, :2] *= growth[..., None]
    motion[1:, :, 2] = origin[1:] - growth * origin[:-1]
    return xyxy, motion
