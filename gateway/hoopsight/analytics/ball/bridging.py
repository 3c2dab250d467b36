"""Fills the frames on which a ball was hidden or blurred: under gravity if it flew."""

import numpy as np

from hoopsight.analytics.chains import threads
from hoopsight_core import boxes
from hoopsight_core.types import Floats, Ints, Kind, Objects

BALL_GAP_S = 1.2  # a ball that is lost for longer may be another
BLINK_S, HELD_S, HELD_DIAMETERS = 0.14, 0.6, 3
EVIDENCE_S, MAX_ERROR_DIAMETERS = 0.2, 0.35


def bridge(time_s: Floats, rows: Ints, balls: Objects) -> tuple[Ints, Objects]:
    """The frames' rows and the balls to add to those that were seen at `time_s[rows]`."""
    centres, sizes = boxes.centres(balls.xyxy), boxes.sizes(balls.xyxy)
    filled_rows, filled = [np.empty(0, int)], []
    for own in threads(time_s[rows], balls.xyxy, BALL_GAP_S):
        seen_s = time_s[rows[own]]
        for gap in np.flatnonzero(
            (np.diff(rows[own]) > 1) & (np.diff(seen_s) < BALL_GAP_S)
        ).tolist():
            ends = own[gap : gap + 2]
            between = np.arange(rows[ends[0]] + 1, rows[ends[1]])
            places = _between(seen_s, centres[own], gap, sizes[ends].mean(), time_s[between])
            if places is not None:
                same = np.ones(len(between), int)
                score = balls.score[ends].min() / 2 * same
                xyxy = boxes.around(places, sizes[ends].mean(0))
                filled_rows.append(between)
                filled.append(Objects(xyxy, score, Kind.BALL * same, same > 0))
    return np.concatenate(filled_rows), Objects.concat(filled)


def _between(
    seen_s: Floats, centres: Floats, gap: int, diameter: float, wanted_s: Floats
) -> Floats | None:
    start_s, end_s = seen_s[gap : gap + 2]
    near = slice(*seen_s.searchsorted([start_s - EVIDENCE_S, end_s + EVIDENCE_S]))
    if min(gap + 1 - near.start, near.stop - gap - 1) >= 3:
        powers = np.vander(seen_s[near] - start_s, 3)
        curve = np.linalg.lstsq(powers, centres[near])[0]
        error = np.hypot(*(powers @ curve - centres[near]).T).max() / diameter
        if error < MAX_ERROR_DIAMETERS and curve[0, 1] > abs(curve[0, 0]):
            return np.vander(wanted_s - start_s, 3) @ curve
    step = centres[gap + 1] - centres[gap]
    moved, waited_s = np.hypot(*step) / diameter, end_s - start_s
    if (waited_s < BLINK_S and moved < 8) or (waited_s < HELD_S and moved < HELD_DIAMETERS):
        return centres[gap] + step * (wanted_s[:, None] - start_s) / waited_s
    return None
