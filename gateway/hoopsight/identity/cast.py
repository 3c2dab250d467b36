"""The offline pass: with a whole video's tracks and shirts, decides who each row is."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Self

import numpy as np

from hoopsight.identity.numbers import vote_number
from hoopsight.identity.teams import Kits, vote_team
from hoopsight_core.numbers import NUMBERS, UNREAD
from hoopsight_core.types import NO_TEAM, Floats, Ints, Kind, Shirts, Tracks
from hoopsight_tracker import relink

NOBODY = -1


@dataclass(frozen=True, eq=False)
class Sightings:
    """Every box that the tracker saw, and the shirts of some of them. Times are real seconds."""

    time_s: Floats
    tracks: Tracks
    shirt_time_s: Floats
    shirts: Shirts
    cuts_s: Floats


@dataclass(frozen=True, eq=False)
class Cast:
    """`kind`, `team` and `number` are by person, whose index is their final track id."""

    kind: Ints
    team: Ints
    number: np.ndarray
    kits: Kits | None
    _keys: np.ndarray  # of the sightings, sorted
    _person: Ints  # of each of them

    @classmethod
    def of(cls, seen: Sightings, keep_ids: bool) -> Self:
        tracks, shirts = seen.tracks, seen.shirts
        keys = _keys(tracks.track_id, seen.time_s)
        order = np.argsort(keys, kind="stable")
        rows = order[keys[order].searchsorted(_keys(shirts.track_id, seen.shirt_time_s))]
        playing = tracks.kind[rows] == Kind.PLAYER
        kits = Kits.among(
            seen.shirt_time_s[playing], shirts.track_id[playing], shirts.colour[playing]
        )
        teams = np.where(playing, kits.teams(shirts.colour) if kits else NO_TEAM, NO_TEAM)

        def by_row(values: np.ndarray, missing: float) -> np.ndarray:
            spread = np.full((len(tracks), *values.shape[1:]), missing, values.dtype)
            spread[rows] = values
            return spread

        person = tracks.track_id
        if not keep_ids:
            person = relink(
                *(seen.time_s, tracks.track_id, tracks.xyxy, tracks.score, tracks.kind),
                appearance=by_row(shirts.look, np.nan),
                team=by_row(teams, NO_TEAM),
                number=by_row(shirts.number, UNREAD),
                scene=seen.cuts_s.searchsorted(seen.time_s, "right"),
            )
        count = int(person.max(initial=-1)) + 1
        refereeing = np.bincount(person, 2 * (tracks.kind == Kind.REFEREE) - 1, count) > 0
        team, number = np.full(count, NO_TEAM), np.full(count, "", "U2")
        for each, own in groups(person[rows]):
            if not refereeing[each]:
                team[each] = vote_team(teams[own][np.isfinite(shirts.colour[own, 0])])
                number[each] = vote_number(shirts.number[own])
        _drop_doubles(team, number, person[rows], seen.shirt_time_s, shirts.number)
        return cls(refereeing * Kind.REFEREE, team, number, kits, keys[order], person[order])

    def person(self, track_id: Ints, time_s: Floats) -> Ints:
        """Of any rows. One that was filled in between two different people is `NOBODY`."""
        if not len(self._keys):
            return np.full(len(track_id), NOBODY)
        keys, last = _keys(track_id, time_s), len(self._keys) - 1
        nearest = self._keys.searchsorted(keys, "right") - 1, self._keys.searchsorted(keys)
        before, after = (
            np.where(self._keys[rows].real == track_id, self._person[rows], NOBODY)
            for rows in np.clip(nearest, 0, last)
        )
        agreed = (before == after) | (before == NOBODY) | (after == NOBODY)
        return np.where(agreed, np.maximum(before, after), NOBODY)


def _drop_doubles(team: Ints, number: np.ndarray, person: Ints, time_s: Floats, read: Ints) -> None:
    """Team-mates who are seen together cannot share a number. Whoever showed it most keeps it."""
    taken: dict[tuple[int, str], set[float]] = defaultdict(set)
    numbered = [
        (each, own) for each, own in groups(person) if number[each] and team[each] != NO_TEAM
    ]
    shown = {each: (read[own] == NUMBERS.index(number[each])).sum() for each, own in numbered}
    for each, own in sorted(numbered, key=lambda pair: -shown[pair[0]]):
        times = taken[team[each], number[each]]
        if times.isdisjoint(time_s[own].tolist()):
            times.update(time_s[own].tolist())
        else:
            number[each] = ""


def _keys(track_id: Ints, time_s: Floats) -> np.ndarray:
    """Complex numbers sort by their real part and then by the other."""
    return track_id + 1j * time_s


def groups(labels: Ints) -> list[tuple[int, Ints]]:
    """Each label, with its rows."""
    order = np.argsort(labels, kind="stable")
    names, firsts = np.unique(labels[order], return_index=True)
    return list(zip(names.tolist(), np.split(order, firsts[1:]), strict=False))
