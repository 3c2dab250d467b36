"""Shots whose end is not seen: the hoop is out of view, the ball is lost or the film is cut."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from hoopsight.analytics.chains import MAX_SIZES_PER_S
from hoopsight.analytics.shots.throws import CLEAR_FORM, Throw
from hoopsight.results.events import Shot
from hoopsight_core import boxes
from hoopsight_core.passage import Passage

FOLLOW_S, LOST_S, CATCH_S = 2.2, 0.3, (0.3, 1.5)
SURE_FORM = 0.8
PRACTICE_PLAYERS = 3
MAX_CUT_FLIGHT_S = 3.5


def flies_out_of_sight(passage: Passage, throw: Throw) -> bool:
    """A throw whose ball is followed back down, and to no hoop, was a pass or a toss."""
    if throw.ball is None or (not throw.form and throw.rise < 1):
        return False
    after = passage.between(throw.time_s - 0.25, throw.time_s + FOLLOW_S)
    rows = np.flatnonzero(after.ball_seen[:, throw.ball])
    if len(rows) < 2:
        return False
    xyxy, time_s = after.balls[rows, throw.ball], after.time_s[rows]
    diameter = np.median(boxes.sizes(xyxy).min(1))
    across, down = (boxes.centres(xyxy) - boxes.centres(xyxy[0])).T / diameter
    at_edge = np.column_stack([xyxy[:, :2], passage.size - xyxy[:, 2:]]).min(1) < diameter / 2
    waits_s = np.diff(time_s, append=np.inf)
    leaps = np.append(np.hypot(np.diff(across), np.diff(down)), 0) > 1 + MAX_SIZES_PER_S * waits_s
    last = int(np.argmax((waits_s > LOST_S) | (at_edge & (waits_s > LOST_S / 3)) | leaps))
    top = int(down[: last + 1].argmin())
    rise = -down[top]
    crowd = np.isfinite(after.xyxy[0, :, 0]).sum() > PRACTICE_PLAYERS
    if rise < 0.45 * abs(across[top]) or (crowd and _caught(after, throw)):
        return False

    rims = after.rims[rows[last]]
    offsets = (boxes.centres(xyxy[last]) - boxes.centres(rims)) / boxes.sizes(rims)[:, :1]
    over_hoop = ((abs(offsets[:, 0]) < 5) & (offsets[:, 1] < -1.5)).any()
    if over_hoop and rise > 3 and last > 5:
        return throw.form > 0 or throw.hold > 0.5
    if down[last] > -rise / 2:
        return False
    gone = at_edge[last] or passage.time_s[-1] - time_s[last] < 0.15
    if throw.form >= (SURE_FORM if crowd and not gone else CLEAR_FORM):
        return bool(rise > (0.7 if gone else 3))
    clear = rise > (3 if throw.form or not crowd else 5) and throw.hold > 0.5
    return bool(clear and (at_edge[last] or (gone and throw.form > 0)))


def _caught(after: Passage, throw: Throw) -> bool:
    """A shot stays out of reach for longer than a pass."""
    soon = after.between(*(throw.time_s + np.array(CATCH_S)))
    ball = boxes.centres(soon.balls[:, throw.ball])[:, None]
    within = ((ball > soon.xyxy[..., :2]) & (ball < soon.xyxy[..., 2:])).all(2)
    return bool(within.sum(0).max(initial=0) > 0.12 * len(soon))


def halves(shots: Sequence[Shot], slow_motion: float) -> list[tuple[Shot, Shot]]:
    """Pairs of a release with no end and an end with no shooter: one shot, with a cut in it."""
    return [
        (first, second)
        for first, second in pairwise(shots)
        if first.rim_s is None
        and second.track_id is None
        and (second.rim_s or np.inf) - first.release_s < MAX_CUT_FLIGHT_S * slow_motion
    ]
