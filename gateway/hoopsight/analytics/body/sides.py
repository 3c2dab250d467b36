"""Repairs left and right where the pose model exchanged them for a while.

Limbs do not leap to each other's places, and the model is right more often than not. The labelling
that best fits both is found for the arms and for the legs, over each player's whole time in view.
"""

import numpy as np

from hoopsight.analytics.body.bodies import pair
from hoopsight.analytics.body.series import neighbours
from hoopsight.analytics.body.strip import Strip
from hoopsight_core.arrays import length
from hoopsight_core.types import Bools, Floats

# The first three parts of a group decide for it.
GROUPS = (
    ("shoulder", "elbow", "wrist", "index", "pinky", "thumb"),
    ("hip", "knee", "ankle", "heel", "toe"),
)
OVERRULING_PER_S = 1.0  # what it costs to contradict the model, in trunks of leap
SWITCHING = 0.015  # and to start or stop doing so, which would be nearly free at a high frame rate
MAX_STEP_S = 0.25


def repair_sides(keypoints: Floats, posed: Bools, size: Floats, strip: Strip) -> Floats:
    """(N, J, 3) keypoints, of which the `posed` ones were measured and the others interpolated."""
    repaired, measured = keypoints.copy(), np.flatnonzero(posed)
    steps_s = np.diff(measured) * strip.step_s
    before, after = (side.clip(0, len(posed) - 1) for side in neighbours(posed))
    for group in GROUPS:
        joints = np.array([pair(part) for part in group])
        limbs = keypoints[measured][:, joints[:3]]
        pull = (_continuity(limbs) / size[measured[1:]] + SWITCHING) * (steps_s <= MAX_STEP_S)
        cost = OVERRULING_PER_S * np.r_[strip.step_s, steps_s.clip(max=MAX_STEP_S)]
        swapped = np.zeros(len(posed), bool)
        swapped[measured] = _cheapest(np.nan_to_num(pull), cost[: len(measured)])
        rows = np.flatnonzero(swapped)[:, None, None]
        repaired[rows, joints] = keypoints[rows, joints[:, ::-1]]
        # Poses that were interpolated from a swapped one are drawn anew.
        stale = np.isfinite(keypoints[:, 0, 0]) & ~posed & (swapped[before] | swapped[after])
        rows = np.flatnonzero(stale & posed[before] & posed[after])[:, None, None]
        share = ((rows - before[rows]) / (after[rows] - before[rows]))[..., None]
        first, last = repaired[before[rows], joints], repaired[after[rows], joints]
        repaired[rows, joints] = first + (last - first) * share
    return repaired


def _continuity(limbs: Floats) -> Floats:
    """How much shorter each step is with the sides kept than exchanged, from (n, 3, 2, 3)."""
    apart = limbs[:, :, 0, :2] - limbs[:, :, 1, :2]
    sure = limbs[..., 2].min(2)
    crossed, kept = length(apart[1:] + apart[:-1]), length(apart[1:] - apart[:-1])
    # A leap that neither labelling explains is an outlier, and says little about sides.
    gain = (crossed - kept) * abs(crossed - kept) / np.maximum(crossed, kept).clip(1e-6)
    return (gain * np.minimum(sure[1:], sure[:-1])).mean(1) / 2


def _cheapest(pull: Floats, cost: Floats) -> Bools:
    """Viterbi's path through two states, carried as what being swapped costs more than not."""
    extra, limits, kept = cost.tolist(), abs(pull).tolist(), (pull > 0).tolist()
    for at, limit in enumerate(limits):
        carried = extra[at] if kept[at] else -extra[at]
        extra[at + 1] += limit if carried > limit else -limit if carried < -limit else carried
    swapped = [value < 0 for value in extra]
    for at in reversed(range(len(limits))):
        if -limits[at] < extra[at] < limits[at]:
            swapped[at] = swapped[at + 1] == kept[at]
    return np.array(swapped, bool)
