"""What the action service's two stages have in common: one network, here or there."""

from abc import ABC, abstractmethod
from typing import Any

from numpy.typing import NDArray

from hoopsight_core.runtime.manifest import TensorSpec
from hoopsight_core.runtime.model import Model, ModelUsed
from hoopsight_core.types import Floats


class Network(ABC):
    @abstractmethod
    def model_used(self) -> ModelUsed: ...

    @abstractmethod
    def takes(self) -> TensorSpec:
        """The model's input."""

    @abstractmethod
    def run(self, batch: NDArray[Any]) -> dict[str, Floats]:
        """The model's outputs for a batch of its input."""

    def needs_footage(self) -> bool:
        """Whether the model looks at pixels, and not only at the passage."""
        return self.takes().dtype == "uint8"


class LocalNetwork(Network):
    def __init__(self, model: Model) -> None:
        self.model = model

    def model_used(self) -> ModelUsed:
        return ModelUsed.of(self.model)

    def takes(self) -> TensorSpec:
        return self.model.manifest.input

    def run(self, batch: NDArray[Any]) -> dict[str, Floats]:
        return self.model(batch)
