"""What both trackers need before they pair tracks with boxes."""

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.types import Floats

MAX_BOXES, MAX_PAN_BOXES = 300, 12


def jolt(expected: Floats, found: Floats) -> Floats:
    """The shift of the whole picture when a sudden pan has left most tracks without their box."""
    still = np.zeros(2)
    if min(len(expected), len(found)) < 3:
        return still
    unmoved = boxes.iou(expected, found).max(1).sum()
    if unmoved > 0.5 * len(expected):
        return still
    shifts = boxes.centres(found[:MAX_PAN_BOXES]) - boxes.centres(expected[:MAX_PAN_BOXES, None])
    shifts = shifts.reshape(-1, 2)
    moved = (expected + np.tile(shifts, 2)[:, None]).reshape(-1, 4)
    fit = boxes.iou(moved, found).max(1).reshape(len(shifts), -1).sum(1)
    # Any one pair fits perfectly under its own shift, so others must gain as well.
    return shifts[fit.argmax()] if fit.max() > unmoved + 1.2 else still
