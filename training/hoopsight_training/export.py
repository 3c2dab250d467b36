"""Writes a trained network as a model folder: graphs, weights and manifest."""

import logging
import warnings
from collections.abc import Sequence
from pathlib import Path

import nncf
import numpy as np
import onnx
import openvino as ov
import torch
from onnx import TensorProto, helper, numpy_helper
from openvino.passes import ConstantFolding, Manager
from safetensors.torch import load_file, save
from torch import nn

from hoopsight_core.errors import ModelError
from hoopsight_core.runtime.manifest import Manifest, ModelFile, Task, Variant
from hoopsight_core.types import Image

FILES: dict[Variant, tuple[str, ...]] = {
    "float": ("float.onnx",),
    "int8": ("int8.xml", "int8.bin"),
    "weights": ("weights.safetensors",),
}


def read_start(folder: Path, task: Task, name: str) -> Manifest:
    """The model that a run starts from. Several networks serve one task."""
    manifest = Manifest.read(folder, task)
    if manifest.name != name:
        raise ModelError(f"{folder} holds {manifest.name}, which {name} cannot start from")
    return manifest


def load_shared_weights(network: nn.Module, manifest: Manifest) -> None:
    """Fills the layers that the manifest's network has too, and leaves the rest as they are."""
    ours, theirs = network.state_dict(), load_file(manifest.verified("weights"))
    shared = {k: v for k, v in theirs.items() if k in ours and ours[k].shape == v.shape}
    network.load_state_dict(shared, strict=False)


def load_weights(network: nn.Module, manifest: Manifest) -> None:
    network.load_state_dict(load_file(manifest.verified("weights")))


def export(
    network: nn.Module,
    deployed: nn.Module,
    manifest: Manifest,
    calibration: Sequence[Image] = (),
    keep_float: Sequence[str] = (),
) -> None:
    """Fills `manifest.folder`. With `calibration` images it adds an int8 graph.

    `deployed` holds the network as `.network`, takes (B, H, W, 3) bytes and gives the manifest's
    outputs. What it does around the network stays in floating point, as do the nodes whose
    names match `keep_float`.
    """
    paths = {variant: manifest.folder / names[0] for variant, names in FILES.items()}
    weights = {name: _compact(value) for name, value in network.state_dict().items()}
    paths["weights"].write_bytes(save(weights))
    graph = _to_onnx(deployed.eval(), manifest, paths["float"])
    if calibration:
        ov.save_model(
            _quantise(paths["float"], calibration, keep_float),
            paths["int8"],
            compress_to_fp16=False,
        )
    onnx.save(_store_as_half(graph), paths["float"])
    manifest.files = {
        variant: [ModelFile.of(manifest.folder / name) for name in names]
        for variant, names in FILES.items()
        if calibration or variant != "int8"
    }
    manifest.write()


def _compact(value: torch.Tensor) -> torch.Tensor:
    return (value.half() if value.ndim > 1 else value).contiguous()


def _to_onnx(deployed: nn.Module, manifest: Manifest, path: Path) -> onnx.ModelProto:
    outputs = [output.name for output in manifest.outputs]
    shape = [256 if size < 0 else size for size in manifest.input.shape]
    free = {axis: f"side{axis}" for axis, size in enumerate(manifest.input.shape, 1) if size < 0}
    with warnings.catch_warnings(action="ignore"):
        # Unlike the dynamo exporter, tracing records no paths of the machine that it ran on.
        torch.onnx.export(
            deployed,
            (torch.zeros(1, *shape, dtype=getattr(torch, manifest.input.dtype)),),
            path,
            input_names=[manifest.input.name],
            output_names=outputs,
            dynamic_axes={
                manifest.input.name: {0: "batch", **free},
                **{name: {0: "batch"} for name in outputs},
            },
            opset_version=17,
            dynamo=False,
        )
    return onnx.load(path)


def _quantise(graph: Path, images: Sequence[Image], keep_float: Sequence[str]) -> ov.Model:
    nncf.set_log_level(logging.ERROR)
    model = ov.Core().read_model(graph)
    # Depthwise filters reach their layer through a reshape, which would keep it in floating point.
    folding = Manager()
    folding.register_pass(ConstantFolding())
    folding.run_passes(model)
    return nncf.quantize(
        model,
        nncf.Dataset(images, lambda image: image[None]),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(images),
        # Seven-bit weights: eight saturate on processors without VNNI.
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE
        ),
        ignored_scope=nncf.IgnoredScope(
            patterns=[r"^/(?!network/).*", *keep_float], validate=False
        ),
    )


def _store_as_half(graph: onnx.ModelProto) -> onnx.ModelProto:
    """Halves the file. Runtimes widen the filters again as they load them."""
    for tensor in graph.graph.initializer:
        if tensor.data_type == TensorProto.FLOAT and len(tensor.dims) == 4:
            name, stored = tensor.name, f"{tensor.name}.half"
            half = numpy_helper.to_array(tensor).astype(np.float16)
            tensor.CopyFrom(numpy_helper.from_array(half, stored))
            graph.graph.node.insert(
                0, helper.make_node("Cast", [stored], [name], to=TensorProto.FLOAT)
            )
    return graph
