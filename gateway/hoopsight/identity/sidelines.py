"""Tells who is beside the play: the bench, coaches and spectators. In doubt, a person stays.

Time is judged in spells, so that a substitute is left out only for as long as they wait.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from hoopsight.identity.stances import Stances
from hoopsight_core import boxes
from hoopsight_core.court.panning import Panning
from hoopsight_core.types import Bools, Floats, Ints, Kind, Table, Tracks, column

BEAT_S = 0.5
OUTSIDE_M, FAR_M, FAR_REFEREE_M = 0.4, 2.0, 3.0
INBOUND_S = 30.0  # nobody waits so long to throw the ball in
BALL_S, BALL_SHARE = 0.25, 0.1
STILL_HEIGHTS, PLAYING_HEIGHTS_PER_S = 0.3, 0.5
GAME_PEOPLE = 3
# For how long others must play while someone keeps still: if that is all they do, and if not.
SEATED_S, STRANGER_S, STANDING_S = (1.5, 15.0), (8.0, 20.0), (20.0, 40.0)


@dataclass(frozen=True, eq=False)
class _Beats(Table):
    """Means over half a second of one person. `path` is in heights, without the camera's motion."""

    time_s: Floats = column(np.float64)
    path: Floats = column(np.float64, 2)
    outside_m: Floats = column(np.float64)
    seated: Floats = column(np.float64)
    has_ball: Floats = column(np.float64)
    referee: Floats = column(np.float64)
    stranger: Floats = column(np.float64)
    others_playing: Floats = column(np.float64)
    others_inside: Floats = column(np.float64)

    @property
    def protected(self) -> bool:
        """Whoever has the ball plays, however still they stand and wherever."""
        held_s = self.has_ball.sum() * BEAT_S
        return bool(held_s >= max(BALL_S, BALL_SHARE * len(self) * BEAT_S))


def beside_play(
    time_s: Floats,
    tracks: Tracks,
    stances: Stances,
    panning: Panning,
    stranger: Bools | None = None,
) -> Bools:
    """By row. A `stranger` wears neither team's kit."""
    if not len(tracks):
        return np.zeros(0, bool)
    order = np.lexsort([time_s, tracks.track_id])
    stranger = np.zeros(len(order), bool) if stranger is None else stranger
    beats, beat, who = _beats(
        time_s[order], tracks[order], stances[order], panning, stranger[order]
    )
    beside = np.zeros(len(beats), bool)
    for person in _runs(who):
        own, out = beats[person], beside[person]
        for spell in _runs(own.outside_m > OUTSIDE_M):
            if own.outside_m[spell.start] > OUTSIDE_M:
                out[spell] = _off_court(own[spell], ever_on=bool((own.outside_m < 0).any()))
        for spell in _still_spells(own.path):
            out[spell] |= _looks_on(own[spell], always=spell == slice(0, len(own)))
    return beside[beat][np.argsort(order)]


def _off_court(spell: _Beats, ever_on: bool) -> bool:
    """Of a spell outside the lines. Referees work there, and players throw in or overrun."""
    # With nobody on the court, this is a practice beside it, or the court is misplaced.
    if spell.protected or not spell.others_inside.any():
        return False
    length_s, referee = np.ptp(spell.time_s), spell.referee.mean() > 0.5
    far = np.median(spell.outside_m) > (FAR_REFEREE_M if referee else FAR_M)
    unlike_play = far or spell.seated.mean() > 0.6 or spell.stranger.mean() > 0.5
    if referee:  # one on the near side has no legs in the picture
        return bool(far and not ever_on)
    if ever_on:
        return bool(length_s > (INBOUND_S / 3 if unlike_play else INBOUND_S))
    return bool(unlike_play or length_s > INBOUND_S)


def _looks_on(spell: _Beats, always: bool) -> bool:
    """Of a spell without moving, which counts only while others play."""
    if (spell.outside_m < -OUTSIDE_M).mean() > 0.5 or spell.protected:
        return False
    if spell.seated.mean() > 0.6:
        return bool((spell.others_playing > 0).sum() * BEAT_S >= SEATED_S[not always])
    patience_s = (STRANGER_S if spell.stranger.mean() > 0.5 else STANDING_S)[not always]
    game_s = (spell.others_playing >= GAME_PEOPLE).sum() * BEAT_S
    return bool(game_s >= patience_s and spell.referee.mean() < 0.5)


def _beats(
    time_s: Floats, tracks: Tracks, stances: Stances, panning: Panning, stranger: Bools
) -> tuple[_Beats, Ints, Ints]:
    """From rows by person and time: the beats, the beat of each row, and the person of each."""
    tick = (time_s // BEAT_S).astype(int)
    begins = (np.diff(tracks.track_id, prepend=-1) != 0) | (np.diff(tick, prepend=tick[0]) != 0)
    beat, who, tick = begins.cumsum() - 1, tracks.track_id[begins], tick[begins]

    def mean(values: np.ndarray) -> Floats:
        known = ~np.isnan(values)
        count = np.bincount(beat, known)
        return np.bincount(beat, np.where(known, values, 0)) / np.where(count, count, np.nan)

    feet = np.column_stack([boxes.centres(tracks.xyxy)[:, 0], tracks.xyxy[:, 3]])
    # By a person's usual height, since a box that flickers in size would seem to walk.
    _, person, rows = np.unique(tracks.track_id, return_inverse=True, return_counts=True)
    height = (np.bincount(person, boxes.sizes(tracks.xyxy)[:, 1]) / rows)[person, None]
    steps = panning.steps(time_s, feet) / height.clip(1)
    lost = np.isnan(steps[:, 0]) | (np.diff(person, prepend=-1) != 0)
    # A step that cannot be told ends any stillness, and shows nobody to be playing.
    walked = np.where(lost[:, None], 10, steps).cumsum(0)
    path = np.column_stack([mean(axis) for axis in walked.T])
    when_s, outside_m, broken = mean(time_s), mean(stances.outside_m), mean(lost) > 0
    path[broken] = walked[np.append(begins[1:], True)][broken]
    moved = np.hypot(*np.diff(path, axis=0, prepend=path[:1]).T)
    playing = ~broken & (moved > PLAYING_HEIGHTS_PER_S * np.diff(when_s, prepend=0).clip(BEAT_S))
    _, moment, present = np.unique(tick, return_inverse=True, return_counts=True)
    playing |= (mean(stances.has_ball) > 0) & (present[moment] <= GAME_PEOPLE)  # a shooter
    flags = stances.seated, stances.has_ball, tracks.kind == Kind.REFEREE, stranger
    others = (np.bincount(moment, each)[moment] - each for each in (playing, outside_m < 0))
    return _Beats(when_s, path, outside_m, *map(mean, flags), *others), beat, who


def _runs(values: np.ndarray) -> list[slice]:
    edges = np.flatnonzero(values[1:] != values[:-1]) + 1
    return [slice(*ends) for ends in pairwise([0, *edges.tolist(), len(values)])]


def _still_spells(path: Floats) -> Iterator[slice]:
    """Those that are long enough to matter."""
    places, first = (path @ (1, 1j)).tolist(), 0
    for index, place in enumerate([*places, np.inf]):
        if abs(place - places[first]) > STILL_HEIGHTS:
            if (index - first) * BEAT_S >= SEATED_S[0]:
                yield slice(first, index)
            first = index
