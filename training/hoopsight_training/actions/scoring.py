"""Scores the action stage on motion capture and on labelled clips."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.random import Generator

from hoopsight_action import ACTIONS, ActionRecogniser, footage_of
from hoopsight_action.footage import required
from hoopsight_action.skeletons import BODY
from hoopsight_action.stage import View
from hoopsight_core import boxes
from hoopsight_core.court import BALL_RADIUS_M
from hoopsight_core.errors import InputError
from hoopsight_core.passage import Passage
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import NO_TEAM, Floats
from hoopsight_core.video.reader import Video
from hoopsight_training.actions import faults, motion, scenes
from hoopsight_training.actions.clips import Clip, meanings, read_clips
from hoopsight_training.actions.mocap import read_mocap
from hoopsight_training.actions.motion import FPS, Take

AZIMUTHS_DEG = 0, 45, 90, 135, 180
ELEVATION_DEG = 12
Watch = Callable[[Path], Passage]


def score_actions(stage: ActionRecogniser, data: Path, split: str, watch: Watch) -> dict[str, Any]:
    if not data.is_file():
        return score_clips(stage, read_clips(data, split), watch)
    if stage.needs_footage():
        raise InputError(f"{data} has no pictures for EITNet: score it on a folder of clips")
    return score_takes(stage, read_mocap(data))


def confusion(pairs: Iterable[tuple[str, str]], names: Sequence[str]) -> dict[str, Any]:
    """Of (true, said) pairs. Balanced accuracy weighs every true class the same."""
    counts = np.zeros((len(names), len(names)), int)
    for true, said in pairs:
        counts[names.index(true), names.index(said)] += 1
    rows = np.flatnonzero(counts.sum(1))
    return {
        "accuracy": round(float(counts.trace() / max(counts.sum(), 1)), 4),
        "balanced_accuracy": round(
            (counts[rows, rows] / counts[rows].sum(1)).sum() / max(len(rows), 1), 4
        ),
        "confusion": {
            names[r]: dict(zip(names, counts[r].tolist(), strict=True)) for r in rows.tolist()
        },
    }


def score_takes(
    stage: ActionRecogniser,
    takes: Sequence[Take],
    azimuths_deg: Sequence[float] = AZIMUTHS_DEG,
    with_ball: bool = True,
) -> dict[str, Any]:
    """The span that each labelled frame falls in, from a still camera with the usual faults."""
    rng, pairs = np.random.default_rng(0), list[tuple[str, str]]()
    for take in takes:
        for azimuth_deg in azimuths_deg:
            passage = seen_from(take, azimuth_deg, rng, with_ball)
            spans = stage.recognise(passage)
            if len(spans):
                said = spans.action[
                    (spans.time_s.searchsorted(passage.time_s, "right") - 1).clip(0)
                ]
                labelled = zip(take.label[::2], said, strict=True)
                pairs += [(ACTIONS[true], action) for true, action in labelled if true >= 0]
    return confusion(pairs, ACTIONS)


def score_clips(stage: ActionRecogniser, clips: Sequence[Clip], watch: Watch) -> dict[str, Any]:
    """Each clip is called by the mean chances of its windows."""
    classes, pairs = meanings({clip.name for clip in clips}), []
    for clip in clips:
        first, *others = views_of(clip, watch)
        chances = np.nansum(stage.chances(*first, others).values, (0, 1))
        pairs.append((clip.name, max(classes, key=lambda name: chances @ classes[name])))
    return confusion(pairs, list(classes))


def views_of(clip: Clip, watch: Watch) -> list[View]:
    return [(watch(path), required(footage_of(Video(path)), "action")) for path in clip.views]


def seen_from(take: Take, azimuth_deg: float, rng: Generator, with_ball: bool = True) -> Passage:
    """Every second frame, since the faults are made at the model's own rate."""
    points = np.hstack([take.joints, take.ball[:, None]])[::2, None, None]
    facing = scenes.facing_rad(take.joints)[len(take.joints) // 2]
    points = motion.turned(points, np.radians(azimuth_deg) - facing)
    xy = scenes.project(points, np.radians([ELEVATION_DEG]), rng)
    joints = faults.posed(xy[..., :-1, :], np.full((1, 1), motion.HEIGHT_M), rng)
    size = np.full(1, 2 * BALL_RADIUS_M)
    ball = faults.spotted(xy[:, :, 0, -1], xy[:, :, 0, 0], size, rng, never=not with_ball)
    return passage_of(np.arange(len(xy)) * 2 / FPS, joints[:, 0], boxes.around(ball, size))


def passage_of(time_s: Floats, joints: Floats, balls: Floats) -> Passage:
    """Of (T, P, 12, 3) joints and (T, B, 4) balls, with no court and no rim."""
    count, players = joints.shape[:2]
    keypoints = np.zeros((count, players, len(JOINTS), 3), np.float32)
    keypoints[:, :, BODY] = joints
    return Passage(
        size=(1280, 720),
        court=None,
        time_s=time_s,
        frame=np.arange(count),
        track_id=np.arange(players),
        team=np.full(players, NO_TEAM),
        xyxy=np.concatenate([joints[..., :2].min(2), joints[..., :2].max(2)], -1),
        keypoints=keypoints,
        posed=np.isfinite(joints[..., 0, 0]),
        court_m=np.full((count, players, 2), np.nan, np.float32),
        balls=balls,
        ball_seen=np.isfinite(balls[..., 0]),
        rims=np.empty((count, 0, 4), np.float32),
    )
