"""The CPU back end."""

import hashlib
import io
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
from openvino import opset13
from platformdirs import user_cache_path

from hoopsight_core.errors import OutputError
from hoopsight_core.files import new_file
from hoopsight_core.runtime.manifest import Manifest, Variant
from hoopsight_core.types import Floats, Image

_CHIP_PROPERTIES = "FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES"


def read_graph(path: Path) -> ov.Model:
    graph = ov.Core().read_model(path)
    # OpenVINO drops a slice that feeds a gather, as in YOLO26, and then finds the shapes unequal.
    for node in graph.get_ops():
        if node.get_type_name() == "GatherElements":
            source = node.input_value(0)
            if source.get_node().get_type_name() == "Slice":
                node.input(0).replace_source_output(opset13.maximum(source, source).output(0))
    return graph


class OpenVinoModel:
    """Runs each request on one core, and as many requests at once as there are threads.

    Networks this small lose more to splitting a layer over cores than they gain. For the same
    reason a batch runs image by image, which keeps its activations in the core's cache.
    """

    backend = "openvino"

    def __init__(self, manifest: Manifest, quantised: bool, threads: int) -> None:
        self.manifest = manifest
        self._core = ov.Core()
        # OpenVINO sets up its NumPy bridge on first use, and deadlocks if two threads race to it.
        np.copy(ov.Tensor(np.zeros(1, np.uint8), shared_memory=True).data)
        has_int8 = "INT8" in self._core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
        use_int8 = quantised and has_int8 and "int8" in manifest.files
        self.variant: Variant = "int8" if use_int8 else "float"
        self._path = manifest.verified(self.variant)
        self._config = {
            "NUM_STREAMS": threads,
            "INFERENCE_NUM_THREADS": threads,
            "ENABLE_CPU_PINNING": False,
            "INFERENCE_PRECISION_HINT": "f32",
        }
        self._compiled: dict[tuple[int, ...], Any] = {}
        self._idle: dict[tuple[int, ...], list[Any]] = {}
        self._lock = threading.Lock()

    def __call__(self, images: Image) -> dict[str, Floats]:
        shape = images.shape[1:]
        request = self._request(shape)
        results = [request.infer(image[None], share_inputs=True) for image in images]
        self._idle[shape].append(request)
        names = (output.name for output in self.manifest.outputs)
        return {name: np.concatenate([result[name] for result in results]) for name in names}

    def _request(self, shape: tuple[int, ...]) -> Any:
        with self._lock:
            if shape not in self._compiled:
                self._compiled[shape] = self._compile(shape)
            idle = self._idle.setdefault(shape, [])
            return idle.pop() if idle else self._compiled[shape].create_infer_request()

    def _compile(self, shape: tuple[int, ...]) -> Any:
        """Compiling takes half a second a shape, so the result is kept where that is possible."""
        chip = [self._core.get_property("CPU", name) for name in _CHIP_PROPERTIES]
        key = self.manifest.files[self.variant], shape, self._config, chip, ov.get_version()
        cached = user_cache_path("hoopsight") / hashlib.sha256(repr(key).encode()).hexdigest()
        with suppress(OSError, RuntimeError):
            return self._core.import_model(io.BytesIO(cached.read_bytes()), "CPU", self._config)
        graph = read_graph(self._path)
        graph.reshape([1, *shape])
        compiled = self._core.compile_model(graph, "CPU", self._config)
        with suppress(OutputError), new_file(cached) as partial:
            partial.write_bytes(compiled.export_model().getvalue())
        return compiled
