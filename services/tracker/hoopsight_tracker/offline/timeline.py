"""A whole video's boxes, with what can be told of each without knowing who it is."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.types import Bools, Floats, Ints

BRIDGE_S = 1.0
MEETING_OVERLAP, ROOM = 0.3, 1.2


def starts(*labels: Ints) -> Bools:
    """Marks the first row of each run in which no column changes."""
    first = np.ones(len(labels[0]), bool)
    first[1:] = np.any([column[1:] != column[:-1] for column in labels], 0)
    return first


def between(low: Ints, high: Ints) -> tuple[Ints, Ints]:
    """Every whole number from each `low` up to its `high`, and the range that it came from."""
    counts = np.maximum(high - low, 0)
    source = np.repeat(np.arange(len(low)), counts)
    return np.arange(len(source)) + (low + counts - counts.cumsum())[source], source


def bridge(track: Ints, frame: Ints, xyxy: Floats, open_gap: Bools) -> tuple[Ints, Ints, Floats]:
    """Boxes for the frames missing after each `open_gap` row: the row before, frame and box.

    Rows are sorted by track and frame.
    """
    rows = np.flatnonzero(open_gap & (np.diff(track) == 0) & (np.diff(frame) > 1))
    frames, source = between(frame[rows] + 1, frame[rows + 1])
    before = rows[source]
    share = (frames - frame[before]) / (frame[before + 1] - frame[before])
    return before, frames, xyxy[before] + share[:, None] * (xyxy[before + 1] - xyxy[before])


@dataclass(frozen=True, eq=False)
class Meetings:
    """Two tracks whose boxes overlap on a frame."""

    first: Ints
    second: Ints
    frame: Ints
    overlap: Floats


class Timeline:
    """Rows must be sorted by track and time, and a track must stay within one scene.

    By frame: `times`, the `count` of players, and the `drift` of the crowd since the start. By
    row: `frame`, the `hidden` share, and `stature`, the log of height beside others so far away.
    """

    def __init__(
        self, time_s: Floats, track: Ints, xyxy: Floats, score: Floats, player: Bools, scene: Ints
    ) -> None:
        self.time_s, self.track, self.xyxy = time_s, track, xyxy
        self.score, self.scene = score, scene
        self.times, self.frame = np.unique(time_s, return_inverse=True)
        self.height = np.maximum(boxes.sizes(xyxy)[:, 1], 1)
        self.extent = np.append(xyxy[:, :2].min(0), xyxy[:, 2:].max(0))

        before, frames, filled = bridge(track, self.frame, xyxy, np.diff(time_s) <= BRIDGE_S)
        frames = np.append(self.frame, frames)
        self.count = np.bincount(frames, np.append(player, player[before]), len(self.times))
        hidden, self.meetings = _overlaps(
            np.append(track, track[before]), frames, np.vstack([xyxy, filled], dtype=np.float32)
        )
        self.hidden = hidden[: len(track)]
        self.drift, self.stature = self._drift(), self._stature()

    def _mean_by_frame(self, frame: Ints, values: Floats) -> Floats:
        size = len(self.times)
        return np.bincount(frame, values, size) / np.bincount(frame, minlength=size).clip(1)

    def _drift(self) -> Floats:
        later = np.flatnonzero((np.diff(self.track) == 0) & (np.diff(self.frame) == 1)) + 1
        steps = boxes.centres(self.xyxy[later] - self.xyxy[later - 1])
        return np.column_stack([self._mean_by_frame(self.frame[later], s) for s in steps.T]).cumsum(
            0
        )

    def _stature(self) -> Floats:
        usual = self._mean_by_frame(self.frame, self.height)[self.frame]
        feet = self.xyxy[:, 3]
        lower = (feet - self._mean_by_frame(self.frame, feet)[self.frame]) / usual
        taller = np.log(self.height / usual)
        slope = np.bincount(self.scene, lower * taller) / (np.bincount(self.scene, lower**2) + 1e-6)
        return (taller - slope[self.scene] * lower).clip(-0.5, 0.5)


def _overlaps(track: Ints, frame: Ints, xyxy: Floats) -> tuple[Floats, Meetings]:
    """Sweeps each frame from the left, so that only boxes that may touch are compared."""
    order = np.lexsort([boxes.grow(xyxy, ROOM)[:, 0], frame])
    track, frame, xyxy = track[order], frame[order], xyxy[order]
    roomy, hidden = boxes.grow(xyxy, ROOM), np.zeros(len(order), np.float32)
    found: list[tuple[Any, ...]] = [(track[:0], track[:0], frame[:0], hidden[:0])]
    left, step = np.arange(len(order)), 1
    while len(left := left[left + step < len(order)]):
        left = left[(frame[left + step] == frame[left]) & (roomy[left + step, 0] < roomy[left, 2])]
        right = left + step
        behind = np.where(xyxy[left, 3] < xyxy[right, 3], left, right)
        covered = _shared(xyxy[left], xyxy[right]) / (boxes.areas(xyxy[behind]) + 1e-6)
        np.maximum.at(hidden, behind, covered)
        shared = _shared(roomy[left], roomy[right])
        overlap = shared / (boxes.areas(roomy[left]) + boxes.areas(roomy[right]) - shared + 1e-6)
        met = overlap >= MEETING_OVERLAP
        pair = np.sort([track[left[met]], track[right[met]]], 0)
        found.append((pair[0], pair[1], frame[left[met]], overlap[met]))
        step += 1
    restored = np.empty_like(hidden)
    restored[order] = hidden
    return restored, Meetings(*map(np.concatenate, zip(*found, strict=True)))


def _shared(a: Floats, b: Floats) -> Floats:
    sides = (np.minimum(a[:, 2:], b[:, 2:]) - np.maximum(a[:, :2], b[:, :2])).clip(0)
    return sides[:, 0] * sides[:, 1]
