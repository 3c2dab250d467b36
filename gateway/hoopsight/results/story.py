"""A result folder's events, and the words for them and for who took part."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pyarrow as pa

from hoopsight.results.drawing import label
from hoopsight.results.events import Event
from hoopsight.results.summary import Summary
from hoopsight.results.tables import row_groups, table_path
from hoopsight_core.errors import InputError
from hoopsight_core.types import Kind

# Real seconds shown before and after an event, so that it can be understood.
LEAD_S, TAIL_S = 3.0, 1.5
OTHER = {
    "shot": "nearest defender",
    "pass": "to",
    "rebound": "shot by",
    "turnover": "won by",
    "screen": "for",
}


def read_events(folder: Path) -> list[Event]:
    """In playback seconds. Folders of older versions have none."""
    if not (path := table_path(folder, "events")).exists():
        return []
    try:
        return as_events(row for rows in row_groups(folder, "events") for row in rows.to_pylist())
    except pa.ArrowInvalid as error:
        raise InputError(f"{path} is damaged: {error}") from None


def as_events(rows: Iterable[dict[str, Any]]) -> list[Event]:
    return [Event(**row) for row in rows]


def clip(event: Event, summary: Summary) -> tuple[float, float]:
    """The part of the video that shows an event. One that lasts needs no lead."""
    slow = summary.slow_motion if event.kind in OTHER else 0
    end_s = (event.end_s or event.time_s) + TAIL_S * slow
    return max(0.0, event.time_s - LEAD_S * slow), min(summary.duration_s, end_s)


def title(event: Event) -> str:
    """Such as `Made three`, `Defensive rebound` or `Fast break`."""
    words = {
        "shot": [event.detail, event.zone, "shot" * (event.zone in (None, "unknown", "mid_range"))],
        "spacing": [event.detail],
    }.get(event.kind, [event.detail, event.kind])
    return " ".join(w for w in words if w and w != "unknown").replace("_", " ").capitalize()


class Names:
    def __init__(self, summary: Summary) -> None:
        self._players = {player.track_id: player for player in summary.players}
        self.teams = {
            team.team: team.name or ("Lighter shirts", "Darker shirts")[team.team]
            for team in summary.teams
        }

    def player(self, track_id: int, kind: Kind = Kind.PLAYER) -> str:
        known = self._players.get(track_id)
        number, name = (known.number, known.name) if known else (None, None)
        return " ".join(filter(None, [label(track_id, kind, number), name]))

    def team_of(self, track_id: int | None) -> int | None:
        return self._players[track_id].team if track_id in self._players else None
