"""Court dimensions in metres. The origin is centre court, x runs along its length and z is up."""

from dataclasses import dataclass

import numpy as np

from hoopsight_core.types import Floats

GRAVITY_M_S2 = 9.81
RIM_HEIGHT_M = 3.05
RIM_RADIUS_M = 0.225
BALL_RADIUS_M = 0.12


@dataclass(frozen=True)
class Court:
    length_m: float
    width_m: float
    basket_from_baseline_m: float
    three_point_m: float
    corner_three_m: float
    lane_width_m: float
    lane_length_m: float
    circle_radius_m: float

    @property
    def basket(self) -> Floats:
        """The centre of the ring at the positive end."""
        return np.array([self.length_m / 2 - self.basket_from_baseline_m, 0, RIM_HEIGHT_M])

    def lines(self) -> list[Floats]:
        """Painted lines as (N, 2) polylines."""
        end, side, lane = self.length_m / 2, self.width_m / 2, self.lane_width_m / 2
        foul = end - self.lane_length_m
        corner = np.arcsin(self.corner_three_m / self.three_point_m)
        arc = _arc(self.basket[0], self.three_point_m, corner)
        half = [
            np.array([(0, -side), (end, -side), (end, side), (0, side), (0, -side)]),
            np.array([(end, -lane), (foul, -lane), (foul, lane), (end, lane)]),
            np.vstack([(end, arc[0, 1]), arc, (end, arc[-1, 1])]),
            _arc(foul, self.circle_radius_m, np.pi / 2),
            _arc(0, self.circle_radius_m, np.pi / 2),
        ]
        return [*half, *(-line for line in half)]


def _arc(centre_x: float, radius: float, half_angle: float) -> Floats:
    angles = np.linspace(-half_angle, half_angle, 48)
    return np.column_stack([centre_x - radius * np.cos(angles), radius * np.sin(angles)])


FIBA = Court(28, 15, 1.575, 6.75, 6.6, 4.9, 5.8, 1.8)
