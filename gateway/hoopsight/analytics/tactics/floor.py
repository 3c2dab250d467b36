"""The players of a passage: their sides, and where they stand."""

from typing import Any

import numpy as np

from hoopsight.results.events import Event, EventKind
from hoopsight_core.passage import Passage
from hoopsight_core.types import NO_TEAM, Bools, Floats

LONGEST_FRAME_S, STEADY_S = 0.2, 0.2


def norm(vectors: Floats) -> Floats:
    return np.hypot(vectors[..., 0], vectors[..., 1])


def mean(values: Floats, axis: int = 0) -> Floats:
    """Of what is known, and NaN where nothing is."""
    known = np.isfinite(values)
    count = known.sum(axis)
    return np.where(known, values, 0).sum(axis) / np.where(count, count, np.nan)


class Floor:
    """Players are columns of the passage, and moments are its rows."""

    def __init__(self, passage: Passage) -> None:
        self.passage, self.time_s, self.team = passage, passage.time_s, passage.team
        steps = np.gradient(self.time_s) if len(passage) > 1 else np.zeros(len(passage))
        self.frame_s = steps.clip(0, LONGEST_FRAME_S)
        present = np.isfinite(passage.xyxy[..., 0]) | np.isfinite(passage.court_m[..., 0])
        self.side = min(present[:, self.team == team].sum(1).max(initial=0) for team in (0, 1))
        # A shooter and a rebounder may wear different shirts, and are not two teams for that.
        self.contested = bool(self.side >= 2)
        self.place_m = self.around(passage.court_m, STEADY_S)

    def row(self, time_s: Any) -> Any:
        return self.time_s.searchsorted(time_s).clip(0, len(self.time_s) - 1)

    def rate(self, values: Floats, within_s: float) -> Floats:
        """The change a second of (T, ...) values, from `within_s` before to as long after."""
        before, after = self.row(self.time_s - within_s), self.row(self.time_s + within_s)
        seconds = (self.time_s[after] - self.time_s[before]).clip(1e-6)
        return ((values[after] - values[before]).T / seconds).T

    def around(self, values: Floats | Bools, within_s: float) -> Floats:
        """The running mean of (T, ...) values, which stays NaN where they are."""
        first = self.time_s.searchsorted(self.time_s - within_s)
        last = self.time_s.searchsorted(self.time_s + within_s, "right")
        seen = np.isfinite(values)
        sums, counts = (
            np.insert(each.cumsum(0, float), 0, 0, 0) for each in (np.nan_to_num(values), seen)
        )
        return (sums[last] - sums[first]) / np.where(seen, counts[last] - counts[first], np.nan)

    def rivals(self, one: int, other: int) -> bool:
        return {self.team[one], self.team[other]} == {0, 1}

    def event(
        self, kind: EventKind, row: int, player: int, other: int | None = None, **more: Any
    ) -> Event:
        """Something that a player did at a moment, where they stood."""
        ids, (x, y) = self.passage.track_id, map(known, self.place_m[row, player])
        return Event(
            kind=kind,
            time_s=self.time_s[row],
            track_id=int(ids[player]),
            other_track_id=None if other is None else int(ids[other]),
            team=None if self.team[player] == NO_TEAM else int(self.team[player]),
            court_x_m=x,
            court_y_m=y,
            **more,
        )


def known(value: Any) -> float | None:
    return round(float(value), 2) if np.isfinite(value) else None
