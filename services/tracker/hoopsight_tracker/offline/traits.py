"""What the pixels say of who is who, as sums that add up over a person's pieces."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from hoopsight_core.types import Floats, Ints
from hoopsight_tracker.offline.evidence import reading_weights
from hoopsight_tracker.offline.timeline import Timeline

AXES, MOST_LABELS = 16, 30
ROWS_AT_ONCE = 40_000
# How far a person's own variation is taken to be uncorrelated: at least, and as so many readings.
SHRINKAGE, PRIOR_READINGS = 0.3, 30
# Readings repeat each other's errors, so n of them in one piece count as n to this power.
DAMPING = 0.6
LOOK_WORTH = 0.27
# For team, number and role: the log odds of one reading, and how many labels there are at least.
LABELS = (3.5, 2), (1.5, 10), (1.2, 2)


@dataclass(frozen=True, eq=False)
class Traits:
    """`sums` has a row for each piece: a count, a look, and the votes on each kind of label."""

    sums: Floats
    variety: Floats  # by axis of the look: the variance among people, where one's own is 1
    ballots: list[tuple[slice, int]]  # the columns of a kind of label, and how many it has

    @classmethod
    def of(
        cls,
        timeline: Timeline,
        piece: Ints,
        person: Ints,
        looks: tuple[Ints, Floats],
        labels: Sequence[Ints],
    ) -> Self:
        """`looks` are some rows with their vectors, and `labels` each row's team, number and role.

        `person` is a guess for each piece. It teaches what varies in one person's look.
        """
        rows, vectors = looks
        weights, owner = reading_weights(timeline, rows), person[piece[rows]]
        # Whole stretches of a long video teach, so that people are seen together.
        teach = timeline.time_s[rows] // 20 % (len(rows) // ROWS_AT_ONCE + 1) == 0
        teach |= ~teach.any()
        lens = _Lens.fit(vectors[teach], weights[teach], owner[teach], timeline.frame[rows[teach]])
        sums = np.zeros((len(person), 1 + len(lens.variety)))
        for part in np.array_split(np.arange(len(rows)), len(rows) // ROWS_AT_ONCE + 1):
            seen = np.column_stack([np.ones(len(part)), lens(vectors[part])])
            np.add.at(sums, piece[rows[part]], seen * weights[part, None])
        columns, ballots = [LOOK_WORTH * _damped(sums, sums[:, 0])], []
        for readings, (odds, least) in zip(labels, LABELS, strict=True):
            read = np.flatnonzero(readings >= 0)
            _, codes, counts = np.unique(readings[read], return_inverse=True, return_counts=True)
            if len(counts) > 1:
                rank = np.argsort(np.argsort(-counts, kind="stable"))[codes].clip(max=MOST_LABELS)
                votes = np.zeros((len(person), rank.max() + 1))
                np.add.at(votes, (piece[read], rank), reading_weights(timeline, read))
                votes, first = votes[:, :MOST_LABELS], sum(each.shape[1] for each in columns)
                columns.append(odds * _damped(votes, votes.sum(1)))
                ballots.append((slice(first, first + votes.shape[1]), max(least, votes.shape[1])))
        return cls(np.hstack(columns, dtype=np.float32), lens.variety, ballots)

    def merit(self, sums: Floats) -> Floats:
        """The log likelihood that all of a sum is one person's, up to terms that merely add up."""
        spread = 1 + sums[:, :1] * self.variety
        look = sums[:, 1 : 1 + len(self.variety)]
        merit = (self.variety * look**2 / spread - np.log(spread)).sum(1, dtype=float) / 2
        for columns, choices in self.ballots:
            votes = sums[:, columns]
            top, unread = votes.max(1), choices - votes.shape[1]
            odds = np.exp((votes - top[:, None]).clip(-30)).sum(1) + unread * np.exp(
                -top.clip(0, 30)
            )
            merit += top + np.log(odds / choices)
        return merit


@dataclass(frozen=True, eq=False)
class _Lens:
    """Turns vectors to the axes on which the people of this very video differ most.

    One person's rows show what means nothing, and people who are seen together show what does.
    """

    centre: Floats
    axes: Floats
    variety: Floats

    @classmethod
    def fit(cls, vectors: Floats, weights: Floats, owner: Ints, frame: Ints) -> Self:
        known = np.isfinite(vectors)
        centre = np.where(known, vectors, 0).sum(0, dtype=float) / known.sum(0).clip(1)
        centred = np.where(known, vectors - centre, 0)
        scale = centred.std(0) + 0.1 * centred.std(0).mean() + 1e-9
        centred /= scale
        usual, within, readings = _scatter(centred, weights, owner)
        within /= max(readings, 1e-6)
        share = SHRINKAGE + (1 - SHRINKAGE) * PRIOR_READINGS / (PRIOR_READINGS + readings)
        values, axes = np.linalg.eigh(
            (1 - share) * within + share * np.diag(np.diag(within) + 0.02 + 1 / (1 + readings))
        )
        axes /= values**0.5
        _, between, company = _scatter(usual @ axes, weights, frame)
        values, turn = np.linalg.eigh(between / (company + PRIOR_READINGS / 3))
        # A mean of few readings differs from another by chance alone.
        variety = (values - len(np.unique(owner)) / len(owner))[-AXES:].clip(0)
        return cls(centre, (axes @ turn)[:, -AXES:] / scale[:, None], variety.astype(np.float32))

    def __call__(self, vectors: Floats) -> Floats:
        return np.where(np.isfinite(vectors), vectors - self.centre, 0) @ self.axes


def _scatter(values: Floats, weights: Floats, group: Ints) -> tuple[Floats, Floats, float]:
    """Each row's group mean, the scatter around those means, and its degrees of freedom."""
    _, group, sizes = np.unique(group, return_inverse=True, return_counts=True)
    means, total = np.zeros((len(sizes), values.shape[1])), np.bincount(group, weights)
    np.add.at(means, group, values * weights[:, None])
    means = (means / total[:, None].clip(1e-6))[group]
    rest = values - means
    return means, (rest * weights[:, None]).T @ rest, float(total @ (1 - 1 / sizes))


def _damped(sums: Floats, count: Floats) -> Floats:
    return sums * np.maximum(count[:, None], 1) ** (DAMPING - 1)
