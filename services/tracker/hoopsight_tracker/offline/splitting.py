"""Cuts tracks wherever they may have passed from one person to another."""

from collections.abc import Iterable

import numpy as np

from hoopsight_core.types import Ints
from hoopsight_tracker.offline.timeline import Timeline, starts

GAP_S = 0.3
MEETING_S = 0.7
MIN_READINGS = 3


def split(timeline: Timeline, labels: Iterable[Ints]) -> Ints:
    """The piece of each row, counted from 0. `labels` are readings by row, -1 where unread."""
    cut = starts(timeline.track)
    usual_step_s = np.median(np.diff(timeline.times)) if len(timeline.times) > 1 else 0
    cut[1:] |= np.diff(timeline.time_s) > max(GAP_S, 1.5 * usual_step_s)
    cut[_closest_approaches(timeline)] = True
    for readings in labels:
        cut[_changes(cut.cumsum(), readings)] = True
    return cut.cumsum() - 1


def _closest_approaches(timeline: Timeline) -> Ints:
    """The rows of both tracks at the height of each meeting, or of each part of a long one."""
    met = timeline.meetings
    order = np.lexsort([met.frame, met.second, met.first])
    time_s = timeline.times[met.frame[order]]
    begins = starts(met.first[order], met.second[order])
    begins[1:] |= np.diff(time_s) > GAP_S
    meeting = begins.cumsum() - 1
    part = starts(meeting, (time_s - time_s[begins][meeting]) // MEETING_S).cumsum()
    ranked = np.lexsort([-met.overlap[order], part])
    peaks = ranked[starts(part[ranked])]
    # A meeting that is still growing as one part ends has its height in the next.
    height, rivals = met.overlap[order][peaks], np.diff(meeting[peaks]) == 0
    rivals &= np.diff(time_s[peaks]) < MEETING_S / 2
    beaten = np.flatnonzero(rivals) + (np.diff(height) < 0)[rivals]
    chosen = order[np.delete(peaks, beaten)]

    frames = len(timeline.times)
    wanted = np.append(met.first[chosen], met.second[chosen]) * frames + np.tile(
        met.frame[chosen], 2
    )
    return np.searchsorted(timeline.track * frames + timeline.frame, wanted)


def _changes(piece: Ints, readings: Ints) -> Ints:
    """Rows halfway between two lasting, different readings within one piece."""
    read = np.flatnonzero(readings >= 0)
    run = starts(piece[read], readings[read]).cumsum()
    read = read[np.bincount(run, minlength=1)[run] >= MIN_READINGS]
    change = (np.diff(piece[read]) == 0) & (np.diff(readings[read]) != 0)
    return (read[:-1][change] + read[1:][change] + 1) // 2
