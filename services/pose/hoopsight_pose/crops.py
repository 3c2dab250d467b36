"""Where a person's crop lies in the frame. Training and inference must agree on it."""

from dataclasses import dataclass

import cv2
import numpy as np

from hoopsight_core import boxes
from hoopsight_core.images import resample
from hoopsight_core.skeleton import JOINT, MIRRORED
from hoopsight_core.types import Floats, Image

MARGIN = 1.14
FLESH = 0.05  # of a person's size: what lies beyond their outermost joints
SHOULDERS, HIPS = ([JOINT[f"left_{part}"], JOINT[f"right_{part}"]] for part in ("shoulder", "hip"))


def crop_regions(xyxy: Floats, width: int, height: int, margin: float = MARGIN) -> Floats:
    """The smallest regions of the crop's shape that hold these boxes with a margin."""
    shape = np.array([width, height], np.float32)
    zoom = (boxes.sizes(xyxy).clip(1) / shape).max(-1, keepdims=True)
    return boxes.around(boxes.centres(xyxy), shape * zoom * margin)


def lean(keypoints: Floats) -> Floats:
    """How far each trunk is turned clockwise from upright, in radians."""
    x, y = (keypoints[..., SHOULDERS, :2] - keypoints[..., HIPS, :2]).sum(-2).T
    return np.arctan2(x, -y)


def _rotation(angle: float) -> Floats:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


@dataclass(frozen=True)
class View:
    """One way to look at a person: a box, turned clockwise about its centre, maybe in a mirror."""

    xyxy: Floats
    turn: float = 0.0
    mirrored: bool = False

    @classmethod
    def along(cls, keypoints: Floats, turn: float) -> "View":
        """The box around these joints that has this turn."""
        xy = keypoints[:, :2] @ _rotation(turn)
        low, high = xy.min(0), xy.max(0)
        size = high - low + 2 * FLESH * (high - low).max()
        return cls(boxes.around(_rotation(turn) @ (low + high) / 2, size), turn)

    def nudged(self, zoom: float, shift: tuple[float, float], mirrored: bool) -> "View":
        """A little larger or smaller, and moved by a share of its size."""
        xyxy = boxes.grow(self.xyxy, zoom) + np.tile(shift, 2) * boxes.sizes(self.xyxy).max()
        return View(xyxy, self.turn, mirrored)

    def cut(self, image: Image, region: Floats, width: int, height: int) -> Image:
        """`region` is the box's, from `crop_regions`."""
        if self.turn:
            # Cut at twice the size, so that turning it adds no blur.
            reach = np.ceil(abs(_rotation(self.turn)) @ (width, height)).astype(int) + 2
            whole = boxes.around(boxes.centres(region), reach * boxes.sizes(region)[0] / width)
            to_crop = cv2.getRotationMatrix2D((reach - 0.5).tolist(), np.degrees(self.turn), 0.5)
            to_crop[:, 2] += np.divide((width, height), 2) - reach
            crop = cv2.warpAffine(resample(image, whole, *2 * reach), to_crop, (width, height))
        else:
            crop = resample(image, region, width, height)
        return crop[:, ::-1] if self.mirrored else crop

    def restore(self, found: Floats, region: Floats, width: int, height: int) -> Floats:
        """The (J, 3) joints found in that crop, in the frame's pixels."""
        offset = (found[:, :2] / (width, height) - 0.5) * boxes.sizes(region)
        if self.mirrored:
            offset, found = offset[list(MIRRORED)] * (-1, 1), found[list(MIRRORED)]
        xy = offset @ _rotation(self.turn).T + boxes.centres(region)
        return np.column_stack([xy, found[:, 2]])
