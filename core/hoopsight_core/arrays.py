"""Lengths of vectors, and runs of flags."""

import numpy as np

from hoopsight_core.types import Bools, Floats, Ints


def length(vectors: Floats) -> Floats:
    """Along the last axis."""
    return np.sqrt(np.einsum("...d,...d->...", vectors, vectors))


def runs(flags: Bools) -> Ints:
    """(N, 2) the first row of each run of true flags, and the row after its last."""
    padded = np.concatenate([[False], flags, [False]])
    return (padded[1:] != padded[:-1]).nonzero()[0].reshape(-1, 2)


def spans(flags: Bools) -> list[slice]:
    return [slice(*ends) for ends in runs(flags).tolist()]
