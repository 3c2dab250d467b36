"""Everything that is read from a passage of play, for files and live streams alike."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyarrow as pa

from hoopsight.analytics.body.study import Study, study
from hoopsight.analytics.shots import find_shots
from hoopsight.analytics.shots.proposed import proposed_shots
from hoopsight.analytics.tactics import game_events
from hoopsight.results.events import Shot
from hoopsight.stages import Stages
from hoopsight_action import Footage
from hoopsight_core.passage import Passage
from hoopsight_core.types import Floats, Ints

Row = dict[str, Any]
_TIMES = ("time_s", "end_s", "release_s", "rim_s")


@dataclass(frozen=True)
class Findings:
    """In playback seconds. `events` and `actions` are rows of those tables."""

    shots: list[Shot]
    events: list[Row]
    actions: list[Row]


@dataclass(frozen=True)
class Analyst:
    """`footage` is for networks that look at pixels. `sensed` adds what worn sensors felt."""

    stages: Stages
    footage: Footage | None = None
    sensed: Callable[[Floats, Ints, Floats], Floats] | None = None

    def read(self, passage: Passage, slow_motion: float) -> tuple[Findings, Study]:
        shots = self._shots(passage)
        bodies = study(passage, shots)
        return self._findings(passage, with_forms(shots, bodies), slow_motion), bodies

    def skim(self, passage: Passage) -> Findings:
        """Without the bodies, which take as long as all the rest."""
        return self._findings(passage, self._shots(passage), 1)

    def _findings(self, passage: Passage, shots: list[Shot], slow_motion: float) -> Findings:
        events = game_events(passage, shots)
        frames = np.interp([event.time_s for event in events], passage.time_s, passage.frame)
        return Findings(
            [shot.model_copy(update=_played(vars(shot), slow_motion)) for shot in shots],
            [
                {"frame": round(frame)} | _played(vars(event), slow_motion)
                for event, frame in zip(events, frames.tolist(), strict=True)
            ],
            [_played(row, slow_motion) for row in self._actions(passage)],
        )

    def _shots(self, passage: Passage) -> list[Shot]:
        if not self.stages.plays or (self.stages.plays.needs_footage() and not self.footage):
            return find_shots(passage)
        return proposed_shots(passage, self.stages.plays.propose(passage, self.footage))

    def _actions(self, passage: Passage) -> list[Row]:
        if self.stages.actions.needs_footage() and not self.footage:
            return []
        chances = self.stages.actions.chances(passage, self.footage)
        if self.sensed:
            values = self.sensed(chances.time_s, chances.track_id, chances.values)
            chances = replace(chances, values=values)
        return pa.table(vars(chances.spans(passage.frame, passage.time_s))).to_pylist()


def with_forms(shots: list[Shot], bodies: Study) -> list[Shot]:
    return [s.model_copy(update={"form": f}) for s, f in zip(shots, bodies.forms, strict=True)]


def _played(row: Row, slow_motion: float) -> Row:
    times = {name: row[name] for name in _TIMES if row.get(name) is not None}
    return row | {name: round(time_s * slow_motion, 6) for name, time_s in times.items()}
