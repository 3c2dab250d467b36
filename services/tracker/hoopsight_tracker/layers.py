"""The layers of the tracker's networks, in NumPy.

Each network is written once, as a function of a `Layers`. Training hands it one that is made of
PyTorch, whose tensors have the same methods. At this size a graph runtime would spend longer on
each frame's new shapes than NumPy does on the arithmetic.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.runtime.model import ModelUsed
from hoopsight_core.types import Floats

SHIPPED_MODEL = Path(__file__).parent / "model"
UNSAVED = ModelUsed(name="", variant="weights", sha256="", backend="numpy")

Array: TypeAlias = Any  # of NumPy or of PyTorch
Arrays: TypeAlias = dict[str, Array]


class Layers:
    """`xp` is the array module. A layer's weights are found by its name."""

    xp: Any = np

    def __init__(self, weights: dict[str, Floats]) -> None:
        self._layers = {
            name: [weights[f"{name}.{part}"].astype(np.float32) for part in ("weight", "bias")]
            for name in (key.partition(".")[0] for key in weights)
        }

    def linear(self, name: str, x: Array, width: int) -> Array:
        weight, bias = self._layers[name]
        out = x.reshape(-1, len(weight)).dot(weight)
        out += bias
        return out.reshape(*x.shape[:-1], width)

    def mlp(self, name: str, x: Array, hidden: int, width: int) -> Array:
        return self.linear(f"{name}_out", self.relu(self.linear(f"{name}_in", x, hidden)), width)

    def relu(self, x: Array) -> Array:
        return np.maximum(x, 0, out=x)

    def sigmoid(self, x: Array) -> Array:
        return 0.5 + 0.5 * np.tanh(0.5 * x)

    def softmax(self, x: Array, axis: int = -1) -> Array:
        # The floor keeps out subnormal numbers, which are slow.
        odds = np.exp(np.maximum(x - x.max(axis, keepdims=True), -40))
        return odds / odds.sum(axis, keepdims=True)

    def norm(self, x: Array) -> Array:
        return x * (np.vecdot(x, x)[..., None] / x.shape[-1] + 1e-5) ** -0.5


@dataclass(frozen=True, eq=False)
class TrackerModel:
    """The weights of BPTN and of the link scorer, with BPTN's `Architecture` fields."""

    layers: Layers
    architecture: dict[str, int]
    used: ModelUsed = UNSAVED


@cache
def load_model(folder: Path = SHIPPED_MODEL) -> TrackerModel:
    manifest = Manifest.read(folder, "tracks")
    with np.load(manifest.verified("weights")) as weights:
        sha256 = manifest.files["weights"][0].sha256
        used = UNSAVED.model_copy(update={"name": manifest.name, "sha256": sha256})
        return TrackerModel(Layers(dict(weights)), manifest.architecture, used)
