"""The context buffer: what is remembered of each track."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from hoopsight_core.boxes import hidden_share
from hoopsight_core.types import Bools, Detections, Floats, Ints, Kind, Table, column
from hoopsight_tracker import appearance, kalman

SHORT, LONG = 7, 28
# Faster updates overwrite the newest sighting, so that memory spans about a second at any rate.
SIGHTING_S = 0.03
LOOK_SPANS_S = np.array([0.3, 3.0], np.float32)
BOX, SCORE, HIDDEN, AGE = slice(0, 4), 4, 5, 6
_ONE_VOTE, _STILL = np.eye(len(Kind), dtype=np.float32), np.eye(2, 3).tolist()


@dataclass(frozen=True, eq=False)
class Candidates(Detections):
    """Detections with their `hidden` share and their `look`, which is zero where unknown."""

    hidden: Floats = column(np.float32)
    look: Floats = column(np.float32, appearance.SIZE)

    @classmethod
    def among(cls, found: Detections, rows: Ints, look: Floats) -> Self:
        xyxy = found.xyxy[rows]
        return cls(xyxy, found.score[rows], found.kind[rows], hidden_share(xyxy), look[rows])


@dataclass(frozen=True, eq=False)
class Buffer(Table):
    """One row a track.

    `sightings` run from the newest; each is a box as `kalman.measure` gives it, a score, a hidden
    share and an age in seconds, and an empty one has score 0. `drift` is how far the other people
    have moved since the newest. `look` has a quick and a slow average, and `look_spread` is the
    usual distance of the track's own boxes from the slow one.
    """

    track_id: Ints = column(np.int64)
    mean: Floats = column(np.float64, 4, 2)
    covariance: Floats = column(np.float64, 4, 2, 2)
    sightings: Floats = column(np.float32, LONG, 7)
    drift: Floats = column(np.float32, 2)
    watched_s: Floats = column(np.float32)
    votes: Floats = column(np.float32, len(Kind))
    look: Floats = column(np.float32, len(LOOK_SPANS_S), appearance.SIZE)
    look_spread: Floats = column(np.float32)

    @classmethod
    def start(cls, found: Candidates, first_id: int) -> Self:
        count = len(found)
        sightings = np.zeros((count, LONG, 7))
        sightings[:, 0] = _sighting(found)
        return cls(
            first_id + np.arange(count),
            *kalman.start(found.xyxy),
            sightings,
            drift=np.zeros((count, 2)),
            watched_s=np.zeros(count),
            votes=0.05 * _votes(found),
            look=np.repeat(found.look[:, None], len(LOOK_SPANS_S), 1),
            look_spread=np.zeros(count),
        )

    def __getitem__(self, rows: Bools | Ints | slice) -> Self:
        return self.changed(**{name: values[rows] for name, values in vars(self).items()})

    def changed(self, **columns: np.ndarray) -> Self:
        """`replace` without a table's checks, which would take a tenth of each update."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), **columns)
        return other

    @property
    def lost_s(self) -> Floats:
        return self.sightings[:, 0, AGE]

    @property
    def last_box(self) -> Floats:
        return self.sightings[:, 0, BOX]

    def after(self, dt: float) -> Self:
        mean, covariance = kalman.predict(self.mean, self.covariance, dt)
        sightings = self.sightings.copy()
        sightings[..., AGE] += dt
        return self.changed(mean=mean, covariance=covariance, sightings=sightings)

    def warped(self, affine: Floats) -> Self:
        """Everything remembered, as the camera would see it after this (2, 3) motion."""
        (a, b, _), (c, d, _) = rows = affine.tolist()
        if rows == _STILL:
            return self
        zoom = abs(a * d - b * c) ** 0.5
        linear = np.array([[a, b, 0, 0], [c, d, 0, 0], [0, 0, zoom, 0], [0, 0, 0, zoom]])
        mean, sightings = linear @ self.mean, self.sightings.copy()
        sightings[..., BOX] = sightings[..., BOX] @ linear.T
        mean[:, :2, 0] += affine[:, 2]
        sightings[..., :2] += affine[:, 2]
        return self.changed(mean=mean, sightings=sightings)

    def observe(self, found: Candidates, dt: float) -> Self:
        """Each row after it has been seen as that row of `found`."""
        mean, covariance = kalman.correct(self.mean, self.covariance, found.xyxy)
        second = self.sightings[:, 1]
        crowded = (second[:, SCORE] > 0) & (second[:, AGE] - self.lost_s < SIGHTING_S)
        older = self.sightings[:, :-1]
        if crowded.any():
            older = np.where(crowded[:, None, None], self.sightings[:, 1:], older)
        step_s = min(dt, 0.2)
        look, look_spread = self._blend(found, step_s)
        return self.changed(
            mean=mean,
            covariance=covariance,
            sightings=np.concatenate([_sighting(found)[:, None], older], 1),
            drift=np.zeros(self.drift.shape, np.float32),
            watched_s=self.watched_s + step_s,
            votes=self.votes + step_s * _votes(found),
            look=look,
            look_spread=look_spread,
        )

    def _blend(self, found: Candidates, step_s: float) -> tuple[Floats, Floats]:
        if not found.look.any():
            return self.look, self.look_spread
        old = self.look
        # A covered box shows someone else as well.
        weight = step_s * (1 - found.hidden) ** 2 * found.look.any(1)
        share = weight[:, None] / np.minimum(LOOK_SPANS_S, self.watched_s[:, None] + step_s + 1e-6)
        look = appearance.unit(old + share[..., None] * (found.look[:, None] - old))
        distance = (1 - np.vecdot(old[:, 1], found.look)) * old[:, 1].any(1)
        return look, self.look_spread + share[:, 1] * (distance - self.look_spread)


def _sighting(found: Candidates) -> Floats:
    sighting = np.zeros((len(found), 7), np.float32)
    sighting[:, BOX] = kalman.measure(found.xyxy)
    sighting[:, SCORE], sighting[:, HIDDEN] = found.score, found.hidden
    return sighting


def _votes(found: Detections) -> Floats:
    return _ONE_VOTE[found.kind] * found.score[:, None]
