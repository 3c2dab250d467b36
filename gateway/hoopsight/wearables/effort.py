"""Load and jumps, from the sensor alone."""

import numpy as np

from hoopsight_core.arrays import length, runs
from hoopsight_core.inertial import RATE_HZ, Signal, smooth

LOAD_SMOOTH_S, JUMP_SMOOTH_S = 0.02, 0.03
AIRBORNE_G, WEIGHTLESS_G, PUSH_G = 0.8, 0.5, 1.35
FLIGHT_S = 0.26, 1.0  # a running stride is shorter, and no one stays up longer
PUSH_WITHIN_S = 0.3
SWING_DEG_S = 1000  # a falling arm is light too, but it turns: this much counts as 1 g


def load(signal: Signal) -> float:
    """The summed change of acceleration, in g, over 100. Smoothing keeps noise and rate out."""
    steady = smooth(signal.acceleration_g, LOAD_SMOOTH_S * RATE_HZ)
    return float(np.nansum(length(np.diff(steady, axis=0)), dtype=float) / 100)


def jumps(signal: Signal) -> list[tuple[float, float]]:
    """Each take-off, since the signal's start, and its flight: a push, no weight, and a landing."""
    weight = length(smooth(signal.acceleration_g, JUMP_SMOOTH_S * RATE_HZ))
    swing = np.nan_to_num(length(signal.rotation_deg_s)) / SWING_DEG_S
    edges = runs(weight < AIRBORNE_G)
    flights_s, near = np.diff(edges)[:, 0] / RATE_HZ, round(PUSH_WITHIN_S * RATE_HZ)
    return [
        (start / RATE_HZ, (end - start) / RATE_HZ)
        for start, end in edges[(flights_s >= FLIGHT_S[0]) & (flights_s <= FLIGHT_S[1])].tolist()
        if (weight[start:end] + swing[start:end]).mean() < WEIGHTLESS_G
        and (weight[max(start - near, 0) : start] > PUSH_G).any()
        and (weight[end : end + near] > PUSH_G).any()
    ]
