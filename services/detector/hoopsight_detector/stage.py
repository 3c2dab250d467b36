"""The detector stage: scales a picture for the network, and looks again where it must."""

from abc import ABC, abstractmethod
from collections.abc import Collection

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.errors import ModelError
from hoopsight_core.images import resample
from hoopsight_core.runtime.adapters import adapted, foreign_size
from hoopsight_core.runtime.model import Model, ModelUsed
from hoopsight_core.types import Bools, Detections, Floats, Image, Ints, Kind
from hoopsight_detector.bodies import Bodies
from hoopsight_detector.candidates import MIN_SCORE, merge_candidates

# A few input sizes of one area, so that graphs compile once and remote requests can be batched.
INPUT_SIZES = np.array([(1024, 320), (768, 448), (672, 512), (608, 608), (512, 672), (448, 768)])
WINDOW = 160
CLOSE_UP, CLOSE_UP_BALL = 96, 22  # input pixels of the second look, and of the ball in it
MAX_SECOND_LOOKS = 3
OVERVIEW, GIANT = 320, 340  # input pixels of the small copy, and of a person who calls for it
PICTURE_SIZES = {*map(tuple, INPUT_SIZES.tolist()), *((s, s) for s in (WINDOW, CLOSE_UP, OVERVIEW))}


def frame_input(
    width: int, height: int, fixed: tuple[int, int] | None = None
) -> tuple[Floats, int, int]:
    """The region that holds a whole frame undistorted, and the input size that shows it largest."""
    sizes = np.array([fixed]) if fixed else INPUT_SIZES
    zooms = (sizes / (width, height)).min(1)
    size = sizes[zooms.argmax()]
    return np.array([0, 0, *size / zooms.max()]), int(size[0]), int(size[1])


class Detector(ABC):
    """Stateless, and safe to call from several threads.

    Pictures are scaled and cut here, beside the frame. Only the `find`s need the network.
    """

    @abstractmethod
    def model_used(self) -> ModelUsed: ...

    @abstractmethod
    def find(
        self, pictures: Image, visible: Floats, ranking: bool, balls: bool
    ) -> list[Detections]:
        """What each of (B, H, W, 3) pictures shows in its (B, 4) `visible` part, in its pixels."""

    @abstractmethod
    def find_bodies(self, picture: Image) -> Bodies:
        """What one picture shows, with people's joints. It takes a single-stage model."""

    def fixed_size(self) -> tuple[int, int] | None:
        """Width and height, if the model takes no other. Second looks would then cost too much."""
        return None

    def detect(self, image: Image, ranking: bool = False) -> Detections:
        """Everything in the picture. `ranking` adds the doubtful boxes that scoring needs."""
        region, width, height = frame_input(image.shape[1], image.shape[0], self.fixed_size())
        found = self._look(image, region[None], width, height, ranking)[0]
        if self.fixed_size():
            return found
        found = self._step_back(image, found, GIANT * region[2] / width, ranking)
        return self._check_balls(image, [found], MAX_SECOND_LOOKS)[0]

    def detect_windows(self, image: Image, squares: Floats) -> list[Detections]:
        """What lies in each of (N, 4) squares, at a twelfth of the cost of `detect` for each."""
        if self.fixed_size():
            found = self.detect(image)
            return [found[inside] for inside in boxes.coverage(found.xyxy, squares).T > 0.5]
        return self._check_balls(image, self._look(image, squares, WINDOW, WINDOW), 1)

    def detect_bodies(self, image: Image) -> Bodies:
        """Everything in the picture, and people's joints, in one pass."""
        size = image.shape[1], image.shape[0]
        region, width, height = frame_input(*size, self.fixed_size())
        found = self.find_bodies(resample(image, region, width, height))
        return found.in_frame(region[2] / width, *size)

    def _step_back(self, image: Image, found: Detections, tall: float, ranking: bool) -> Detections:
        """Finds people who fill the picture, as on a phone, in a small copy of it."""

        def giants(seen: Detections, share: float) -> Bools:
            return (seen.kind <= Kind.REFEREE) & (boxes.sizes(seen.xyxy)[:, 1] > share * tall)

        if not (giants(found, 1) & (found.score > 2 * MIN_SCORE)).any():
            return found
        whole = np.array([0, 0, 1, 1]) * float(max(image.shape[:2]))
        far = self._look(image, whole[None], OVERVIEW, OVERVIEW, ranking)[0]
        # Up close the network sees such a person in parts, or faintly.
        sure = far[giants(far, 1) & (far.score > 0.4)]
        parts = (boxes.coverage(found.xyxy, sure.xyxy) > 0.7).any(1) & giants(found, 0.4)
        return Detections.concat([found[~parts], sure])

    def _check_balls(self, image: Image, found: list[Detections], most: int) -> list[Detections]:
        """Looks again, close up, at the likeliest balls: from afar, heads and shoes look alike."""
        likely = [(seen, row) for seen in found for row in _single_out_balls(seen, most)]
        if not likely:
            return found
        xyxy = np.array([seen.xyxy[row] for seen, row in likely])
        sides = boxes.areas(xyxy[:, None]) ** 0.5 * CLOSE_UP / CLOSE_UP_BALL
        squares = boxes.around(boxes.centres(xyxy), sides)
        close_ups = self._look(image, squares, CLOSE_UP, CLOSE_UP, balls=True)
        for (seen, row), again in zip(likely, close_ups, strict=True):
            again = again[boxes.iou(again.xyxy, seen.xyxy[row, None])[:, 0] > 0.2]
            if len(again):
                seen.xyxy[row] = again.xyxy[0]
            seen.score[row] = (seen.score[row] * again.score.max(initial=MIN_SCORE / 2)) ** 0.5
        return found

    def _look(
        self,
        image: Image,
        regions: Floats,
        width: int,
        height: int,
        ranking: bool = False,
        balls: bool = False,
    ) -> list[Detections]:
        pictures = np.stack([resample(image, region, width, height) for region in regions])
        origins, zooms = np.tile(regions[:, :2], 2), boxes.sizes(regions)[:, :1] / width
        size = image.shape[1], image.shape[0]
        visible = ((np.array([0, 0, *size]) - origins) / zooms).astype(np.float32)
        found = self.find(pictures, visible, ranking, balls)
        return [
            Detections(boxes.clip(seen.xyxy * zoom + origin, *size), seen.score, seen.kind)
            for seen, zoom, origin in zip(found, zooms, origins, strict=True)
        ]


