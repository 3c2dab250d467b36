"""The offline pass: with a whole video's tracks and shirts, decides who each row is."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from hoopsight.identity.numbers import vote_number
from hoopsight.identity.sidelines import beside_play
from hoopsight.identity.sightings import Sightings, row_keys
from hoopsight.identity.teams import Kits, vote_team
from hoopsight_core.numbers import NUMBERS, UNREAD
from hoopsight_core.types import NO_TEAM, Bools, Floats, Ints, Kind
from hoopsight_tracker import relink

NOBODY = -1
PRACTICE_PEOPLE = 2
STRANGE_READINGS = 5


@dataclass(frozen=True, eq=False)
class Cast:
    """`kind`, `team` and `number` are by person, whose index is their final track id."""

    kind: Ints
    team: Ints
    number: np.ndarray
    kits: Kits | None
    _keys: np.ndarray  # of the sightings, sorted
    _person: Ints  # of each of them; `NOBODY` for someone beside the play

    @classmethod
    def of(cls, everyone: Sightings, keep_ids: bool) -> Self:
        # The bench goes first, so that it neither sways the kits nor takes a player's id.
        playing = ~beside_play(everyone.time_s, everyone.tracks, everyone.stances, everyone.panning)
        seen = everyone.only(playing)
        kits, teams = _kits(seen)
        person = seen.tracks.track_id if keep_ids else _relinked(seen, teams)
        # A spectator who flickers shows only now how long they have been there.
        linked, strange = replace(seen.tracks, track_id=person), _strangers(seen, person, kits)
        stays = ~beside_play(seen.time_s, linked, seen.stances, seen.panning, strange)
        teams, seen, person = teams[stays[seen.shirt_rows]], seen.only(stays), person[stays]
        playing[playing] = stays
        if not keep_ids:
            person = np.unique(person, return_inverse=True)[1]

        refereeing, shirts, wearer = _referees(seen, person), seen.shirts, person[seen.shirt_rows]
        team, number = np.full(len(refereeing), NO_TEAM), np.full(len(refereeing), "", "U2")
        for each, own in groups(wearer):
            if not refereeing[each]:
                team[each] = vote_team(teams[own][np.isfinite(shirts.colour[own, 0])])
                number[each] = vote_number(shirts.number[own])
        _drop_doubles(team, number, wearer, seen.shirt_time_s, shirts.number)
        keys, who = row_keys(everyone.tracks.track_id, everyone.time_s), playing + NOBODY
        who[playing], order = person, np.argsort(keys, kind="stable")
        return cls(refereeing * Kind.REFEREE, team, number, kits, keys[order], who[order])

    def person(self, track_id: Ints, time_s: Floats) -> Ints:
        """Of any rows. One that was filled in between two different people is `NOBODY`."""
        if not len(self._keys):
            return np.full(len(track_id), NOBODY)
        keys, last = row_keys(track_id, time_s), len(self._keys) - 1
        nearest = self._keys.searchsorted(keys, "right") - 1, self._keys.searchsorted(keys)
        before, after = (
            np.where(self._keys[rows].real == track_id, self._person[rows], NOBODY)
            for rows in np.clip(nearest, 0, last)
        )
        agreed = (before == after) | (before == NOBODY) | (after == NOBODY)
        return np.where(agreed, np.maximum(before, after), NOBODY)


def _kits(seen: Sightings) -> tuple[Kits | None, Ints]:
    """With the team of each shirt."""
    shirts, players = seen.shirts, seen.tracks.kind[seen.shirt_rows] == Kind.PLAYER
    kits = Kits.among(seen.shirt_time_s[players], shirts.track_id[players], shirts.colour[players])
    return kits, np.where(players, kits.teams(shirts.colour) if kits else NO_TEAM, NO_TEAM)


def _relinked(seen: Sightings, teams: Ints) -> Ints:
    tracks = seen.tracks

    def by_row(values: np.ndarray, missing: float) -> np.ndarray:
        spread = np.full((len(tracks), *values.shape[1:]), missing, values.dtype)
        spread[seen.shirt_rows] = values
        return spread

    return relink(
        *(seen.time_s, tracks.track_id, tracks.xyxy, tracks.score, tracks.kind),
        appearance=by_row(seen.shirts.look, np.nan),
        team=by_row(teams, NO_TEAM),
        number=by_row(seen.shirts.number, UNREAD),
        scene=seen.cuts_s.searchsorted(seen.time_s, "right"),
    )


def _strangers(seen: Sightings, person: Ints, kits: Kits | None) -> Bools:
    """By row, whether that person's shirt has often been read, and hardly ever as a kit."""
    if not kits:
        return np.zeros(len(person), bool)
    colours, wearer, count = seen.shirts.colour, person[seen.shirt_rows], person.max() + 1
    read = np.bincount(wearer, np.isfinite(colours[:, 0]), count)
    in_kit = np.bincount(wearer, kits.teams(colours) != NO_TEAM, count)
    return ((read >= STRANGE_READINGS) & (in_kit < 0.2 * read))[person]


def _referees(seen: Sightings, person: Ints) -> Bools:
    """By person. Nobody who is on their feet at a practice is one, however dark their trousers."""
    votes = np.bincount(person, 2 * (seen.tracks.kind == Kind.REFEREE) - 1)
    in_view = np.unique(seen.time_s, return_counts=True)[1]
    game = len(in_view) > 0 and np.percentile(in_view, 95) > PRACTICE_PEOPLE
    return (votes > 0) & (game | (np.bincount(person, 2 * seen.stances.seated - 1) > 0))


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


def groups(labels: Ints) -> list[tuple[int, Ints]]:
    """Each label, with its rows."""
    order = np.argsort(labels, kind="stable")
    names, firsts = np.unique(labels[order], return_index=True)
    return list(zip(names.tolist(), np.split(order, firsts[1:]), strict=False))
