"""What the pixels say of who is who, as log odds that two chains are one person."""

from typing import Protocol

import numpy as np

from hoopsight_core.types import Floats, Ints
from hoopsight_tracker.appearance import SIZE, looks, unit
from hoopsight_tracker.offline.timeline import Timeline, starts

# Readings closer in time than this repeat each other's errors, and count as one.
READING_S = 0.2
SURE_AFTER_READINGS = 2.0
LOOK_ODDS = -7.0, 2.5
MIN_LOOK_SAMPLES = 6
ROWS_AT_ONCE = 100_000


class Evidence(Protocol):
    def odds(self, chain: Ints, earlier: Ints, later: Ints) -> Floats:
        """For pairs of chains. `chain` is that of each piece."""
        ...


class Votes:
    """A label that is read now and then, and not always rightly.

    Two strangers share it once in `choices`; `trust` is the most that readings can be believed.
    A lead of `needed` readings earns two thirds of that.
    """

    def __init__(
        self,
        timeline: Timeline,
        piece: Ints,
        readings: Ints,
        choices: float,
        trust: float,
        needed: float = SURE_AFTER_READINGS,
    ) -> None:
        self._choices, self._trust, self._needed = choices, trust, needed
        read = np.flatnonzero(readings >= 0)
        labels, codes = np.unique(readings[read], return_inverse=True)
        self._votes = np.zeros((piece[-1] + 1, max(len(labels), 1)), np.float32)
        np.add.at(self._votes, (piece[read], codes), _weights(timeline, read))

    def verdict(self, chain: Ints) -> tuple[Ints, Floats]:
        """Each chain's label, as a code, and how sure that is from 0 to 1."""
        votes = _total(chain, self._votes)
        lead = (2 * votes.max(1) - votes.sum(1)).clip(0).astype(float)
        return votes.argmax(1), self._trust * -np.expm1(-lead / self._needed)

    def odds(self, chain: Ints, earlier: Ints, later: Ints) -> Floats:
        label, sure = self.verdict(chain)
        same = label[earlier] == label[later]
        return np.log1p(sure[earlier] * sure[later] * (self._choices * same - 1))


class Looks:
    """Appearance, weighed by how well it tells people apart in this very video.

    The two halves of a piece show one person, and pieces that overlap in time show two.
    """

    def __init__(self, timeline: Timeline, piece: Ints, appearance: Floats, source: Ints) -> None:
        first = np.flatnonzero(starts(piece))
        last = np.append(first[1:], len(piece)) - 1
        half = 2 * piece + (np.arange(len(piece)) > ((first + last) // 2)[piece])
        sums = np.zeros((2 * len(first), SIZE + 1), np.float32)
        known = np.flatnonzero(np.isfinite(appearance[:, 0])[source])
        weights = _weights(timeline, known)
        for start in range(0, len(known), ROWS_AT_ONCE):
            part = slice(start, start + ROWS_AT_ONCE)
            rows, weight = known[part], weights[part]
            look = looks(appearance[source[rows]], len(rows))
            block = weight[:, None] * np.column_stack([look, abs(look).max(1) > 0])
            begins = np.flatnonzero(starts(half[rows]))
            sums[half[rows][begins]] += np.add.reduceat(block, begins)
        early, late = sums[::2], sums[1::2]
        self._sums = early + late

        seen = np.flatnonzero(np.minimum(early[:, -1], late[:, -1]) > 0.3)
        seen = seen[np.argsort(timeline.frame[first[seen]], kind="stable")]
        together = timeline.frame[first[seen[1:]]] <= timeline.frame[last[seen[:-1]]]
        one = _distance(early[seen], late[seen])
        two = _distance(early[seen[:-1][together]], late[seen[1:][together]])
        self._border = self._slope = 0.0
        if len(two) >= MIN_LOOK_SAMPLES:
            self._border = (one.mean() + two.mean()) / 2
            self._slope = max(two.mean() - one.mean(), 0) / ((one.var() + two.var()) / 2 + 0.05)

    def odds(self, chain: Ints, earlier: Ints, later: Ints) -> Floats:
        sums = _total(chain, self._sums)
        a, b = sums[earlier], sums[later]
        sure = -np.expm1(-np.minimum(a[:, -1], b[:, -1]))
        return sure * (self._slope * (self._border - _distance(a, b))).clip(*LOOK_ODDS)


def _weights(timeline: Timeline, rows: Ints) -> Floats:
    """A covered box may show someone else."""
    waited_s = np.diff(timeline.time_s[rows], prepend=0)
    waited_s[starts(timeline.track[rows])] = READING_S / 2
    return np.minimum(waited_s / READING_S, 1) * (1 - timeline.hidden[rows]) ** 2


def _total(chain: Ints, by_piece: Floats) -> Floats:
    order = np.argsort(chain, kind="stable")
    return np.add.reduceat(by_piece[order], np.flatnonzero(starts(chain[order])))


def _distance(a: Floats, b: Floats) -> Floats:
    return np.log(np.maximum(1 - (unit(a[:, :-1]) * unit(b[:, :-1])).sum(1), 0) + 1e-3)
