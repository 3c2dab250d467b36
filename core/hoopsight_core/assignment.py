"""One-to-one matching."""

import lap
import numpy as np

from hoopsight_core.types import Floats, Ints


def best_pairs(merit: Floats) -> tuple[Ints, Ints]:
    """Rows and columns of the pairs with the most merit in all. A pair needs merit above 0."""
    if not merit.any():
        return np.empty(0, int), np.empty(0, int)
    _, columns, _ = lap.lapjv(-merit, extend_cost=True)
    rows = np.flatnonzero((columns >= 0) & (merit[np.arange(len(merit)), columns] > 0))
    return rows, columns[rows]
