"""One-to-one matching."""

import lap
import numpy as np

from hoopsight_core.types import Floats, Ints


def best_pairs(merit: Floats) -> tuple[Ints, Ints]:
    """The rows and columns, one to one, with the greatest sum of positive merit."""
    if not (merit > 0).any():
        return np.empty(0, int), np.empty(0, int)
    _, columns, _ = lap.lapjv(-np.maximum(merit, 0), extend_cost=True)
    rows = np.flatnonzero((columns >= 0) & (merit[np.arange(len(merit)), columns] > 0))
    return rows, columns[rows]
