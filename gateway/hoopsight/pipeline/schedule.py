"""Decides which frames the detector sees whole, and what else is measured on which."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

import numpy as np

from hoopsight.pipeline import ball
from hoopsight.pipeline.work import Work
from hoopsight_core import boxes
from hoopsight_core.court.view import transform
from hoopsight_core.types import Bools, Floats, Kind, Tracks

KEY_INTERVAL_S = 0.1
SLACK_S = 0.012  # so that 29.97 fps and jittery stamps keep the rhythm of 30
MAX_FRAMES_BETWEEN_KEYS = 7  # bounds the frames in memory at high rates
SMALL_HEIGHT_PX = 48
SLOW_HEIGHTS_PER_S, FAST_HEIGHTS_PER_S = 0.35, 1.3
SLOW_POSE_S, USUAL_POSE_S, FAST_POSE_S = 0.2, 0.1, 0.065
# With so few people it is a practice, where form matters and a pose on every frame is cheap.
PRACTICE_PEOPLE = 2
COURT_INTERVAL_S, COURT_PAN = 2.0, 0.3  # a fit lasts for this long, or this share of a picture
LOST_MOTION_WEAR = 0.15


def mark_key_frames(stream: Iterable[Work], everything: bool) -> Iterator[Work]:
    """The first and last frames are keys, so every other frame lies between two."""
    last_s, skipped = -np.inf, 0
    for work, following in _with_next(stream):
        work.last = following is None
        overdue = following is None or following.real_s - last_s > KEY_INTERVAL_S + SLACK_S * 2.5
        due = work.real_s - last_s >= KEY_INTERVAL_S - SLACK_S
        work.key = everything or due or overdue or skipped == MAX_FRAMES_BETWEEN_KEYS
        last_s, skipped = (work.real_s, 0) if work.key else (last_s, skipped + 1)
        yield work


def mark_surveys(stream: Iterable[Work], calibrated_s: float) -> Iterator[Work]:
    """Chooses the key frames on which shirts are read, and those on which the court is sought.

    One of them follows `calibrated_s`, when the camera is sure to match a user's calibration.
    """
    shirts_s = court_s = -np.inf
    wear = 0.0
    for work in stream:
        if work.key:
            wear += _wear(work)
            work.court_due = work.cut or wear + (work.real_s - court_s) / COURT_INTERVAL_S >= 0.99
            if work.frame.time_s >= calibrated_s:
                work.court_due, calibrated_s = True, np.inf
            work.shirts_due = work.real_s - shirts_s >= SLOW_POSE_S - 2 * SLACK_S
            shirts_s = work.real_s if work.shirts_due else shirts_s
            court_s, wear = (work.real_s, 0) if work.court_due else (court_s, wear)
        yield work


def _wear(key: Work) -> float:
    """The camera's motion carries a fit along, but a pan wears it out."""
    if key.motion is None:
        return LOST_MOTION_WEAR
    size = np.array([key.frame.geometry.width, key.frame.geometry.height])
    panned = np.hypot(*(transform(key.motion, size / 2) - size / 2)) / size[0]
    return float(np.nan_to_num(panned, nan=1)) / COURT_PAN


def mark_poses(stream: Iterable[Work], everything: bool) -> Iterator[Work]:
    """A track's first and last frames are measured, so every other pose lies between two."""
    posed: dict[int, tuple[float, Floats]] = {}
    for work, following in _with_next(stream):
        people = work.people
        ids = people.track_id.tolist()
        staying = following.people.track_id.tolist() if following else []
        due = np.array([i not in posed or i not in staying for i in ids], bool)
        if everything or work.shirts_due or len(people) <= PRACTICE_PEOPLE:
            due[:] = True
        else:
            before = [
                posed.get(i, (work.real_s, box)) for i, box in zip(ids, people.xyxy, strict=True)
            ]
            since_s, xyxy = map(np.array, zip(*before, strict=True))
            due |= _overdue(people, xyxy, work.real_s - since_s)
        balls = ball.credible(work.balls).xyxy if work.key else work.expected_balls
        due[ball.handlers(balls, people)] = True
        due[np.flatnonzero(work.shooting)] = True
        work.pose_due = due
        posed = {
            i: (work.real_s, box) if now else posed[i]
            for i, box, now in zip(ids, people.xyxy, due, strict=True)
        }
        yield work


def _overdue(people: Tracks, posed_xyxy: Floats, waited_s: Floats) -> Bools:
    heights = boxes.sizes(people.xyxy)[:, 1]
    speed = abs(people.xyxy - posed_xyxy).max(1) / heights / np.maximum(waited_s, 1e-6)
    minor = (heights < SMALL_HEIGHT_PX) | (people.kind == Kind.REFEREE)
    cases = [minor | (speed < SLOW_HEIGHTS_PER_S), speed > FAST_HEIGHTS_PER_S]
    return waited_s >= np.select(cases, [SLOW_POSE_S, FAST_POSE_S], USUAL_POSE_S) - 2 * SLACK_S


def _with_next(stream: Iterable[Work]) -> Iterator[tuple[Work, Work | None]]:
    return pairwise(chain(stream, [None]))  # type: ignore[list-item]
