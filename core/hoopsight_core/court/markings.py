"""Court dimensions in metres. The origin is centre court, x runs along its length and z is up.

Seen from the camera's sideline, x grows to the right and y towards the far sideline.
"""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cache

import numpy as np

from hoopsight_core.types import Floats, Ints

GRAVITY_M_S2 = 9.81
RIM_HEIGHT_M = 3.05
RIM_RADIUS_M = 0.225
BALL_RADIUS_M = 0.12
FOOT_M = 0.3048


class CourtKind(StrEnum):
    FIBA = "fiba"
    NBA = "nba"
    WNBA = "wnba"
    NCAA = "ncaa"
    HIGH_SCHOOL = "high-school"


class Line(IntEnum):
    """A painted line together with its mirror images."""

    SIDELINE = 0
    BASELINE = 1
    CENTRE_LINE = 2
    LANE = 3
    FREE_THROW_LINE = 4
    THREE_POINT = 5
    FREE_THROW_CIRCLE = 6
    CENTRE_CIRCLE = 7


@dataclass(frozen=True)
class Court:
    kind: CourtKind
    length_m: float
    width_m: float
    basket_from_baseline_m: float
    three_point_m: float
    corner_three_m: float
    lane_width_m: float
    lane_length_m: float
    circle_radius_m: float

    @property
    def half(self) -> Floats:
        """The far right corner."""
        return np.array([self.length_m, self.width_m]) / 2

    @property
    def basket(self) -> Floats:
        """The centre of the ring at the positive end."""
        return np.array([self.length_m / 2 - self.basket_from_baseline_m, 0, RIM_HEIGHT_M])

    @property
    def free_throw_x_m(self) -> float:
        return self.length_m / 2 - self.lane_length_m

    def landmarks(self) -> dict[str, tuple[float, float]]:
        """Where lines meet, by name."""
        (end, side), foul, radius = self.half.tolist(), self.free_throw_x_m, self.circle_radius_m
        basket, lane = float(self.basket[0]), self.lane_width_m / 2
        points = {
            "centre": (0.0, 0.0),
            "centre_line": (0.0, side),
            "centre_circle": (0.0, radius),
            "corner": (end, side),
            "three_point_baseline": (end, self.corner_three_m),
            "three_point_top": (basket - self.three_point_m, 0.0),
            "lane_baseline": (end, lane),
            "lane_free_throw": (foul, lane),
            "free_throw_centre": (foul, 0.0),
            "free_throw_circle": (foul, radius),
            "free_throw_circle_top": (foul - radius, 0.0),
        }
        return {
            f"{left_right}{name}{near_far}": (x_sign * x, y_sign * y)
            for name, (x, y) in points.items()
            for left_right, x_sign in ([("left_", -1), ("right_", 1)] if x else [("", 1)])
            for near_far, y_sign in ([("_near", -1), ("_far", 1)] if y else [("", 1)])
        }

    def named_lines(self) -> list[tuple[Line, Floats]]:
        """Painted lines as (N, 2) polylines."""
        (end, side), foul, lane = self.half, self.free_throw_x_m, self.lane_width_m / 2
        corner = np.arcsin(self.corner_three_m / self.three_point_m)
        arc = _arc(self.basket[0], self.three_point_m, corner)
        half = [
            (Line.SIDELINE, np.array([(-end, side), (end, side)])),
            (Line.BASELINE, np.array([(end, -side), (end, side)])),
            (Line.CENTRE_LINE, np.array([(0, 0), (0, side)])),
            (Line.LANE, np.array([(end, -lane), (foul, -lane)])),
            (Line.LANE, np.array([(end, lane), (foul, lane)])),
            (Line.FREE_THROW_LINE, np.array([(foul, -lane), (foul, lane)])),
            (Line.THREE_POINT, np.vstack([(end, arc[0, 1]), arc, (end, arc[-1, 1])])),
            (Line.FREE_THROW_CIRCLE, _arc(foul, self.circle_radius_m, np.pi / 2)),
            (Line.CENTRE_CIRCLE, _arc(0, self.circle_radius_m, np.pi / 2)),
        ]
        return [*half, *((line, -points) for line, points in half)]

    def lines(self) -> list[Floats]:
        return [points for _, points in self.named_lines()]

    def distances(self, points: Floats, lines: Ints) -> tuple[Floats, Floats]:
        """Signed metres from (N, 2) points to their `Line`, prolonged; and (N, 2) unit normals."""
        (end, side), foul, basket = self.half, self.free_throw_x_m, self.basket[0]
        radius = self.circle_radius_m
        # By line: a centre on the long axis, the axes that count, and the distance from it.
        shapes = np.array(
            [
                (0, 0, 1, side),
                (0, 1, 0, end),
                (0, 1, 0, 0),
                (0, 0, 1, self.lane_width_m / 2),
                (0, 1, 0, foul),
                (basket, 1, 1, self.three_point_m),
                (foul, 1, 1, radius),
                (0, 1, 1, radius),
            ]
        )[lines]
        folded = abs(points)
        bend = basket - (self.three_point_m**2 - self.corner_three_m**2) ** 0.5
        shapes[(lines == Line.THREE_POINT) & (folded[:, 0] > bend)] = 0, 0, 1, self.corner_three_m
        folded[:, 0] -= shapes[:, 0]
        folded *= shapes[:, 1:3]
        reach = np.hypot(*folded.T) + 1e-12
        return reach - shapes[:, 3], folded / reach[:, None] * np.sign(points)


@cache
def line_points(court: Court, spacing_m: float) -> tuple[Floats, Ints]:
    """(N, 2) points at even steps along the lines, and the `Line` of each."""
    points, lines = [], []
    for line, corners in court.named_lines():
        along = np.append(0, np.hypot(*np.diff(corners, axis=0).T).cumsum())
        steps = np.linspace(0, along[-1], int(along[-1] / spacing_m) + 2)
        points.append(np.column_stack([np.interp(steps, along, axis) for axis in corners.T]))
        lines.append(np.full(len(steps), line))
    return np.concatenate(points), np.concatenate(lines)


def _arc(centre_x: float, radius: float, half_angle: float) -> Floats:
    angles = np.linspace(-half_angle, half_angle, 48)
    return np.column_stack([centre_x - radius * np.cos(angles), radius * np.sin(angles)])


def _in_feet(kind: CourtKind, *feet: float) -> Court:
    return Court(kind, *(length * FOOT_M for length in feet))


FIBA = Court(CourtKind.FIBA, 28, 15, 1.575, 6.75, 6.6, 4.9, 5.8, 1.8)
COURTS = {
    court.kind: court
    for court in (
        FIBA,
        _in_feet(CourtKind.NBA, 94, 50, 5.25, 23.75, 22, 16, 19, 6),
        _in_feet(CourtKind.WNBA, 94, 50, 5.25, 22.146, 22, 16, 19, 6),
        _in_feet(CourtKind.NCAA, 94, 50, 5.25, 22.146, 21.656, 12, 19, 6),
        _in_feet(CourtKind.HIGH_SCHOOL, 84, 50, 5.25, 19.75, 19.75, 12, 19, 6),
    )
}
