"""The one interface through which stages call networks."""

from typing import Protocol, Self

from pydantic import BaseModel, ConfigDict

from hoopsight_core.runtime.manifest import Manifest, Variant
from hoopsight_core.types import Floats, Image


class Model(Protocol):
    """A loaded network. Calls from several threads overlap."""

    manifest: Manifest
    variant: Variant
    backend: str

    def __call__(self, images: Image) -> dict[str, Floats]:
        """Runs a batch of the manifest's input, and returns each output by name."""
        ...


class Models(Protocol):
    """Gives a service its networks. `quantised` allows int8, and `live` goes first in a queue."""

    def __call__(self, name: str, quantised: bool, live: bool) -> Model: ...


class ModelUsed(BaseModel):
    """What a result records of a model."""

    model_config = ConfigDict(frozen=True)

    name: str
    variant: str
    sha256: str
    backend: str

    @classmethod
    def of(cls, model: Model) -> Self:
        sha256 = model.manifest.files[model.variant][-1].sha256
        return cls(
            name=model.manifest.name, variant=model.variant, sha256=sha256, backend=model.backend
        )
