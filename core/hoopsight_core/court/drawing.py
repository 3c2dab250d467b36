"""Draws the court: from above as a mini-map, and as lines over a frame."""

from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np

from hoopsight_core.court.markings import RIM_RADIUS_M, Court
from hoopsight_core.court.view import CourtView
from hoopsight_core.types import Floats, Image

Colour = tuple[int, int, int]
FLOOR, PAINT, OUTLINE = (44, 48, 56), (190, 195, 205), (255, 255, 255)
MARGIN_M, DOT_M = 1.0, 0.45
BITS = 4  # of sub-pixel precision, so that dots glide


def mini_map(court: Court, metres: Floats, colours: Sequence[Colour], width: int = 320) -> Image:
    """The court with the far sideline on top, and a dot for each known (N, 2) position."""
    empty, view = _from_above(court, width)
    image = empty.copy()
    for pixel, colour in zip(view.to_pixels(metres), colours, strict=True):
        if np.isfinite(pixel).all():
            centre, radius = _fixed(pixel).tolist(), round(DOT_M * view.homography[0, 0] * 2**BITS)
            cv2.circle(image, centre, radius, colour, cv2.FILLED, cv2.LINE_AA, BITS)
            cv2.circle(image, centre, radius, OUTLINE, 1, cv2.LINE_AA, BITS)
    return image


def draw_lines(image: Image, view: CourtView, colour: Colour, thickness: int = 1) -> None:
    lines = [_fixed(line) for line in view.polylines()]
    cv2.polylines(image, lines, False, colour, thickness, cv2.LINE_AA, BITS)


@lru_cache(8)
def _from_above(court: Court, width: int) -> tuple[Image, CourtView]:
    scale = width / (court.length_m + 2 * MARGIN_M)
    height = round(scale * (court.width_m + 2 * MARGIN_M))
    view = CourtView(court, np.array([[scale, 0, width / 2], [0, -scale, height / 2], [0, 0, 1]]))
    image = np.full((height, width, 3), FLOOR, np.uint8)
    draw_lines(image, view, PAINT)
    for rim in _fixed(view.to_pixels(np.outer((1, -1), court.basket[:2]))).tolist():
        cv2.circle(image, rim, round(RIM_RADIUS_M * scale * 2**BITS), PAINT, 1, cv2.LINE_AA, BITS)
    return image, view


def _fixed(pixels: Floats) -> np.ndarray:
    return np.rint((pixels - 0.5) * 2**BITS).astype(np.int32)
