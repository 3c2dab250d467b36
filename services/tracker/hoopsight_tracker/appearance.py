"""Appearance vectors of any length and origin, brought to one form."""

from functools import cache

import numpy as np

from hoopsight_core.types import Floats

SIZE = 64


def looks(appearance: Floats | None, count: int) -> Floats:
    """(count, SIZE) unit vectors from (count, D) ones. Rows that are NaN or absent become zero."""
    if appearance is None or not count:
        return np.zeros((count, SIZE), np.float32)
    if appearance.ndim != 2 or len(appearance) != count:
        raise ValueError(f"{count} boxes need as many appearance rows, not {appearance.shape}")
    known = np.isfinite(appearance).all(1, keepdims=True)
    vectors = np.where(known, appearance, np.float32(0))
    return unit(vectors if vectors.shape[1] == SIZE else vectors @ _projection(vectors.shape[1]))


def unit(vectors: Floats) -> Floats:
    length = np.sqrt(np.vecdot(vectors, vectors))[..., None]
    return (vectors / np.maximum(length, 1e-9)).astype(np.float32, copy=False)


@cache
def _projection(size: int) -> Floats:
    """Keeps the angles between short vectors exactly, and between long ones nearly."""
    if size <= SIZE:
        return np.eye(size, SIZE, dtype=np.float32)
    # RandomState's stream is frozen, so snapshots outlive a NumPy upgrade.
    return np.random.RandomState(0).normal(size=(size, SIZE)).astype(np.float32)
