"""The improved EfficientDet-D0: spatial attention, Laplacian detail fusion, cross-level links."""

from dataclasses import dataclass
from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

STRIDES = (4, 8, 16, 32)
SHAPES = ("person", "ball", "rim")


@dataclass(frozen=True)
class Architecture:
    """The network's size and the paper's ablation switches."""

    backbone: str = "efficientnet_lite0.ra_in1k"
    width: int = 64
    spatial_attention: bool = True
    laplacian: bool = True
    cross_level: bool = True


def conv_block(inputs: int, outputs: int, kernel: int = 1, groups: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, groups=groups, bias=False),
        nn.BatchNorm2d(outputs),
    )


def separable(width: int, kernel: int = 3) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(width, width, kernel, padding=kernel // 2, groups=width, bias=False),
        conv_block(width, width),
    )


class SpatialAttention(nn.Module):
    """Weights each position by its mean and maximum over channels."""

    def __init__(self) -> None:
        super().__init__()
        self.conv = nn.Conv2d(2, 1, 7, padding=3)
        # Starts as the identity, so that the ImageNet features survive the insertion.
        for parameter in self.conv.parameters():
            nn.init.zeros_(parameter)

    def forward(self, x: Tensor) -> Tensor:
        pooled = torch.cat([x.mean(1, keepdim=True), x.amax(1, keepdim=True)], 1)
        return x * (2 * self.conv(pooled).sigmoid())


class Fusion(nn.Module):
    """A BiFPN node: a normalised weighted sum, an activation and a convolution."""

    def __init__(self, inputs: int, width: int, kernel: int = 3) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.ones(inputs))
        self.conv = separable(width, kernel)

    def shares(self) -> Tensor:
        weights = self.weights.relu()
        return weights / (weights.sum() + 1e-3)

    def forward(self, *maps: Tensor) -> Tensor:
        first, *rest = (share * x for share, x in zip(self.shares().unbind(), maps, strict=True))
        return self.conv(sum(rest, first).relu())


class TopDown(Fusion):
    """Fuses a level with its Laplacian detail: the level minus the blurred level above."""

    gaussian: Tensor

    def __init__(self, width: int, laplacian: bool, kernel: int = 3) -> None:
        super().__init__(2, width, kernel)
        self.laplacian = laplacian
        taps = torch.tensor([1.0, 4, 6, 4, 1]) / 16
        self.register_buffer("gaussian", torch.outer(taps, taps).repeat(width, 1, 1, 1), False)

    def forward(self, *maps: Tensor) -> Tensor:
        level, above = maps
        above = functional.interpolate(above, scale_factor=2.0)
        if not self.laplacian:
            return super().forward(level, above)
        # a * level + b * (level - blurred) with a + b = 1, which saves two passes over the map.
        blur = self.gaussian * -self.shares()[1]
        detail = functional.conv2d(above, blur, padding=2, groups=len(blur))
        return self.conv((level + detail).relu())


class Pyramid(nn.Module):
    """One BiFPN layer over strides 8 to 32, and a thin stride-4 level for the ball."""

    def __init__(self, channels: list[int], architecture: Architecture) -> None:
        super().__init__()
        width, laplacian = architecture.width, architecture.laplacian
        self.cross_level = architecture.cross_level
        widths = [width // 2, width, width, width]
        self.lateral = nn.ModuleList(map(conv_block, channels, widths))
        self.top = separable(width, 5)
        self.down4, self.down3 = TopDown(width, laplacian, 5), TopDown(width, laplacian, 5)
        self.narrow, self.down2 = conv_block(width, width // 2), TopDown(width // 2, laplacian)
        self.up4, self.up5 = Fusion(3, width), Fusion(4 if self.cross_level else 2, width)

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        in2, in3, in4, in5 = (conv(x) for conv, x in zip(self.lateral, maps, strict=True))
        mid4 = self.down4(in4, self.top(in5))
        out3 = self.down3(in3, mid4)
        out2 = self.down2(in2, self.narrow(out3))
        out4 = self.up4(in4, mid4, functional.max_pool2d(out3, 2))
        below = (in4, mid4, out4) if self.cross_level else (out4,)
        out5 = self.up5(in5, *(functional.max_pool2d(x, 2) for x in below))
        return [out2, out3, out4, out5]


class Head(nn.Module):
    """Anchor-free outputs. Strides 8 to 32 share their weights, but not their statistics."""

    def __init__(self, width: int) -> None:
        super().__init__()
        outputs = len(SHAPES) + 1 + 4
        self.fine = nn.Conv2d(width // 2, outputs, 1)
        self.shared = nn.Conv2d(width, width, 3, padding=1, bias=False)
        self.norms = nn.ModuleList(nn.BatchNorm2d(width) for _ in STRIDES[1:])
        self.coarse = nn.Conv2d(width, outputs, 1)
        for conv in (self.fine, self.coarse):
            nn.init.normal_(conv.weight, std=0.01)
            conv.bias = nn.Parameter(torch.tensor([-5.0, -5, -5, -1, 0, 0, 1.3, 1.3]))

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        fine, *coarse = (x.relu() for x in levels)
        hidden = (norm(self.shared(x)).relu() for norm, x in zip(self.norms, coarse, strict=True))
        return [self.fine(fine), *map(self.coarse, hidden)]


class EarlyLayers(nn.Module):
    """The backbone down to stride 8. It keeps its ImageNet weights, which halves training time."""

    def __init__(self, source: Any) -> None:
        super().__init__()
        self.to_stride4 = nn.Sequential(source.conv_stem, source.bn1, *source.blocks[:2])
        self.to_stride8 = source.blocks[2]
        self.requires_grad_(False)

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor]:
        stride4 = self.to_stride4((image - 114.0) / 57.5)
        return stride4, self.to_stride8(stride4)


class EfficientDet(nn.Module):
    """Maps (B, 3, H, W) RGB in 0..255 to one (B, 8, H/s, W/s) map per stride s."""

    def __init__(self, architecture: Architecture, imagenet: bool = False) -> None:
        super().__init__()
        self.architecture = architecture
        source: Any = timm.create_model(architecture.backbone, pretrained=imagenet)
        blocks = source.blocks
        self.early = EarlyLayers(source)
        # The blocks after these serve ImageNet's thousand classes, and cost a fifth of the time.
        stages = [blocks[3], blocks[4], blocks[5][:3]]
        if architecture.spatial_attention:
            for stage in stages:
                stage.append(SpatialAttention())
        self.stages = nn.ModuleList(stages)
        self.channels = [blocks[stage][0].conv_pwl.out_channels for stage in (1, 2, 4, 5)]
        self.pyramid = Pyramid(self.channels, architecture)
        self.head = Head(architecture.width)

    def backbone(self, image: Tensor) -> list[Tensor]:
        stride4, stride8 = self.early(image)
        stride16 = self.stages[1](self.stages[0](stride8))
        return [stride4, stride8, stride16, self.stages[2](stride16)]

    def forward(self, image: Tensor) -> list[Tensor]:
        return self.head(self.pyramid(self.backbone(image)))
