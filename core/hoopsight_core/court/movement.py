"""How far and how fast one person moved, from their positions on the court."""

from dataclasses import dataclass

import cv2
import numpy as np

from hoopsight_core.court.markings import Court
from hoopsight_core.types import Bools, Floats, Ints

STEP_S = 0.1
MAX_GAP_S, MIN_SPAN_S = 0.55, 0.95
SMOOTHING_S, REACH = 0.25, 8  # the second is in steps
LEAP_M = 1.0  # in one step, which no one covers: the track has changed person or the view has slid
MOVING_M_S, MIN_BOUT_M = 0.3, 0.7
SPRINT_M_S, SPRINT_S = 5.0, 0.5
BURST_M_S2, BURST_S = 2.0, 0.4
HEAT_CELL_M = 0.5


@dataclass(frozen=True)
class Movement:
    observed_s: float
    distance_m: float
    mean_speed_m_s: float
    top_speed_m_s: float
    sprints: int
    accelerations: int
    decelerations: int


def movement(time_s: Floats, x_m: Floats, y_m: Floats) -> Movement | None:
    """Of one track, with NaN for unknown positions. None without a second of them in a row."""
    path, seen = _runs(time_s, x_m, y_m)
    if not seen.any():
        return None
    speed, linked = _speed(path, seen), seen[1:] & seen[:-1]
    observed_s = int(linked.sum()) * STEP_S
    distance_m = float((speed[1:] + speed[:-1])[linked].sum()) * STEP_S / 2
    # The mean of the slopes on either side, of which a run's ends have one.
    slopes, sides = np.pad(np.diff(speed) / STEP_S * linked, 1), np.pad(linked * 1, 1)
    change = (slopes[1:] + slopes[:-1]) / np.maximum(1, sides[1:] + sides[:-1])
    return Movement(
        observed_s,
        distance_m,
        distance_m / observed_s,
        float(speed.max()),
        _efforts(speed, SPRINT_M_S, SPRINT_S),
        _efforts(change, BURST_M_S2, BURST_S),
        _efforts(-change, BURST_M_S2, BURST_S),
    )


def heat_map(time_s: Floats, x_m: Floats, y_m: Floats, court: Court) -> Floats:
    """Seconds spent in each cell of about `HEAT_CELL_M`. Row 0 is at the far sideline."""
    times, metres = _known(time_s, x_m, y_m)
    steps = np.diff(times, append=times[-1:])
    cells = np.rint(2 * court.half / HEAT_CELL_M).astype(int)
    bounds = np.column_stack([-court.half, court.half])
    seconds, _ = np.histogramdd(
        metres.T, cells, bounds.tolist(), weights=steps * (steps < MAX_GAP_S)
    )
    return seconds.T[::-1]


def _known(time_s: Floats, x_m: Floats, y_m: Floats) -> tuple[Floats, Floats]:
    """Times in order, and (2, N) metres."""
    rows = np.flatnonzero(np.isfinite(time_s + x_m + y_m))
    rows = rows[np.unique(time_s[rows], return_index=True)[1]]
    return time_s[rows].astype(float), np.array([x_m[rows], y_m[rows]], float)


def _runs(time_s: Floats, x_m: Floats, y_m: Floats) -> tuple[Floats, Bools]:
    """(2, N) metres at even steps, and which are seen. A game has thousands of unbroken runs, so
    they lie end to end, with more unseen steps between them than any filter reaches."""
    times, metres = _known(time_s, x_m, y_m)
    if not len(times):
        return metres, np.zeros(0, bool)
    gaps = np.diff(times) > MAX_GAP_S
    first_s, last_s = times[np.append(True, gaps)], times[np.append(gaps, True)]
    counts = np.ceil((last_s + STEP_S / 2 - first_s) / STEP_S).astype(int)
    stretch = np.arange(len(counts)).repeat(counts)
    step, first = np.arange(len(stretch)), (counts.cumsum() - counts)[stretch]
    at_s = np.minimum(first_s[stretch] + (step - first) * STEP_S, last_s[stretch])
    # A running median drops a box's brief slips, and leaves steady motion as it is.
    around = (step[:, None] + np.arange(-2, 3)).clip(
        first[:, None], (first + counts[stretch] - 1)[:, None]
    )
    path = np.array([np.sort(np.interp(at_s, times, axis)[around])[:, 2] for axis in metres])
    breaks = (np.hypot(*np.diff(path)) > LEAP_M) | (np.diff(stretch) > 0)
    run = np.append(0, breaks.cumsum())
    kept = ((np.bincount(run) - 1) * STEP_S > MIN_SPAN_S)[run]
    place = (step + REACH * run)[kept]
    seen = np.bincount(place) > 0
    spaced = np.zeros((2, len(seen)))
    spaced[:, place] = path[:, kept]
    return spaced, seen


def _speed(path: Floats, seen: Bools) -> Floats:
    """The slope of a local straight line; zero through any bout of motion that leads nowhere."""
    lags = np.arange(-REACH, REACH + 1) * STEP_S
    bell = np.exp(-0.5 * (lags / SMOOTHING_S) ** 2)

    def summed(values: Floats, power: int) -> np.ndarray:
        return cv2.filter2D(values, -1, (bell * lags**power)[None], borderType=cv2.BORDER_CONSTANT)

    count, lag, spread = (summed(seen[None] * 1.0, power) for power in range(3))
    slope = count * summed(path, 1) - lag * summed(path, 0)
    velocity = slope / np.where(seen, count * spread - lag**2, np.inf)
    speed = np.hypot(*velocity)
    moving, starts = _spells(speed > MOVING_M_S)
    travelled = velocity.cumsum(1)[:, moving] * STEP_S
    high, low = (most.reduceat(travelled, starts, 1) for most in (np.maximum, np.minimum))
    far = (np.hypot(*high - low) > MIN_BOUT_M).repeat(np.diff(starts, append=len(moving)))
    return np.bincount(moving, speed[moving] * far, len(speed)).astype(float)


def _spells(flags: Bools) -> tuple[Ints, Ints]:
    """The steps that are flagged, and where among them each spell starts."""
    steps = np.flatnonzero(flags)
    return steps, np.flatnonzero(np.diff(steps, prepend=-2) > 1)


def _efforts(values: Floats, level: float, lasting_s: float) -> int:
    """Spells above `level` for long enough. A shallow dip does not make two of one."""
    steps, starts = _spells(values > 0.8 * level)
    return int((np.add.reduceat(values[steps] > level, starts) >= round(lasting_s / STEP_S)).sum())
