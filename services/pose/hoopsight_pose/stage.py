"""The pose stage: one batch of crops in, keypoints in frame pixels out."""

from abc import ABC, abstractmethod

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.images import resample
from hoopsight_core.runtime.model import Model, ModelUsed
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Floats, Image
from hoopsight_pose.crops import crop_regions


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
    def locate(self, crops: Image) -> Floats:
        """(N, J, 3) x, y and score in the pixels of (N, H, W, 3) crops."""

    def estimate(self, image: Image, xyxy: Floats) -> Floats:
        """(N, J, 3) x, y and score for (N, 4) boxes. A hidden or cut-off joint scores low."""
        if not len(xyxy):
            return np.empty((0, len(JOINTS), 3), np.float32)
        width, height = self.crop_size()
        regions = crop_regions(xyxy, width, height)
        crops = np.stack([resample(image, region, width, height) for region in regions])
        keypoints = self.locate(crops)
        xy = keypoints[..., :2] / (width, height) * boxes.sizes(regions)[:, None]
        xy += regions[:, None, :2]
        in_frame = ((xy >= 0) & (xy <= image.shape[1::-1])).all(2, keepdims=True)
        return np.concatenate([xy, keypoints[..., 2:] * in_frame], 2, dtype=np.float32)


class LocalPoseEstimator(PoseEstimator):
    def __init__(self, model: Model) -> None:
        self.model = model

    def model_used(self) -> ModelUsed:
        return ModelUsed.of(self.model)

    def crop_size(self) -> tuple[int, int]:
        height, width, _ = self.model.manifest.input.shape
        return width, height

    def locate(self, crops: Image) -> Floats:
        return self.model(crops)["keypoints"]
