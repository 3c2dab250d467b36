"""YOLOv8's blocks, and the two that YOLOv8-SP adds."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import StochasticDepth

DROP_PATH = 0.05


def conv(inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.SiLU(),
    )


class Bottleneck(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(conv(width, width, 3), conv(width, width, 3))

    def forward(self, x: Tensor) -> Tensor:
        return x + self.layers(x)


class CvBlock(nn.Module):
    """Depthwise, layer norm, four times as wide, GELU, back again, a learnt scale and drop path."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.depthwise = nn.Conv2d(width, width, 7, padding=3, groups=width)
        self.mix = nn.Sequential(
            nn.LayerNorm(width),
            nn.Linear(width, 4 * width),
            nn.GELU("tanh"),
            nn.Linear(4 * width, width),
        )
        self.scale = nn.Parameter(torch.full((width,), 0.5))
        self.drop = StochasticDepth(DROP_PATH, "row")

    def forward(self, x: Tensor) -> Tensor:
        change = self.mix(self.depthwise(x).permute(0, 2, 3, 1)) * self.scale
        return x + self.drop(change.permute(0, 3, 1, 2))


class ChannelAttention(nn.Module):
    """Squeeze and excitation, with a convolution along the channels for its dense layers."""

    def __init__(self) -> None:
        super().__init__()
        self.conv = nn.Conv1d(1, 1, 5, padding=2)

    def forward(self, x: Tensor) -> Tensor:
        return x * (2 * self.conv(x.mean((2, 3))[:, None]).sigmoid()[:, 0, :, None, None])


class C2f(nn.Module):
    """Half the channels pass through blocks, and every step's result is kept.

    `modified` makes it the paper's MC2f.
    """

    def __init__(self, inputs: int, outputs: int, depth: int = 1, modified: bool = False) -> None:
        super().__init__()
        half, block = outputs // 2, CvBlock if modified else Bottleneck
        self.split = conv(inputs, 2 * half)
        self.blocks = nn.ModuleList(block(half) for _ in range(depth))
        self.weigh = ChannelAttention() if modified else nn.Identity()
        self.join = conv((2 + depth) * half, outputs)

    def forward(self, x: Tensor) -> Tensor:
        parts = list(self.split(x).chunk(2, 1))
        for block in self.blocks:
            parts.append(block(parts[-1]))
        return self.join(self.weigh(torch.cat(parts, 1)))


class Sppf(nn.Module):
    """Joins a map with its maxima over three growing windows."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.narrow, self.join = conv(width, width // 2), conv(2 * width, width)

    def forward(self, x: Tensor) -> Tensor:
        parts = [self.narrow(x)]
        for _ in range(3):
            parts.append(functional.max_pool2d(parts[-1], 5, 1, 2))
        return self.join(torch.cat(parts, 1))


def multi_cat(large: Tensor | None, medium: Tensor, small: Tensor) -> Tensor:
    """Three levels at the middle one's size. Without `large` it is YOLOv8's own fusion."""
    parts = [medium, functional.interpolate(small, scale_factor=2.0)]
    if large is not None:
        parts.insert(0, functional.max_pool2d(large, 2) + functional.avg_pool2d(large, 2))
    return torch.cat(parts, 1)
