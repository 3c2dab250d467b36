"""A calibration that is given after the analysis, when the camera's motion is no longer known."""

from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from hoopsight.analytics.shots import placing
from hoopsight.corrections.analysis import Analysis
from hoopsight.results.events import Zone
from hoopsight_core.court import Court, Line
from hoopsight_core.court.calibration import Calibration, read_calibration
from hoopsight_core.court.view import CourtView
from hoopsight_core.errors import InputError
from hoopsight_core.types import Floats

MOVED_SHARE, MOVED_S = 0.015, 0.5  # of the picture's longer side, and for how long


class Survey(NamedTuple):
    view: CourtView
    start_s: float
    end_s: float


@lru_cache(256)
def calibration(points: str, width: int, height: int) -> Calibration:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "points")).write_text(points, "utf-8")
        try:
            return read_calibration(path, width, height)
        except InputError as error:
            raise InputError(str(error).replace(str(path), path.name)) from None


def still_span(analysis: Analysis, time_s: float) -> tuple[float, float]:
    """Up to the cuts around a time, or to where the rims show that the camera has moved."""
    summary, (seen_s, centres) = analysis.summary, analysis.rims
    lasting_s, edges = MOVED_S * summary.slow_motion, np.array([0, *summary.cuts_s])
    start_s = edges[edges <= time_s + 1e-5].max()
    end_s = edges[edges > time_s + 1e-5].min(initial=summary.duration_s)
    near = abs(seen_s - time_s)
    if (shown := (near < lasting_s) & (seen_s >= start_s) & (seen_s < end_s)).any():
        usual = centres[shown & (near == near[shown].min())]
        apart = np.linalg.norm(centres[:, None] - usual, axis=2).min(1)
        times = np.unique(seen_s)
        moved = ~np.isin(times, seen_s[apart < MOVED_SHARE * max(summary.width, summary.height)])
        runs = np.flatnonzero(np.diff(moved, prepend=False, append=False)).reshape(-1, 2)
        first_s, last_s = times[runs[:, 0]], times[runs[:, 1] - 1]
        away = last_s - first_s >= lasting_s
        start_s = last_s[away & (last_s < time_s)].max(initial=start_s)
        end_s = first_s[away & (first_s > time_s)].min(initial=end_s)
    return float(start_s), float(end_s)


def placed(
    surveys: list[Survey], height: int, time_s: Floats, xyxy: Floats, court_m: Floats
) -> Floats:
    """(N, 2) metres. Where calibrations overlap, the later one holds."""
    court_m = court_m.copy()
    for view, start_s, end_s in surveys:
        rows = slice(*time_s.searchsorted([start_s, end_s]))
        court_m[rows] = view.positions(xyxy[rows], height)
    return court_m


def zone_at(court: Court, place: Floats, before: Zone) -> Zone:
    """A place alone cannot tell a free throw, so a shot that was one stays one near the line."""
    if court.distances(abs(place)[None], np.array([Line.THREE_POINT]))[0][0] > 0:
        return "three"
    if before == "free_throw" and np.hypot(*(abs(place) - (court.free_throw_x_m, 0))) < 1.5:
        return before
    return "two" if placing.basket_distance_m(place, court) < placing.CLOSE_M else "mid_range"
