"""The ball's first moments in the air: its angle, and how fast the video plays."""

from typing import NamedTuple

import numpy as np

from hoopsight_core.arrays import length
from hoopsight_core.court import GRAVITY_M_S2
from hoopsight_core.types import Floats

USUAL_HEIGHT_M = 1.8
LEAST_POINTS = 5
# In body heights: how near the flight starts to the wrist, keeps to a parabola, and how far it sags
# from a line before its gravity is believed.
NEAR, SCATTER, SAG = 0.4, 0.045, 0.06
IN_HAND = 0.13  # from the wrist to the ball's centre
FIRST_SEEN, REACH = 0.9, 2.0  # further from the wrist, perspective bends the flight
LEAST_PACE, MOST_PACE = 0.62, 1.45  # between these, a player's unknown height may explain it


class Launch(NamedTuple):
    angle_deg: float
    pace: float  # NaN where too little of the flight was seen


def launch(time_s: Floats, balls: Floats, wrist: Floats) -> Launch | None:
    """From (n, B, 2) balls, forward and up in body heights, at these times after the release."""
    for ball in balls.swapaxes(0, 1):
        flying = (time_s > 0) & (length(ball - wrist) < REACH) & (ball[:, 1] > wrist[1])
        # The first sightings may still be in the hand.
        for skipped in range(3):
            times, places = time_s[flying][skipped:], ball[flying][skipped:]
            if (fit := _parabola(times, places)) is None or length(places[0] - wrist) > FIRST_SEEN:
                continue
            terms, seen_s = fit
            if length(terms[2] - wrist) < NEAR and terms[1, 1] > 0 > terms[0, 1]:
                return _read(terms, seen_s, wrist)
    return None


def _parabola(time_s: Floats, ball: Floats) -> tuple[Floats, float] | None:
    """Through as many of the first sightings as keep to one, which ends it before any bounce."""
    found = None
    for count in range(LEAST_POINTS, len(time_s) + 1):
        terms = np.polyfit(time_s[:count], ball[:count], 2)
        if length(np.vander(time_s[:count], 3) @ terms - ball[:count]).max() > SCATTER:
            break
        found = terms, float(time_s[count - 1] - time_s[0])
    return found


def _read(terms: Floats, seen_s: float, wrist: Floats) -> Launch:
    """The angle is read where the flight leaves the fingers, which is surer than when it does."""
    time_s = np.linspace(-0.1, 0.1, 81)
    apart = length(np.vander(time_s, 3) @ terms - wrist)
    forward, up = terms[1] + 2 * terms[0] * time_s[apart <= max(IN_HAND, apart.min())][-1]
    fall = -2 * terms[0, 1]
    pace = np.sqrt(fall * USUAL_HEIGHT_M / GRAVITY_M_S2) if fall * seen_s**2 / 8 > SAG else np.nan
    return Launch(float(np.degrees(np.arctan2(up, abs(forward)))), float(pace))


def odd_pace(launches: list[Launch | None]) -> float | None:
    """What one passage's flights agree on, unless that is about life's own speed."""
    paces = [found.pace for found in launches if found and np.isfinite(found.pace)]
    if not paces or LEAST_PACE <= (pace := float(np.median(paces))) <= MOST_PACE:
        return None
    return round(pace, 2)
