"""Where a person's crop lies in the frame. Training and inference must agree on it."""

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.types import Floats

MARGIN = 1.14


def crop_regions(xyxy: Floats, width: int, height: int) -> Floats:
    """The smallest regions of the crop's shape that hold these boxes with a margin."""
    shape = np.array([width, height], np.float32)
    zoom = (boxes.sizes(xyxy).clip(1) / shape).max(-1, keepdims=True)
    return boxes.around(boxes.centres(xyxy), shape * zoom * MARGIN)
