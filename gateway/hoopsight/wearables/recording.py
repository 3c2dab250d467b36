"""One sensor's samples."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from hoopsight_core.inertial import Signal
from hoopsight_core.types import Floats

MAX_SPAN_S = 4 * 3600
MIN_RATE_HZ = 10
MAX_ACCELERATION_G, MAX_ROTATION_DEG_S = 400, 8000  # beyond any sensor that is worn


@dataclass(frozen=True, eq=False)
class Recording:
    """`player` is the wearer as the user named them, or empty."""

    sensor: str
    player: str
    samples: int
    signal: Signal

    @classmethod
    def of(cls, sensor: str, player: str, time_s: Floats, values: Floats) -> Self:
        """Samples in any order, in g and deg/s. Of several with one time, the first counts."""
        time_s, first = np.unique(time_s, return_index=True)
        return cls(sensor, player, len(first), Signal.of(time_s, values[first].astype(np.float32)))
