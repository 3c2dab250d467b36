"""A constant-velocity Kalman filter on many boxes at once.

Centre x, centre y, width and height are filtered apart, so each has a 2x2 covariance. A mean is
(N, 4, 2) value and rate per second; a covariance is (N, 4, 2, 2). Noise scales with box height.
"""

from functools import lru_cache

import numpy as np

from hoopsight_core.types import Floats

# In box heights, and seconds.
MEASUREMENT_NOISE = np.array([0.035, 0.035, 0.06, 0.05])
ACCELERATION_NOISE = np.array([1.2, 0.8, 0.4, 0.3])
INITIAL_SPEED = np.array([1.5, 0.8, 0.2, 0.2])
# A player seldom keeps a heading for long, and never keeps growing.
RATE_LIFETIME_S = np.array([1.0, 0.5, 0.1, 0.1])

CORNERS = np.array([[2, 0, 2, 0], [0, 2, 0, 2], [-1, 0, 1, 0], [0, -1, 0, 1]], np.float32) / 2
_MEASURE = np.linalg.inv(CORNERS)
_LEAST = np.array([-np.inf, -np.inf, 1, 1], np.float32)


def start(xyxy: Floats) -> tuple[Floats, Floats]:
    value = measure(xyxy)
    spread = np.stack([MEASUREMENT_NOISE, INITIAL_SPEED], 1) * value[:, 3, None, None]
    return np.stack([value, np.zeros_like(value)], 2), spread[..., None] ** 2 * np.eye(2)


def predict(mean: Floats, covariance: Floats, dt: float) -> tuple[Floats, Floats]:
    motion, noise = _step(round(dt, 9))
    noise = noise * mean[:, 3, 0, None, None, None] ** 2
    return (motion @ mean[..., None])[..., 0], motion @ covariance @ motion.swapaxes(1, 2) + noise


@lru_cache(32)
def _step(dt: float) -> tuple[Floats, Floats]:
    """The motion over this time, and the noise that it adds to a box of height 1."""
    fade = np.exp(-dt / RATE_LIFETIME_S)
    motion = np.zeros((4, 2, 2))
    motion[:, 0, 0] = 1
    motion[:, 0, 1], motion[:, 1, 1] = RATE_LIFETIME_S * (1 - fade), fade
    noise = np.array([[dt**3 / 3, dt**2 / 2], [dt**2 / 2, dt]])
    return motion, ACCELERATION_NOISE[:, None, None] ** 2 * noise


def correct(mean: Floats, covariance: Floats, xyxy: Floats) -> tuple[Floats, Floats]:
    value = measure(xyxy)
    variance = covariance[..., 0, 0] + (MEASUREMENT_NOISE * value[:, 3:]) ** 2
    gain = covariance[..., 0] / np.maximum(variance, 1e-9)[..., None]
    surprise = value - mean[..., 0]
    return mean + gain * surprise[..., None], covariance - gain[..., None] * covariance[..., :1, :]


def to_xyxy(mean: Floats) -> Floats:
    return corners(mean[..., 0])


def corners(value: Floats) -> Floats:
    """The inverse of `measure`."""
    return np.maximum(value, _LEAST) @ CORNERS


def measure(xyxy: Floats) -> Floats:
    """Centre x, centre y, width and height."""
    return xyxy @ _MEASURE
