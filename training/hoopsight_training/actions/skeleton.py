"""The skeleton-and-ball network: dilated convolutions over half a second each way."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from hoopsight_action import ACTIONS
from hoopsight_action.skeletons import FEATURES, PRESENT

DILATIONS = 1, 2, 4, 1


@dataclass(frozen=True)
class Architecture:
    width: int = 96


class Block(nn.Module):
    def __init__(self, width: int, dilation: int) -> None:
        super().__init__()
        self.dilation, self.norm = dilation, nn.LayerNorm(width)
        self.mix = nn.Sequential(nn.Linear(3 * width, width), nn.ReLU(), nn.Linear(width, width))

    def forward(self, steps: Tensor, present: Tensor) -> Tensor:
        """One matrix product on shifted copies is much faster to train than `Conv1d` on a CPU."""
        now, gap = self.norm(steps) * present, self.dilation
        padded = pad(now, (0, 0, gap, gap))
        return steps + self.mix(torch.cat([padded[:, : -2 * gap], now, padded[:, 2 * gap :]], -1))


class SkeletonNet(nn.Module):
    def __init__(self, shape: Architecture) -> None:
        super().__init__()
        self.shape, width = shape, shape.width
        self.embed = nn.Sequential(
            nn.Linear(FEATURES, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )
        self.blocks = nn.ModuleList(Block(width, dilation) for dilation in DILATIONS)
        self.head = nn.Sequential(nn.LayerNorm(width), nn.ReLU(), nn.Linear(width, len(ACTIONS)))

    def forward(self, strips: Tensor) -> Tensor:
        """(B, T, 8) logits from (B, T, FEATURES)."""
        steps = self.embed(strips)
        for block in self.blocks:
            steps = block(steps, strips[..., PRESENT : PRESENT + 1])
        return self.head(steps)
