"""The game as plain data: what `charts.js` draws, and the box score's rows."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np

from hoopsight.analytics.tactics.box_score import box_score
from hoopsight.results.drawing import Look
from hoopsight.results.events import Event
from hoopsight.results.story import OTHER, Names, clip, title
from hoopsight.results.summary import Summary
from hoopsight_core.court import COURTS, Court
from hoopsight_core.types import Kind

LINES_A_TEAM = 15
MEASURES = {"spacing": "spacing {:.1f} m", "shot": "{:.1f} m away", "pass": "{:.1f} m"}


def chart_data(summary: Summary, events: Sequence[Event]) -> dict[str, Any]:
    """JSON for the charts, laid out in `docs/game.md`. What is not known is left out."""
    names, look = Names(summary), Look.of(summary)
    catches = {(e.track_id, e.time_s): _place(e) for e in events if e.kind == "possession"}
    marks = []
    for event in (event for event in events if event.kind != "possession"):
        caught = catches.get((event.other_track_id, event.end_s or 0))
        mark = {
            "kind": event.kind,
            "title": title(event),
            "time": round(event.time_s, 2),
            "end": None if event.kind in OTHER else round(event.end_s or event.time_s, 2),
            "play": round(clip(event, summary)[0], 2),
            "player": event.track_id,
            "other": event.other_track_id,
            "team": event.team,
            "outcome": event.detail if event.kind == "shot" else None,
            "at": _place(event) if event.kind in ("shot", "pass") else None,
            "to": caught if event.kind == "pass" else None,
            "note": _note(event, names) or None,
        }
        marks.append({key: value for key, value in mark.items() if value is not None})
    involved = {e.track_id for e in events} | {e.other_track_id for e in events}
    return {
        "duration": summary.duration_s,
        "court": court_data(COURTS[summary.court]) if summary.court else None,
        "teams": [{"name": names.teams[t.team], "colour": _css(t.colour)} for t in summary.teams],
        "players": {
            track_id: person_data(names, look, track_id)
            for track_id in sorted(each for each in involved if each is not None)
        },
        "events": marks,
    }


def person_data(names: Names, look: Look, track_id: int) -> dict[str, Any]:
    team = names.team_of(track_id)
    colour = _css(look.colour(track_id, Kind.PLAYER, team))
    return {"name": names.player(track_id), "team": team, "colour": colour}


def box_tables(summary: Summary, events: Sequence[Event]) -> list[dict[str, Any]]:
    """A table for each team, and one for those of no known team."""
    names, lines = Names(summary), box_score(summary.shots, events, summary.slow_motion)
    ranked = sorted(lines, key=lambda who: (-lines[who]["points"], -lines[who].total()))
    tables = []
    for team, name in (*names.teams.items(), (None, "Team unknown" if names.teams else "Players")):
        members = [who for who in ranked if names.team_of(who) == team]
        shown = [who for who in members if who is not None][:LINES_A_TEAM]
        rows = [(names.player(who), lines[who]) for who in shown]
        for caption, whom in (("Others", set(members) - set(shown)), ("Total", set(members))):
            if whom and (caption == "Others" or len(rows) > 1):
                rows.append((caption, sum((lines[who] for who in whom), Counter[str]())))
        if rows:
            tables.append({"name": name, "rows": rows})
    return tables


def _note(event: Event, names: Names) -> str:
    parts = []
    if event.other_track_id is not None:
        parts.append(f"{OTHER[event.kind]} {names.player(event.other_track_id)}")
    if event.distance_m is not None and event.kind in MEASURES:
        parts.append(MEASURES[event.kind].format(event.distance_m))
    return ", ".join(parts)


def _place(event: Event) -> list[float] | None:
    x, y = event.court_x_m, event.court_y_m
    return None if x is None or y is None else [round(x, 1), round(y, 1)]


def court_data(court: Court) -> dict[str, Any]:
    lines = (cv2.approxPolyDP(line.astype(np.float32), 0.01, False) for line in court.lines())
    return {
        "half": court.half.round(2).tolist(),
        "basket": round(float(court.basket[0]), 2),
        "lines": [line[:, 0].astype(float).round(2).tolist() for line in lines],
    }


def _css(colour: Sequence[int]) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
