"""What happened in a game. Analyses give real seconds, and results hold playback seconds."""

from typing import Literal

import pyarrow as pa
from pydantic import BaseModel

from hoopsight.results.form import Form

Outcome = Literal["made", "missed", "unknown"]
Zone = Literal["two", "mid_range", "three", "free_throw", "unknown"]
EventKind = Literal[
    "shot", "possession", "pass", "rebound", "turnover", "screen", "spacing", "defence"
]

_WHEN = {"frame": pa.int64(), "time_s": pa.float64()}
_SPAN, _WHO = _WHEN | {"end_s": pa.float64()}, {"track_id": pa.int64()}
FINDINGS = {
    "events": pa.schema(
        _SPAN
        | {"kind": pa.string()}
        | _WHO
        | {"other_track_id": pa.int64(), "team": pa.int32()}
        | dict.fromkeys(("detail", "zone"), pa.string())
        | dict.fromkeys(("court_x_m", "court_y_m", "distance_m", "score"), pa.float32())
    ),
    "actions": pa.schema(_SPAN | _WHO | {"action": pa.string(), "score": pa.float32()}),
    "angles": pa.schema(
        _WHEN
        | _WHO
        | {"joint": pa.string()}
        | dict.fromkeys(("raw_deg", "angle_deg", "velocity_deg_s"), pa.float32())
        | {"reliable": pa.bool_()}
    ),
}


class Shot(BaseModel):
    """An attempt. `score` is how sure its outcome is."""

    release_s: float
    rim_s: float | None
    outcome: Outcome
    zone: Zone
    track_id: int | None
    team: int | None = None
    court_x_m: float | None = None
    court_y_m: float | None = None
    distance_m: float | None = None
    entry_angle_deg: float | None = None
    score: float | None = None
    form: Form | None = None


class Event(BaseModel):
    """`detail`, `other_track_id` and `distance_m` mean what `docs/game.md` says for each kind."""

    kind: EventKind
    time_s: float
    end_s: float | None = None
    track_id: int | None = None
    other_track_id: int | None = None
    team: int | None = None
    detail: str | None = None
    zone: Zone | None = None
    court_x_m: float | None = None
    court_y_m: float | None = None
    distance_m: float | None = None
    score: float | None = None
