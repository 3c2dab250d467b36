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
# A Python number costs a conversion on every call.
_ZERO, _FLOOR = (np.array(value, np.float32) for value in (0, -40))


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
        return out.reshape(x.shape[:-1] + bias.shape)

    def mlp(self, name: str, x: Array, hidden: int, width: int) -> Array:
        return self.linear(f"{name}_out", self.relu(self.linear(f"{name}_in", x, hidden)), width)

    def relu(self, x: Array) -> Array:
        return np.maximum(x, _ZERO, out=x)

    def clip(self, x: Array, low: float, high: float) -> Array:
        return np.minimum(np.maximum(x, low), high)

    def sigmoid(self, x: Array) -> Array:
        return 0.5 + 0.5 * np.tanh(0.5 * x)

    def softmax(self, x: Array, axis: int = -1) -> Array:
        # NumPy is slow to reduce along short rows, so they are turned into columns.
        odds = x.swapaxes(0, axis).copy()
        odds -= np.maximum.reduce(odds)
        # The floor keeps out subnormal numbers, which are slow.
        np.exp(np.maximum(odds, _FLOOR, out=odds), out=odds)
        odds /= np.add.reduce(odds)
        return odds.swapaxes(0, axis)

    def norm(self, x: Array) -> Array:
        return x / np.sqrt(np.vecdot(x, x) / x.shape[-1] + 1e-5)[..., None]


@dataclass(frozen=True, eq=False)
class TrackerModel:
    """The weights of BPTN and of the link scorer, with BPTN's `Architecture` fields.

    `sighted` is BPTN as it was tuned on pixels. It serves wherever appearance is given.
    """

    layers: Layers
    architecture: dict[str, Any]
    used: ModelUsed = UNSAVED
    sighted: Layers | None = None


@cache
def load_model(folder: Path = SHIPPED_MODEL) -> TrackerModel:
    manifest = Manifest.read(folder, "tracks")
    manifest.verified("weights")
    files, networks = manifest.files["weights"][:2], []
    for file in files:
        with np.load(folder / file.path) as weights:
            networks.append(Layers(dict(weights)))
    used = UNSAVED.model_copy(update={"name": manifest.name, "sha256": files[-1].sha256})
    return TrackerModel(networks[0], manifest.architecture, used, *networks[1:])