def _single_out_balls(found: Detections, most: int) -> Ints:
    """The rows of the likeliest balls. The others lose half their score."""
    rows = np.flatnonzero(found.kind == Kind.BALL)
    likely = rows[found.score[rows] >= found.score[rows].max(initial=0) / 2][:most]
    found.score[np.setdiff1d(rows, likely)] /= 2
    return likely


class LocalDetector(Detector):
    def __init__(self, model: Model) -> None:
        self.model = model
        self._run = adapted(model)

    def model_used(self) -> ModelUsed:
        return ModelUsed.of(self.model)

    def fixed_size(self) -> tuple[int, int] | None:
        return foreign_size(self.model.manifest)

    def picture_sizes(self) -> Collection[tuple[int, ...]]:
        return [fixed] if (fixed := self.fixed_size()) else PICTURE_SIZES

    def find_bodies(self, picture: Image) -> Bodies:
        output = self._run(picture[None])
        if "keypoints" not in output:
            raise ModelError(
                f"The detector {self.model.manifest.name} finds no joints: a single stage takes a "
                "YOLO-pose .onnx file, or a folder from `hoopsight train yolov8-sp`"
            )
        return Bodies.merged(*(output[name][0] for name in ("boxes", "scores", "keypoints")))

    def find(
        self, pictures: Image, visible: Floats, ranking: bool, balls: bool
    ) -> list[Detections]:
        output, found = self._run(pictures), []
        wanted = np.arange(len(Kind)) == Kind.BALL if balls else 1
        for xyxy, scores, part in zip(output["boxes"], output["scores"], visible, strict=True):
            xyxy = xyxy.clip(np.tile(part[:2], 2), np.tile(part[2:], 2))
            seen = (boxes.sizes(xyxy) >= 1).all(1)
            found.append(merge_candidates(xyxy[seen], scores[seen] * wanted, ranking))
        return found
