"""Finds replays: shots that repeat earlier play, or that run in slow motion among normal play."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from hoopsight.identity.sightings import Sightings
from hoopsight.identity.tempo import ball_speed, leg_rhythm
from hoopsight_core import boxes
from hoopsight_core.types import Floats, Kind

MIN_S, MAX_S, LOOK_BACK_S = 1.0, 40.0, 120.0
WIPE_S = 1.5  # between two angles of one replay
SLOW_SPEED, NORMAL_SPEED = 0.7, 0.8
SLOW_RHYTHM, NORMAL_RHYTHM, SLOWER_RHYTHM = 1.5, 1.8, 0.76
SAMPLES, MOST_PEOPLE = 10, 12
SPEEDS = np.append(np.geomspace(0.15, 0.95, 36), 1)
MIN_MOMENTS_S = 0.6  # of the earlier play
FROZEN_SHARE = 0.45


@dataclass(frozen=True)
class _Match:
    """Two moments are the same play if `people` or more lie `within` this of each other."""

    within: float
    people: int


# In heights and in metres. Fewer people may go through a routine twice in just the same way.
SAME_VIEW, SAME_COURT = _Match(0.13, 3), _Match(0.7, 4)


def find_replays(seen: Sightings, end_s: float) -> list[tuple[float, float]]:
    """The start and end of each, in the seconds of `seen`, whose rows are in order of time."""
    shots = list(pairwise([0.0, *seen.cuts_s.tolist(), end_s]))
    if len(shots) < 2:
        return []
    replays: list[tuple[float, float]] = []
    for (start_s, stop_s), slow in zip(shots[1:], _slow(seen, shots)[1:], strict=True):
        if MIN_S <= stop_s - start_s <= MAX_S and (slow or _repeats(seen, start_s, stop_s)):
            if replays and start_s - replays[-1][1] < WIPE_S:
                start_s, _ = replays.pop()
            replays.append((start_s, stop_s))
    return replays


def _slow(seen: Sightings, shots: Sequence[tuple[float, float]]) -> list[bool]:
    """A film that is slow throughout holds no replay."""
    speed, rhythm = np.zeros((2, len(shots)))
    for index, shot in enumerate(shots):
        balls, rows = (slice(*s.searchsorted(shot)) for s in (seen.loose_ball_s, seen.time_s))
        speed[index] = ball_speed(seen.loose_ball_s[balls], seen.loose_balls[balls], seen.panning)
        stride = seen.stances.stride[rows]
        rhythm[index] = leg_rhythm(seen.time_s[rows], seen.tracks.track_id[rows], stride)
    normal = (speed > NORMAL_SPEED) | (np.isnan(speed) & (rhythm > NORMAL_RHYTHM))
    usual = rhythm[normal & ~np.isnan(rhythm)]
    dragging = rhythm < min(SLOW_RHYTHM, SLOWER_RHYTHM * np.median(usual) if len(usual) else 0)
    # Brisk legs overrule the ball, whose fall a camera high above it hardly sees.
    slow = np.where(np.isnan(speed), dragging, (speed < SLOW_SPEED) & ~(rhythm > 2.2))
    return list(slow & (normal.cumsum() > 0))


def _repeats(seen: Sightings, start_s: float, stop_s: float) -> bool:
    """In the picture, for the same camera, or on the court, from either side, for another."""
    rows = np.arange(*seen.time_s.searchsorted([start_s - LOOK_BACK_S, stop_s]))
    rows = rows[seen.tracks.kind[rows] == Kind.PLAYER]
    time_s, xyxy = seen.time_s[rows], seen.tracks.xyxy[rows]
    if not (time_s < start_s).any() or not (time_s >= start_s).any():
        return False
    height = np.median(boxes.sizes(xyxy[time_s >= start_s])[:, 1]).clip(1)
    pixels, metres = boxes.centres(xyxy) / height, seen.stances.court_m[rows]
    turned = np.where(time_s[:, None] < start_s, metres, -metres)
    ways = (pixels, SAME_VIEW), (metres, SAME_COURT), (turned, SAME_COURT)
    return any(_retraces(time_s, places @ (1, 1j), start_s, match) for places, match in ways)


def _retraces(time_s: Floats, places: np.ndarray, start_s: float, match: _Match) -> bool:
    """Whether the places from `start_s` on follow earlier ones, at any steady speed."""
    known = np.isfinite(places)
    times, first, moment = np.unique(time_s[known], return_index=True, return_inverse=True)
    slot, earlier = np.arange(len(moment)) - first[moment], int(times.searchsorted(start_s))
    if min(earlier, len(times) - earlier) < SAMPLES / 2:
        return False
    layout = np.full((len(times), min(slot.max() + 1, MOST_PEOPLE)), np.nan, np.complex64)
    layout[moment[slot < MOST_PEOPLE], slot[slot < MOST_PEOPLE]] = places[known][slot < MOST_PEOPLE]
    samples = np.linspace(earlier, len(times) - 1, SAMPLES + 2)[1:-1].round().astype(int)
    if np.median(np.isfinite(layout[samples]).sum(1)) < match.people:
        return False
    apart = np.array([_apart(layout[at], layout[:earlier], 4 * match.within) for at in samples])

    since_s = (times[samples] - times[samples[0]]) * SPEEDS[:, None]
    wanted_s = times[:earlier, None, None] + since_s[since_s[:, -1] >= MIN_MOMENTS_S]
    between = np.stack(
        [
            np.interp(wanted_s[..., i], times[:earlier], apart[i], right=np.inf)
            for i in range(SAMPLES)
        ]
    )
    # People who stand as they stood before, as for a second free throw, fit one frozen moment.
    best, frozen = between.mean(0).min(initial=np.inf), apart.mean(0).min()
    return bool(best < min(match.within, FROZEN_SHARE * frozen))


def _apart(people: np.ndarray, layouts: np.ndarray, most: float) -> Floats:
    """For each layout, how far these people are from their nearest in it. Some may be unseen."""
    people = people[np.isfinite(people)]
    nearest = np.fmin(np.fmin.reduce(abs(people[:, None, None] - layouts), 2), most)
    return np.sort(nearest, 0)[: int(np.ceil(0.8 * len(people)))].mean(0)
