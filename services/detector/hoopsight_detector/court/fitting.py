"""Fits courts to the network's line points, and refuses a fit that they do not bear out."""

from dataclasses import dataclass, replace

import numpy as np

from hoopsight_core.court import FIBA, Court, Line
from hoopsight_core.court.alignment import Alignment, Anchors, LinePoints, align, misses_px
from hoopsight_core.court.fit import CourtFit
from hoopsight_core.court.markings import line_points
from hoopsight_core.court.view import CourtView, pixel_grid, zoom
from hoopsight_core.types import Floats

MIN_POINTS = 40
# Neighbouring cells err together, so they count for far less than their number.
ANCHOR_SLACK, DOUBT_SLACK = 8.0, 4.0
NEAR_PX, COVER_PX = 2.5, 8.0
MIN_AGREEMENT, MIN_COVERAGE, MAX_DOUBT_M, MAX_STRETCH = 0.55, 0.65, 0.4, 1.3


@dataclass(frozen=True)
class Evidence:
    agreement: float  # share of the line points that lie on their fitted line
    coverage: float  # share of the fitted lines' length in the picture that has such points
    doubt_m: float
    stretch: float

    @property
    def convincing(self) -> bool:
        return (
            self.agreement > MIN_AGREEMENT
            and self.coverage > MIN_COVERAGE
            and self.doubt_m < MAX_DOUBT_M
            and self.stretch < MAX_STRETCH
        )


def fit_courts(
    points: LinePoints, anchors: Anchors, courts: list[Court], size: Floats
) -> CourtFit | None:
    """`anchors` are in metres of a FIBA court, and `size` is the picture's width and height."""
    rough = CourtView.through(FIBA, anchors.metres, anchors.pixels, within_m=1.5)
    if rough is None or rough.mirrored or len(points) < MIN_POINTS:
        return None
    anchors = replace(anchors, error_m=anchors.error_m * ANCHOR_SLACK)
    # Crowds hide the sidelines and aprons mimic them, so one attempt starts without them.
    inner = align(
        rough, points[points.line != Line.SIDELINE], anchors, (20, 12, 8, 5, 3), size
    ).view
    attempts = (
        align(inner, points, anchors, (3, 3), size).view,
        align(rough, points, anchors, (30, 20, 12, 8, 5, 3), size).view,
    )
    rough = min(attempts, key=lambda view: _misfit(view, points, 3))
    aligned, misfit = {}, {}
    for court in courts:
        stretch = court.half / FIBA.half
        start = CourtView(court, rough.homography @ zoom(*1 / stretch))
        own = replace(anchors, metres=anchors.metres * stretch)
        aligned[court.kind] = align(start, points, own, (5, 3, 2, 2), size)
        misfit[court.kind] = _misfit(aligned[court.kind].view, points, 1)
    fit = CourtFit({kind: each.view for kind, each in aligned.items()}, misfit, np.inf)
    evidence = weigh(aligned[fit.best.court.kind], points, size)
    return replace(fit, doubt_m=evidence.doubt_m) if evidence.convincing else None


def _misfit(view: CourtView, points: LinePoints, tolerance: float) -> float:
    squares = (misses_px(view, points) / points.error_px / tolerance) ** 2
    return float(np.mean(squares / (1 + squares)))


def weigh(alignment: Alignment, points: LinePoints, size: Floats) -> Evidence:
    view = alignment.view
    floor = view.to_court(pixel_grid(size[0], size[1], 24, 14), 0)
    floor = floor[np.isfinite(floor[:, 0])]
    metres, lines = line_points(view.court, 0.5)
    pixels = view.to_pixels(metres)
    shown = ((pixels > 0) & (pixels < size)).all(1)
    if view.mirrored or len(floor) < 10 or not shown.any():
        return Evidence(0, 0, np.inf, np.inf)
    near = misses_px(view, points) < NEAR_PX
    gaps = abs(pixels[shown] @ (1, 1j) - (points.pixels[near] @ (1, 1j))[:, None])
    covered = ((gaps < COVER_PX) & (lines[shown] == points.line[near, None])).any(0)
    doubt_m = DOUBT_SLACK * float(np.mean(alignment.doubt_m(floor)))
    return Evidence(float(near.mean()), float(covered.mean()), doubt_m, view.stretch(*size))
