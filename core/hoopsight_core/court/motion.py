"""How the camera moved between two pictures, told from small grey copies of them."""

from dataclasses import dataclass

import cv2
import numpy as np

from hoopsight_core.court.view import pixel_grid, shift, transform, zoom
from hoopsight_core.images import resample
from hoopsight_core.types import Floats, Image

LONG_SIDE_PX = 320
CELL_PX = 20  # one corner a cell, so that a caption cannot outvote the hall
MIN_CORNERS, MIN_SHARE, MIN_LIKENESS = 12, 0.3, 0.6
STILL_PX = 0.08
MAX_ZOOM = 1.5


@dataclass(frozen=True, eq=False)
class Thumbnail:
    grey: Image  # (h, w) at one brightness and contrast, which evens out flashes
    background: Image  # (h, w), zero on people
    scale: float  # its pixels per pixel of the frame

    @classmethod
    def of(cls, image: Image, people_xyxy: Floats) -> "Thumbnail":
        size = np.array(image.shape[1::-1])
        scale = LONG_SIDE_PX / size.max()
        small = np.maximum((size * scale).astype(int), CELL_PX)
        grey = resample(image, np.array([0, 0, *small]) / scale, *small.tolist())
        grey = cv2.cvtColor(grey, cv2.COLOR_RGB2GRAY)
        mean, spread = (value.item() for value in cv2.meanStdDev(grey))
        gain = 45 / max(spread, 10)
        grey = cv2.addWeighted(grey, gain, grey, 0, 120 - gain * mean)
        background = np.full_like(grey, 255)
        for x1, y1, x2, y2 in (people_xyxy * scale + (-3, -3, 4, 4)).clip(0).astype(int):
            background[y1:y2, x1:x2] = 0
        return cls(grey, background, scale)


def camera_motion(before: Thumbnail, after: Thumbnail) -> Floats | None:
    """The homography from the pixels of one frame to those of the other, or None for a cut.

    A camera at rest gives exactly the identity, so that hours of it add up to no drift. A motion
    that cannot be measured, as on a black frame, counts as a cut.
    """
    if before.grey.shape != after.grey.shape:
        return None
    corners = _corners(before)
    if len(corners) < MIN_CORNERS:
        return None
    stop = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 0.03
    found, tracked, _ = cv2.calcOpticalFlowPyrLK(
        before.grey, after.grey, corners, corners.copy(), None, None, (13, 13), 3, stop
    )
    start, end = corners[tracked.ravel() > 0], found[tracked.ravel() > 0]
    needed = max(MIN_CORNERS, MIN_SHARE * len(corners))
    if len(start) < needed:
        return None
    fitted, agreeing = cv2.findHomography(start, end, cv2.RANSAC, 0.7, maxIters=200)
    if fitted is None or agreeing.sum() < needed:
        return None
    motion = np.asarray(fitted, float)
    if not MAX_ZOOM**-2 < np.linalg.det(motion) < MAX_ZOOM**2:
        return None
    if _likeness(before, after, motion) < MIN_LIKENESS:
        return None
    if np.median(np.hypot(*(transform(motion, start) - start).T)) < STILL_PX:
        return np.eye(3)
    to_small = shift(-0.5, -0.5) @ zoom(before.scale)
    return np.linalg.inv(to_small) @ motion @ to_small


def as_affine(motion: Floats, width: int, height: int) -> Floats:
    """The (2, 3) map that is nearest to a homography over a frame of this size."""
    grid = pixel_grid(width, height, 3, 3)
    return np.linalg.lstsq(
        np.column_stack([grid, np.ones(len(grid))]), np.nan_to_num(transform(motion, grid))
    )[0].T


def _corners(thumbnail: Thumbnail) -> Floats:
    """The strongest corner of each cell that has one."""
    strength = cv2.cornerMinEigenVal(thumbnail.grey, 5) * (thumbnail.background > 0)
    rows, columns = np.array(strength.shape) // CELL_PX
    grid = strength[: rows * CELL_PX, : columns * CELL_PX].reshape(rows, CELL_PX, columns, CELL_PX)
    cells = grid.transpose(0, 2, 1, 3).reshape(rows, columns, -1)
    row, column = np.nonzero(cells.max(2) > 3e-4)
    y, x = np.divmod(cells.argmax(2)[row, column], CELL_PX)
    return np.column_stack([column * CELL_PX + x, row * CELL_PX + y]).astype(np.float32)


def _likeness(before: Thumbnail, after: Thumbnail, motion: Floats) -> float:
    """The correlation of the backgrounds once aligned. A caption alone survives a cut."""
    size = after.grey.shape[::-1]
    moved = cv2.warpPerspective(before.grey, motion, size, flags=cv2.INTER_NEAREST)[::2, ::2]
    shared = (moved > 0) & ((before.background & after.background)[::2, ::2] > 0)
    if shared.sum() < 100:
        return 0.0
    a, b = (grey[shared] - grey[shared].mean() for grey in (moved, after.grey[::2, ::2]))
    return float(a @ b / (np.linalg.norm(a) * np.linalg.norm(b) + 1e-9))
