"""Series whose first axis is time, and in which NaN is what was not seen."""

import numpy as np
from numpy.typing import ArrayLike

from hoopsight_core.types import Floats

MAX_GAP_S = 0.45
MAX_HOLD_S = 0.045


def single(values: ArrayLike) -> Floats:
    return np.asarray(values, np.float32)


def ticks(time_s: Floats, step_s: float) -> Floats:
    """The multiples of `step_s` that cover these times, so that overlapping passages share them."""
    if not len(time_s):
        return np.empty(0)
    return np.arange(round(time_s[0] / step_s), round(time_s[-1] / step_s) + 1) * step_s


def sample(time_s: Floats, values: Floats, at_s: Floats) -> Floats:
    """Linear between two frames that both have a value; else that of a frame very close by."""
    after = time_s.searchsorted(at_s).clip(0, len(time_s) - 1)
    before = (after - 1).clip(0)
    since, until = (
        gap.astype(np.float32).reshape(*at_s.shape, *[1] * (values.ndim - 1))
        for gap in (at_s - time_s[before], time_s[after] - at_s)
    )
    first, second = values[before], values[after]
    between = (since >= 0) & (until >= 0) & (since + until <= MAX_GAP_S)
    share = np.where(between, since / np.maximum(since + until, 1e-9), np.nan)
    found = first + (second - first) * share
    for value, gap in ((second, until), (first, since)):
        found = np.where(np.isnan(found) & (abs(gap) <= MAX_HOLD_S), value, found)
    return found.astype(np.float32)


def change(values: Floats, reach: int = 1) -> Floats:
    """For each step: centred over `reach` steps each way, and one-sided where a side is missing."""
    ahead, behind = np.full((2, *values.shape), np.nan, values.dtype)
    ahead[:-reach] = behind[reach:] = (values[reach:] - values[:-reach]) / reach
    return (np.fmin(ahead, behind) + np.fmax(ahead, behind)) / 2


def moving_sum(values: Floats, reach: int) -> Floats:
    steps = np.arange(len(values))
    band = (abs(steps - steps[:, None]) <= reach).astype(np.float32)
    return np.tensordot(band, values, 1)


def known(values: Floats, limit: float) -> Floats:
    """Within the limit, and 0 for NaN."""
    return np.where(np.isnan(values), np.float32(0), values.clip(-limit, limit))


def length(vectors: Floats) -> Floats:
    """Of (..., 2) vectors. Several times faster than `np.linalg.norm`."""
    return np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2)
