"""The events, brought into line with the corrected shots, people and court."""

from bisect import bisect_right
from math import dist

import numpy as np

from hoopsight.analytics.tactics.exchanges import TAKE_OFF_S
from hoopsight.analytics.tactics.floor import known
from hoopsight.corrections.analysis import Row
from hoopsight.corrections.draft import Draft
from hoopsight.results.events import FINDINGS, Shot
from hoopsight_core.types import Floats

SHOT_OR_PASS_S, NEAR_S = 0.5, 0.2
_BLANK = dict.fromkeys(FINDINGS["events"].names)
_OF_SHOT = {"track_id", "team", "zone", "court_x_m", "court_y_m", "score"}


def corrected_events(draft: Draft) -> list[Row]:
    """In order of time. Attacks, defences and screens are not looked for again."""
    summary, found = draft.analysis.summary, draft.analysis.events
    original = {shot.release_s: shot for shot in summary.shots}
    releases = sorted(original)
    added = [shot for at_s, shot in draft.shots.items() if at_s not in original]
    shot_rows = {row["time_s"]: row for row in found if row["kind"] == "shot"}
    rows = [
        shot_rows[at_s]
        if shot is original.get(at_s) and at_s in shot_rows and not draft.touched
        else _shot(draft, shot, original.get(at_s), shot_rows.get(at_s))
        for at_s, shot in draft.shots.items()
    ]
    for row in found:
        if row["kind"] == "shot":
            continue
        new: Row | None = _of_people(draft, row)
        assert new
        if row["kind"] in ("pass", "turnover"):
            new = _exchange(draft, new, new is not row, added)
        elif row["kind"] == "rebound" and (after := bisect_right(releases, row["time_s"])):
            new = _rebound(new, draft.shots.get(releases[after - 1]), new is not row, original)
        elif row["kind"] == "screen" and new["track_id"] == new["other_track_id"]:
            new = None
        if new:
            rows.append(new)
    rows.sort(key=lambda row: row["time_s"])
    return _surveyed(draft, rows) if draft.surveys else rows


def _of_people(draft: Draft, row: Row) -> Row:
    """The row itself, if it is about nobody who was corrected."""
    if draft.touched.isdisjoint((row["track_id"], row["other_track_id"])):
        return row
    person = draft.people.person(row["track_id"], row["time_s"])
    other = draft.people.person(row["other_track_id"], _other_s(row))
    return row | {"track_id": person, "other_track_id": other, "team": draft.team_of(person)}


def _shot(draft: Draft, shot: Shot, original: Shot | None, row: Row | None) -> Row:
    summary = draft.analysis.summary
    frame = int(shot.release_s / summary.duration_s * summary.frames + 1e-3)
    row = row or _BLANK | {"kind": "shot", "frame": frame, "time_s": shot.release_s}
    defender = draft.people.person(row["other_track_id"], shot.release_s)
    shooter = original and draft.people.person(original.track_id, shot.release_s)
    guarded = shooter == shot.track_id and {draft.team_of(defender), shot.team} == {0, 1}
    return row | {
        **shot.model_dump(include=_OF_SHOT),
        "end_s": shot.rim_s,
        "detail": shot.outcome,
        "other_track_id": defender if guarded else None,
        "distance_m": row["distance_m"] if guarded else None,
    }


def _exchange(draft: Draft, row: Row, changed: bool, added: list[Shot]) -> Row | None:
    """A pass to an opponent is a turnover, and the reverse. One that was a shot is neither."""
    person, other = row["track_id"], row["other_track_id"]
    within_s = SHOT_OR_PASS_S * draft.analysis.summary.slow_motion
    if any(s.track_id == person and abs(s.release_s - row["time_s"]) < within_s for s in added):
        return None
    if not changed or person == other:
        return None if changed else row
    if {draft.team_of(person), draft.team_of(other)} == {0, 1}:
        return row | {"kind": "turnover", "end_s": None, "distance_m": None}
    return row | {"kind": "pass", "end_s": row["end_s"] or row["time_s"]}


def _rebound(row: Row, shot: Shot | None, changed: bool, original: dict[float, Shot]) -> Row | None:
    if shot and shot is original[shot.release_s] and not changed:
        return row
    if not shot or shot.outcome == "made":
        return None
    side = "offensive" if shot.team == row["team"] else "defensive"
    sided = None not in (shot.team, row["team"])
    return row | {"other_track_id": shot.track_id, "detail": side if sided else None}


def _other_s(row: Row) -> float:
    return (row["end_s"] if row["kind"] == "pass" else None) or row["time_s"]


def _surveyed(draft: Draft, rows: list[Row]) -> list[Row]:
    """With the places and distances that the calibrations give."""
    slow = draft.analysis.summary.slow_motion
    wanted: dict[int, list[tuple[int, int, float]]] = {}
    for index, row in enumerate(rows):
        lead_s = TAKE_OFF_S * slow * (row["kind"] == "shot")
        ends = (row["track_id"], row["time_s"]), (row["other_track_id"], _other_s(row))
        for end, (person, time_s) in enumerate(ends):
            if person is not None and draft.surveyed(row["time_s"]):
                wanted.setdefault(person, []).append((index, end, time_s - lead_s))
    places = np.full((len(rows), 2, 2), np.nan)
    for person, asked in wanted.items():
        indexes, sides, times = map(np.array, zip(*asked, strict=True))
        places[indexes, sides] = _places(draft, person, times, NEAR_S * slow)
    moved = []
    for row, (place, other) in zip(rows, places.tolist(), strict=True):
        if draft.surveyed(row["time_s"]):
            if row["kind"] in ("shot", "pass"):
                row = row | {"distance_m": known(dist(place, other))}
            if row["kind"] != "shot" and row["track_id"] is not None:
                row = row | {"court_x_m": known(place[0]), "court_y_m": known(place[1])}
        moved.append(row)
    return moved


def _places(draft: Draft, person: int, times: Floats, within_s: float) -> Floats:
    places = np.full((len(times), 2), np.nan)
    for piece in draft.people.pieces(person):
        trail = draft.analysis.trail(piece.track_id).between(piece.start_s, piece.end_s)
        if len(trail.time_s):
            rows = trail.time_s.searchsorted(times).clip(0, len(trail.time_s) - 1)
            near = np.flatnonzero(abs(trail.time_s[rows] - times) < within_s)
            near = near[np.argsort(rows[near])]
            places[near] = draft.placed(*(column[rows[near]] for column in trail))
    return places
