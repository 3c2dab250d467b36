"""Describes the ends of chains of pieces, and scores one's last end against another's first."""

from dataclasses import dataclass

import cv2
import numpy as np

from hoopsight_core.types import Floats, Ints
from hoopsight_tracker import kalman
from hoopsight_tracker.layers import Array, Layers
from hoopsight_tracker.offline.timeline import Timeline, between, starts

# An end is described by the mean box in each of these spans, counted inwards from it.
SPANS_S = np.array([0, 0.01, 0.11, 0.23, 0.41, 0.65, 1.01, 1.61, 3.01])
FULL_COURT_S = 30.0
REACH_HEIGHTS, REACH_HEIGHTS_PER_S = 0.9, 5.0
WIDTH = 192
PAIRS_AT_ONCE = 20_000


@dataclass(frozen=True, eq=False)
class Ends:
    """One end of every chain: its `row`, and `box` (C, S, 4) and `inward_s` (C, S) by span."""

    row: Ints
    box: Floats
    inward_s: Floats
    stature: Floats
    features: Floats


class Chains:
    """The `first` and `last` ends of rows that are grouped by `chain`, counted from 0."""

    def __init__(self, timeline: Timeline, chain: Ints, players: int | None) -> None:
        self._timeline = timeline
        self._order = order = np.argsort(chain * len(timeline.times) + timeline.frame)
        begins = np.flatnonzero(starts(chain[order]))
        self._bounds = begins, np.append(begins[1:], len(order))
        period_s = timeline.times[-1] + 2 * SPANS_S[-1]
        self._clock = chain[order] * period_s + timeline.time_s[order]
        self._fullest = _fullest(timeline, players)
        rows = np.add.reduceat(np.ones(len(order)), begins)
        self._stature = np.add.reduceat(timeline.stature[order], begins) / (rows + 3)
        self._score = np.add.reduceat(timeline.score[order], begins) / rows
        self._length_s = self._clock[self._bounds[1] - 1] - self._clock[begins]
        self.first, self.last = self._ends(1), self._ends(-1)

    def pairs(self, max_gap_s: float | Floats) -> tuple[Ints, Ints]:
        """Chains that end, and chains that begin soon after and within reach; by the latter."""
        line, first, last = self._timeline, self.first.row, self.last.row
        by_end = np.argsort(line.time_s[last], kind="stable")
        ended_s, begun_s = line.time_s[last][by_end], line.time_s[first]
        by_start = np.argsort(begun_s, kind="stable")
        low, high = np.searchsorted(ended_s, [(begun_s - max_gap_s)[by_start], begun_s[by_start]])
        earlier, later = between(low, high)
        earlier, later = by_end[earlier], by_start[later]
        tail, head = last[earlier], first[later]
        apart = abs(self.first.box[later, 0] - self.last.box[earlier, 0])[:, :2].max(1, initial=0)
        reach = REACH_HEIGHTS + REACH_HEIGHTS_PER_S * (line.time_s[head] - line.time_s[tail])
        near = (apart <= reach * line.height[head]) & (line.scene[tail] == line.scene[head])
        return earlier[near], later[near]

    def odds(self, net: Layers, earlier: Ints, later: Ints) -> Floats:
        """The log odds, by motion alone, that each pair is one person rather than two."""
        blocks = (slice(i, i + PAIRS_AT_ONCE) for i in range(0, len(later), PAIRS_AT_ONCE))
        scored = [link_logits(net, self.describe(earlier[b], later[b])) for b in blocks]
        return np.concatenate([np.empty(0), *scored])

    def describe(self, earlier: Ints, later: Ints) -> Floats:
        """(pairs, features), in body heights and seconds."""
        line, a, b = self._timeline, self.last, self.first
        tail, head = a.row[earlier], b.row[later]
        gap_s = (line.time_s[head] - line.time_s[tail])[:, None]
        unit = (line.height[tail] + line.height[head])[:, None] / 2
        before, after = a.box[earlier] / unit[..., None], b.box[later] / unit[..., None]
        drift = (line.drift[line.frame[head]] - line.drift[line.frame[tail]]) / unit
        step = after[:, 0] - before[:, 0]
        parts = [
            np.log(gap_s + 0.02) / 2 + 1,
            np.arcsinh(step * 10) / 2,
            np.arcsinh((step[:, :2] - drift) * 4) / 2,
            np.arcsinh(drift),
            (b.stature[later] - a.stature[earlier])[:, None] * 12,
        ]
        # How far each side's course, taken from two spans, misses the other side's.
        for near, far in ((0, 2), (1, 3), (2, 4), (3, 6)):
            inward_s = a.inward_s[earlier], b.inward_s[later]
            apart_s = gap_s + (inward_s[0] + inward_s[1])[:, near, None]
            moved = after[:, near] - before[:, near]
            paces = [
                sign
                * (box[:, far, :2] - box[:, near, :2])
                / (s[:, far] - s[:, near] + 0.03)[:, None]
                for sign, box, s in zip((-1, 1), (before, after), inward_s, strict=True)
            ]
            ahead_s = 1.5 * np.tanh(apart_s / 1.5)
            misses = [moved[:, :2] - pace * ahead_s for pace in (*paces, sum(paces) / 2)]
            sizes = np.column_stack([moved[:, 2:], moved[:, 1] + moved[:, 3] / 2]) * 10
            parts += [
                np.log1p(abs(np.hstack(misses)) * 4 / (0.1 + apart_s)),
                np.log1p(abs(paces[1] - paces[0]) * 3),
                np.log1p(abs(sizes) * 2),
            ]
        return np.hstack([*parts, a.features[earlier], b.features[later]], dtype=np.float32)

    def _ends(self, inward: int) -> Ends:
        line, order = self._timeline, self._order
        at = self._bounds[0] if inward > 0 else self._bounds[1] - 1
        marks = np.searchsorted(self._clock, self._clock[at, None] + inward * (SPANS_S - 1e-4))
        low, high = np.sort([marks[:, :-1], marks[:, 1:]], 0)
        index, span = between(low.ravel(), high.ravel())
        rows, row = order[index], order[at]
        inward_s = abs(self._clock[index] - self._clock[at][span // low.shape[1]])
        columns = [
            *kalman.measure(line.xyxy[rows]).T,
            inward_s,
            line.hidden[rows],
            line.score[rows],
        ]
        sums = np.stack([np.bincount(span, c, low.size) for c in columns], 1, dtype=np.float32)
        filled = high > low
        means = sums.reshape(*low.shape, -1) / (high - low).clip(1)[..., None].astype(np.float32)
        # An empty span repeats the one before it.
        source = np.maximum.accumulate(filled * np.arange(low.shape[1]), 1)
        means = np.take_along_axis(means, source[..., None], 1)
        box, inward_s, height = means[..., :4], means[..., 4], line.height[row, None]

        pace = np.diff(box[..., :2], axis=1) / (np.diff(inward_s)[..., None] + 0.03) * inward
        # Does the court lack somebody just beyond this end, and is it full just inside?
        around = np.searchsorted(
            line.times, line.time_s[row, None] + inward * np.array([-0.4, 0.4])
        )
        spare = (
            self._fullest[line.frame[row], None] - line.count[around.clip(max=len(line.times) - 1)]
        )
        to_edge_s = abs(line.time_s[row] - line.times[0 if inward > 0 else -1])
        features = [
            np.arcsinh(pace.reshape(len(row), -1) / height),
            np.log(np.maximum(box[:, ::2, 2:], 1) * (2, 1) / height[..., None]).reshape(
                len(row), -1
            )
            * 3,
            means[:, :6:2, 5:].reshape(len(row), -1),
            filled[:, 1:],
            np.arcsinh(abs(line.xyxy[row] - line.extent) / height * 4) / 2,
            np.arcsinh(spare),
            np.column_stack([self._stature * 8, self._score, np.tanh(to_edge_s / 5)]),
            np.log(self._length_s[:, None].clip(0, 15) + 0.05) / 2,
        ]
        return Ends(row, box, inward_s, self._stature, np.hstack(features, dtype=np.float32))


def link_logits(net: Layers, features: Array) -> Array:
    hidden = net.linear("link_in", features, WIDTH)
    for block in range(2):
        hidden = hidden + net.mlp(f"link{block}", net.norm(hidden), WIDTH, WIDTH)
    return net.linear("link_out", hidden, 1)[..., 0] * 3


def _fullest(timeline: Timeline, players: int | None) -> Floats:
    """By frame, how many players the court holds: as told, or the most that stay in view."""
    if players is not None:
        return np.full(len(timeline.times), players)
    rate = len(timeline.times) / max(float(timeline.times[-1]), 1)
    lasting = cv2.erode(timeline.count.astype(np.float32)[None], np.ones((1, int(rate) + 1)))
    return cv2.dilate(lasting, np.ones((1, int(FULL_COURT_S * rate) + 1)))[0]
