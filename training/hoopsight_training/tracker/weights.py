"""The tracker's layers in PyTorch, so that its networks can be trained as they are written."""

from typing import Self

import torch
from torch import Tensor, nn

from hoopsight_core.types import Floats
from hoopsight_tracker.layers import Layers


class Trainable(nn.Module, Layers):
    """A layer comes into being when it is first used, so run a network once before fitting it."""

    xp = torch

    def __init__(self) -> None:
        nn.Module.__init__(self)

    @classmethod
    def of(cls, weights: dict[str, Floats]) -> Self:
        layers = cls()
        for name, values in weights.items():
            if name.endswith(".weight"):
                layers.add_module(name.removesuffix(".weight"), nn.Linear(*values.shape))
        layers.load_state_dict({name: torch.tensor(values.T) for name, values in weights.items()})
        return layers

    def weights(self) -> dict[str, Floats]:
        return {name: v.cpu().numpy().T.copy() for name, v in self.state_dict().items()}

    def linear(self, name: str, x: Tensor, width: int) -> Tensor:
        if name not in self._modules:
            self.add_module(name, nn.Linear(x.shape[-1], width, device=x.device))
        return self.get_submodule(name)(x)

    def relu(self, x: Tensor) -> Tensor:
        return x.relu()

    def clip(self, x: Tensor, low: float, high: float) -> Tensor:
        return x.clip(low, high)

    def norm(self, x: Tensor) -> Tensor:
        return nn.functional.rms_norm(x, x.shape[-1:], eps=1e-5)

    def sigmoid(self, x: Tensor) -> Tensor:
        return x.sigmoid()

    def softmax(self, x: Tensor, axis: int = -1) -> Tensor:
        return x.softmax(axis)
