"""How fast a stretch of film runs, told by the fall of the ball or by the rhythm of legs."""

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.court import BALL_RADIUS_M, GRAVITY_M_S2
from hoopsight_core.court.panning import Panning
from hoopsight_core.types import Floats, Ints

ARC_S, ARC_STEP_S, MIN_ARC_POINTS, MIN_ARCS = 0.5, 0.1, 5, 3
MAX_MISFIT, MIN_TRAVEL, MIN_HOP = 0.12, 0.8, 0.08  # in the ball's diameters
MIN_GRAVITY = 0.015  # of the true one; below it the ball rolls, or is no ball
STRIDE_TIMES_S, STRIDE_SLACK_S = np.linspace(0, 1, 6), 0.06
MIN_STRIDE, MIN_STRIDES = 0.25, 25


def ball_speed(time_s: Floats, xyxy: Floats, panning: Panning) -> float:
    """The film's speed, about 1 when normal, from a ball that nobody holds. NaN if it never flies.

    A ball's size gives the scale, and at half speed it falls with a quarter of the acceleration.
    """
    # Slow motion may be made by repeating frames, whose steps would hide the arc.
    hop = np.hypot(*np.diff(boxes.centres(xyxy), axis=0, prepend=np.inf).T)
    fresh = hop > MIN_HOP * boxes.sizes(xyxy).min(1)
    time_s, xyxy = time_s[fresh], xyxy[fresh]
    steps = panning.steps(time_s, boxes.centres(xyxy))
    lost = np.isnan(steps[:, 0]).cumsum()
    path, diameter, pulls = np.nan_to_num(steps).cumsum(0), boxes.sizes(xyxy).min(1), []
    for first in np.unique(time_s // ARC_STEP_S, return_index=True)[1]:
        rows = slice(first, time_s.searchsorted(time_s[first] + ARC_S))
        since_s = time_s[rows] - time_s[first]
        if len(since_s) < MIN_ARC_POINTS or since_s[-1] < 0.7 * ARC_S or np.ptp(lost[rows]):
            continue
        arc = path[rows] / diameter[rows].mean().clip(1)
        fit, misses, *_ = np.linalg.lstsq(np.vander(since_s, 3), arc)
        if misses.sum() < MAX_MISFIT**2 * len(arc) and np.ptp(arc, axis=0).max() > MIN_TRAVEL:
            pulls.append(2 * fit[0, 1] * 2 * BALL_RADIUS_M / GRAVITY_M_S2)
    # A high camera, a roll on the rim and a pair of unseen hands all lessen the pull.
    pull = np.percentile(pulls, 80) if len(pulls) >= MIN_ARCS else 0
    return float(pull**0.5) if pull > MIN_GRAVITY else np.nan


def leg_rhythm(time_s: Floats, track_id: Ints, stride: Floats) -> float:
    """How often legs in full swing cross their range in a second. NaN if few of them swing.

    It is near 2 whether people walk or run, and sinks towards 1 in slow motion.
    """
    if not len(time_s):
        return np.nan
    clock = track_id * (np.ptp(time_s) + 2) + time_s
    order = np.argsort(clock, kind="stable")
    wanted = clock[order, None] + STRIDE_TIMES_S
    rows = order[clock[order].searchsorted(wanted - STRIDE_SLACK_S + 0.02).clip(max=len(order) - 1)]
    seconds = stride[rows[(abs(clock[rows] - wanted) <= STRIDE_SLACK_S).all(1)]].astype(np.float32)
    reach = np.linalg.norm(np.ptp(seconds, axis=1), axis=1)
    way, swinging = np.linalg.norm(np.diff(seconds, axis=1), axis=2).sum(1), reach > MIN_STRIDE
    return (
        float(np.mean(way[swinging] / reach[swinging])) if swinging.sum() >= MIN_STRIDES else np.nan
    )
