"""The pose network: BlazePose's backbone and heat-map decoder on upright, box-centred crops."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from hoopsight_core.skeleton import JOINTS

WIDTH, HEIGHT = 128, 192
STRIDE = 4
DECODER_WIDTH = 48


def depthwise(channels: int, kernel: int, stride: int = 1) -> nn.Sequential:
    conv = nn.Conv2d(channels, channels, kernel, stride, kernel // 2, groups=channels)
    return nn.Sequential(conv, nn.ReLU6())


def pointwise(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Conv2d(inputs, outputs, 1), nn.ReLU6())


def separable(inputs: int, outputs: int, kernel: int = 3) -> nn.Sequential:
    return nn.Sequential(depthwise(inputs, kernel), pointwise(inputs, outputs))


class Bottleneck(nn.Module):
    """An inverted residual block."""

    def __init__(self, inputs: int, outputs: int, kernel: int, stride: int, ratio: int = 6) -> None:
        super().__init__()
        wide = inputs * ratio
        self.residual = inputs == outputs and stride == 1
        self.layers = nn.Sequential(
            pointwise(inputs, wide), depthwise(wide, kernel, stride), nn.Conv2d(wide, outputs, 1)
        )

    def forward(self, x: Tensor) -> Tensor:
        return x + self.layers(x) if self.residual else self.layers(x)


def stage(inputs: int, outputs: int, kernel: int, stride: int, blocks: int) -> list[Bottleneck]:
    rest = (Bottleneck(outputs, outputs, kernel, 1) for _ in range(blocks - 1))
    return [Bottleneck(inputs, outputs, kernel, stride), *rest]


class PoseNet(nn.Module):
    """Maps (B, 3, H, W) RGB in 0..255 to the (B, C, H/4, W/4) maps that its two heads read.

    Layers are declared in the order in which `blazepose.load_weights` fills them.
    """

    def __init__(self) -> None:
        super().__init__()
        self.early = nn.Sequential(
            nn.Conv2d(3, 24, 3, 2, 1),
            nn.ReLU6(),
            depthwise(24, 3),
            nn.Conv2d(24, 16, 1),
            Bottleneck(16, 24, 3, 2, ratio=4),
            Bottleneck(24, 24, 3, 1),
        ).requires_grad_(False)
        self.stages = nn.ModuleList(
            [
                nn.Sequential(*stage(24, 32, 5, 2, 2)),
                nn.Sequential(*stage(32, 64, 3, 2, 3), *stage(64, 88, 5, 1, 3)),
                nn.Sequential(*stage(88, 144, 5, 2, 4), pointwise(144, 864), depthwise(864, 3)),
            ]
        )
        self.lateral = nn.ModuleList(separable(c, DECODER_WIDTH) for c in (864, 88, 32, 24))
        self.position = nn.Conv2d(DECODER_WIDTH, len(JOINTS), 1)
        self.visibility = nn.Conv2d(DECODER_WIDTH, len(JOINTS), 1)
        # BlazePose's decoder is nearly linear, as its heat maps only refine a regression.
        self.refine = nn.ModuleList(
            Bottleneck(DECODER_WIDTH, DECODER_WIDTH, 5, 1, r) for r in (4, 2)
        )
        for block in self.refine:
            for parameter in block.get_submodule("layers.2").parameters():
                nn.init.zeros_(parameter)

    def hidden_layers(self) -> list[list[nn.Conv2d]]:
        """Each run of layers whose channels no other layer sees: dense, depthwise, dense."""
        parts: list[nn.Module] = [m for m in self.modules() if isinstance(m, Bottleneck)]
        parts += [self.early[:4], nn.Sequential(self.stages[2][-2:], self.lateral[0])]  # type: ignore[index]
        return [[m for m in part.modules() if isinstance(m, nn.Conv2d)] for part in parts]

    def keep(self, index: int, channels: list[int]) -> None:
        """Drops all other channels from one of `hidden_layers`."""
        *givers, last = self.hidden_layers()[index]
        for conv in givers:
            for parameter in conv.parameters():
                parameter.data = parameter.data[channels]
            conv.out_channels = len(channels)
        for conv in givers[1:]:
            conv.in_channels = conv.groups = len(channels)
        last.weight.data, last.in_channels = last.weight.data[:, channels], len(channels)

    def forward(self, image: Tensor) -> Tensor:
        maps = [self.early(image / 255)]
        for layers in self.stages:
            maps.append(layers(maps[-1]))
        x = self.lateral[0](maps.pop())
        for level, lateral in enumerate(self.lateral[1:]):
            x = functional.interpolate(x, scale_factor=2.0, mode="bilinear") + lateral(maps.pop())
            if level < len(self.refine):
                x = self.refine[level](x)
        return x

    def logits(self, image: Tensor) -> tuple[Tensor, Tensor]:
        """(B, J, H/4, W/4) of position, and of visibility."""
        x = self(image)
        return self.position(x), self.visibility(x)


def decode(features: Tensor, position: nn.Conv2d, visibility: nn.Conv2d) -> Tensor:
    """(B, J, 3) x and y in crop pixels, and a score, from the maps that the two heads read.

    A joint lies at the centre of mass around its peak, so a second peak does not drag it into
    the space between. Its score is the mass there times the chance that it is in view.
    """
    assert visibility.bias is not None
    rows, columns = features.shape[2:]
    by_cell = features.permute(0, 2, 3, 1).flatten(1, 2)
    # A head's bias changes no peak, and visibility is needed only there.
    mass = (position.weight.flatten(1) @ by_cell.transpose(1, 2)).softmax(2)
    # The same as argmax, which OpenVINO runs as a sort.
    cells = torch.arange(rows * columns, dtype=mass.dtype, device=mass.device)
    peak = ((mass >= mass.amax(2, keepdim=True)) * cells).amax(2, keepdim=True).long()
    near = torch.arange(-3, 4, device=mass.device)
    x = peak % columns + near.repeat(len(near))
    y = peak // columns + near.repeat_interleave(len(near))
    inside = (x >= 0) & (x < columns) & (y >= 0) & (y < rows)
    mass = mass.gather(2, (y * columns + x).clamp(0, rows * columns - 1)) * inside
    total = mass.sum(2, keepdim=True)
    centre = [(mass * axis).sum(2, keepdim=True) / total * STRIDE + 0.5 for axis in (x, y)]
    at_peak = by_cell.gather(1, peak.expand(-1, -1, by_cell.shape[2]))
    in_view = ((at_peak * visibility.weight.flatten(1)).sum(2) + visibility.bias).sigmoid()
    return torch.cat([*centre, total * in_view[..., None]], 2)
