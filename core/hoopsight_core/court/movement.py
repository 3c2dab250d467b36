"""How far and how fast one person moved, from their positions on the court."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from hoopsight_core.arrays import spans
from hoopsight_core.court.markings import Court
from hoopsight_core.types import Floats

STEP_S = 0.1
MAX_GAP_S, MIN_SPAN_S = 0.55, 0.95
SMOOTHING_S = 0.25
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
    speeds = [speed for _, speed in _speed_runs(time_s, x_m, y_m)]
    if not speeds:
        return None
    changes = [np.gradient(speed, STEP_S) for speed in speeds]
    observed_s = sum(len(speed) - 1 for speed in speeds) * STEP_S
    distance_m = float(sum(np.trapezoid(speed, dx=STEP_S) for speed in speeds))
    return Movement(
        observed_s,
        distance_m,
        distance_m / observed_s,
        float(max(speed.max() for speed in speeds)),
        sum(_efforts(speed, SPRINT_M_S, SPRINT_S) for speed in speeds),
        sum(_efforts(change, BURST_M_S2, BURST_S) for change in changes),
        sum(_efforts(-change, BURST_M_S2, BURST_S) for change in changes),
    )


def heat_map(time_s: Floats, x_m: Floats, y_m: Floats, court: Court) -> Floats:
    """Seconds spent in each cell of about `HEAT_CELL_M`. Row 0 is at the far sideline."""
    times, metres = _known(time_s, x_m, y_m)
    steps = np.diff(times, append=times[-1:])
    cells = np.rint(2 * court.half / HEAT_CELL_M).astype(int)
    bounds = np.column_stack([-court.half, court.half])
    seconds, _ = np.histogramdd(metres, cells, bounds.tolist(), weights=steps * (steps < MAX_GAP_S))
    return seconds.T[::-1]


def _known(time_s: Floats, x_m: Floats, y_m: Floats) -> tuple[Floats, Floats]:
    rows = np.column_stack([time_s, x_m, y_m]).astype(float)
    rows = rows[np.isfinite(rows).all(1)]
    rows = rows[np.unique(rows[:, 0], return_index=True)[1]]
    return rows[:, 0], rows[:, 1:]


def _speed_runs(time_s: Floats, x_m: Floats, y_m: Floats) -> list[tuple[Floats, Floats]]:
    """Times at even steps and the speed at each, for every unbroken stretch."""
    times, metres = _known(time_s, x_m, y_m)
    runs = []
    for rows in np.split(np.arange(len(times)), np.flatnonzero(np.diff(times) > MAX_GAP_S) + 1):
        if not len(rows):
            continue
        steps = np.arange(times[rows[0]], times[rows[-1]] + STEP_S / 2, STEP_S)
        path = np.column_stack([np.interp(steps, times[rows], axis) for axis in metres[rows].T])
        # A running median drops a box's brief slips, and leaves steady motion as it is.
        path = np.median(sliding_window_view(np.pad(path, ((2, 2), (0, 0)), "edge"), 5, 0), 2)
        leaps = np.flatnonzero(np.hypot(*np.diff(path, axis=0).T) > LEAP_M) + 1
        for when, where in zip(np.split(steps, leaps), np.split(path, leaps), strict=True):
            if when[-1] - when[0] > MIN_SPAN_S:
                runs.append((when, _speed(where)))
    return runs


def _speed(path: Floats) -> Floats:
    """The slope of a local straight line; zero through any bout of motion that leads nowhere."""
    lags = np.arange(-8, 9) * STEP_S
    bell = np.exp(-0.5 * (lags / SMOOTHING_S) ** 2)

    def summed(values: Floats, power: int) -> np.ndarray:
        return cv2.filter2D(
            values, -1, (bell * lags**power)[:, None], borderType=cv2.BORDER_CONSTANT
        )

    count, lag, spread = (summed(np.ones((len(path), 1)), power) for power in range(3))
    velocity = (count * summed(path, 1) - lag * summed(path, 0)) / (count * spread - lag**2)
    speed = np.hypot(*velocity.T)
    travelled = velocity.cumsum(0) * STEP_S
    moving = np.zeros(len(speed), bool)
    for bout in spans(speed > MOVING_M_S):
        moving[bout] = np.hypot(*np.ptp(travelled[bout], axis=0)) > MIN_BOUT_M
    return speed * moving


def _efforts(values: Floats, level: float, lasting_s: float) -> int:
    """Spells above `level` for long enough. A shallow dip does not make two of one."""
    spells = spans(values > 0.8 * level)
    return sum(int((values[spell] > level).sum()) >= round(lasting_s / STEP_S) for spell in spells)
