"""The local GPU back end, on ONNX Runtime."""

import os
from importlib.util import find_spec
from typing import Any

from hoopsight_core.errors import ModelError
from hoopsight_core.runtime.manifest import Manifest, Variant
from hoopsight_core.types import Floats, Image

CUDA = "CUDAExecutionProvider"
# The default search benchmarks every convolution again for each new batch size.
_OPTIONS = {CUDA: {"cudnn_conv_algo_search": "HEURISTIC"}}


def _onnxruntime() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime


def cuda_ready() -> bool:
    return bool(find_spec("onnxruntime")) and CUDA in _onnxruntime().get_available_providers()


class OnnxModel:
    """Runs whole batches of the floating-point graph."""

    backend = "onnxruntime"
    variant: Variant = "float"

    def __init__(self, manifest: Manifest, provider: str = CUDA) -> None:
        self.manifest = manifest
        runtime = _onnxruntime()
        if provider == CUDA:
            runtime.preload_dlls()
        self._session = runtime.InferenceSession(
            manifest.verified("float"), providers=[(provider, _OPTIONS.get(provider, {}))]
        )
        # ONNX Runtime falls back to the CPU when a provider cannot start.
        if provider not in self._session.get_providers():
            raise ModelError("No NVIDIA GPU could be started: check the driver, or use the CPU")

    def __call__(self, images: Image) -> dict[str, Floats]:
        names = [output.name for output in self.manifest.outputs]
        outputs = self._session.run(names, {self.manifest.input.name: images})
        return dict(zip(names, outputs, strict=True))
