"""What labels say of who is who, as log odds that two chains are one person."""

import numpy as np

from hoopsight_core.types import Floats, Ints
from hoopsight_tracker.offline.timeline import Timeline, starts

# Readings closer in time than this repeat each other's errors, and count as one.
READING_S = 0.2
SURE_AFTER_READINGS = 2.0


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
        np.add.at(self._votes, (piece[read], codes), reading_weights(timeline, read))

    def verdict(self, chain: Ints) -> tuple[Ints, Floats]:
        """Each chain's label, as a code, and how sure that is from 0 to 1."""
        votes = _total(chain, self._votes)
        lead = (2 * votes.max(1) - votes.sum(1)).clip(0).astype(float)
        return votes.argmax(1), self._trust * -np.expm1(-lead / self._needed)

    def odds(self, chain: Ints, earlier: Ints, later: Ints) -> Floats:
        """For pairs of chains. `chain` is that of each piece."""
        label, sure = self.verdict(chain)
        same = label[earlier] == label[later]
        return np.log1p(sure[earlier] * sure[later] * (self._choices * same - 1))


def reading_weights(timeline: Timeline, rows: Ints) -> Floats:
    """A covered box may show someone else."""
    waited_s = np.diff(timeline.time_s[rows], prepend=0)
    waited_s[starts(timeline.track[rows])] = READING_S / 2
    return np.minimum(waited_s / READING_S, 1) * (1 - timeline.hidden[rows]) ** 2


def _total(chain: Ints, by_piece: Floats) -> Floats:
    order = np.argsort(chain, kind="stable")
    return np.add.reduceat(by_piece[order], np.flatnonzero(starts(chain[order])))
