"""Geometry of (N, 4) boxes in x1, y1, x2, y2 order."""

import cv2
import numpy as np

from hoopsight_core.types import Floats, Ints


def centres(xyxy: Floats) -> Floats:
    return (xyxy[..., :2] + xyxy[..., 2:]) / 2


def sizes(xyxy: Floats) -> Floats:
    """Width and height."""
    return xyxy[..., 2:] - xyxy[..., :2]


def areas(xyxy: Floats) -> Floats:
    return sizes(xyxy).prod(-1)


def around(centre: Floats, size: Floats) -> Floats:
    return np.concatenate([centre - size / 2, centre + size / 2], -1)


def grow(xyxy: Floats, factor: float) -> Floats:
    return around(centres(xyxy), sizes(xyxy) * factor)


def clip(xyxy: Floats, width: float, height: float) -> Floats:
    return xyxy.clip(0, np.array([width, height, width, height], xyxy.dtype))


def to_xywh(xyxy: Floats) -> Floats:
    return np.concatenate([xyxy[..., :2], sizes(xyxy)], -1)


def from_xywh(xywh: Floats) -> Floats:
    return np.concatenate([xywh[..., :2], xywh[..., :2] + xywh[..., 2:]], -1)


def intersections(a: Floats, b: Floats) -> Floats:
    """(len(a), len(b)) shared areas."""
    width, height = (
        np.minimum(a[:, axis + 2, None], b[:, axis + 2]) - np.maximum(a[:, axis, None], b[:, axis])
        for axis in (0, 1)
    )
    return np.maximum(width, 0) * np.maximum(height, 0)


def iou(a: Floats, b: Floats) -> Floats:
    """(len(a), len(b)) intersection over union; 0 for empty boxes."""
    shared = intersections(a, b)
    return shared / np.maximum(areas(a)[:, None] + areas(b)[None] - shared, 1e-9)


def coverage(a: Floats, b: Floats) -> Floats:
    """(len(a), len(b)) share of each box of `a` that lies inside each box of `b`."""
    return intersections(a, b) / np.maximum(areas(a)[:, None], 1e-9)


def merge_overlaps(xyxy: Floats, score: Floats, threshold: float) -> tuple[Ints, Floats]:
    """Non-maximum suppression in which the suppressed boxes vote on the survivor's edges.

    Returns the survivors' indices, best first, and their boxes. Voting steadies a box from frame
    to frame, because the best cell changes more often than the average of its neighbours.
    """
    kept = np.array(cv2.dnn.NMSBoxes(to_xywh(xyxy).tolist(), score.tolist(), 0, threshold), int)
    overlap = iou(xyxy[kept], xyxy)
    weights = score**2 * (overlap > threshold) * np.square(np.square(overlap))
    return kept, weights @ xyxy / weights.sum(1, keepdims=True)


def hidden_share(xyxy: Floats) -> Floats:
    """(N,) the most of each box that one nearer box covers. Nearer feet are lower."""
    return (coverage(xyxy, xyxy) * (xyxy[:, 3] > xyxy[:, 3, None])).max(1, initial=0)
