"""What a person looks like from head to foot, as a vector to compare by angle."""

import cv2
import numpy as np

from hoopsight_core import boxes
from hoopsight_core.images import resample
from hoopsight_core.types import LOOK_SIZE, Floats, Image

BANDS, ROWS_PER_BAND, COLUMNS = 8, 4, 8
MIDDLE = np.array([0.5, 1])  # of a box's width and height: its sides are mostly floor
# The corners of the colour cube, which share out each pixel, so that no colour lies on a border.
_CORNERS = np.indices((2, 2, 2)).reshape(3, -1).T.astype(bool)
_CENTRE, _SPAN = np.array([(125, 136, 136), (170, 44, 60)], np.float32)  # in 8-bit CIELAB


def looks(image: Image, xyxy: Floats) -> Floats:
    """(N, 64): a soft histogram of lightness and hue for each band of each box."""
    if not len(xyxy):
        return np.empty((0, LOOK_SIZE), np.float32)
    regions = boxes.around(boxes.centres(xyxy), boxes.sizes(xyxy).clip(2) * MIDDLE)
    strips = np.vstack([resample(image, r, COLUMNS, BANDS * ROWS_PER_BAND) for r in regions])
    lab = cv2.cvtColor(strips, cv2.COLOR_RGB2LAB).reshape(len(xyxy), BANDS, -1, 1, 3)
    high = ((lab - _CENTRE) / _SPAN + 0.5).clip(0, 1)
    shares = np.where(_CORNERS, high, 1 - high).prod(4).mean(2)
    return np.sqrt(shares).reshape(len(xyxy), LOOK_SIZE).astype(np.float32)
