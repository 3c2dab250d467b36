"""Where a shot was taken from, and how steeply it came down."""

from typing import Any

import numpy as np

from hoopsight.analytics.shots.hoops import HOOP_WIDTH_M, Visit
from hoopsight.analytics.shots.throws import Throw
from hoopsight.results.events import Zone
from hoopsight_core import boxes
from hoopsight_core.court import GRAVITY_M_S2, Court, Line
from hoopsight_core.court.view import CourtView
from hoopsight_core.passage import Passage
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import NO_TEAM, Floats

UNKNOWN: dict[str, Any] = {"rim_s": None, "outcome": "unknown", "zone": "unknown", "track_id": None}
TAKE_OFF_S = 0.55
CLOSE_M, LAYUP_M = 3.0, 1.6
FOUL_LINE_M, FOUL_SIDE_M, FOUL_ROOM_M = (-0.45, 1.0), 0.9, 1.5
ROUTINE_S, ROUTINE_M = 1.2, 0.7
STRIDE_M, DRIVE_M_S, LAYUP_S = 0.9, 1.5, 0.65
LINE_SLACK_M = 0.08  # few shoot from just inside the line, and a place is no surer than this
FEET = [JOINT[f"{side}_{part}"] for side in ("left", "right") for part in ("heel", "toe")]
RELEASE_UNDER_RING_M, RELEASE_AHEAD_M = 0.55, 0.3


