"""A small impression of a frame, to compare with another."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from hoopsight_core import boxes
from hoopsight_core.court.motion import Thumbnail, camera_motion
from hoopsight_core.types import Detections, Floats, Image

SURE_SCORE = 0.35
STILL_GREY = 4
MIN_SAME_COLOURS, MIN_SAME_PEOPLE = 0.7, 0.34


@dataclass(frozen=True, eq=False)
class Glance:
    """Enough of a frame to tell how it relates to another."""

    thumbnail: Thumbnail
    colours: Floats
    people: Floats

    @classmethod
    def of(cls, image: Image, people: Detections) -> Self:
        step, xyxy = max(1, max(image.shape) // 80), people.xyxy[people.score >= SURE_SCORE]
        colours = cv2.calcHist(
            [image[::step, ::step].copy()], [0, 1, 2], None, [4] * 3, [0, 256] * 3
        )
        return cls(Thumbnail.of(image, xyxy), colours.ravel() / colours.sum(), xyxy)

    def motion_to(self, later: "Glance") -> Floats | None:
        """The homography between their pixels, or None where it cannot be told."""
        before, after = self.thumbnail, later.thumbnail
        motion = camera_motion(before, after)
        if motion is not None or before.grey.shape != after.grey.shape:
            return motion
        # A plain wall has no corners to follow, but neither does it change.
        change = cv2.absdiff(before.grey, after.grey)[(before.background & after.background) > 0]
        return np.eye(3) if len(change) and change.mean() < STILL_GREY else None

    def is_cut_to(self, later: "Glance") -> bool:
        """For frames with no motion between them, which a whip pan or a blur can also cause."""
        if np.minimum(self.colours, later.colours).sum() < MIN_SAME_COLOURS:
            return True
        if not len(self.people) or not len(later.people):
            return False
        overlap = boxes.iou(boxes.grow(self.people, 1.3), boxes.grow(later.people, 1.3))
        return bool(min(np.mean(overlap.max(axis) > 0.45) for axis in (0, 1)) < MIN_SAME_PEOPLE)
