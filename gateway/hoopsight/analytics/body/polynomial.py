"""Polynomial correction: removes outliers and jitter, and fills short gaps.

Each window takes the degree that best predicts its samples when they are held out in turn. A still
limb gets a line, and a release a curve that keeps its peak. A fit is a linear filter, computed once
for each pattern of missing samples and applied to a batch of windows together.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from hoopsight.analytics.body.series import bridged, closed, running_median
from hoopsight.analytics.body.strip import Strip
from hoopsight_core.arrays import length
from hoopsight_core.types import Bools, Floats

MAX_DEGREE = 8
REACH_S, MEDIAN_REACH_S, MAX_GAP_S = 0.27, 0.1, 0.3
LEAST_REACH, MOST_REACH = 4, 31  # a window's pattern fits 64 bits
SUSPECT, OUTLIER, PER_STEP = 0.13, 0.15, 0.3  # in trunks, and more for a joint that moves fast
PARSIMONY = 1.05  # a higher degree has to be this much better
BATCH = 4096  # windows that fit the processor's cache


def correct(points: Floats, size: Floats, strip: Strip) -> Floats:
    """(N, C, D) series with NaN for holes, where (N,) `size` is a trunk's length in their units."""
    reach = int(np.clip(strip.count(REACH_S), LEAST_REACH, MOST_REACH))
    seen, longest = np.isfinite(points[..., 0]), strip.count(MAX_GAP_S)
    lines = bridged(points, longest)
    median = running_median(lines, min(strip.count(MEDIAN_REACH_S), reach))
    steps = np.pad(length(np.gradient(median, axis=0)), ((2, 2), (0, 0)))
    slack = PER_STEP * np.maximum.reduce([steps[:-4], steps[2:-2], steps[4:]])
    trusted = seen & (length(lines - median) <= SUSPECT * size[:, None] + slack)
    # The median also doubts a sharp turn, which a curve through the other samples bears out.
    draft = _fit(lines, trusted, reach)
    kept = seen & ~(length(lines - draft) > OUTLIER * size[:, None] + slack)
    fitted = _fit(lines, kept, reach)
    within = closed(kept, longest)[..., None]
    return np.where(within, np.where(np.isnan(fitted), points, fitted), np.nan)


class _Filters(NamedTuple):
    """(degree, W, U) for U patterns of W samples."""

    basis: Floats  # orthonormal under the pattern's weights
    held_out: Floats  # turns squared residuals into the leave-one-out error
    say: Floats  # how much the window counts at each sample: little where it guesses
    weights: Floats  # (W, U)


def _filters(patterns: Bools) -> _Filters:
    """Forsythe's recurrence gives every degree's least-squares fit at once."""
    x = np.linspace(-1, 1, len(patterns) + 2)[1:-1, None]
    taper = 1 - x**2
    weights, count = taper * patterns, patterns.sum(0)
    basis, earlier, current = [], np.zeros(weights.shape), np.ones(weights.shape)
    for degree in range(MAX_DEGREE + 1):
        norm = np.sqrt((weights * current**2).sum(0)).clip(1e-9)
        basis.append(current := current / norm * (count > degree))
        centre = (weights * x * current**2).sum(0)
        earlier, current = current, (x - centre) * current - norm * earlier
    spread = np.cumsum(np.square(basis), 0)
    held_out = weights / (1 - weights * spread).clip(0.02) ** 2
    held_out *= PARSIMONY ** np.arange(MAX_DEGREE + 1)[:, None, None]
    fits = count >= np.arange(MAX_DEGREE + 1)[:, None, None] + 3
    parts = np.array(basis), np.where(fits, held_out, np.nan), taper / (0.1 + spread), weights
    return _Filters(*(part.astype(np.float32) for part in parts))


def _fit(values: Floats, known: Bools, reach: int) -> Floats:
    """The blend of overlapping windows. NaN where none has enough samples."""
    count, channels, axes = values.shape
    hop = (2 * reach + 1) // 4
    width, margin = 2 * reach + 1, (reach, reach + hop)
    padded = np.pad(np.nan_to_num(values), (margin, (0, 0), (0, 0))).astype(np.float32)
    masks = sliding_window_view(np.pad(known, (margin, (0, 0))), width, 0)[::hop]
    windows = sliding_window_view(padded, width, 0)[::hop].transpose(2, 3, 0, 1)
    windows, flat = windows.reshape(axes, width, -1), masks.reshape(-1, width)
    votes = np.empty((axes + 1, width, len(flat)), np.float32)
    for start in range(0, len(flat), BATCH):
        batch = slice(start, start + BATCH)
        _, first, pattern = np.unique(flat[batch] @ (1 << np.arange(width)), True, True)
        votes[..., batch] = _best(windows[..., batch], pattern, _filters(flat[batch][first].T))
    totals = np.zeros((axes + 1, len(padded), channels), np.float32)
    for offset in range(width):
        rows = slice(offset, offset + hop * len(masks), hop)
        totals[:, rows] += votes[:, offset].reshape(axes + 1, -1, channels)
    sums, say = np.split(totals[:, reach : reach + count], [axes])
    return (sums / np.where(say > 0, say, np.nan)).transpose(1, 2, 0)


def _best(windows: Floats, pattern: np.ndarray, filters: _Filters) -> Floats:
    """(D + 1, W, B) each window's fit times its say, and then that say."""
    weights = filters.weights.take(pattern, 1)
    residuals = np.empty((MAX_DEGREE + 1, *windows.shape), np.float32)
    errors, residual = np.empty((MAX_DEGREE + 1, len(pattern)), np.float32), windows
    for degree in range(MAX_DEGREE + 1):
        basis = filters.basis[degree].take(pattern, 1)
        term = np.einsum("dwb,wb->db", residual, basis * weights)[:, None] * basis
        residual = np.subtract(residual, term, out=residuals[degree])
        held_out = filters.held_out[degree].take(pattern, 1)
        errors[degree] = np.einsum("dwb,dwb,wb->b", residual, residual, held_out)
    best = 1 + np.nan_to_num(errors[1:], nan=np.inf).argmin(0)
    say = filters.say[best, :, pattern].T * np.isfinite(errors[1])
    fit = windows - residuals[best, :, :, np.arange(len(best))].transpose(1, 2, 0)
    return np.concatenate([fit * say, say[None]])
