"""What a single-stage model finds: boxes that carry their joints."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.runtime.joints import in_our_order, within_frame
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Bools, Detections, Floats, column
from hoopsight_detector.candidates import merge_candidates

SAME_PERSON_IOU = 0.4


@dataclass(frozen=True, eq=False)
class Bodies(Detections):
    """Boxes with `keypoints` (N, J, 3): x, y and score. They mean nothing for a ball or rim."""

    keypoints: Floats = column(np.float32, len(JOINTS), 3)

    @classmethod
    def merged(cls, xyxy: Floats, scores: Floats, keypoints: Floats) -> Self:
        """As `merge_candidates`. Each box takes the joints of a sure candidate that fits it."""
        real = (boxes.sizes(xyxy) >= 1).all(1)
        found = merge_candidates(xyxy[real], scores[real])
        merit = boxes.iou(found.xyxy, xyxy) ** 4 * scores.sum(1)
        return cls(**vars(found), keypoints=in_our_order(keypoints[merit.argmax(1)]))

    def in_frame(self, zoom: float, width: int, height: int) -> Self:
        xyxy = boxes.clip(self.xyxy * zoom, width, height)
        keypoints = within_frame(self.keypoints * (zoom, zoom, 1), width, height)
        return type(self)(xyxy, self.score, self.kind, keypoints)[boxes.sizes(xyxy).min(1) >= 1]

    def without_joints(self) -> Detections:
        return Detections(self.xyxy, self.score, self.kind)

    def joints_of(self, xyxy: Floats) -> tuple[Floats, Bools]:
        """(N, J, 3) for the people in (N, 4) boxes, and who was found. The others' are all 0."""
        people, keypoints = self.people, np.zeros((len(xyxy), len(JOINTS), 3), np.float32)
        overlap = boxes.iou(xyxy, people.xyxy)
        # A body that fits a neighbour better is the neighbour's.
        overlap *= overlap >= overlap.max(0, initial=SAME_PERSON_IOU)
        found = overlap.max(1, initial=0) > 0
        if found.any():
            keypoints[found] = people.keypoints[overlap[found].argmax(1)]
        return keypoints, found
