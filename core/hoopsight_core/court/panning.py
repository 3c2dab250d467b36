"""Takes the camera's motion out of anything that moves in the picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from hoopsight_core.court.following import CourtKey
from hoopsight_core.types import Floats

MAX_GAP_S = 12.0


@dataclass(frozen=True, eq=False)
class Panning:
    time_s: Floats  # (K,) of the key frames, rising
    motion: Floats  # (K, 3, 3) from the key frame before; NaN where unknown

    @classmethod
    def of(cls, keys: Sequence[CourtKey]) -> Self:
        unknown = np.full((3, 3), np.nan)
        motion = [unknown if key.motion is None else key.motion for key in keys]
        return cls(np.array([key.time_s for key in keys]), np.reshape(motion, (-1, 3, 3)))

    def steps(self, time_s: Floats, pixels: Floats) -> Floats:
        """(N, 2) how far each of (N, 2) points has itself moved since the one before.

        NaN for the first, where time does not rise or leaps, and where the motion is unknown.
        """
        waited_s = np.diff(time_s, prepend=np.inf)
        rows = np.flatnonzero((waited_s > 0) & (waited_s <= MAX_GAP_S))
        steps = np.full(pixels.shape, np.nan)
        steps[rows] = pixels[rows] - pixels[rows - 1]
        key = self.time_s.searchsorted(time_s[rows - 1] + 1e-6).clip(1)
        while (going := key < len(self.time_s)).any():
            rows, key = rows[going], key[going]
            start_s, end_s, point = self.time_s[key - 1], self.time_s[key], pixels[rows - 1]
            shared_s = np.minimum(end_s, time_s[rows]) - np.maximum(start_s, time_s[rows - 1])
            moved = np.einsum("nij,nj->ni", self.motion[key, :, :2], point) + self.motion[key, :, 2]
            share = shared_s / np.maximum(end_s - start_s, 1e-9)
            steps[rows] -= (moved[:, :2] / moved[:, 2:] - point) * share[:, None]
            later = end_s < time_s[rows] - 1e-6
            rows, key = rows[later], key[later] + 1
        return steps
