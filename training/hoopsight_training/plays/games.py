"""Passages with known shots: simulated through any camera, or read from Basketball-51's layout."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from hoopsight_action import Footage, footage_of
from hoopsight_action.plays import CLASSES, ZONES
from hoopsight_action.plays.merging import NOBODY
from hoopsight_action.series import length
from hoopsight_core import boxes
from hoopsight_core.camera import Camera
from hoopsight_core.court import COURTS
from hoopsight_core.passage import Passage
from hoopsight_core.video.reader import Video
from hoopsight_training.actions.clips import labelled_videos
from hoopsight_training.actions.faults import drift
from hoopsight_training.simulator import Noise, Renderer, observe, random_shot

SIDES = (1, 0), (1, 0), (1, 1), (2, 2), (3, 3), (5, 5)
USUAL_FLIGHT_S = 1.0
SMALL = 320, 240  # Basketball-51's size


class Truth(NamedTuple):
    kind: int  # of `CLASSES`
    release_s: float
    rim_s: float
    track_id: int


@dataclass(frozen=True)
class Game:
    passage: Passage
    shots: list[Truth]
    footage: Footage | None = None


def simulated(seed: int, broadcast: bool = False) -> Game:
    """One shot of any kind. A `broadcast` can be drawn, and other cameras stand anywhere."""
    rng = np.random.default_rng([seed, 7])
    play = random_shot(
        seed, SIDES[rng.integers(len(SIDES))], list(COURTS.values())[seed % len(COURTS)]
    )
    shot, basket = play.shots[0], play.court.basket
    shooter = np.array([shot.court_x_m, shot.court_y_m, 1.5])
    way = (
        rng.uniform(0, 2 * np.pi)
        if rng.random() < 0.3
        else rng.choice([-1, 1]) * rng.uniform(1.3, 3.1)
    )
    target, away_m = (basket + shooter) / 2, shot.distance_m / 2 + rng.uniform(4, 22)
    place = target * (1, 1, 0) + np.array([np.cos(way), np.sin(way), 0]) * away_m
    place[2] = rng.uniform(1, 1.8) if rng.random() < 0.5 else rng.uniform(0.15, 0.45) * away_m + 1
    fov_deg = 2 * np.degrees(np.arctan((shot.distance_m / 2 + rng.uniform(3, 8)) / away_m))
    camera = Camera.looking_at(place, target, fov_deg, 1280, 720)
    if broadcast:
        camera = Camera.looking_at((6, -20, 8), (8, 0, 1.5), 42, *SMALL)
    noise = Noise(joint_m=rng.uniform(0.01, 0.06), ball_lost=rng.uniform(0, 0.3))
    shots = [
        Truth(2 * ZONES.index(s.zone) + s.made, s.release_s, s.rim_s, s.shooter) for s in play.shots
    ]
    renderer = cache(lambda: Renderer(play, camera))
    return Game(
        observe(play, camera, 30, noise),
        shots,
        lambda times_s: (renderer().view(time_s).image for time_s in times_s),
    )


def varied(game: Game, rng: Generator) -> Game:
    """At another pace, mirrored, with looser rims, and with less in sight."""
    seen, pace = (
        game.passage,
        np.exp(rng.normal(0, 0.1 if rng.random() < 0.6 else 0.45)).clip(0.45, 2.3),
    )
    size = boxes.sizes(seen.rims)
    wobble = rng.normal(0, (0.06, 0.1)) + 0.03 * drift(rng, size.shape, 5)
    rims = boxes.around(
        boxes.centres(seen.rims) + wobble * size[..., :1], size * rng.normal(1.05, 0.1)
    )
    rims[drift(rng, rims.shape[:2], 12) > rng.uniform(0.5, 5)] = np.nan
    balls = seen.balls.copy()
    # The net and the board hide the ball just when it matters.
    netted = (length(boxes.centres(balls) - boxes.centres(rims)) < 0.7 * size[..., 0]).any(1)
    balls[netted & (drift(rng, netted.shape, 4) > rng.uniform(-1, 3))] = np.nan
    keypoints = seen.keypoints.copy()
    keypoints[:, rng.random(len(seen.track_id)) < 0.07] = np.nan
    if rng.random() < 0.5:
        keypoints[..., 0] *= -1
        balls, rims = (xyxy[..., [2, 1, 0, 3]] * (-1, 1, -1, 1) for xyxy in (balls, rims))
    seen = replace(
        seen,
        time_s=seen.time_s / pace,
        court=seen.court if rng.random() < 0.6 else None,
        keypoints=keypoints,
        balls=balls,
        rims=rims[:, :0] if rng.random() < 0.08 else rims,
    )
    shots = [s._replace(release_s=s.release_s / pace, rim_s=s.rim_s / pace) for s in game.shots]
    if rng.random() < 0.25:
        edge_s = shots[0].release_s + rng.uniform(-0.8, 0.2) / pace
        seen = seen.between(edge_s, shots[0].rim_s + rng.uniform(0.3, 1.5) / pace)
    return Game(seen, shots)


def read_games(root: Path, split: str) -> list[tuple[Path, int]]:
    """Each clip in the folders `2p0` to `mp1`, and its class."""
    found = labelled_videos(root, split, {name: name for name in CLASSES})
    return [(video, CLASSES.index(name)) for video, _, name in found]


def watched(video: Path, kind: int, watch: Callable[[Path], Passage]) -> Game:
    """The clips have no times. The rim's is when the ball is nearest to one, or else the middle."""
    passage = watch(video)
    apart = length(boxes.centres(passage.balls)[:, None] - boxes.centres(passage.rims)[:, :, None])
    apart = np.fmin(apart, np.inf).min((1, 2), initial=np.inf)
    row = apart.argmin() if np.isfinite(apart).any() else len(passage) // 2
    rim_s = float(passage.time_s[row]) if len(passage) else 0.0
    return Game(
        passage, [Truth(kind, rim_s - USUAL_FLIGHT_S, rim_s, NOBODY)], footage_of(Video(video))
    )
