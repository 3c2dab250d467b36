"""Fills short gaps in finished tracks, and takes the detector's jitter out of them."""

import numpy as np
from scipy import sparse
from scipy.linalg import solveh_banded

from hoopsight_core.types import Floats, Ints
from hoopsight_tracker import kalman
from hoopsight_tracker.mot import MotRows
from hoopsight_tracker.offline.linking import arrange
from hoopsight_tracker.offline.timeline import bridge, starts

MAX_GAP_S, MAX_HIDDEN_S = 0.4, 1.6
# How freely centre x, centre y, width and height change, in heights and seconds.
PACE = np.array([0.6, 0.5, 0.85, 0.35])
ACCELERATION = np.array([3.5, 1.4, 9.0, 3.5])
# The share of a detector's second differences that real motion explains, at 25 frames a second.
MOTION_JITTER = 0.004
HIDDEN_NOISE = 1.8


def smooth(rows: MotRows, fps: float) -> MotRows:
    """Sorted by track and frame. A filled row has the lower score of its two neighbours."""
    if not len(rows):
        return rows
    kinds = np.zeros(len(rows), int)
    timeline, order = arrange(rows.frame / fps, rows.track_id, rows.xyxy, rows.score, kinds, None)
    rows, gap_s = rows[order], np.diff(timeline.time_s)
    # Longer gaps are filled only behind somebody, since the rest have left the picture.
    covered = np.minimum(timeline.hidden[1:], timeline.hidden[:-1]) > 0.4
    fillable = gap_s <= np.where(covered, MAX_HIDDEN_S, MAX_GAP_S)
    before, frames, xyxy = bridge(rows.track_id, rows.frame, rows.xyxy, fillable)
    score = np.minimum(rows.score[before], rows.score[before + 1])
    doubt = np.append(1 + HIDDEN_NOISE * timeline.hidden, np.full(len(frames), np.inf))
    rows = MotRows.concat([rows, MotRows(frames, rows.track_id[before], xyxy, score)])
    order = np.lexsort([rows.frame, rows.track_id])
    rows = rows[order]
    run = starts(rows.track_id, rows.frame - np.arange(len(rows))).cumsum()
    steady = _fit(kalman.measure(rows.xyxy), doubt[order], run, fps)
    return MotRows(rows.frame, rows.track_id, kalman.corners(steady), rows.score)


def _fit(box: Floats, doubt: Floats, run: Ints, fps: float) -> Floats:
    """Least squares that trades nearness to the boxes against speed and acceleration."""
    trios = np.flatnonzero(
        (run[2:] == run[:-2]) & np.isfinite(doubt[2:] + doubt[1:-1] + doubt[:-2])
    )
    if not len(trios):
        return box
    shape = np.maximum(box[:, [2, 3, 2, 3]], 1)
    jitter = abs(np.diff(box, 2, axis=0)[trios]) / shape[trios] / doubt[trios + 1, None]
    # Height jitters least by itself, so it shows the detector's own share best.
    measured = np.median(jitter[:, 3]) / 0.6745 / 6**0.5
    noise = np.sqrt(max(measured**2 - (MOTION_JITTER * 25 / fps) ** 2, 1e-6))
    variance = (noise * doubt[:, None] * shape / shape[:, 1:2]) ** 2

    size = len(box)
    roughness = []
    for stencil in ([-1.0, 1], [1.0, -2, 1]):
        reach = len(stencil) - 1
        change = sparse.diags_array(stencil, offsets=range(reach + 1), shape=(size - reach, size))
        change = change.tocsr()[run[reach:] == run[:-reach]]
        roughness.append([np.pad((change.T @ change).diagonal(k), (0, k)) for k in range(3)])
    first, second = np.array(roughness)
    steady = np.empty_like(box)
    for axis in range(4):
        bands = first * fps / PACE[axis] ** 2 + second * fps**3 / ACCELERATION[axis] ** 2
        bands[0] += 1 / variance[:, axis]
        steady[:, axis] = solveh_banded(bands, box[:, axis] / variance[:, axis], lower=True)
    return steady
