"""The `model.py` of Triton's Python back end, which runs our own CPU or GPU back end."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import triton_python_backend_utils as triton

from hoopsight_core.errors import ModelError
from hoopsight_core.runtime import Device, Tuning, load_model
from hoopsight_core.runtime.manifest import Manifest


class TritonPythonModel:
    def initialize(self, arguments: dict[str, str]) -> None:
        parameters = json.loads(arguments["model_config"])["parameters"]
        about = {name: value["string_value"] for name, value in parameters.items()}
        manifest = Manifest.model_validate_json(about["manifest"])
        manifest.folder = Path(__file__).parent
        device = Device.GPU if arguments["model_instance_kind"] == "GPU" else Device.CPU
        quantised, tuning = about["variant"] == "int8", Tuning(about["tuning"])
        self._model = load_model(manifest, device, quantised, 1, tuning)
        if self._model.variant != about["variant"]:
            raise ModelError("This processor cannot run the int8 model")

    def execute(self, requests: list[Any]) -> list[Any]:
        """Triton batches only requests of one picture size."""
        name = self._model.manifest.input.name
        images = [triton.get_input_tensor_by_name(request, name).as_numpy() for request in requests]
        outputs = self._model(np.concatenate(images) if images[1:] else images[0])
        ends = np.cumsum([len(batch) for batch in images])
        return [
            triton.InferenceResponse(
                [
                    triton.Tensor(key, values[end - len(batch) : end])
                    for key, values in outputs.items()
                ]
            )
            for batch, end in zip(images, ends, strict=True)
        ]
