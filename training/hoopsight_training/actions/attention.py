"""The transformer layers of EITNet and BPAN, in a form that traces to ONNX for any batch."""

import torch
from torch import Tensor, nn

HEADS = 4


class Attend(nn.Module):
    """Adds to each token what it finds in `memory`, or among its fellows."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm, self.query = nn.LayerNorm(width), nn.Linear(width, width)
        self.key_value, self.out = nn.Linear(width, 2 * width), nn.Linear(width, width)

    def forward(self, tokens: Tensor, memory: Tensor | None = None) -> Tensor:
        asking, width = self.norm(tokens), self.out.in_features
        parts = (
            self.query(asking),
            *self.key_value(asking if memory is None else memory).split(width, -1),
        )
        query, key, value = (
            part.reshape(-1, int(part.shape[1]), HEADS, width // HEADS).transpose(1, 2)
            for part in parts
        )
        weight = (query @ key.transpose(2, 3) * (width // HEADS) ** -0.5).softmax(-1)
        return tokens + self.out((weight @ value).transpose(1, 2).flatten(2))


class FeedForward(nn.Sequential):
    def __init__(self, width: int) -> None:
        layers = nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        super().__init__(nn.LayerNorm(width), *layers)

    def forward(self, input: Tensor) -> Tensor:
        return input + super().forward(input)


class TimeSformer(nn.Module):
    """Divided attention: each place over time, and then each moment over space."""

    def __init__(self, frames: int, places: int, width: int, depth: int) -> None:
        super().__init__()
        self.when, self.where = learned(frames, 1, width), learned(places, width)
        self.time, self.space, self.feed = (
            nn.ModuleList(kind(width) for _ in range(depth))
            for kind in (Attend, Attend, FeedForward)
        )

    def forward(self, tokens: Tensor) -> Tensor:
        """(B, frames, places, width) in and out."""
        frames, (places, width) = len(self.when), self.where.shape
        tokens = tokens + self.when + self.where
        for time, space, feed in zip(self.time, self.space, self.feed, strict=True):
            tokens = time(tokens.transpose(1, 2).reshape(-1, frames, width))
            tokens = tokens.reshape(-1, places, frames, width).transpose(1, 2)
            tokens = feed(space(tokens.reshape(-1, places, width))).reshape(
                -1, frames, places, width
            )
        return tokens


def learned(*shape: int) -> nn.Parameter:
    return nn.Parameter(torch.randn(shape) * 0.3)


def normalised(pixels: Tensor) -> Tensor:
    """(B, 3, T, H, W) as ImageNet's and Kinetics' weights expect, from (B, T, H, W, 3) bytes."""
    return (pixels.float().permute(0, 4, 1, 2, 3) / 255 - 0.45) / 0.225
