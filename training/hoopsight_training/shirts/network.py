"""A small convolutional network with one head for each digit."""

from itertools import pairwise
from pathlib import Path

import torch
from torch import Tensor, nn

from hoopsight_core.numbers import NUMBERS
from hoopsight_core.runtime.manifest import Manifest, Source, TensorSpec
from hoopsight_pose.shirts.torsos import HEIGHT, WIDTH
from hoopsight_training.export import export

BLANK = 10  # as tens: there is one digit; as units: there is no number
CHANNELS, STRIDES = (3, 16, 24, 48, 48, 80, 80), (2, 1, 2, 1, 2, 1)


def digits(number: str) -> tuple[int, int]:
    tens, units = (BLANK if digit == " " else int(digit) for digit in number.rjust(2))
    return tens, units


class NumberNet(nn.Module):
    """Gives (B, 2, 11) logits of the tens and the units."""

    def __init__(self) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        for (narrow, wide), stride in zip(pairwise(CHANNELS), STRIDES, strict=True):
            layers += [
                nn.Conv2d(narrow, wide, 3, stride, 1, bias=False),
                nn.BatchNorm2d(wide),
                nn.ReLU(),
            ]
        self.features = nn.Sequential(*layers)
        self.spot = nn.Sequential(
            nn.Conv2d(CHANNELS[-1], 192, 1, bias=False), nn.BatchNorm2d(192), nn.ReLU()
        )
        self.head = nn.Linear(192, 2 * (BLANK + 1))

    def forward(self, images: Tensor) -> Tensor:
        # The cloth's colour and the light say nothing of the number.
        centred = images - images.mean((2, 3), keepdim=True)
        even = centred / (centred.abs().mean((1, 2, 3), keepdim=True) + 8)
        return self.head(self.spot(self.features(even)).amax((2, 3))).unflatten(1, (2, BLANK + 1))


class DeployedNumbers(nn.Module):
    """Bytes in, and the chance of each of `NUMBERS` out."""

    def __init__(self, network: NumberNet) -> None:
        super().__init__()
        self.network = network
        self._tens, self._units = torch.tensor([digits(number) for number in NUMBERS]).T

    def forward(self, images: Tensor) -> Tensor:
        chances = self.network(images.permute(0, 3, 1, 2).float()).softmax(2)
        return chances[:, 0][:, self._tens] * chances[:, 1][:, self._units]


def export_numbers(network: NumberNet, sources: list[Source], folder: Path) -> None:
    manifest = Manifest(
        name="numbernet",
        task="numbers",
        licence="Apache-2.0",
        input=TensorSpec(name="images", dtype="uint8", shape=[HEIGHT, WIDTH, 3]),
        outputs=[TensorSpec(name="chances", dtype="float32", shape=[len(NUMBERS)])],
        files={},
        training_data=sources,
        folder=folder,
    )
    export(network, DeployedNumbers(network), manifest)
