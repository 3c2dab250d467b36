"""YOLOv8-SP: YOLOv8 with MC2f in its backbone, MultiCat in its neck, and a head for joints."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, NamedTuple, Self

import torch
from pydantic import Field
from torch import Tensor, nn

from hoopsight_core.skeleton import COCO_JOINTS
from hoopsight_core.types import Kind
from hoopsight_training.detector import network as detector
from hoopsight_training.detector.cells import cell_grid
from hoopsight_training.yolo.blocks import C2f, Sppf, conv, multi_cat

STRIDES = (8, 16, 32)
BINS = 16  # of the distance from a cell to a box's edge, in strides
OUTPUTS = len(Kind), 4 * BINS, 3 * len(COCO_JOINTS)


@dataclass(frozen=True)
class Architecture:
    """The paper's ablation switches. A `width` of 16 is YOLOv8n's, and 32 is YOLOv8s's.

    Without `darknet`, our detector's frozen backbone stands in for the strided convolutions.
    """

    multicat: bool = True
    mc2f: bool = True
    darknet: bool = False
    width: Annotated[int, Field(ge=2, le=80)] = 8


class Darknet(nn.Module):
    def __init__(self, widths: list[int], modified: bool) -> None:
        super().__init__()
        self.stem = conv(3, widths[0] // 2, 3, 2)
        self.stages = nn.ModuleList(
            nn.Sequential(conv(inputs, outputs, 3, 2), C2f(outputs, outputs, depth, modified))
            for (inputs, outputs), depth in zip(
                pairwise([widths[0] // 2, *widths]), (1, 2, 2, 1), strict=True
            )
        )

    def forward(self, image: Tensor) -> list[Tensor]:
        maps = [self.stem(image / 255)]
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        return maps[1:]


class Borrowed(nn.Module):
    def __init__(self, widths: list[int], modified: bool) -> None:
        super().__init__()
        self.frozen = detector.EfficientDet(detector.Architecture()).requires_grad_(False)
        finest, *inputs = self.frozen.channels
        del self.frozen.pyramid, self.frozen.head
        blocks = (C2f(*pair, 1, modified) for pair in zip(inputs, widths[1:], strict=True))
        self.stages = nn.ModuleList([conv(finest, widths[0]), *blocks])

    def train(self, mode: bool = True) -> Self:
        super().train(mode).frozen.eval()
        return self

    def forward(self, image: Tensor) -> list[Tensor]:
        maps = self.frozen.backbone(image)
        return [stage(x) for stage, x in zip(self.stages, maps, strict=True)]


class Neck(nn.Module):
    """Down the pyramid, and up again."""

    def __init__(self, widths: list[int], multicat: bool) -> None:
        super().__init__()
        w2, w3, w4, w5 = widths
        self.multicat, self.top = multicat, Sppf(w5)
        self.down4, self.down3 = C2f(w3 * multicat + w4 + w5, w4), C2f(w2 * multicat + w3 + w4, w3)
        self.halve3, self.up4 = conv(w3, w3, 3, 2), C2f(w3 + w4, w4)
        self.halve4, self.up5 = conv(w4, w4, 3, 2), C2f(w4 + w5, w5)

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        in2, in3, in4, in5 = *maps[:3], self.top(maps[3])
        mid4 = self.down4(multi_cat(in3 if self.multicat else None, in4, in5))
        out3 = self.down3(multi_cat(in2 if self.multicat else None, in3, mid4))
        out4 = self.up4(torch.cat([self.halve3(out3), mid4], 1))
        return [out3, out4, self.up5(torch.cat([self.halve4(out4), in5], 1))]


class Cells(NamedTuple):
    """Every cell of every level, or a choice of them."""

    raw: Tensor  # (..., sum(OUTPUTS))
    grid: Tensor  # (..., 3): the cell's centre in input pixels, and its stride

    @property
    def kind_logits(self) -> Tensor:
        return self.raw.split(OUTPUTS, -1)[0]

    @property
    def edge_logits(self) -> Tensor:
        """(..., 4, BINS) for left, top, right and bottom."""
        return torch.stack(self.raw.split(OUTPUTS, -1)[1].chunk(4, -1), -2)

    @property
    def xyxy(self) -> Tensor:
        bins = torch.arange(BINS, device=self.raw.device)
        reach = (self.edge_logits.softmax(-1) * bins).sum(-1) * self.grid[..., 2:]
        centre = self.grid[..., :2]
        return torch.cat([centre - reach[..., :2], centre + reach[..., 2:]], -1)

    @property
    def joints(self) -> tuple[Tensor, Tensor]:
        """(..., 17, 2) places, and (..., 17) logits of being in view."""
        x, y, in_view = self.raw.split(OUTPUTS, -1)[2].chunk(3, -1)
        grid = self.grid[..., None, :]
        return grid[..., :2] + 2 * torch.stack([x, y], -1) * grid[..., 2:], in_view


class YoloSp(nn.Module):
    """Takes (B, 3, H, W) RGB in 0..255."""

    def __init__(self, architecture: Architecture) -> None:
        super().__init__()
        self.architecture = architecture
        widths = [architecture.width * times for times in (2, 4, 8, 16)]
        self.backbone = (Darknet if architecture.darknet else Borrowed)(widths, architecture.mc2f)
        self.neck = Neck(widths, architecture.multicat)
        hidden = widths[1], widths[1], max(widths[1], 64)
        self.heads = nn.ModuleList(
            nn.ModuleList(map(_branch, [inputs] * 3, hidden, OUTPUTS, (-5.0, 0.0, 0.0)))
            for inputs in widths[1:]
        )

    def forward(self, image: Tensor) -> Cells:
        maps = [
            torch.cat([branch(level) for branch in head.children()], 1)
            for head, level in zip(self.heads, self.neck(self.backbone(image)), strict=True)
        ]
        return Cells(*cell_grid(maps, STRIDES))


def _branch(inputs: int, hidden: int, outputs: int, bias: float) -> nn.Sequential:
    last = nn.Conv2d(hidden, outputs, 1)
    last.bias = nn.Parameter(torch.full((outputs,), bias))
    return nn.Sequential(conv(inputs, hidden, 3), conv(hidden, hidden, 3), last)
