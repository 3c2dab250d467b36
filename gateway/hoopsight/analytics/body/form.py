"""Measures the form of shots."""

from collections.abc import Sequence

import numpy as np

from hoopsight.analytics.body.angles import Angles
from hoopsight.analytics.body.attempt import FLIGHT_S, Attempt
from hoopsight.analytics.body.bodies import SIDES, Bodies
from hoopsight.analytics.body.feedback import advise
from hoopsight.analytics.body.launch import Launch, odd_pace
from hoopsight.analytics.body.release import LEAST_PUSH_DEG, Stroke, strokes
from hoopsight.results.events import Shot
from hoopsight.results.form import Curves, Form, Phases, Series
from hoopsight_core.arrays import length, spans
from hoopsight_core.passage import Passage
from hoopsight_core.types import Floats

MATCH_S, LEAST_CONFIDENCE = 0.4, 0.15  # the ball has already shown that it is a shot
DIP_S, LEAD_IN_S, ACTION_S, FLIGHT_AFTER_S, NEAR_S = 1.2, 0.7, 0.5, 0.7, 0.07
CURVE_S, CURVE_POINTS = (-1.0, 0.6), 50
# In body heights.
LEAST_DIP, CLEAR_DIP, FLOOR_SLACK, RUN_UP = 0.015, 0.04, 0.09, 0.55
FACE, HAND_UP = 0.06, 0.13  # above the shoulder


def forms(
    passage: Passage, bodies: Bodies, angles: Angles, shots: Sequence[Shot]
) -> list[Form | None]:
    """One for each shot, in real seconds. None where the shooter's arm was not seen to shoot."""
    found = [s for s in strokes(bodies) if s.confidence >= LEAST_CONFIDENCE] if shots else []
    chosen = (_stroke_of(shot, found, passage, bodies) for shot in shots)
    attempts = [Attempt(passage, bodies, angles, stroke) if stroke else None for stroke in chosen]
    launches = [
        attempt.launch(shot.rim_s or shot.release_s + FLIGHT_S) if attempt else None
        for attempt, shot in zip(attempts, shots, strict=True)
    ]
    pace = odd_pace(launches)
    return [
        _measure(attempt, shot, launch, pace) if attempt else None
        for attempt, shot, launch in zip(attempts, shots, launches, strict=True)
    ]


def _stroke_of(shot: Shot, found: list[Stroke], passage: Passage, bodies: Bodies) -> Stroke | None:
    strip = bodies.strip
    apart = {
        stroke: abs(stroke.time_s - shot.release_s)
        for stroke in found
        if passage.track_id[strip.who[stroke.row]] == shot.track_id
    }
    return min((s for s in apart if apart[s] <= MATCH_S), key=apart.__getitem__, default=None)


def _measure(attempt: Attempt, shot: Shot, launch: Launch | None, pace: float | None) -> Form:
    second = 1 / (pace or 1)  # of life, in the video
    time_s, release = attempt.time_s, attempt.release
    (dip, knee), set_point, lowered = _dip(attempt, second), _set_point(attempt), _lowered(attempt)
    elbow, hips = attempt.angle("elbow"), attempt.both("hip").mean(1)
    begun = attempt.start if dip is None else min(dip, attempt.start)
    finish_s = time_s[attempt.end] + 0.1 * second
    push = slice(attempt.start, attempt.end + 1)
    action = attempt.within(min(time_s[attempt.start], -ACTION_S * second), finish_s)

    floor, jump, drift = _footwork(attempt, begun, second)
    forward, up = (attempt.both("shoulder").mean(1) - hips)[release]
    measures = {
        "knee_at_dip_deg": knee,
        "elbow_at_set_deg": np.nan if set_point is None else elbow[set_point],
        "elbow_at_release_deg": np.interp(0, time_s, elbow),
        "elbow_at_finish_deg": _most(elbow[attempt.within(0, finish_s + 0.1 * second)]),
        "release_height": attempt.joint("wrist")[release, 1] - floor,
        "jump_height": jump,
    }
    for joint in ("shoulder", "elbow", "wrist"):
        measures[f"{joint}_range_deg"] = np.ptp(_whole(attempt.angle(joint)[action]))
    square_on = attempt.view in ("side", "3d")
    if square_on:
        measures["lean_deg"] = np.degrees(np.arctan2(forward, up))
        measures["release_angle_deg"] = launch.angle_deg if launch else np.nan
        measures["drift"] = drift
    if attempt.solid:
        measures["height_m"] = attempt.height
        for name in ("release_height", "jump_height"):
            measures[f"{name}_m"] = measures[name] * attempt.height
    else:
        measures["height_px"] = round(attempt.height)
    if not pace:
        measures["release_time_s"] = np.nan if dip is None else -time_s[dip]
        measures["hold_s"] = np.nan if lowered is None else time_s[lowered]
        measures["peak_extension_deg_s"] = _whole(attempt.velocity("elbow")[push]).max()
        for joint in ("wrist", "elbow") if attempt.view != "front" else ():
            speeds = length(np.gradient(attempt.joint(joint), time_s, axis=0))
            measures[f"peak_{joint}_speed"] = _whole(speeds[action]).max()

    lag_s = attempt.release_s - shot.release_s
    dip_s, set_s, lowered_s = (
        None if at is None else round(float(time_s[at] + lag_s), 3)
        for at in (dip, set_point, lowered)
    )
    run_up = hips[attempt.within(-0.6 * second, 0.1 * second), 0]
    form = Form(
        hand=SIDES[attempt.side],
        view=attempt.view,
        pace=pace,
        on_the_move=_most(run_up) - _least(run_up) > RUN_UP,
        phases=Phases(
            dip_s=dip_s, set_s=set_s, release_s=round(lag_s, 3), follow_through_s=lowered_s
        ),
        curves=_curves(attempt, lag_s, second),
        **{
            name: round(float(value), 1 if "_deg" in name else 3)  # type: ignore[arg-type]
            for name, value in measures.items()
            if np.isfinite(value)
        },
    )
    return form.model_copy(update={"feedback": advise([form])})


