"""Loads models. The back end is chosen here and nowhere else."""

from enum import StrEnum

from hoopsight_core.errors import ModelError
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.runtime.model import Model
from hoopsight_core.runtime.onnx_gpu import OnnxModel, Tuning, cuda_ready
from hoopsight_core.runtime.openvino_cpu import OpenVinoModel


class Device(StrEnum):
    AUTO = "auto"
    CPU = "cpu"
    GPU = "gpu"


def load_model(
    manifest: Manifest, device: Device, quantised: bool, threads: int, tuning: Tuning = Tuning.NONE
) -> Model:
    """`quantised` allows int8, which is used where the model has it and it is faster."""
    if device != Device.CPU and cuda_ready():
        try:
            return OnnxModel(manifest, tuning=tuning)
        except ModelError:
            if device == Device.GPU:
                raise
    elif device == Device.GPU:
        raise ModelError("The GPU back end is not installed: install Hoopsight's `gpu` extra")
    return OpenVinoModel(manifest, quantised, threads)
