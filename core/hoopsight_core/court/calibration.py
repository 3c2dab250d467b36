"""A view of the court from points that the user names, and the checks that they must pass."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from hoopsight_core.court.alignment import Anchors, LinePoints, align
from hoopsight_core.court.fit import CourtFit
from hoopsight_core.court.markings import COURTS, FIBA, Court
from hoopsight_core.court.points_file import NamedPoints, read_points
from hoopsight_core.court.view import SURROUND_M, CourtView
from hoopsight_core.errors import InputError
from hoopsight_core.types import Floats

MAX_MISS_M, MAX_MISS_SHARE = 0.5, 0.006  # a point is wrong beyond both; the share is of the frame
MAX_STRETCH = 1.45
CLICK_M, MAX_DOUBT_M = 0.05, 1.5
FIBA_UNLESS_M = 0.04  # another court must fit this much better to be believed


@dataclass(frozen=True, eq=False)
class Calibration:
    view: CourtView
    time_s: float  # of the frame in which the points were read

    def fit(self, motion: Floats | None) -> CourtFit | None:
        """The court in another frame, if the camera's `motion` since `time_s` is known."""
        return None if motion is None else CourtFit.certain(self.view.moved(motion))


def read_calibration(
    path: Path, width: int, height: int, court: Court | None = None
) -> Calibration:
    """Without `court`, the file's `court` column tells the kind, or else the points do."""
    points = read_points(path)
    if court and points.kind and points.kind != court.kind:
        raise InputError(f"{path} is for the {points.kind} court, not for the {court.kind} court")
    court = court or (COURTS[points.kind] if points.kind else _best_court(points))
    metres, size = points.metres(court), np.array([width, height])

    def refuse(row: int, cause: str) -> InputError:
        return InputError(f"{path}, line {points.lines[row]}: {cause}")

    for row, (pixel, place) in enumerate(zip(points.pixels, metres, strict=True)):
        if not ((pixel >= 0) & (pixel <= size)).all():
            raise refuse(row, f"the pixel lies outside the {width} x {height} frame")
        if (abs(place) > court.half + SURROUND_M).any():
            raise refuse(row, "the point lies off the court; give metres from centre court")
        for values, least, what in ((metres, 0.01, "point"), (points.pixels, 1, "pixel")):
            if len(same := np.flatnonzero(np.hypot(*(values[:row] - values[row]).T) < least)):
                raise refuse(row, f"the same {what} as on line {points.lines[same[0]]}")
    if not _spread_out(court, metres):
        raise InputError(f"{path}: the points lie too nearly on one line; add one away from it")

    view = _explaining(court, metres, points.pixels, size)
    if view is None and len(metres) > 4:
        others = ~np.eye(len(metres), dtype=bool)
        rests = (
            _spread_out(court, metres[rest])
            and _explaining(court, metres[rest], points.pixels[rest], size)
            for rest in others
        )
        culprits = [row for row, rest in enumerate(rests) if rest and not rest.mirrored]
        if len(culprits) == 1:
            raise refuse(culprits[0], "the point disagrees with the others; check name and pixel")
    if view is None:
        raise InputError(f"{path}: no camera sees a {court.kind} court so; check names and pixels")
    if view.mirrored:
        raise InputError(f"{path}: the court is mirrored; exchange left and right, or near and far")
    return Calibration(view, points.time_s)


def _best_court(points: NamedPoints) -> Court:
    def miss_m(court: Court) -> float:
        metres = points.metres(court)
        view = CourtView.through(court, metres, points.pixels)
        misses = _misses_m(view, metres, points.pixels) if view else np.inf
        return float(np.mean(misses)) + FIBA_UNLESS_M * (court != FIBA)

    return min(COURTS.values(), key=miss_m)


def _misses_m(view: CourtView, metres: Floats, pixels: Floats) -> Floats:
    return np.nan_to_num(np.hypot(*(view.to_court(pixels, np.inf) - metres).T), nan=np.inf)


def _spread_out(court: Court, metres: Floats) -> bool:
    """Whether a slip of the mouse would leave the floor around the points in place."""
    anchors = Anchors(metres, metres, np.full(len(metres), CLICK_M))
    alignment = align(CourtView(court, np.eye(3)), LinePoints.empty(), anchors, (1,))
    around = metres.mean(0) + 3 * np.array([(1, 1), (1, -1), (-1, 1), (-1, -1)])
    return bool(alignment.doubt_m(around).max() < MAX_DOUBT_M)


def _explaining(court: Court, metres: Floats, pixels: Floats, size: Floats) -> CourtView | None:
    """The view through all the points, if there is one that a camera could have."""
    view = CourtView.through(court, metres, pixels)
    if view is None or view.stretch(*size) > MAX_STRETCH:
        return None
    close = np.hypot(*(view.to_pixels(metres) - pixels).T) < MAX_MISS_SHARE * size.max()
    return view if (close | (_misses_m(view, metres, pixels) < MAX_MISS_M)).all() else None
