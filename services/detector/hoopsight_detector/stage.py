"""The detector stage: scales a picture for the network, and looks again where it must."""

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.images import resample
from hoopsight_core.runtime.model import Model
from hoopsight_core.types import Bools, Detections, Floats, Image, Kind
from hoopsight_detector.candidates import MIN_SCORE, merge_candidates

# A few input sizes of one area, so that graphs compile once and remote requests can be batched.
INPUT_SIZES = np.array([(1024, 320), (768, 448), (672, 512), (608, 608), (512, 672), (448, 768)])
WINDOW = 160
CLOSE_UP, CLOSE_UP_BALL = 96, 22  # input pixels of the second look, and of the ball in it
MAX_SECOND_LOOKS = 3
OVERVIEW, GIANT = 320, 340  # input pixels of the small copy, and of a person who calls for it


def frame_input(width: int, height: int) -> tuple[Floats, int, int]:
    """The region that holds a whole frame undistorted, and the input size that shows it largest."""
    zooms = (INPUT_SIZES / (width, height)).min(1)
    size = INPUT_SIZES[zooms.argmax()]
    return np.array([0, 0, *size / zooms.max()]), int(size[0]), int(size[1])


class Detector:
    """Stateless, and safe to call from several threads."""

    def __init__(self, model: Model) -> None:
        self.model = model

    def detect(self, image: Image, ranking: bool = False) -> Detections:
        """Everything in the picture. `ranking` adds the doubtful boxes that scoring needs."""
        region, width, height = frame_input(image.shape[1], image.shape[0])
        found = self._look(image, region, width, height, ranking)
        found = self._step_back(image, found, GIANT * region[2] / width, ranking)
        return self._check_balls(image, found, MAX_SECOND_LOOKS)

    def detect_window(self, image: Image, square: Floats) -> Detections:
        """What lies in one square (x1, y1, x2, y2), at a twelfth of the cost of `detect`."""
        return self._check_balls(image, self._look(image, square, WINDOW, WINDOW), 1)

    def _step_back(self, image: Image, found: Detections, tall: float, ranking: bool) -> Detections:
        """Finds people who fill the picture, as on a phone, in a small copy of it."""

        def giants(seen: Detections, share: float) -> Bools:
            return (seen.kind <= Kind.REFEREE) & (boxes.sizes(seen.xyxy)[:, 1] > share * tall)

        if not (giants(found, 1) & (found.score > 2 * MIN_SCORE)).any():
            return found
        whole = np.array([0, 0, 1, 1]) * float(max(image.shape[:2]))
        far = self._look(image, whole, OVERVIEW, OVERVIEW, ranking)
        # Up close the network sees such a person in parts, or faintly.
        sure = far[giants(far, 1) & (far.score > 0.4)]
        parts = (boxes.coverage(found.xyxy, sure.xyxy) > 0.7).any(1) & giants(found, 0.4)
        return Detections.concat([found[~parts], sure])

    def _check_balls(self, image: Image, found: Detections, most: int) -> Detections:
        """Looks again, close up, at the likeliest balls: from afar, heads and shoes look alike."""
        xyxy, score = found.xyxy.copy(), found.score.copy()
        rows = np.flatnonzero(found.kind == Kind.BALL)
        likely = rows[score[rows] >= score[rows].max(initial=0) / 2][:most]
        score[np.setdiff1d(rows, likely)] /= 2
        for row in likely:
            side = boxes.areas(xyxy[row]) ** 0.5 * CLOSE_UP / CLOSE_UP_BALL
            square = boxes.around(boxes.centres(xyxy[row]), np.full(2, side))
            again = self._look(image, square, CLOSE_UP, CLOSE_UP, only=Kind.BALL)
            again = again[boxes.iou(again.xyxy, xyxy[row, None])[:, 0] > 0.2]
            if len(again):
                xyxy[row] = again.xyxy[0]
            score[row] = (score[row] * again.score.max(initial=MIN_SCORE / 2)) ** 0.5
        return Detections(xyxy, score, found.kind)

    def _look(
        self,
        image: Image,
        region: Floats,
        width: int,
        height: int,
        ranking: bool = False,
        only: Kind | None = None,
    ) -> Detections:
        output = self.model(resample(image, region, width, height)[None])
        scores = output["scores"][0] * (1 if only is None else np.arange(len(Kind)) == only)
        xyxy = output["boxes"][0] * (region[2] - region[0]) / width + np.tile(region[:2], 2)
        xyxy = boxes.clip(xyxy, image.shape[1], image.shape[0])
        in_picture = (boxes.sizes(xyxy) >= 1).all(1)
        return merge_candidates(xyxy[in_picture], scores[in_picture], ranking)
