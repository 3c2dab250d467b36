"""Evenly sampled series with holes. Time is the first axis, and a hole is NaN."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from hoopsight_core.types import Bools, Floats, Ints

SORTED_AT_ONCE = 2048  # sorting copies each window, and a high frame rate makes them wide


def neighbours(known: Bools) -> tuple[Ints, Ints]:
    """The known sample at or before each one, and at or after it. Far outside, if there is none."""
    index = np.arange(len(known), dtype=np.int32).reshape(-1, *[1] * (known.ndim - 1))
    before = np.maximum.accumulate(np.where(known, index, -(2**29)))
    return before, np.minimum.accumulate(np.where(known, index, 2**29)[::-1])[::-1]


def bridged(values: Floats, longest: int) -> Floats:
    """Holes of up to `longest` samples filled by a line, and others by the nearest value."""
    flat = values.reshape(len(values), -1).copy()
    known = np.isfinite(flat)
    rows, columns = np.nonzero(~known)
    before, after = (side[rows, columns] for side in neighbours(known))
    share = (rows - before) / (after - before)
    share = np.where(after - before - 1 > longest, share.round(), share)
    share = np.where(before < 0, 1, np.where(after >= len(flat), 0, share))
    first, last = (flat[side.clip(0, len(flat) - 1), columns] for side in (before, after))
    blend = first + (last - first) * share
    flat[rows, columns] = np.where(share == 0, first, np.where(share == 1, last, blend))
    return flat.reshape(values.shape)


def running_median(values: Floats, reach: int) -> Floats:
    """Over `reach` samples each way, of a series without holes."""
    padded = values.take(np.arange(-reach, len(values) + reach), 0, mode="clip")
    windows, medians = sliding_window_view(padded, 2 * reach + 1, 0), np.empty_like(values)
    for start in range(0, len(values), SORTED_AT_ONCE):
        rows = slice(start, start + SORTED_AT_ONCE)
        medians[rows] = np.sort(windows[rows])[..., reach]
    return medians


def closed(mask: Bools, longest: int) -> Bools:
    """True also in holes of up to `longest` samples."""
    before, after = neighbours(mask)
    return after - before - 1 <= longest


def ramp(value: float, none: float, full: float) -> float:
    """0 at `none`, 1 at `full`, and 0 for what was not seen."""
    return 0.0 if np.isnan(value) else min(1.0, max(0.0, float(value - none) / (full - none)))
