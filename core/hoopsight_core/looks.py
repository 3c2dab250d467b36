"""What a person looks like from head to foot: by their box alone, or by their pose as well."""

import cv2
import numpy as np

from hoopsight_core import boxes
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import LOOK_SIZE, Floats, Image

BANDS, ROWS_PER_BAND, COLUMNS = 8, 6, 8
MIDDLE = np.array([0.5, 1])  # of a box's width and height: its sides are mostly floor
_CENTRE, _SPAN = np.array([(125, 136, 136), (170, 44, 60)], np.float32)  # in 8-bit CIELAB

# Each part lies on the line through two joints, between these shares of the way.
_HEAD = (("head", "nose", 0, 0.35), ("neck", "nose", 0.5, 1.1), ("neck", "head", 0.55, 0.9))
_LIMBS = (
    ("shoulder", "elbow", 0.1, 0.5),
    ("shoulder", "elbow", 0.5, 1),
    ("elbow", "wrist", 0.1, 0.6),
    ("elbow", "wrist", 0.6, 1.1),
    ("shoulder", "hip", 0.05, 0.45),
    ("shoulder", "hip", 0.45, 0.85),
    ("hip", "knee", 0.1, 0.5),
    ("hip", "knee", 0.7, 0.95),
    ("knee", "ankle", -0.05, 0.2),
    ("knee", "ankle", 0.2, 0.5),
    ("knee", "ankle", 0.55, 0.9),
    ("ankle", "toe", 0.1, 0.7),
    ("heel", "toe", 0, 1),
)
_PARTS = [part for part in _HEAD for _ in range(2)] + [
    (f"{side}_{a}", f"{side}_{b}", low, high)
    for a, b, low, high in _LIMBS
    for side in ("left", "right")
]
_ENDS = np.array([(JOINT[a], JOINT[b]) for a, b, *_ in _PARTS]).T
_ALONG = np.array([np.linspace(part[2], part[3], 6) for part in _PARTS])[..., None]
_AROUND = 0.012 * np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])  # in heights
MIN_JOINT_SCORE = 0.5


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


def outfits(image: Image, xyxy: Floats, keypoints: Floats) -> Floats:
    """(N, 64): for 16 parts of the body, the mean CIELAB colour and the spread of its lightness.

    Hair, sleeves, knee pads, socks and shoes tell team-mates apart. A hidden part is NaN.
    """
    if not len(xyxy):
        return np.empty((0, LOOK_SIZE), np.float32)
    start, end = (keypoints[:, joints] for joints in _ENDS)
    line = start[:, :, None, :2] + (end - start)[:, :, None, :2] * _ALONG
    points = line[..., None, :] + boxes.sizes(xyxy)[:, 1].reshape(-1, 1, 1, 1, 1) * _AROUND
    x, y = np.moveaxis(points.astype(int).clip(0, np.array(image.shape[1::-1]) - 1), -1, 0)
    lab = cv2.cvtColor(image[y, x].reshape(len(xyxy) * len(_PARTS), -1, 3), cv2.COLOR_RGB2LAB)
    sides = np.column_stack([lab.mean(1), lab[..., 0].std(1)]).reshape(len(xyxy), -1, 2, 4)
    score = np.minimum(start[..., 2], end[..., 2]).reshape(len(xyxy), -1, 2, 1)
    weight = score**2 + 1e-6
    both = (sides * weight).sum(2) / weight.sum(2)
    return np.where(score.max(2) >= MIN_JOINT_SCORE, both, np.nan).reshape(len(xyxy), LOOK_SIZE)
