"""Where one picture shows the floor."""

from dataclasses import dataclass

import cv2
import numpy as np

from hoopsight_core.court.markings import Court, line_points
from hoopsight_core.types import Floats

SURROUND_M = 4.0  # the floor is taken to end this far outside the lines
STANDS_M = 10.0  # for anyone further out, or above the horizon
FEET_SHOW = 0.995  # of the picture's height; a box that reaches lower is cut off
FOCAL_LENGTHS = np.geomspace(0.25, 20, 90)  # in lengths of the picture


def transform(homography: Floats, points: Floats) -> Floats:
    """Maps (..., 2) points. Those that land behind the camera or above the horizon are NaN."""
    mapped = points @ homography[:, :2].T + homography[:, 2]
    return mapped[..., :2] / np.where(mapped[..., 2:] > 1e-12, mapped[..., 2:], np.nan)


def zoom(x: float, y: float | None = None) -> Floats:
    """The homography that resizes a picture."""
    return np.diag([x, x if y is None else y, 1.0])


def shift(x: float, y: float) -> Floats:
    return np.array([[1.0, 0, x], [0, 1, y], [0, 0, 1]])


def pixel_grid(width: float, height: float, columns: int, rows: int) -> Floats:
    """(rows * columns, 2) centres of equal cells, row by row."""
    cells = np.mgrid[:rows, :columns][::-1].reshape(2, -1).T
    return (cells + 0.5) * (width / columns, height / rows)


def lens_skews(homographies: Floats, size: Floats) -> np.ndarray:
    """(..., focal lengths) complex numbers, zero where the floor's axes are equal and square."""
    axes = (shift(*-size / 2) @ homographies)[..., :2] @ np.array([1, 1j])
    lenses = np.ones((3, len(FOCAL_LENGTHS)))
    lenses[2] = (FOCAL_LENGTHS * size.max()) ** 2
    return (axes**2 @ lenses) / (abs(axes) ** 2 @ lenses)


@dataclass(frozen=True, eq=False)
class CourtView:
    """`homography` takes court metres to pixels, with a positive scale in front of the camera."""

    court: Court
    homography: Floats

    @classmethod
    def through(
        cls, court: Court, metres: Floats, pixels: Floats, within_m: float | None = None
    ) -> "CourtView | None":
        """The best view for four or more pairs; with `within_m`, for those that agree so well."""
        if len(metres) < 4:
            return None
        method = 0 if within_m is None else cv2.RANSAC
        inverse, _ = cv2.findHomography(pixels, metres, method, within_m or 0, maxIters=100)
        if inverse is None or not np.isfinite(inverse).all() or np.linalg.cond(inverse) > 1e12:
            return None
        ahead = np.sign(np.median(pixels @ inverse[2, :2] + inverse[2, 2]))
        return cls(court, np.linalg.inv(inverse) * ahead)

    @property
    def mirrored(self) -> bool:
        """Whether this shows the floor from below, which no camera does."""
        return bool(np.linalg.det(self.homography) >= 0)

    def turned(self) -> "CourtView":
        """The same lines, with the court's ends and sides exchanged."""
        return CourtView(self.court, self.homography @ zoom(-1))

    def stretch(self, width: float, height: float) -> float:
        """How much longer one axis of the floor is than the other, through the best-fitting lens.

        It is 1 for any real camera with square pixels that looks at the picture's centre.
        """
        skew = float(abs(lens_skews(self.homography, np.array([width, height]))).min())
        return ((1 + skew) / max(1 - skew, 1e-9)) ** 0.5

    def to_pixels(self, metres: Floats) -> Floats:
        return transform(self.homography, metres)

    def to_court(self, pixels: Floats, surround_m: float = SURROUND_M) -> Floats:
        """(..., 2) metres, NaN for pixels further than `surround_m` outside the court."""
        metres = transform(np.linalg.inv(self.homography), pixels)
        on_floor = (abs(metres) <= self.court.half + surround_m).all(-1, keepdims=True)
        return np.where(on_floor, metres, np.nan)

    def positions(self, xyxy: Floats, height: int) -> Floats:
        """(N, 2) metres of people's boxes, NaN if the picture's lower edge cuts off the feet."""
        feet = np.column_stack([(xyxy[:, 0] + xyxy[:, 2]) / 2, xyxy[:, 3]])
        return np.where(feet[:, 1:] < FEET_SHOW * height, self.to_court(feet), np.nan)

    def outside_m(self, xyxy: Floats, height: int) -> Floats:
        """(N,) how far beyond the lines people stand; negative within them, NaN if in doubt."""
        feet = np.column_stack([(xyxy[:, 0] + xyxy[:, 2]) / 2, xyxy[:, 3]])
        # Feet below the picture are nearer to the camera than the box's lower edge.
        guess = feet + (xyxy[:, 3:] - xyxy[:, 1:2]) * (0, 0.2)
        metres = transform(np.linalg.inv(self.homography), np.stack([feet, guess]))
        here, lower = np.fmin((abs(metres) - self.court.half).max(2), STANDS_M)
        cases = [(feet[:, 1] < FEET_SHOW * height) | (here < -2), (here > 0) & (lower > here)]
        return np.select(cases, [here, lower], np.nan)

    def moved(self, motion: Floats) -> "CourtView":
        """The view in another picture, to whose pixels `motion` takes this one's."""
        return CourtView(self.court, motion @ self.homography)

    def polylines(self) -> list[Floats]:
        """The painted lines in pixels, as far as they are in front of the camera."""
        metres, _ = line_points(self.court, 0.25)
        return polylines(self.to_pixels(metres), np.hypot(*np.diff(metres, axis=0).T) > 0.26)


def polylines(pixels: Floats, gaps: np.ndarray) -> list[Floats]:
    """Splits a row of points at `gaps`, and where it leaves what can be drawn."""
    lost = ~(abs(pixels).max(1) < 2e4)
    runs = np.split(pixels, np.flatnonzero(gaps | lost[1:] | lost[:-1]) + 1)
    return [run for run in runs if len(run) > 1]
