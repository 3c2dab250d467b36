"""EITNet: inflated 3D convolutions and divided attention on a player's crops, pooled over views."""

from dataclasses import dataclass
from typing import Annotated

import timm
from pydantic import Field
from torch import Tensor, nn

from hoopsight_action import ACTIONS
from hoopsight_training.actions.attention import HEADS, TimeSformer, normalised

STRIDE = 16
INFLATED = "resnet18.a1_in1k"


@dataclass(frozen=True)
class Architecture:
    views: Annotated[int, Field(ge=1, le=16)] = 1
    frames: Annotated[int, Field(ge=4, le=64, multiple_of=2)] = 8
    side: Annotated[int, Field(ge=32, le=448, multiple_of=STRIDE)] = 224
    channels: Annotated[int, Field(ge=4, le=256)] = 64  # ImageNet's filters need 64
    width: Annotated[int, Field(ge=8, le=1024, multiple_of=HEADS)] = 256
    depth: Annotated[int, Field(ge=1, le=24)] = 4
    i3d: bool = True  # without it, patches are embedded linearly
    timesformer: bool = True  # without it, the features are only averaged
    frozen: bool = False  # keeps the inflated filters as they are


class Residual(nn.Module):
    """Named as in ResNet, so that its filters can be inflated from one."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = (1, 1, 1) if inputs == outputs else (1, 2, 2)
        self.conv1, self.bn1 = _convolution(inputs, outputs, (3, 3, 3), stride)
        self.conv2, self.bn2 = _convolution(outputs, outputs, (1, 3, 3), (1, 1, 1))
        shortcut = _convolution(inputs, outputs, (1, 1, 1), stride) if inputs != outputs else ()
        self.downsample = nn.Sequential(*shortcut)

    def forward(self, maps: Tensor) -> Tensor:
        inner = self.bn2(self.conv2(self.bn1(self.conv1(maps)).relu()))
        return (inner + self.downsample(maps)).relu()


class I3d(nn.Sequential):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.conv1, self.bn1 = _convolution(3, channels, (3, 7, 7), (2, 2, 2))
        self.pool = nn.Sequential(nn.ReLU(), nn.MaxPool3d((1, 3, 3), (1, 2, 2), (0, 1, 1)))
        for index, (inputs, outputs) in enumerate(((1, 1), (1, 2), (2, 4)), 1):
            blocks = (Residual(size * channels, outputs * channels) for size in (inputs, outputs))
            self.add_module(f"layer{index}", nn.Sequential(*blocks))

    def inflate(self, flat: dict[str, Tensor]) -> None:
        """Each 2D filter is spread evenly over time, so a still video looks like its picture."""
        self.load_state_dict(
            {
                name: flat[name][:, :, None].expand_as(own) / own.shape[2]
                if own.ndim == 5
                else flat[name]
                for name, own in self.state_dict().items()
            }
        )


class EitNet(nn.Module):
    def __init__(self, shape: Architecture, imagenet: bool = False) -> None:
        super().__init__()
        self.shape, patch = shape, (2, STRIDE, STRIDE)
        self.features = (
            I3d(shape.channels) if shape.i3d else nn.Conv3d(3, 4 * shape.channels, patch, patch)
        )
        if imagenet and isinstance(self.features, I3d):
            self.features.inflate(timm.create_model(INFLATED, pretrained=True).state_dict())
        self.features.requires_grad_(not shape.frozen)
        self.embed = nn.Sequential(nn.Dropout(0.1), nn.Linear(4 * shape.channels, shape.width))
        sizes = shape.frames // 2, (shape.side // STRIDE) ** 2, shape.width, shape.depth
        self.encoder = TimeSformer(*sizes) if shape.timesformer else nn.Identity()
        self.head = nn.Sequential(nn.LayerNorm(shape.width), nn.Linear(shape.width, len(ACTIONS)))

    def forward(self, clips: Tensor) -> Tensor:
        """(B, 8) logits from (B, views, frames, side, side, 3) bytes."""
        maps = self.features(normalised(clips.flatten(0, 1)))
        tokens = self.encoder(self.embed(maps.flatten(3).permute(0, 2, 3, 1)))
        return self.head(
            tokens.mean((1, 2)).reshape(-1, self.shape.views, self.shape.width).mean(1)
        )


def _convolution(
    inputs: int, outputs: int, size: tuple[int, int, int], stride: tuple[int, int, int]
) -> tuple[nn.Module, nn.Module]:
    padding = size[0] // 2, size[1] // 2, size[2] // 2
    return nn.Conv3d(inputs, outputs, size, stride, padding, bias=False), nn.BatchNorm3d(outputs)