def take_off(passage: Passage, throw: Throw) -> Floats | None:
    """The shooter's place on the court. In the air, feet seem to be further from the camera."""
    rows = np.arange(*passage.time_s.searchsorted([throw.time_s - TAKE_OFF_S, throw.time_s + 0.02]))
    rows = rows[np.isfinite(passage.court_m[rows, throw.player, 0])]
    if not len(rows):
        return None
    # Before a hole in the track, or a jump cut that went unnoticed, the shooter was elsewhere.
    steps = np.hypot(*np.diff(passage.court_m[rows, throw.player], axis=0).T)
    breaks = np.flatnonzero((np.diff(rows) > 1) | (steps > STRIDE_M))
    rows = rows[breaks.max(initial=-1) + 1 :]
    grounded = rows[passage.time_s[rows] < throw.time_s - 0.3]
    rows = grounded if len(grounded) else rows[:1]
    place = np.median(passage.court_m[rows, throw.player], 0)
    return place + _to_feet(passage, rows[len(rows) // 2], throw.player)


def _to_feet(passage: Passage, row: int, player: int) -> Floats:
    """A box ends at the foot nearest to the camera. The other players tell the floor's scale."""
    xyxy, known = passage.xyxy[row], np.isfinite(passage.court_m[row, :, 0])
    soles = np.column_stack([boxes.centres(xyxy)[:, 0], xyxy[:, 3]])
    view = passage.court and CourtView.through(
        passage.court, passage.court_m[row, known], soles[known]
    )
    if not view:
        return np.zeros(2)
    ends = view.to_court(
        np.array([soles[player], passage.keypoints[row, player, FEET, :2].mean(0)])
    )
    step = ends[1] - ends[0]
    return step if np.hypot(*step) < STRIDE_M else np.zeros(2)


def shooter(passage: Passage, throw: Throw, place: Floats | None) -> dict[str, Any]:
    """A `Shot`'s fields that say who took it, and from where."""
    team = int(passage.team[throw.player])
    found: dict[str, Any] = {"track_id": int(passage.track_id[throw.player])}
    found["team"] = None if team == NO_TEAM else team
    if place is not None and passage.court:
        metres = np.round([*place, basket_distance_m(place, passage.court)], 2).tolist()
        found |= zip(("court_x_m", "court_y_m", "distance_m"), metres, strict=True)
    return found


def zone(passage: Passage, throw: Throw, place: Floats | None, visit: Visit | None) -> Zone:
    if not passage.court or place is None:
        return "two" if visit and _under_hoop(passage, throw, visit) else "unknown"
    court = passage.court
    folded = place * (np.sign(place[0]), 1)
    if court.distances(folded[None], np.array([Line.THREE_POINT]))[0][0] > -LINE_SLACK_M:
        return "three"
    if _free_throw(passage, throw, folded, court, visit.pace if visit else 1):
        return "free_throw"
    distance_m = basket_distance_m(place, court)
    in_lane = abs(place[1]) < court.lane_width_m / 2
    quick = visit and visit.rim_s - throw.time_s < LAYUP_S * visit.pace
    laid_up = distance_m < CLOSE_M + STRIDE_M and (quick or _driving(passage, throw, court))
    return "two" if laid_up or (in_lane and distance_m < CLOSE_M) else "mid_range"


def _driving(passage: Passage, throw: Throw, court: Court) -> bool:
    run = passage.between(throw.time_s - 2 * TAKE_OFF_S, throw.time_s - 0.3)
    places = run.court_m[:, throw.player]
    known = np.isfinite(places[:, 0])
    if known.sum() < 3:
        return False
    distances_m = np.hypot(*(abs(places[known]) - court.basket[:2]).T)
    return bool(np.polyfit(run.time_s[known], distances_m, 1)[0] < -DRIVE_M_S)


def basket_distance_m(place: Floats, court: Court) -> float:
    return float(np.hypot(*(abs(place) - court.basket[:2])))


def _under_hoop(passage: Passage, throw: Throw, visit: Visit) -> bool:
    """Close in the picture may be far in depth, but then the flight is long."""
    row = min(int(passage.time_s.searchsorted(throw.time_s)), len(passage) - 1)
    hoop = visit.hoop[row] if np.isfinite(visit.hoop[row, 0]) else visit.hoop[visit.rows[0]]
    offset = boxes.centres(passage.xyxy[row, throw.player]) - boxes.centres(hoop)
    across_m = abs(offset[0]) / boxes.sizes(hoop)[0] * HOOP_WIDTH_M
    flight_s = (visit.rim_s - throw.time_s) / visit.pace
    return bool(across_m < CLOSE_M and flight_s < 0.85 - 0.25 * (across_m > LAYUP_M))


def _free_throw(passage: Passage, throw: Throw, folded: Floats, court: Court, pace: float) -> bool:
    """On the line, unguarded, and there for a while."""
    behind_m = court.free_throw_x_m - folded[0]
    if not (FOUL_LINE_M[0] < behind_m < FOUL_LINE_M[1] and abs(folded[1]) < FOUL_SIDE_M):
        return False
    routine = passage.between(throw.time_s - ROUTINE_S * pace, throw.time_s - 0.2 * pace).court_m
    own = routine[:, throw.player]
    routine, own = routine[np.isfinite(own[:, 0])], own[np.isfinite(own[:, 0])]
    if not len(own):
        return True
    crowded = (np.linalg.norm(routine - own[:, None], axis=2) < FOUL_ROOM_M).sum(1) > 1
    return bool(crowded.mean() < 0.3 and np.ptp(own, axis=0).max() < ROUTINE_M)


def entry_angle_deg(
    passage: Passage, throw: Throw, visit: Visit, distance_m: float | None
) -> float | None:
    """From the flight's length and time. Without a court, only a view from the side tells it."""
    if not visit.flight or visit.apart[visit.arrival] > 1.5 or visit.rim_s <= throw.time_s:
        return None
    flight_s, (across, down) = visit.rim_s - throw.time_s, visit.flight.velocity(visit.rim_s)
    if distance_m and distance_m > CLOSE_M and abs(np.log(visit.pace)) < 0.25:
        falling = GRAVITY_M_S2 * flight_s / 2 - RELEASE_UNDER_RING_M / flight_s
        angle = np.arctan2(falling, (distance_m - RELEASE_AHEAD_M) / flight_s)
    elif _side_on(passage, throw, visit):
        angle = np.arctan2(down, abs(across))
    else:
        return None
    return round(float(np.degrees(angle)), 1)


def _side_on(passage: Passage, throw: Throw, visit: Visit) -> bool:
    """The ball then crosses the picture without growing or shrinking."""
    flight = passage.between(throw.time_s, visit.rim_s)
    xyxy = flight.balls[flight.ball_seen[:, visit.ball], visit.ball]
    if len(xyxy) < 9:
        return False
    first, _, last = (np.median(part) for part in np.array_split(boxes.sizes(xyxy).min(1), 3))
    crossed = np.ptp(boxes.centres(xyxy)[:, 0]) / last
    return bool(crossed > 10 and abs(np.log(first / last)) < 0.08)
