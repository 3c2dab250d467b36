"""The CPU back end."""

import threading
from typing import Any

import numpy as np
import openvino as ov

from hoopsight_core.runtime.manifest import Manifest, Variant
from hoopsight_core.types import Floats, Image


class OpenVinoModel:
    """Runs each request on one core, and as many requests at once as there are threads.

    Networks this small lose more to splitting a layer over cores than they gain. For the same
    reason a batch runs image by image, which keeps its activations in the core's cache.
    """

    backend = "openvino"

    def __init__(self, manifest: Manifest, quantised: bool, threads: int) -> None:
        self.manifest = manifest
        self._core = ov.Core()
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
                graph = self._core.read_model(self._path)
                graph.reshape([1, *shape])
                self._compiled[shape] = self._core.compile_model(graph, "CPU", self._config)
            idle = self._idle.setdefault(shape, [])
            return idle.pop() if idle else self._compiled[shape].create_infer_request()
