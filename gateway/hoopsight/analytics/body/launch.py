"""The ball's first moments in the air: its angle, and how fast the video plays."""

from typing import NamedTuple

import numpy as np

from hoopsight.analytics.body.bodies import length
from hoopsight_core.types import Floats

GRAVITY_M_S2, USUAL_HEIGHT_M = 9.81, 1.8
LEAST_POINTS = 5
# In body heights: how near the flight starts to the wrist, keeps to a parabola, and how far it sags
# from a line before its gravity is believed.
NEAR, SCATTER, SAG = 0.45, 0.035, 0.08
REACH = 2.0  # further away, perspective bends the flight
LEAST_PACE, MOST_PACE = 0.62, 1.45  # between these, a player's unknown height may explain it


class Launch(NamedTuple):
    angle_deg: float
    pace: float  # NaN where too little of the flight was seen


def launch(time_s: Floats, balls: Floats, wrist: Floats) -> Launch | None:
    """From (n, B, 2) balls, forward and up in body heights, at these times after the release."""
    for ball in balls.swapaxes(0, 1):
        distance = length(ball - wrist)
        flying = (distance < REACH) & (np.cumsum(distance >= REACH) < 2) & (time_s > 0)
        flying &= ball[:, 1] > wrist[1]
        for _ in range(3):
            if flying.sum() < LEAST_POINTS:
                break
            terms = np.polyfit(time_s[flying], ball[flying], 2)
            misfit = length(np.vander(time_s, 3) @ terms - ball)
            if misfit[flying].max() > 2 * SCATTER:
                flying &= misfit < max(2 * SCATTER, np.percentile(misfit[flying], 80))
            elif length(terms[2] - wrist) < NEAR and terms[1, 1] > 0:
                return _read(terms, float(np.ptp(time_s[flying])))
            else:
                break
    return None


def _read(terms: Floats, seen_s: float) -> Launch:
    forward, up = terms[1]
    fall = -2 * terms[0, 1]
    pace = np.sqrt(fall * USUAL_HEIGHT_M / GRAVITY_M_S2) if fall * seen_s**2 / 8 > SAG else np.nan
    return Launch(float(np.degrees(np.arctan2(up, abs(forward)))), float(pace))


def odd_pace(launches: list[Launch | None]) -> float | None:
    """What one passage's flights agree on, unless that is about life's own speed."""
    paces = [found.pace for found in launches if found and np.isfinite(found.pace)]
    if not paces or LEAST_PACE <= (pace := float(np.median(paces))) <= MOST_PACE:
        return None
    return round(pace, 2)
