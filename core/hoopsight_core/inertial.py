"""What a worn accelerometer and gyroscope measured, at an even rate."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import scipy  # it loads ndimage at first use, so a video without sensors does not wait

from hoopsight_core.types import Floats

RATE_HZ = 50
MAX_GAP_S = 0.25  # a longer one is not bridged


@dataclass(frozen=True, eq=False)
class Signal:
    """N samples at `RATE_HZ`, in the sensor's own axes. What was not measured is NaN."""

    start_s: float  # by the sensor's clock
    acceleration_g: Floats  # (N, 3), with gravity: 1 at rest and 0 in flight
    rotation_deg_s: Floats  # (N, 3)

    @classmethod
    def of(cls, time_s: Floats, values: Floats) -> Self:
        """From samples at rising times. `values` is (N, 6): acceleration, then rotation."""
        since_s = time_s - time_s[0]
        grid_s = np.arange(int(since_s[-1] * RATE_HZ + 1e-3) + 1) / RATE_HZ
        even = resample(since_s, values, grid_s, RATE_HZ).astype(np.float32)
        return cls(float(time_s[0]), even[:, :3], even[:, 3:])

    def __len__(self) -> int:
        return len(self.acceleration_g)


def resample(time_s: Floats, values: Floats, at_s: Floats, rate_hz: float) -> Floats:
    """Linear along the first axis, averaged first if faster than `rate_hz`. NaN in gaps."""
    if len(time_s) < 2:
        return np.full((len(at_s), *values.shape[1:]), np.nan)
    steps = np.diff(time_s)
    if (width := int(0.5 / rate_hz / np.median(steps) + 0.01) * 2 + 1) > 1:
        width = min(width, 41)
        values = scipy.ndimage.convolve1d(values, np.full(width, 1 / width), axis=0, mode="nearest")
    before = np.clip(time_s.searchsorted(at_s, "right") - 1, 0, len(steps) - 1)
    share = (at_s - time_s[before]) / steps[before]
    share[(steps[before] > MAX_GAP_S) | (np.abs(share - 0.5) > 0.51)] = np.nan
    share = share.reshape(-1, *[1] * (values.ndim - 1))
    return values[before] * (1 - share) + values[before + 1] * share


def smooth(values: Floats, sigma: float) -> Floats:
    """A Gaussian average along the first axis, of what is there. Gaps stay gaps."""
    there = np.isfinite(values)
    total, weight = (
        scipy.ndimage.gaussian_filter1d(part, sigma, axis=0, mode="constant")
        for part in (np.where(there, values, 0), there.astype(values.dtype))
    )
    return total / np.where(there, weight, np.nan)
