"""Everything that is read from a passage of play, for files and live streams alike."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from hoopsight.analytics.body.study import Study, study
from hoopsight.analytics.shots import find_shots
from hoopsight.analytics.tactics import game_events
from hoopsight.results.events import Shot
from hoopsight_core.passage import Passage

Row = dict[str, Any]
_TIMES = ("time_s", "end_s", "release_s", "rim_s")


@dataclass(frozen=True)
class Findings:
    """In playback seconds. `events` and `actions` are rows of those tables."""

    shots: list[Shot]
    events: list[Row]
    actions: list[Row]


def read_play(passage: Passage, slow_motion: float) -> tuple[Findings, Study]:
    shots = find_shots(passage)
    bodies = study(passage, shots)
    shots = [s.model_copy(update={"form": f}) for s, f in zip(shots, bodies.forms, strict=True)]
    events = game_events(bodies.passage, shots)

    def rows(found: list[Row]) -> list[Row]:
        ordered = sorted(found, key=lambda row: row["time_s"])
        frames = np.interp([row["time_s"] for row in ordered], passage.time_s, passage.frame)
        return [
            {"frame": round(frame)} | _played(row, slow_motion)
            for row, frame in zip(ordered, frames.tolist(), strict=True)
        ]

    found = Findings(
        [shot.model_copy(update=_played(vars(shot), slow_motion)) for shot in shots],
        rows([vars(event) for event in events]),
        rows([]),
    )
    return found, bodies


def _played(row: Row, slow_motion: float) -> Row:
    times = {name: row[name] for name in _TIMES if row.get(name) is not None}
    return row | {name: round(time_s * slow_motion, 6) for name, time_s in times.items()}
