"""The ball's true flights onto the rims."""

from collections.abc import Sequence

import numpy as np

from hoopsight.results.events import Shot
from hoopsight.results.rig import Arc
from hoopsight_core.court import BALL_RADIUS_M, GRAVITY_M_S2
from hoopsight_core.types import Floats
from hoopsight_fusion.body import norm
from hoopsight_fusion.offline.footage import spread

MAX_GAP_S, LEAD_S, MIN_SPAN_S, MAX_UNSEEN_S = 0.5, 0.25, 0.25, 0.5
MIN_POINTS, ON_ARC_M = 5, 0.08
AT_RIM_M, MIN_THROW_M = 1.0, 0.8
SAME_SHOT_S = 0.35


def find_arcs(time_s: Floats, ball_m: Floats, rims_m: Floats, slow_motion: float) -> list[Arc]:
    """From playback times and points with z up. Each stay above the rings is at most one arc."""
    if not len(rims_m):
        return []
    real_s, arcs = time_s / slow_motion, []
    high = np.flatnonzero(ball_m[:, 2] > rims_m[:, 2].min() + BALL_RADIUS_M)
    for stay in np.split(high, np.flatnonzero(np.diff(real_s[high]) > MAX_GAP_S) + 1):
        if len(stay):
            rows = slice(real_s.searchsorted(real_s[stay[0]] - LEAD_S), stay[-1] + 1)
            if arc := _arc(real_s[rows], ball_m[rows], rims_m):
                arcs.append(arc.model_copy(update={"rim_s": round(arc.rim_s * slow_motion, 4)}))
    return arcs


def with_true_angles(shots: Sequence[Shot], arcs: Sequence[Arc], slow_motion: float) -> list[Shot]:
    def measured(shot: Shot) -> Shot:
        own = [a for a in arcs if abs(a.rim_s - (shot.rim_s or np.inf)) < SAME_SHOT_S * slow_motion]
        return shot.model_copy(update={"entry_angle_deg": own[0].entry_angle_deg}) if own else shot

    return list(map(measured, shots))


def _arc(time_s: Floats, ball_m: Floats, rims_m: Floats) -> Arc | None:
    """With gravity taken out a flight is a straight line, which any two of its points give."""
    since_s = time_s - time_s[0]
    straight = ball_m + np.outer(since_s**2, (0, 0, GRAVITY_M_S2 / 2))
    tried = spread(np.arange(len(since_s), dtype=float), 24).astype(int)
    a, b = (tried[end] for end in np.triu_indices(len(tried), 1))
    if len(since_s) < MIN_POINTS:
        return None
    slopes = (straight[b] - straight[a]) / (since_s[b] - since_s[a])[:, None]
    lines = straight[a, None] + slopes[:, None] * (since_s - since_s[a, None])[..., None]
    on_line = norm(lines - straight) < ON_ARC_M
    # What follows the first flight is its bounce, so the flight must begin away from the rim.
    afar = norm(ball_m[:, None, :2] - rims_m[:, :2]).min(1) > MIN_THROW_M
    own = on_line[np.argmax(on_line.sum(1) * (on_line & afar).any(1))]
    if own.sum() < MIN_POINTS or np.ptp(since_s[own]) < MIN_SPAN_S or not afar[own].any():
        return None
    velocity, start = np.polyfit(since_s[own], straight[own], 1)
    apex_m = start[2] + velocity[2] ** 2 / (2 * GRAVITY_M_S2)
    rim = rims_m[norm(rims_m - ball_m[own][-1]).argmin()]
    if apex_m <= rim[2]:
        return None
    falling = np.sqrt(2 * GRAVITY_M_S2 * (apex_m - rim[2]))
    at_s, across = (velocity[2] + falling) / GRAVITY_M_S2, complex(*velocity[:2])
    miss = (complex(*(start - rim)[:2]) + across * at_s) * np.exp(-1j * np.angle(across))
    if abs(miss) > AT_RIM_M or at_s - since_s[own][-1] > MAX_UNSEEN_S:
        return None
    return Arc(
        rim_s=time_s[0] + at_s,
        apex_m=round(apex_m, 2),
        entry_angle_deg=round(np.degrees(np.arctan2(falling, abs(across))), 1),
        entry_speed_m_s=round(np.hypot(falling, abs(across)), 2),
        depth_m=round(miss.real, 3),
        left_right_m=round(-miss.imag, 3),
    )
