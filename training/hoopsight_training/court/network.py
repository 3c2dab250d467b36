"""A U-shaped network that finds painted lines, and roughly where on the court each cell lies."""

from itertools import pairwise
from typing import Any

import timm
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import fuse_conv_bn_eval

from hoopsight_core.court import Line

BACKBONE = "efficientnet_lite0.ra_in1k"
WIDTH, HEIGHT = 576, 320
LINE_STRIDE, FLOOR_STRIDE = 8, 16
# Channels of the two outputs.
LINE_PARTS = len(Line) + 1, 2, 1  # which line or none; the step to it; log of that step's error
FLOOR_PARTS = 1, 1, 2, 1  # on the floor; in the right half; |x| and y; log of their error
STEP_PX, PLACE_M = 4.0, 5.0  # units of the outputs


def _conv(inputs: int, outputs: int, kernel: int = 3, stride: int = 1, gap: int = 1) -> nn.Module:
    padding = gap * (kernel // 2)
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, padding, gap, bias=False),
        nn.BatchNorm2d(outputs),
    )


class Residual(nn.Module):
    def __init__(self, width: int, gap: int = 1) -> None:
        super().__init__()
        self.conv = _conv(width, width, gap=gap)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.conv(x.relu())


class Features(nn.Module):
    """The backbone to stride 16. It is frozen, so rendered courts cannot wear it away."""

    def __init__(self, imagenet: bool) -> None:
        super().__init__()
        source: Any = timm.create_model(BACKBONE, pretrained=imagenet).eval()
        for block in source.modules():
            children = list(block.named_children())
            for (name, conv), (norm_name, norm) in pairwise(children):
                if isinstance(conv, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                    setattr(block, name, fuse_conv_bn_eval(conv, norm))
                    setattr(block, norm_name, norm.act)
        first = nn.Sequential(source.conv_stem, source.bn1, *source.blocks[:2])
        self.stages = nn.ModuleList([first, source.blocks[2], source.blocks[3:5]])
        self.requires_grad_(False)

    def forward(self, image: Tensor) -> list[Tensor]:
        maps = [(image - 114.0) / 57.5]
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        return maps[1:]


class CourtNet(nn.Module):
    """Maps (B, 3, H, W) RGB in 0..255 to a map of `LINE_PARTS` and one of `FLOOR_PARTS`."""

    def __init__(self, imagenet: bool = False) -> None:
        super().__init__()
        fine, middle, coarse = 48, 80, 96
        self.features = Features(imagenet)
        self.from4, self.from8 = _conv(24, fine, 3, 2), _conv(40, fine, 1)
        self.from16 = _conv(112, middle, 1)
        self.at8, self.down16 = Residual(fine), _conv(fine, middle, 3, 2)
        self.at16, self.down32 = Residual(middle), _conv(middle, coarse, 3, 2)
        self.near = nn.Sequential(Residual(coarse), Residual(coarse, 2))
        self.whole = nn.Conv2d(coarse, coarse, 1)
        self.far = nn.Sequential(Residual(coarse, 4), Residual(coarse))
        self.up16, self.up8 = _conv(coarse, middle, 1), _conv(middle, fine, 1)
        self.out16 = nn.Sequential(Residual(middle, 2), Residual(middle), nn.ReLU())
        self.out8 = nn.Sequential(Residual(fine), Residual(fine), nn.ReLU())
        self.floor = nn.Conv2d(middle, sum(FLOOR_PARTS), 1)
        self.lines = nn.Conv2d(fine, sum(LINE_PARTS), 1)
        for head in (self.floor, self.lines):
            nn.init.normal_(head.weight, std=0.01)

    def decode(self, stride4: Tensor, stride8: Tensor, stride16: Tensor) -> tuple[Tensor, Tensor]:
        fine = self.at8(self.from4(stride4) + self.from8(stride8))
        middle = self.at16(self.down16(fine.relu()) + self.from16(stride16))
        coarse = self.near(self.down32(middle.relu()))
        coarse = self.far(coarse + self.whole(coarse.relu().mean((2, 3), keepdim=True)))
        middle = self.out16(middle + _doubled(self.up16(coarse.relu())))
        fine = self.out8(fine + _doubled(self.up8(middle)))
        return self.lines(fine), self.floor(middle)

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor]:
        return self.decode(*self.features(image))


def cells(maps: Tensor) -> Tensor:
    """(B, cells, channels), row by row."""
    return maps.permute(0, 2, 3, 1).flatten(1, 2)


def _doubled(x: Tensor) -> Tensor:
    return functional.interpolate(x, scale_factor=2.0, mode="bilinear")
