"""What can be filmed: people, a ball, and the truth about what they did."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hoopsight_core.court import FIBA, GRAVITY_M_S2
from hoopsight_core.types import Floats, Ints
from hoopsight_training.simulator.body import UP

NET = -1  # it carries the ball as hands do


@dataclass(frozen=True)
class Shot:
    shooter: int
    release_s: float
    rim_s: float
    made: bool


@dataclass(frozen=True)
class Happening:
    """An event other than a shot, with the meanings that `docs/game.md` gives."""

    kind: str
    time_s: float
    end_s: float
    player: int | None = None
    other: int | None = None
    detail: str | None = None


@dataclass(frozen=True)
class Waypoint:
    """The ball is here at this time. It got here in `carried`'s hands, or else under gravity."""

    time_s: float
    position: Floats
    carried: int | None = None
    dribbled: int | None = None
    caught: int | None = None


class Scene(ABC):
    court = FIBA
    seed: int
    duration_s: float
    kinds: Ints  # (P,)
    teams: Ints  # (P,)
    shots: Sequence[Shot]
    events: Sequence[Happening] = ()
    _path: list[Waypoint]

    @abstractmethod
    def people(self, time_s: float) -> Floats:
        """(P, J, 3) every person's joints."""

    def ball(self, time_s: float) -> Floats:
        """(3,) the ball's centre."""
        start, end = self._leg(time_s)
        since, until = time_s - start.time_s, end.time_s - time_s
        straight = start.position + (end.position - start.position) * since / (since + until)
        return straight + UP * GRAVITY_M_S2 / 2 * since * until * (end.carried is None)

    def motion(self, times: Floats) -> tuple[Floats, Floats]:
        """(T, P, J, 3) joints and (T, 3) ball."""
        return np.array([self.people(t) for t in times]), np.array([self.ball(t) for t in times])

    def frame_times(self, fps: float) -> Floats:
        return np.arange(max(1, round(self.duration_s * fps))) / fps

    def _leg(self, time_s: float) -> tuple[Waypoint, Waypoint]:
        index = bisect_right(self._path, time_s, 1, len(self._path) - 1, key=lambda w: w.time_s)
        return self._path[index - 1], self._path[index]
