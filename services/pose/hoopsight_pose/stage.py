"""The pose stage: crops in, keypoints in frame pixels out."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import islice

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.runtime.adapters import adapted, family, foreign_size
from hoopsight_core.runtime.joints import within_frame
from hoopsight_core.runtime.model import Model, ModelUsed
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Bools, Floats, Image
from hoopsight_pose.crops import HIPS, MARGIN, SHOULDERS, View, crop_regions, lean
from hoopsight_pose.tiles import Tiles
from hoopsight_pose.voting import vote

FOREIGN_MARGIN = 1.25  # as RTMPose is trained
LEANING, FALLEN = np.radians([20, 45])  # of the trunk
MIN_TRUNK_SCORE = 0.2
# The network's mistakes change with where a person falls on its grid. Zoom, shift and mirror.
NUDGES = (0.97, (-0.035, -0.01), False), (1.08, (-0.035, -0.035), True)


class PoseEstimator(ABC):
    """Stateless, and safe to call from several threads.

    Crops are cut here, beside the frame. Only `locate` needs the network.
    """

    @abstractmethod
    def model_used(self) -> ModelUsed: ...

    @abstractmethod
    def crop_size(self) -> tuple[int, int]:
        """Width and height."""

    @abstractmethod
    def locate(self, crops: Image, exact: bool = False) -> Floats:
        """(N, J, 3) x, y and score in the pixels of (N, H, W, 3) crops. `exact` forbids int8."""

    def crop_margin(self) -> float:
        return MARGIN

    def estimate(self, image: Image, xyxy: Floats, careful: Bools | bool = False) -> Floats:
        """(N, J, 3) x, y and score for (N, 4) boxes. A hidden or cut-off joint scores low.

        Everyone gets one look, and a second if they are far from upright. Those who are `careful`
        get four, unquantised: two of the box and two framed anew, turned upright if need be.
        Half are mirrored.
        """
        if not len(xyxy):
            return np.empty((0, len(JOINTS), 3), np.float32)
        with_care, sizes = np.broadcast_to(careful, len(xyxy)), boxes.sizes(xyxy).max(1).clip(1)
        looks: list[list[Floats]] = [[] for _ in xyxy]

        def look(views: list[list[View]]) -> list[Floats]:
            for exact in (False, True):
                rows = np.flatnonzero(with_care == exact)
                found = iter(self._look(image, [v for row in rows for v in views[row]], exact))
                for row in rows:
                    looks[row] += islice(found, len(views[row]))
            return [
                vote(np.array(some), size) if some[1:] else some[0]
                for some, size in zip(looks, sizes, strict=True)
            ]

        first = look(list(map(_first_views, xyxy, with_care)))
        final = look(list(map(_second_views, xyxy, first, with_care)))
        return within_frame(np.array(final), image.shape[1], image.shape[0])

    def _look(self, image: Image, views: list[View], exact: bool) -> list[Floats]:
        if not views:
            return []
        size = self.crop_size()
        regions = crop_regions(np.array([view.xyxy for view in views]), *size, self.crop_margin())
        placed = list(zip(views, regions, strict=True))
        crops = np.stack([view.cut(image, region, *size) for view, region in placed])
        found = self.locate(crops, exact)
        return [
            view.restore(keypoints, region, *size)
            for (view, region), keypoints in zip(placed, found, strict=True)
        ]


def _first_views(xyxy: Floats, careful: bool) -> list[View]:
    return [View(xyxy), View(xyxy, mirrored=True)] if careful else [View(xyxy)]


def _second_views(xyxy: Floats, keypoints: Floats, careful: bool) -> list[View]:
    turn = float(lean(keypoints))
    askew = abs(turn) > (LEANING if careful else FALLEN)
    views = [View(xyxy)] * 2 if careful else []
    if askew and keypoints[[SHOULDERS, HIPS], 2].max(1).min() >= MIN_TRUNK_SCORE:
        inside = keypoints[:, :2].clip(xyxy[:2], xyxy[2:])
        upright = View.along(inside, turn)
        if not careful:
            return [upright]
        views = [View.along(inside, turn - np.sign(turn) * LEANING), upright]
    return [view.nudged(*nudge) for view, nudge in zip(views, NUDGES, strict=False)]


class LocalPoseEstimator(PoseEstimator):
    """`exact` is the same model in floating point, where `model` may be int8."""

    def __init__(self, model: Model, exact: Model | None = None) -> None:
        self.model, self._exact = model, exact if model.variant == "int8" else None
        self._run: Callable[[Image], dict[str, Floats]] = adapted(model)
        height, width, _ = model.manifest.input.shape
        self._size = foreign_size(model.manifest) or (width, height)
        if family(model.manifest) == "yolo":
            self._run = tiles = Tiles(self._run, self._size, FOREIGN_MARGIN)
            self._size = tiles.size

    def model_used(self) -> ModelUsed:
        return ModelUsed.of(self.model)

    def crop_size(self) -> tuple[int, int]:
        return self._size

    def crop_margin(self) -> float:
        return FOREIGN_MARGIN if family(self.model.manifest) else MARGIN

    def locate(self, crops: Image, exact: bool = False) -> Floats:
        run = self._exact if exact and self._exact else self._run
        return run(crops)["keypoints"]
