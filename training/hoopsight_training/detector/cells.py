"""Turns the network's maps into one prediction per cell."""

from typing import NamedTuple

import torch
from torch import Tensor

from hoopsight_training.detector.network import SHAPES, STRIDES


def cell_grid(maps: list[Tensor], strides: tuple[int, ...]) -> tuple[Tensor, Tensor]:
    """(B, N, C) values, and (N, 3) centres and strides."""
    grids = []
    for level, stride in zip(maps, strides, strict=True):
        rows, columns = (torch.arange(n, device=level.device) + 0.5 for n in level.shape[2:])
        y, x = torch.meshgrid(rows, columns, indexing="ij")
        grids.append(torch.stack([x, y, torch.ones_like(x)], -1).flatten(0, 1) * stride)
    raw = torch.cat([level.permute(0, 2, 3, 1).flatten(1, 2) for level in maps], 1)
    return raw, torch.cat(grids)


class Cells(NamedTuple):
    """Every cell of every pyramid level, finest level first."""

    raw: Tensor  # (B, N, 8): a logit per shape, the referee logit, centre offset and log size
    grid: Tensor  # (N, 3): the cell's centre in input pixels, and its stride

    @classmethod
    def from_maps(cls, maps: list[Tensor]) -> "Cells":
        return cls(*cell_grid(maps, STRIDES))

    @property
    def shape_logits(self) -> Tensor:
        return self.raw[..., : len(SHAPES)]

    @property
    def referee_logit(self) -> Tensor:
        return self.raw[..., len(SHAPES)]

    @property
    def xyxy(self) -> Tensor:
        stride = self.grid[..., 2:]
        centre = self.grid[..., :2] + self.raw[..., -4:-2] * stride
        half = self.raw[..., -2:].clamp(max=5).exp() * stride / 2
        return torch.cat([centre - half, centre + half], -1)
