"""One identity for each person, from which camera's track was which body, and when."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from hoopsight.identity.cast import Cast, groups
from hoopsight_core.types import NO_TEAM, Floats, Ints
from hoopsight_fusion import Fused

BIN_S, MOMENTS_AT_ONCE = 0.2, 1000
NEAR_S = 2.0  # a track stays a body's for this long, and for ever if it mostly was
MOSTLY, SAME_PERSON = 0.6, 0.4


class Ballot:
    """Counts the stage's links in short bins of time, so that a whole game fits in memory."""

    def __init__(self) -> None:
        self._counted = [np.empty((0, 5), np.int32)]
        self._fresh: list[Ints] = []

    def watching(self, moments: Iterable[Fused]) -> Iterator[Fused]:
        for moment in moments:
            links, when = moment.links, np.full(len(moment.links), moment.time_s // BIN_S)
            self._fresh.append(np.column_stack([links.camera, links.source, when, links.track_id]))
            if len(self._fresh) == MOMENTS_AT_ONCE:
                self.votes()
            yield moment

    def votes(self) -> Ints:
        """Rows of camera, its track, bin, body and count."""
        if self._fresh:
            rows, counts = np.unique(np.concatenate(self._fresh), axis=0, return_counts=True)
            self._counted.append(np.column_stack([rows, counts]).astype(np.int32))
            self._fresh = []
        return np.concatenate(self._counted)


class Identities:
    """People in 3D are numbered first. A track that is nobody's has a number after theirs."""

    def __init__(self, votes: Ints, casts: Sequence[Cast]) -> None:
        sizes = [len(cast.kind) for cast in casts]
        self._firsts = np.cumsum([0, *sizes])
        camera, source, when, body, count = votes.T
        track = self._firsts[camera] + source
        self.of_body = _people(track, when, body, count)
        person = self.of_body[body]
        self._count = int(person.max(initial=-1)) + 1

        order = np.lexsort((-count, when, track))
        order = order[np.unique((track + 1j * when)[order], return_index=True)[1]]
        self._keys = np.r_[-np.inf, (track + 1j * when)[order], np.inf]
        self._people, self._counts = np.r_[-1, person[order], -1], np.r_[0, count[order], 0]
        self._usual = np.full(self._firsts[-1], -1)
        for each, rows in groups(track):
            shares = np.bincount(person[rows], count[rows])
            if shares.max() > MOSTLY * shares.sum() and np.ptp(when[rows]) * BIN_S > NEAR_S:
                self._usual[each] = shares.argmax()
        self.cast = _cast(casts, camera, track, person, count)

    def person(self, camera: int, source: Ints, time_s: Floats) -> Ints:
        """Of one camera's rows, at real seconds. Of two that claim one person, the surer wins."""
        track, when = self._firsts[camera] + source, time_s // BIN_S
        after = self._keys.searchsorted(track + 1j * when)
        sides = np.stack([after, after - 1])
        gaps = np.where(self._keys[sides].real == track, abs(self._keys[sides].imag - when), np.inf)
        nearest, gap = sides[gaps.argmin(0), np.arange(len(track))], gaps.min(0)
        person = np.where(gap * BIN_S <= NEAR_S, self._people[nearest], self._usual[track])
        order = np.lexsort((-self._counts[nearest], gap, person, time_s))
        beaten = (np.diff(time_s[order]) == 0) & (np.diff(person[order]) == 0)
        person[order[1:][beaten]] = -1
        return np.where(person < 0, self._count + track, person)


def _people(track: Ints, when: Ints, body: Ints, count: Ints) -> Ints:
    """By body. Bodies that never meet in time are one person if they were the same tracks."""
    spans, by_track = {}, defaultdict[int, dict[int, float]](dict)
    for each, rows in groups(body):
        spans[each] = [(when[rows].min(), when[rows].max())]
        for its_track, own in groups(track[rows]):
            by_track[its_track][each] = count[rows][own].sum() / count[rows].sum()
    alike = defaultdict[tuple[int, int], float](float)
    for shares in by_track.values():
        for a, b in combinations(shares, 2):
            alike[a, b] += min(shares[a], shares[b])
    leader = np.arange(body.max(initial=-1) + 1)
    for pair in sorted(alike, key=lambda pair: -alike[pair]):
        a, b = sorted(leader[list(pair)].tolist())
        apart = (x[1] < y[0] or y[1] < x[0] for x in spans[a] for y in spans[b])
        if alike[pair] > SAME_PERSON and all(apart):
            leader[leader == b] = a
            spans[a] += spans.pop(b)
    return np.searchsorted(sorted(spans), leader)


def _cast(casts: Sequence[Cast], camera: Ints, track: Ints, person: Ints, count: Ints) -> Cast:
    """Each person is what most of their views were. Cameras may name the teams either way round."""
    people, lead = groups(person), next((i for i, cast in enumerate(casts) if cast.kits), 0)
    team = np.concatenate([cast.team for cast in casts])
    signs = np.select([team[track] == 0, team[track] == 1], [1, -1]) * count
    leanings = [np.bincount(person, signs * (camera == i), len(people)) for i in range(len(casts))]
    turned = [np.sign(leanings[lead]) @ np.sign(each) < 0 for each in leanings]
    turned_by_track = np.repeat(turned, [len(cast.team) for cast in casts])
    team = np.where(turned_by_track & (team != NO_TEAM), 1 - team, team)

    def voted(values: np.ndarray, unknown: object) -> np.ndarray:
        def winner(rows: Ints) -> object:
            tally = Counter[object]()
            for each, own in groups(track[rows]):
                tally[values[each]] += int(count[rows][own].sum()) * (values[each] != unknown)
            return tally.most_common(1)[0][0]

        return np.concatenate(
            [np.array([winner(rows) for _, rows in people], values.dtype), values]
        )

    return replace(
        casts[lead],
        kind=voted(np.concatenate([cast.kind for cast in casts]), None),
        team=voted(team, NO_TEAM),
        number=voted(np.concatenate([cast.number for cast in casts]), ""),
    )
