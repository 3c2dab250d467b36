"""The local GPU back end, on ONNX Runtime."""

import os
from concurrent.futures import ThreadPoolExecutor
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from hoopsight_core.errors import ModelError
from hoopsight_core.runtime.manifest import Manifest, Variant
from hoopsight_core.types import Floats, Image

CUDA = "CUDAExecutionProvider"
MAX_RECORDED_BATCH = 32
# A CUDA graph belongs to the thread that recorded it, and other work would spoil a recording.
_RECORDER = ThreadPoolExecutor(1, "cuda-graphs")


class Tuning(StrEnum):
    """What may make the GPU faster. None of it has been measured on one."""

    NONE = "none"
    HALF = "half"
    GRAPHS = "graphs"
    BOTH = "half+graphs"

    def suited_to(self, manifest: Manifest) -> "Tuning":
        """Networks that take coordinates are tiny, and need their digits."""
        return self if manifest.input.dtype == "uint8" else Tuning.NONE

    @property
    def backend(self) -> str:
        return "onnxruntime" if self == Tuning.NONE else f"onnxruntime+{self}"


def _onnxruntime() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime


def cuda_ready() -> bool:
    return bool(find_spec("onnxruntime")) and CUDA in _onnxruntime().get_available_providers()


class OnnxModel:
    """Runs whole batches of the floating-point graph."""

    variant: Variant = "float"

    def __init__(
        self, manifest: Manifest, provider: str = CUDA, tuning: Tuning = Tuning.NONE
    ) -> None:
        self.manifest, self._provider = manifest, provider
        tuning = tuning.suited_to(manifest)
        self.backend, self._recording = tuning.backend, Tuning.GRAPHS in tuning
        if provider == CUDA:
            _onnxruntime().preload_dlls()
        path = manifest.verified("float")
        self._graph = _halved(path) if Tuning.HALF in tuning else path
        self._session = self._open({})
        self._recordings: dict[tuple[int, ...], _Recording] = {}

    def __call__(self, images: Image) -> dict[str, Floats]:
        names = [output.name for output in self.manifest.outputs]
        if self._recording and len(images):
            batches = np.split(images, range(MAX_RECORDED_BATCH, len(images), MAX_RECORDED_BATCH))
            parts = zip(*_RECORDER.map(self._replay, batches), strict=True)
            outputs = [np.concatenate(part) for part in parts]
        else:
            outputs = self._session.run(names, {self.manifest.input.name: images})
        return dict(zip(names, outputs, strict=True))

    def _replay(self, images: Image) -> list[Floats]:
        """Each shape costs a recording, so batches are padded to a power of two."""
        shape = 1 << (len(images) - 1).bit_length(), *images.shape[1:]
        if shape not in self._recordings:
            sizes = zip(self._session.get_inputs()[0].shape, shape, strict=True)
            session = self._open({name: size for name, size in sizes if isinstance(name, str)})
            device = "cuda" if self._provider == CUDA else "cpu"
            self._recordings[shape] = _Recording(session, self.manifest, shape, device)
        return [
            values[: len(images)] for values in self._recordings[shape](np.resize(images, shape))
        ]

    def _open(self, sizes: dict[str, int]) -> Any:
        """Fixed `sizes` fold the work on shapes away, which a CUDA graph could not record."""
        runtime = _onnxruntime()
        options = runtime.SessionOptions()
        options.log_severity_level = 3
        for name, size in sizes.items():
            options.add_free_dimension_override_by_name(name, size)
        cuda = {
            "cudnn_conv_algo_search": "HEURISTIC",  # the default benchmarks each new batch size
            "use_tf32": 0,  # the default rounds fp32 to a half's 10 bits
            "enable_cuda_graph": int(bool(sizes)),
        }
        providers = [(self._provider, cuda if self._provider == CUDA else {})]
        session = runtime.InferenceSession(self._graph, options, providers=providers)
        # ONNX Runtime falls back to the CPU when a provider cannot start.
        if self._provider not in session.get_providers():
            raise ModelError("No NVIDIA GPU could be started: check the driver, or use the CPU")
        return session


class _Recording:
    """A CUDA graph reads and writes the addresses that it was recorded with."""

    def __init__(
        self, session: Any, manifest: Manifest, shape: tuple[int, ...], device: str
    ) -> None:
        allocate = _onnxruntime().OrtValue.ortvalue_from_shape_and_type
        self._session, self._binding = session, session.io_binding()
        self._input = allocate(shape, np.uint8, device)
        self._binding.bind_ortvalue_input(manifest.input.name, self._input)
        self._outputs = []
        for spec in manifest.outputs:
            self._outputs.append(
                allocate([shape[0], *spec.shape], np.dtype(spec.dtype).type, device)
            )
            self._binding.bind_ortvalue_output(spec.name, self._outputs[-1])

    def __call__(self, images: Image) -> list[Floats]:
        self._input.update_inplace(images)
        self._binding.synchronize_inputs()
        self._session.run_with_iobinding(self._binding)
        self._binding.synchronize_outputs()
        return [output.numpy().copy() for output in self._outputs]


def _halved(path: Path) -> bytes:
    """The network in fp16. Decoding stays in fp32, since a half holds 768 px only to 0.5 px."""
    _onnxruntime()
    import onnx
    from onnxruntime.transformers.float16 import convert_float_to_float16
    from onnxruntime.transformers.onnx_model import OnnxModel as Graph

    model = onnx.load(path)
    outside = [n.name for n in model.graph.node if n.name and not n.name.startswith("/network/")]
    graph = Graph(convert_float_to_float16(model, keep_io_types=True, node_block_list=outside))
    graph.remove_cascaded_cast_nodes()
    graph.topological_sort()
    return graph.model.SerializeToString()
