"""Turns outlines of the court, lane, arc and centre circle into a view of a FIBA court."""

from collections.abc import Iterator

import cv2
import numpy as np

from hoopsight_core.court import FIBA, Line
from hoopsight_core.court.alignment import Anchors, LinePoints, align, misses_px
from hoopsight_core.court.view import CourtView
from hoopsight_core.types import Floats

# The lines that bound each class of the court-segmentation set, by its YOLO index.
CIRCLE, PAINT, FLOOR, ARC = range(4)
BOUNDS = {
    CIRCLE: [Line.CENTRE_CIRCLE],
    PAINT: [Line.LANE, Line.FREE_THROW_LINE, Line.BASELINE],
    FLOOR: [Line.SIDELINE, Line.BASELINE],
    ARC: [Line.THREE_POINT, Line.BASELINE],
}
WITHIN_PX, MIN_AGREEMENT = 3.0, 0.78
Outline = tuple[int, Floats]


def view_of(outlines: list[Outline], size: Floats, guess: CourtView | None) -> CourtView | None:
    """The view that starts from the lane's corners or from `guess`, if it explains the outlines."""
    traced = [(part, _traced(corners, size)) for part, corners in outlines]
    traced = [(part, pixels) for part, pixels in traced if len(pixels) > 3]
    if len({part for part, _ in traced}) < 3:
        return None
    starts = [*_from_lane(outlines), *([CourtView(FIBA, guess.homography)] if guess else [])]
    if not starts:
        return None

    def named(view: CourtView) -> LinePoints:
        return LinePoints.concat([_named(view, *outline) for outline in traced])

    best = min(starts, key=lambda view: misses_px(view, named(view)).clip(max=40).mean())
    for tolerance in (20, 6, 2):
        points = named(best)
        best = align(best, points, Anchors.empty(), (tolerance,) * 3).view
    if np.mean(misses_px(best, points) < WITHIN_PX) < MIN_AGREEMENT or best.mirrored:
        return None
    low, high = best.to_court(size * np.array([(0.5, 0.8), (0.5, 0.79)]), np.inf)
    return best if high[1] > low[1] else best.turned()


def _traced(corners: Floats, size: Floats) -> Floats:
    """Points along an outline, except where it follows the picture's edge."""
    ring = np.vstack([corners, corners[:1]])
    along = np.append(0, np.hypot(*np.diff(ring, axis=0).T).cumsum())
    steps = np.arange(0, along[-1], 6.0)
    pixels = np.column_stack([np.interp(steps, along, axis) for axis in ring.T])
    return pixels[((pixels > 4) & (pixels < size - 4)).all(1)]


def _named(view: CourtView, part: int, pixels: Floats) -> LinePoints:
    ones = np.ones(len(pixels))
    misses = [
        misses_px(view, LinePoints(pixels, np.full(len(ones), line), ones)) for line in BOUNDS[part]
    ]
    return LinePoints(pixels, np.array(BOUNDS[part])[np.argmin(misses, 0)], ones)


def _from_lane(outlines: list[Outline]) -> Iterator[CourtView]:
    lanes = [corners.astype(np.float32) for part, corners in outlines if part == PAINT]
    if not lanes or len(hull := cv2.convexHull(max(lanes, key=cv2.contourArea), None, True)) < 4:
        return
    pixels = cv2.approxPolyN(hull, 4).reshape(-1, 2).astype(float)
    end, foul, lane = FIBA.half[0], FIBA.free_throw_x_m, FIBA.lane_width_m / 2
    metres = np.array([(foul, -lane), (end, -lane), (end, lane), (foul, lane)])
    for order in (metres, metres[::-1]):
        for turn in range(4):
            view = CourtView.through(FIBA, np.roll(order, turn, 0), pixels)
            if view and not view.mirrored:
                yield view
