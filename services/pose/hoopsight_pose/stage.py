"""The pose stage: one batch of crops in, keypoints in frame pixels out."""

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.images import resample
from hoopsight_core.runtime.model import Model
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Floats, Image
from hoopsight_pose.crops import crop_regions


class PoseEstimator:
    """Stateless, and safe to call from several threads."""

    def __init__(self, model: Model) -> None:
        self.model = model

    def estimate(self, image: Image, xyxy: Floats) -> Floats:
        """(N, J, 3) x, y and score for (N, 4) boxes. A hidden or cut-off joint scores low."""
        if not len(xyxy):
            return np.empty((0, len(JOINTS), 3), np.float32)
        height, width, _ = self.model.manifest.input.shape
        regions = crop_regions(xyxy, width, height)
        crops = np.stack([resample(image, region, width, height) for region in regions])
        keypoints = self.model(crops)["keypoints"]
        xy = keypoints[..., :2] / (width, height) * boxes.sizes(regions)[:, None]
        xy += regions[:, None, :2]
        in_frame = ((xy >= 0) & (xy <= image.shape[1::-1])).all(2, keepdims=True)
        return np.concatenate([xy, keypoints[..., 2:] * in_frame], 2, dtype=np.float32)
