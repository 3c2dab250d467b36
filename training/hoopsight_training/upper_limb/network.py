"""Our detector's backbone and pyramid, giving heat maps on the pose stage's crops."""

import torch
from torch import Tensor, nn

from hoopsight_core.skeleton import JOINT, JOINTS
from hoopsight_training.detector.network import Architecture, EfficientDet, conv_block
from hoopsight_training.pose.network import decode

ARM = "shoulder", "elbow", "wrist"
POINTS = [
    JOINT[name]
    for name in ("head", "neck", *(f"{side}_{part}" for part in ARM for side in ("left", "right")))
]
HEAD_WIDTH = 32


class UpperLimbNet(EfficientDet):
    """Maps (B, 3, H, W) RGB in 0..255 to (B, 8, H/4, W/4) position and visibility logits."""

    def __init__(self, architecture: Architecture) -> None:
        super().__init__(architecture)
        del self.head
        widths = architecture.width // 2, *[architecture.width] * 3
        self.gather = nn.ModuleList(conv_block(width, HEAD_WIDTH) for width in widths)
        self.smooth = nn.ModuleList(conv_block(HEAD_WIDTH, HEAD_WIDTH, 3) for _ in widths[1:])
        self.position = nn.Conv2d(HEAD_WIDTH, len(POINTS), 1)
        self.visibility = nn.Conv2d(HEAD_WIDTH, len(POINTS), 1)

    def features(self, image: Tensor) -> Tensor:
        """Every level counts: it takes the whole body to tell left from right."""
        levels = self.pyramid(self.backbone(image))
        *finer, x = (conv(level.relu()) for conv, level in zip(self.gather, levels, strict=True))
        for smooth in self.smooth:
            x = smooth(nn.functional.interpolate(x, scale_factor=2.0) + finer.pop()).relu()
        return x

    def forward(self, image: Tensor) -> list[Tensor]:
        x = self.features(image)
        return [self.position(x), self.visibility(x)]


class DeployedUpperLimb(nn.Module):
    """Bytes in, all of our joints out. Those that it lacks lie at the neck, and score 0."""

    def __init__(self, network: UpperLimbNet) -> None:
        super().__init__()
        self.network = network

    def forward(self, images: Tensor) -> Tensor:
        features = self.network.features(images.permute(0, 3, 1, 2).float())
        points = decode(features, self.network.position, self.network.visibility)
        joints = range(len(JOINTS))
        rows = [POINTS.index(joint if joint in POINTS else JOINT["neck"]) for joint in joints]
        return points[:, rows] * torch.tensor([[1.0, 1.0, joint in POINTS] for joint in joints])
