"""Tracking by motion and overlap, in two passes by score."""

import io
from dataclasses import dataclass, replace

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.assignment import best_pairs
from hoopsight_core.types import Bools, Detections, Floats, Ints, Kind, Table, Tracks, column
from hoopsight_tracker import kalman
from hoopsight_tracker.matching import jolt

STRONG_SCORE = 0.35
WEAK_SCORE = 0.15
# A younger track ends when it is first missed, and yields boxes to older ones.
SETTLED_AFTER_S = 0.15
FORGET_AFTER_S = 1.5


@dataclass(frozen=True, eq=False)
class _Memory(Table):
    mean: Floats = column(np.float64, 4, 2)
    covariance: Floats = column(np.float64, 4, 2, 2)
    track_id: Ints = column(np.int64)
    born_s: Floats = column(np.float64)
    seen_s: Floats = column(np.float64)
    votes: Floats = column(np.float64, len(Kind))

    @property
    def settled(self) -> Bools:
        return self.seen_s - self.born_s >= SETTLED_AFTER_S


class MotionTracker:
    """Strong boxes are matched first and may start tracks; weak boxes only continue them."""

    def __init__(self) -> None:
        self._memory = _Memory.empty()
        self._time_s = np.nan
        self._next_id = 0

    def update(self, detections: Detections, time_s: float) -> Tracks:
        dt = 0.0 if np.isnan(self._time_s) else time_s - self._time_s
        if dt < 0:
            raise ValueError(f"Time ran backwards, from {self._time_s} s to {time_s} s")
        memory = self._memory[time_s - self._memory.seen_s <= FORGET_AFTER_S]
        mean, covariance = kalman.predict(memory.mean, memory.covariance, dt)
        recent = kalman.to_xyxy(mean[memory.seen_s == self._time_s])
        mean[:, :2, 0] += jolt(recent, detections.xyxy[detections.score >= STRONG_SCORE])
        memory = replace(memory, mean=mean, covariance=covariance)

        rows, matches = self._associate(memory, detections, dt)
        missed = memory[np.setdiff1d(np.flatnonzero(memory.settled), rows)]
        fresh = _newcomers(detections, matches)
        continued = _observe(memory[rows], detections[matches], time_s, dt)
        seen = _Memory.concat([continued, _start(detections[fresh], self._next_id, time_s)])
        self._memory, self._time_s = _Memory.concat([seen, missed]), time_s
        self._next_id += len(fresh)

        found = detections[np.concatenate([matches, fresh])]
        interpolated = np.zeros(len(seen), bool)
        return Tracks(found.xyxy, found.score, seen.votes.argmax(1), interpolated, seen.track_id)

    def snapshot(self) -> bytes:
        buffer = io.BytesIO()
        np.savez(buffer, time_s=self._time_s, next_id=self._next_id, **vars(self._memory))
        return buffer.getvalue()

    def restore(self, snapshot: bytes) -> None:
        state = dict(np.load(io.BytesIO(snapshot)))
        self._time_s, self._next_id = float(state.pop("time_s")), int(state.pop("next_id"))
        self._memory = _Memory(**state)

    def _associate(self, memory: _Memory, detections: Detections, dt: float) -> tuple[Ints, Ints]:
        """Matched rows of `memory`, and their rows of `detections`."""
        expected = kalman.to_xyxy(memory.mean)
        tight = boxes.iou(expected, detections.xyxy)
        # Enlarged boxes still overlap after a sprint or a pan between two updates.
        roomy = 1.4 + 4 * min(dt, 0.25)
        loose = boxes.iou(boxes.grow(expected, roomy), boxes.grow(detections.xyxy, roomy))
        same_kind = memory.votes.argmax(1)[:, None] == detections.kind
        lost_for = (self._time_s - memory.seen_s)[:, None]
        trust = np.where(memory.settled, 1, 0.7)[:, None] / (1 + lost_for)
        merit = (tight + loose) * trust * np.where(same_kind, 1, 0.7) * detections.score**0.5

        strong = detections.score >= STRONG_SCORE
        weak = ~strong & (detections.score >= WEAK_SCORE)
        rows, matches = best_pairs(merit * (strong & (loose > 0.15)))
        allowed = weak & (loose > 0.4) & (lost_for < 0.5)
        allowed[rows] = False
        allowed &= ~(boxes.iou(detections.xyxy, detections.xyxy[matches]) > 0.55).any(1)
        more_rows, more_matches = best_pairs(merit * allowed)
        return np.concatenate([rows, more_rows]), np.concatenate([matches, more_matches])


def _newcomers(detections: Detections, matches: Ints) -> Ints:
    """Strong boxes that no track claims, and that are not a part of a tracked body."""
    inside_another = (boxes.coverage(detections.xyxy, detections.xyxy[matches]) > 0.85).any(1)
    return np.setdiff1d(
        np.flatnonzero((detections.score >= STRONG_SCORE) & ~inside_another), matches
    )


def _votes(detections: Detections) -> Floats:
    return np.eye(len(Kind))[detections.kind] * detections.score[:, None]


def _start(detections: Detections, first_id: int, time_s: float) -> _Memory:
    now, ids = np.full(len(detections), time_s), first_id + np.arange(len(detections))
    return _Memory(*kalman.start(detections.xyxy), ids, now, now, 0.05 * _votes(detections))


def _observe(memory: _Memory, detections: Detections, time_s: float, dt: float) -> _Memory:
    mean, covariance = kalman.correct(memory.mean, memory.covariance, detections.xyxy)
    now, votes = np.full(len(memory), time_s), memory.votes + dt * _votes(detections)
    return replace(memory, mean=mean, covariance=covariance, seen_s=now, votes=votes)
