"""A ball's free flight, fitted under gravity."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from hoopsight_core.types import Floats

LEAST_SIGHTINGS, MOST_SIGHTINGS = 5, 150
MAX_MISFIT, LEAST_SAG = 0.07, 0.1  # hoop widths


@dataclass(frozen=True)
class Flight:
    """In hoop widths. `across` and `down` are polynomials of the time since `end_s`."""

    start_s: float
    end_s: float
    across: Floats
    down: Floats

    @classmethod
    def ending(cls, time_s: Floats, across: Floats, down: Floats) -> Self | None:
        """The longest that ends with these sightings. None if it is too short to show a curve."""
        flight, count = None, LEAST_SIGHTINGS
        while count <= min(len(time_s), MOST_SIGHTINGS):
            since_s = time_s[-count:] - time_s[-1]
            places = np.column_stack([across[-count:], down[-count:]])
            curves, misfits, *_ = np.polyfit(since_s, places, 2, full=True)
            misfit, sag = np.sqrt(misfits.sum() / count), curves[0, 1] * since_s[0] ** 2 / 4
            if (
                misfit > MAX_MISFIT + 0.06 * abs(sag)
                and count > 2 * LEAST_SIGHTINGS
                and (flight or misfit > 4 * MAX_MISFIT)
            ):
                break
            if sag > max(LEAST_SAG, 5 * misfit):
                flight = cls(float(time_s[-count]), float(time_s[-1]), *curves.T)
            count += 1 + count // 6
        return flight

    @property
    def gravity(self) -> float:
        return float(2 * self.down[0])

    def velocity(self, time_s: float) -> tuple[float, float]:
        across, down = (2 * a * (time_s - self.end_s) + b for a, b, _ in (self.across, self.down))
        return float(across), float(down)
