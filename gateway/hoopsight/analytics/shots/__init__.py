"""Finds attempts: a ball that comes down on a hoop, or a clear release whose end is not seen."""

from hoopsight.analytics.body.release import releases
from hoopsight.analytics.shots import placing
from hoopsight.analytics.shots.hoops import Visit, visits
from hoopsight.analytics.shots.outcome import judge
from hoopsight.analytics.shots.throws import CLEAR_FORM, Throw, launch, throws
from hoopsight.analytics.shots.unseen import flies_out_of_sight
from hoopsight.results.events import Shot
from hoopsight_core.passage import Passage

FAINT_FORM = 0.15
MIN_ARC_S, MAX_FLIGHT_S, SAME_SHOT_S = 0.28, 2.2, 0.6
CONTACT, AIR_BALL, ARC = 1.0, 2.4, 1.0  # hoop widths: from the ring, and above it


def find_shots(passage: Passage) -> list[Shot]:
    """By time, in real seconds."""
    if len(passage) < 3:
        return []
    thrown = throws(passage, releases(passage, FAINT_FORM))
    shots: list[Shot] = []
    busy: list[tuple[float, float]] = []
    taken: list[Visit] = []
    for visit in sorted(visits(passage), key=_doubt):
        if visit.apart.min() > AIR_BALL or any(map(visit.overlaps, taken)):
            continue
        launch_s, throw = _thrower(passage, thrown, visit)
        shot = _shot(passage, throw, visit, launch_s)
        new = all((shot.release_s, shot.track_id) != (s.release_s, s.track_id) for s in shots)
        if new and _attempt(visit, throw, shot):
            shots.append(shot)
            taken.append(visit)
            busy.append((shot.release_s - SAME_SHOT_S, visit.time_s[-1] + SAME_SHOT_S))
    for throw in sorted(thrown, key=lambda throw: -throw.form):
        if not any(a < throw.time_s < b for a, b in busy) and flies_out_of_sight(passage, throw):
            shots.append(_shot(passage, throw, None, throw.time_s))
            busy.append((throw.time_s - 2 * SAME_SHOT_S, throw.time_s + 2 * SAME_SHOT_S))
    return sorted(shots, key=lambda shot: shot.release_s)


def _doubt(visit: Visit) -> float:
    return float(visit.apart.min() + 0.7 * (not visit.flight) + 1 / len(visit.rows))


def _thrower(passage: Passage, thrown: list[Throw], visit: Visit) -> tuple[float, Throw | None]:
    """The last to let go. Of those who touched the ball together, the one who had it."""
    launch_s, rose, near = launch(passage, visit.ball, visit.rows[visit.arrival])
    earliest_s = launch_s - SAME_SHOT_S * max(1, visit.pace)
    if not rose:
        earliest_s = min(earliest_s, visit.rim_s - MAX_FLIGHT_S * visit.pace)
    possible = [throw for throw in thrown if earliest_s < throw.time_s < visit.rim_s + 0.1]
    held_s = max((t.time_s for t in possible if t.hold > 0.55 and t.ball == visit.ball), default=0)

    def merit(throw: Throw) -> float:
        age = (visit.rim_s - throw.time_s) / visit.pace
        form = throw.form if throw.ball is not None else throw.form / 2
        other_ball = throw.ball not in (None, visit.ball)
        return form - 0.5 * other_ball + 0.7 * throw.hold + 0.4 * (throw.rise > 1) - 0.9 * age

    fallback = None if near is None else Throw(launch_s, near, visit.ball)
    throw = max((t for t in possible if t.time_s > held_s - 0.2), key=merit, default=fallback)
    return throw.time_s if throw else launch_s, throw


def _attempt(visit: Visit, throw: Throw | None, shot: Shot) -> bool:
    arc, nearest = -visit.down[: visit.arrival + 1].min(), visit.apart[visit.arrival]
    form = throw.form if throw else 0
    if throw and arc > ARC and visit.rim_s - throw.time_s < MIN_ARC_S * min(1, visit.pace):
        return False
    if shot.outcome == "made":
        return bool(throw or arc > ARC or (arc > -0.3 and nearest < CONTACT))
    if visit.bounced and nearest < CONTACT:
        return True
    if shot.outcome == "unknown" and not throw and not (visit.flight and arc > 1.5 * ARC):
        return False
    if nearest < CONTACT:
        # A ball that is carried or passed across the hoop, as the camera sees it, has no arc.
        laid_up = throw and shot.rim_s and shot.rim_s - throw.time_s < 0.6 * visit.pace
        drops = visit.down[visit.arrival :].max() > 0.8 or shot.outcome == "unknown"
        return bool(arc > ARC or (arc > -0.2 and drops and (laid_up or form > CLEAR_FORM)))
    lone = not throw and visit.flight and visit.flight.start_s < visit.rim_s - 0.8 * visit.pace
    reached = visit.down[visit.arrival :].max() > -0.5 or visit.apart.min() < 1.5
    return bool(
        reached and nearest < AIR_BALL and arc > ARC and (form > FAINT_FORM or arc > 2 or lone)
    )


def _shot(passage: Passage, throw: Throw | None, visit: Visit | None, release_s: float) -> Shot:
    found = dict(placing.UNKNOWN)
    if visit:
        found["outcome"], found["score"] = judge(visit)
        found["rim_s"], release_s = visit.rim_s, min(release_s, visit.rim_s)
    if throw:
        place = placing.take_off(passage, throw)
        found |= placing.shooter(passage, throw, place)
        found["zone"] = placing.zone(passage, throw, place, visit)
    if throw and visit:
        distance_m = found.get("distance_m")
        found["entry_angle_deg"] = placing.entry_angle_deg(passage, throw, visit, distance_m)
    return Shot(release_s=release_s, **found)
