"""The context buffer: what is remembered of each track."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from hoopsight_core.boxes import hidden_share
from hoopsight_core.types import Detections, Floats, Ints, Kind, Table, column
from hoopsight_tracker import appearance, kalman

SHORT, LONG = 7, 28
# Faster updates overwrite the newest sighting, so that memory spans about a second at any rate.
SIGHTING_S = 0.03
LOOK_SPANS_S = np.array([0.3, 3.0])
BOX, SCORE, HIDDEN, AGE = slice(0, 4), 4, 5, 6


@dataclass(frozen=True, eq=False)
class Candidates(Detections):
    """Detections with their `hidden` share and their `look`, which is zero where unknown."""

    hidden: Floats = column(np.float32)
    look: Floats = column(np.float32, appearance.SIZE)

    @classmethod
    def among(cls, found: Detections, look: Floats) -> Self:
        return cls(found.xyxy, found.score, found.kind, hidden_share(found.xyxy), look)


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
    look: Floats = column(np.float16, len(LOOK_SPANS_S), appearance.SIZE)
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
        return replace(self, mean=mean, covariance=covariance, sightings=sightings)

    def warped(self, affine: Floats) -> Self:
        """Everything remembered, as the camera would see it after this (2, 3) motion."""
        linear = np.eye(4) * abs(np.linalg.det(affine[:, :2])) ** 0.5
        linear[:2, :2] = affine[:, :2]
        mean, sightings = linear @ self.mean, self.sightings.copy()
        sightings[..., BOX] = sightings[..., BOX] @ linear.T
        mean[:, :2, 0] += affine[:, 2]
        sightings[..., :2] += affine[:, 2]
        return replace(self, mean=mean, sightings=sightings)

    def observe(self, found: Candidates, dt: float) -> Self:
        """Each row after it has been seen as that row of `found`."""
        mean, covariance = kalman.correct(self.mean, self.covariance, found.xyxy)
        second = self.sightings[:, 1]
        crowded = (second[:, SCORE] > 0) & (second[:, AGE] - self.lost_s < SIGHTING_S)
        older = np.where(crowded[:, None, None], self.sightings[:, 1:], self.sightings[:, :-1])
        step_s = min(dt, 0.2)
        look, look_spread = self._blend(found, step_s)
        return type(self)(
            self.track_id,
            mean,
            covariance,
            np.concatenate([_sighting(found)[:, None], older], 1),
            np.zeros_like(self.drift),
            self.watched_s + step_s,
            self.votes + step_s * _votes(found),
            look,
            look_spread,
        )

    def _blend(self, found: Candidates, step_s: float) -> tuple[Floats, Floats]:
        if not found.look.any():
            return self.look, self.look_spread
        old = self.look.astype(np.float32)
        # A covered box shows someone else as well.
        weight = step_s * (1 - found.hidden) ** 2 * found.look.any(1)
        share = weight[:, None] / np.minimum(LOOK_SPANS_S, self.watched_s[:, None] + step_s + 1e-6)
        look = appearance.unit(old + share[..., None] * (found.look[:, None] - old))
        distance = (1 - (old[:, 1] * found.look).sum(1)) * old[:, 1].any(1)
        return look, self.look_spread + share[:, 1] * (distance - self.look_spread)


def _sighting(found: Candidates) -> Floats:
    return np.column_stack(
        [kalman.measure(found.xyxy), found.score, found.hidden, np.zeros(len(found))]
    )


def _votes(found: Detections) -> Floats:
    return np.eye(len(Kind))[found.kind] * found.score[:, None]