def _dip(attempt: Attempt, second: float) -> tuple[int | None, float]:
    """When the hips were lowest over the feet, as every view shows, and the knee's angle."""
    frames = attempt.within(-DIP_S * second, 0)
    legs = np.fmax(*(attempt.both("hip") - attempt.both("ankle"))[frames, :, 1].T)
    seen_s = attempt.time_s[frames][np.isfinite(legs)]
    if not len(seen_s):
        return None, np.nan
    # The last dip counts, not a deeper stoop or stride before it.
    floor = np.fmin.accumulate(legs[::-1])[::-1]
    before = (legs > floor + LEAST_DIP) & (floor < np.nanmax(legs) - CLEAR_DIP)
    # Of a long crouch, the end: the legs start to drive there.
    low = int(np.flatnonzero(legs <= floor[np.flatnonzero(before).max(initial=0)] + 0.004)[-1])
    sunk, risen = (np.nanmax(part) - legs[low] for part in (legs[: low + 1], legs[low:]))
    if sunk < CLEAR_DIP and seen_s[0] > -LEAD_IN_S * second:
        return None, np.nan  # the real dip may have come before the player was seen
    if risen < LEAST_DIP:
        return None, _least(attempt.knee()[frames])
    dip = frames.start + low
    return dip, _least(attempt.knee()[attempt.around(dip, NEAR_S * second)])


def _set_point(attempt: Attempt) -> int | None:
    """Where the last push starts; in one flowing motion, where the wrist passes the face."""
    elbow = attempt.angle("elbow")
    if (
        attempt.start >= attempt.release
        or elbow[attempt.end] - elbow[attempt.start] < LEAST_PUSH_DEG
    ):
        return None
    above = (attempt.joint("wrist") - attempt.joint("shoulder"))[attempt.start : attempt.release, 1]
    return attempt.start + int(np.argmax(above >= FACE))


def _lowered(attempt: Attempt) -> int | None:
    """When the follow-through ends. None if the hand is last seen still up."""
    above = (attempt.joint("wrist") - attempt.joint("shoulder"))[attempt.end :, 1]
    down = [span.start for span in spans(above < HAND_UP) if span.stop - span.start > 1]
    if not down or np.isfinite(above[: down[0] + 1]).mean() < 0.7:
        return None
    return attempt.end + down[0]


def _footwork(attempt: Attempt, begun: int, second: float) -> tuple[float, float, float]:
    """The floor's level, how far the toes rose from it, and how far forward they landed."""
    time_s, (forward, sole) = attempt.time_s, attempt.both("toe").mean(1).T
    floor = _least(sole[attempt.within(time_s[begun] - 0.15 * second, time_s[begun] + 1e-6)])
    flight = attempt.within(time_s[begun], FLIGHT_AFTER_S * second)
    rising = sole[flight.start : attempt.within(0, 0.3 * second).stop]
    if np.isnan(floor + _most(rising) + _most(sole[flight])):
        return floor, np.nan, np.nan
    top = flight.start + int(np.nanargmax(rising))
    falling = sole[top : flight.stop]
    landed = top + int(np.argmax(falling <= np.nanmin(falling) + 0.01))
    # A landing at another level is a moving camera, or one that was not seen.
    if abs(sole[landed] - floor) > FLOOR_SLACK or landed == len(sole) - 1:
        return floor, np.nan, np.nan
    ground = (floor + sole[landed]) / 2 if landed > top else floor
    return floor, max(0.0, sole[top] - ground), forward[landed] - forward[begun]


def _least(values: Floats) -> float:
    """NaN unless most of the values were seen."""
    seen = values[np.isfinite(values)]
    return float(seen.min()) if len(seen) > len(values) / 2 else np.nan


def _whole(values: Floats) -> Floats:
    """What was seen of a movement, if that is nearly all of it. Otherwise one NaN."""
    seen = values[np.isfinite(values)]
    return seen if len(seen) > 0.8 * len(values) else np.array([np.nan])


def _most(values: Floats) -> float:
    return -_least(-values)


def _curves(attempt: Attempt, lag_s: float, second: float) -> Curves:
    frames = attempt.within(*(limit * second for limit in CURVE_S))
    frames = slice(frames.start, frames.stop, (frames.stop - frames.start) // CURVE_POINTS + 1)

    def series(values: Floats, digits: int) -> Series:
        return [None if np.isnan(v) else round(v, digits) for v in values[frames].tolist()]

    wrist, elbow = (attempt.joint(part) - attempt.joint("shoulder") for part in ("wrist", "elbow"))
    if attempt.view == "front":
        wrist[:, 0] = elbow[:, 0] = np.nan
    return Curves(
        time_s=(attempt.time_s[frames] + lag_s).round(3).tolist(),
        elbow_deg=series(attempt.angle("elbow"), 1),
        shoulder_deg=series(attempt.angle("shoulder"), 1),
        knee_deg=series(attempt.knee(), 1),
        wrist_forward=series(wrist[:, 0], 3),
        wrist_up=series(wrist[:, 1], 3),
        elbow_forward=series(elbow[:, 0], 3),
        elbow_up=series(elbow[:, 1], 3),
    )
