"""The chances of each action over time, and the spans that are cut from them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hoopsight_action.series import MAX_GAP_S
from hoopsight_core.types import Floats, Ints, Table, column

ACTIONS = ("dribble", "pass", "shoot", "jump", "defend", "run", "walk", "stand")
WITH_BALL = slice(0, 3)
# The evidence, in nats times seconds, that it takes to start each. Brief actions need less.
ENTRY_COST = np.array([0.3, 0.15, 0.1, 0.15, 0.35, 0.25, 0.25, 0.25])
MIN_SPAN_S = 0.15


@dataclass(frozen=True, eq=False)
class Spans(Table):
    """One row for each action, in order of `time_s`. `score` is its mean chance."""

    frame: Ints = column(np.int64)
    time_s: Floats = column(np.float64)
    end_s: Floats = column(np.float64)
    track_id: Ints = column(np.int64)
    action: NDArray[np.str_] = column(np.dtype("U7"))
    score: Floats = column(np.float32)


@dataclass(frozen=True, eq=False)
class Chances:
    """How likely each of `ACTIONS` is, in N windows `step_s` apart."""

    step_s: float
    time_s: Floats  # (N,) each window's middle
    track_id: Ints  # (P,)
    values: Floats  # (N, P, 8), NaN where the player is not seen

    def spans(self, frame: Ints, frame_s: Floats) -> Spans:
        """The likeliest runs of actions, on the frames that have these numbers and times."""
        if not self.values.size:
            return Spans.empty()
        seen = np.isfinite(self.values[..., 0])
        cost = -np.log(np.fmax(self.values, 1e-3)) * self.step_s
        path = np.where(seen, _cheapest_path(cost), -1).T
        player, start = np.nonzero((np.diff(path, prepend=-1) != 0) & (path >= 0))
        _, last = np.nonzero((np.diff(path, append=-1) != 0) & (path >= 0))
        action = path[player, start]
        total = np.pad(np.nan_to_num(self.values).cumsum(0), ((1, 0), (0, 0), (0, 0)))
        score = (total[last + 1, player, action] - total[start, player, action]) / (
            last + 1 - start
        )
        edges_s = self.time_s[start] - self.step_s / 2, self.time_s[last] + self.step_s / 2
        first, after = frame_s.searchsorted(np.array(edges_s) - 1e-6).clip(0, len(frame) - 1)
        # A passage has no frames while nothing is in view, so the next one may be much later.
        after -= frame_s[after] - edges_s[1] > MAX_GAP_S
        names = np.array(ACTIONS)[action]
        found = Spans(
            frame[first], frame_s[first], frame_s[after], self.track_id[player], names, score
        )
        found = found[found.end_s - found.time_s >= MIN_SPAN_S]
        return found[np.lexsort((found.track_id, found.time_s))]


def _cheapest_path(cost: Floats) -> Ints:
    """(N, P) by Viterbi, where a change costs the same whatever it comes from."""
    total, stays = np.zeros(cost.shape[1:]), np.empty(cost.shape, bool)
    leader = np.empty(cost.shape[:2], int)
    for step, paid in enumerate(cost):
        leader[step] = total.argmin(1)
        entered = total.min(1, keepdims=True) + ENTRY_COST
        stays[step] = total <= entered
        total = np.minimum(total, entered) + paid
    path, players = np.empty_like(leader), np.arange(cost.shape[1])
    action = total.argmin(1)
    for step in reversed(range(len(cost))):
        path[step] = action
        action = np.where(stays[step, players, action], action, leader[step])
    return path
