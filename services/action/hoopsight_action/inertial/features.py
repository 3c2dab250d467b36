"""Describes windows of a sensor's signal in terms that do not depend on how it is strapped on."""

import numpy as np
import scipy  # it loads ndimage at first use, so a video without sensors does not wait

from hoopsight_core.arrays import length
from hoopsight_core.inertial import RATE_HZ, Signal
from hoopsight_core.types import Bools, Floats

WINDOW = 60  # samples
SMOOTH_S, TILT_S = 0.03, 0.15
BANDS = [1, 2, 3, 4, 6]  # the first of each band's frequencies, in cycles a window
ROTATION_FEATURES = 27  # the last ones, which are NaN without a gyroscope


def features(signal: Signal, middle_s: Floats) -> tuple[Floats, Bools]:
    """(M, F) for the windows with these middles, since the signal's start, that were measured
    whole; and which those are."""
    first = np.rint(np.clip(middle_s * RATE_HZ, -WINDOW, len(signal))).astype(int) - WINDOW // 2
    rows = first[:, None] + np.arange(WINDOW)
    whole = (first >= 0) & (first + WINDOW <= len(signal))
    whole[whole] = np.isfinite(signal.acceleration_g[rows[whole]]).all((1, 2))
    push, turn = (
        scipy.ndimage.gaussian_filter1d(part[rows[whole]], SMOOTH_S * RATE_HZ, axis=1)
        for part in (signal.acceleration_g, np.radians(signal.rotation_deg_s))
    )
    up = _unit(push.mean(1, keepdims=True))
    along = (push * up).sum(-1)
    across = length(push - along[..., None] * up)
    tilt = length(_unit(scipy.ndimage.gaussian_filter1d(push, TILT_S * RATE_HZ, axis=1)) - up)
    parts = [
        *map(_course, (length(push) - 1, along - 1, across, tilt)),
        _spread(push),
        *map(_course, (length(turn), np.abs((turn * up).sum(-1)))),
        _spread(turn),
    ]
    return np.arcsinh(4 * np.hstack(parts)).astype(np.float32), whole


def _course(values: Floats) -> Floats:
    """(M, 12): a quantity's range, its level in each third of the window, and its rhythm."""
    power = np.abs(np.fft.rfft((values - values.mean(1)[:, None]) * np.hanning(WINDOW))) ** 2
    return np.column_stack(
        [
            np.sort(values, axis=1)[:, [2, WINDOW // 2, -3]],
            values.std(1),
            values.reshape(-1, 3, WINDOW // 3).mean(2),
            np.sqrt(np.add.reduceat(power, BANDS, axis=1)) * 4 / WINDOW,
        ]
    )


def _spread(vectors: Floats) -> Floats:
    """(M, 3): along its principal axes, so whether it moves in a line, a plane or every way."""
    centred = vectors - vectors.mean(1, keepdims=True)
    moments = centred.swapaxes(1, 2) @ centred / WINDOW
    spread = np.sqrt(np.abs(np.linalg.eigvalsh(np.nan_to_num(moments))))
    return np.where(np.isnan(moments[:, 0]), np.nan, spread)


def _unit(vectors: Floats) -> Floats:
    return vectors / (length(vectors)[..., None] + 1e-6)
