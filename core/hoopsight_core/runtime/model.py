"""The one interface through which stages call networks."""

from typing import Protocol

from hoopsight_core.runtime.manifest import Manifest, Variant
from hoopsight_core.types import Floats, Image


class Model(Protocol):
    """A loaded network. Calls from several threads overlap."""

    manifest: Manifest
    variant: Variant
    backend: str

    def __call__(self, images: Image) -> dict[str, Floats]:
        """Runs a (B, H, W, 3) batch of RGB bytes, and returns each output by name."""
        ...
