"""Generates Triton's model repository from the manifests."""

import shlex
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from hoopsight_core.runtime import Tuning
from hoopsight_core.runtime.manifest import Manifest, TensorSpec, Variant

LIVE_PRIORITY, BATCH_PRIORITY = 1, 2
MAX_BATCH = {
    "boxes": 16,
    "court": 4,
    "keypoints": 64,
    "numbers": 128,
    "actions": 128,
    "plays": 16,
    "fusion": 64,
}
MAX_QUEUED = 256
QUEUE_TIMEOUT_S = 20
SIDES = 96, 608, 1024  # the least, usual and greatest side of a picture of any size
_CORE = Path(__file__).parents[1]


class Backend(StrEnum):
    CPU = "python-cpu"
    GPU = "python-gpu"
    ONNXRUNTIME = "onnxruntime"
    TENSORRT = "tensorrt"


@dataclass(frozen=True)
class _Entry:
    """One model of the repository. `quantised` names its int8 sibling."""

    name: str
    manifest: Manifest
    variant: Variant
    quantised: str = ""


def write_repository(
    folder: Path,
    manifests: Mapping[str, Manifest],
    backend: Backend,
    instances: int,
    tuning: Tuning = Tuning.NONE,
) -> None:
    """Only our own GPU back end is tuned."""
    for name, manifest in manifests.items():
        entries = [_Entry(name, manifest, "float")]
        if backend == Backend.CPU and "int8" in manifest.files:
            quantised = _Entry(f"{name}_int8", manifest, "int8")
            entries = [_Entry(name, manifest, "float", quantised.name), quantised]
        for entry in entries:
            version = folder / entry.name / "1"
            version.mkdir(parents=True)
            (version.parent / "config.pbtxt").write_text(
                _config(entry, backend, instances, tuning), "utf-8"
            )
            _copy_model(entry, backend, version)


def _config(entry: _Entry, backend: Backend, instances: int, tuning: Tuning) -> str:
    from tritonclient.grpc.model_config_pb2 import ModelConfig

    manifest, on_cpu = entry.manifest, backend == Backend.CPU
    tuning = tuning.suited_to(manifest)
    runtime = {Backend.CPU: "openvino", Backend.GPU: tuning.backend}.get(backend, backend.value)
    about = {
        "manifest": manifest.model_dump_json(),
        "variant": entry.variant,
        "runtime": runtime,
        "tuning": tuning.value,
        "quantised": entry.quantised,
    }
    config = ModelConfig(
        name=entry.name,
        backend=backend.partition("-")[0],
        max_batch_size=MAX_BATCH[manifest.task],
        input=[_tensor(manifest.input)],
        output=list(map(_tensor, manifest.outputs)),
        instance_group=[{"count": instances, "kind": "KIND_CPU" if on_cpu else "KIND_GPU"}],
        dynamic_batching={
            "priority_levels": BATCH_PRIORITY,
            "default_priority_level": BATCH_PRIORITY,
            "default_queue_policy": {
                "max_queue_size": MAX_QUEUED,
                "default_timeout_microseconds": QUEUE_TIMEOUT_S * 1_000_000,
            },
        },
        parameters={key: {"string_value": value} for key, value in about.items()},
    )
    return str(config)


def _tensor(spec: TensorSpec) -> dict[str, Any]:
    data_type = f"TYPE_{spec.dtype.upper().replace('FLOAT', 'FP')}"
    return {"name": spec.name, "data_type": data_type, "dims": spec.shape}


def _copy_model(entry: _Entry, backend: Backend, version: Path) -> None:
    graph = entry.manifest.verified(entry.variant)
    if backend in (Backend.CPU, Backend.GPU):
        for file in entry.manifest.files[entry.variant]:
            shutil.copyfile(entry.manifest.folder / file.path, version / file.path)
        shutil.copyfile(_CORE / "triton" / "hosted.py", version / "model.py")
        # The runtime travels with the model, so Triton's Python needs only its libraries.
        unneeded = shutil.ignore_patterns("__pycache__", "rpc", "triton", "v1", "video")
        shutil.copytree(_CORE, version / _CORE.name, ignore=unneeded)
        return
    shutil.copyfile(graph, version / "model.onnx")
    if backend == Backend.TENSORRT:
        (version / "build.sh").write_text(_engine_script(entry.manifest), "utf-8")


def _engine_script(manifest: Manifest) -> str:
    """An engine suits one kind of GPU and one TensorRT, so it is built where it will run."""
    most = MAX_BATCH[manifest.task]
    command = ["trtexec", "--onnx=model.onnx", "--saveEngine=model.plan"]
    for bound, batch, side in zip(("min", "opt", "max"), (1, most // 4, most), SIDES, strict=True):
        shape = [batch, *(side if size < 0 else size for size in manifest.input.shape)]
        command.append(f"--{bound}Shapes={manifest.input.name}:{'x'.join(map(str, shape))}")
    return f'#!/bin/sh\ncd "$(dirname "$0")" && exec {shlex.join(command)}\n'
