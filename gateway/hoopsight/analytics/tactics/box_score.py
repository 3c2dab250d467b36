"""The box score."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from hoopsight.results.events import Event, Shot

POINTS = {"free_throw": 1, "two": 2, "mid_range": 2, "three": 3, "unknown": 0}
COLUMN = {"mid_range": "two", "unknown": "unplaced"}
ASSIST_S = 3.0  # from the catch to the release


def box_score(
    shots: Sequence[Shot], events: Sequence[Event], slow_motion: float = 1.0
) -> dict[int | None, Counter[str]]:
    """Counts by track, under None for shots by nobody known. Lines add up to a team's.

    A shot counts as made or missed in `two`, `three`, `free_throw` or `unplaced`, or as `unjudged`.
    An unplaced make has no `points`, since they would be a guess.
    """
    lines: defaultdict[int | None, Counter[str]] = defaultdict(Counter)
    passes = defaultdict(list)
    for event in events:
        if event.kind in ("pass", "rebound", "turnover", "screen"):
            lines[event.track_id][event.kind] += 1
        if event.kind == "pass":
            passes[event.other_track_id].append(event)
        elif event.kind == "turnover":
            lines[event.other_track_id]["steal"] += 1
        elif event.detail == "offensive":
            lines[event.track_id]["offensive_rebound"] += 1
    earlier_s = -float("inf")
    for shot in sorted(shots, key=lambda shot: shot.release_s):
        line, column = lines[shot.track_id], COLUMN.get(shot.zone, shot.zone)
        line["unjudged" if shot.outcome == "unknown" else f"{column}_{shot.outcome}"] += 1
        if shot.outcome == "made":
            line["points"] += POINTS[shot.zone]
            since_s = max(earlier_s, shot.release_s - ASSIST_S * slow_motion)
            fed = [p for p in passes[shot.track_id] if since_s < (p.end_s or 0) <= shot.release_s]
            if fed and shot.zone != "free_throw":
                lines[fed[-1].track_id]["assist"] += 1
        earlier_s = shot.release_s
    return dict(lines)
