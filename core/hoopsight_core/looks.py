"""What a person looks like from head to foot, as a vector to compare by angle."""

import cv2
import numpy as np

from hoopsight_core import boxes
from hoopsight_core.types import LOOK_SIZE, Floats, Image

BANDS, ROWS_PER_BAND, COLUMNS = 8, 6, 8
MIDDLE = np.array([0.5, 1])  # of a box's width and height: its sides are mostly floor
_CENTRE, _SPAN = np.array([(125, 136, 136), (170, 44, 60)], np.float32)  # in 8-bit CIELAB


def looks(image: Image, xyxy: Floats) -> Floats:
    """(N, 64): for each band of each box, a histogram over the corners of the colour cube.

    The corners share out each pixel, so that no colour lies on the border of a bin.
    """
    if not len(xyxy):
        return np.empty((0, LOOK_SIZE), np.float32)
    centre, size = boxes.centres(xyxy), boxes.sizes(xyxy) * MIDDLE
    x, y = (
        (centre[:, axis, None] + size[:, axis, None] * ((np.arange(count) + 0.5) / count - 0.5))
        .astype(int)
        .clip(0, image.shape[1 - axis] - 1)
        for axis, count in enumerate((COLUMNS, BANDS * ROWS_PER_BAND))
    )
    pixels = image[y[:, :, None], x[:, None]].reshape(len(xyxy) * BANDS, -1, 3)
    high = ((cv2.cvtColor(pixels, cv2.COLOR_RGB2LAB) - _CENTRE) / _SPAN + 0.5).clip(0, 1)
    light, red, yellow = (np.stack([1 - share, share], 1) for share in np.moveaxis(high, 2, 0))
    hues = (red[:, :, None] * yellow[:, None]).reshape(len(pixels), 4, -1)
    shares = light @ hues.swapaxes(1, 2) / pixels.shape[1]
    return np.sqrt(shares).reshape(len(xyxy), LOOK_SIZE)
