"""Recognises RTMPose and YOLO ONNX files by their tensors, and gives each a manifest."""

import ast
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov

from hoopsight_core.coco import kind_named
from hoopsight_core.errors import ModelError
from hoopsight_core.runtime.joints import LAYOUTS
from hoopsight_core.runtime.manifest import Manifest, ModelFile, Task, TensorSpec
from hoopsight_core.runtime.openvino_cpu import read_graph
from hoopsight_core.types import Kind

Shape = list[int]
WANTED = {"boxes": "YOLO detection or pose", "keypoints": "RTMPose or YOLO-pose"}
YOLO_SIZE, RTMPOSE_SIZE = (
    [640, 640],
    [256, 192],
)  # height and width, where the file leaves them open
STRIDES = (8, 16, 32), (8, 16, 32, 64), (4, 8, 16, 32)
COCO_CLASSES = dict.fromkeys(range(80), "") | {0: "person", 32: "sports ball"}


class _Unfit(Exception):
    """Why a file is not the model that was asked for."""


def describe(path: Path, task: Task) -> Manifest:
    if task not in WANTED:
        raise ModelError(f"{path} is not a model folder, which {task} need")
    if not path.is_file():
        raise ModelError(f"{path} does not exist")
    try:
        return _describe(path.absolute(), task, path.stat().st_mtime_ns)
    except _Unfit as reason:
        raise ModelError(f"{path} is no {WANTED[task]} model: {reason}") from None


@lru_cache(8)
def _describe(path: Path, task: Task, _changed_ns: int) -> Manifest:
    try:
        graph = read_graph(path)
    except RuntimeError:
        raise _Unfit("it cannot be read as ONNX") from None
    notes = _notes(graph)
    picture = _picture(graph, notes)
    outputs = _try_out(graph, picture)
    shapes, size = [output.shape for output in outputs], picture.shape[1:]
    if len(shapes) == 2 and task == "keypoints":
        architecture = _rtmpose(outputs, size)
    else:
        architecture = _yolo(shapes, size, notes)
    if task == "keypoints" and not architecture["joints"]:
        raise _Unfit("it finds boxes but no joints")
    if architecture["joints"] not in (0, *LAYOUTS):
        count = architecture["joints"]
        raise _Unfit(f"it has {count} joints, not COCO's 17, Halpe's 26 or COCO-WholeBody's 133")
    return Manifest(
        name=path.stem,
        task=task,
        licence=str(notes.get("license", "none stated")),
        input=picture,
        outputs=outputs,
        files={"float": [ModelFile.of(path)]},
        architecture=architecture,
        folder=path.parent,
    )


def _notes(graph: ov.Model) -> dict[str, Any]:
    """The file's metadata, which Ultralytics writes as Python literals."""
    notes = {}
    for name in ("task", "head", "names", "kpt_shape", "imgsz", "license"):
        if graph.has_rt_info(["framework", name]):
            notes[name] = graph.get_rt_info(["framework", name]).astype(str)
            with suppress(ValueError, SyntaxError):
                notes[name] = ast.literal_eval(notes[name])
    return notes


def _picture(graph: ov.Model, notes: dict[str, Any]) -> TensorSpec:
    if len(graph.inputs) != 1 or graph.input().partial_shape.rank != 4:
        raise _Unfit("it does not take one batch of pictures")
    port = graph.input()
    batch, *shape = (side.get_length() if side.is_static else 0 for side in port.partial_shape)
    if port.element_type == ov.Type.u8:
        raise _Unfit("it takes bytes. If it is one of Hoopsight's, give its folder")
    if shape[0] not in (0, 3) or not port.element_type.is_real():
        raise _Unfit(f"it takes {port.partial_shape}, not [1,3,height,width] floats")
    if batch > 1:
        raise _Unfit(f"it takes {batch} pictures at once. Export it with a batch of 1")
    usual = notes.get("imgsz") or (RTMPOSE_SIZE if len(graph.outputs) == 2 else YOLO_SIZE)
    size = shape[1:] if all(shape[1:]) else np.broadcast_to(usual, 2).tolist()
    return TensorSpec(name=port.any_name, dtype=port.element_type.to_dtype().name, shape=[3, *size])


def _try_out(graph: ov.Model, picture: TensorSpec) -> list[TensorSpec]:
    """Files often leave their outputs' shapes open, so one blank picture is run."""
    try:
        graph.reshape([1, *picture.shape])
        run = ov.compile_model(graph, "CPU", {"INFERENCE_NUM_THREADS": 1})
        results = run(np.zeros([1, *picture.shape], picture.dtype))
    except RuntimeError:
        raise _Unfit("OpenVINO cannot run it") from None
    return [
        TensorSpec(name=port.any_name, dtype=values.dtype.name, shape=values.shape[1:])
        for port, values in zip(graph.outputs, results.to_tuple(), strict=True)
    ]


def _rtmpose(outputs: list[TensorSpec], size: Shape) -> dict[str, Any]:
    """It scores each joint along x and along y, in bins of one size. Puts x first."""
    if size[0] != size[1]:
        outputs.sort(key=lambda output: output.shape[-1:], reverse=size[1] > size[0])
    x, y = (output.shape for output in outputs)
    if not (len(x) == len(y) == 2 and x[0] == y[0] and x[1] * size[0] == y[1] * size[1]):
        raise _Unfit(f"its outputs have the shapes {x} and {y}")
    return {"family": "rtmpose", "joints": x[0]}


def _yolo(shapes: list[Shape], size: Shape, notes: dict[str, Any]) -> dict[str, Any]:
    """A column for each cell: centre, size, class scores and joints.

    Or, if it has chosen its boxes itself, a row for each: corners, score, class and joints.
    """
    if notes.get("task", "pose") not in ("detect", "pose") or "DETR" in str(notes.get("head")):
        raise _Unfit(f"it is a {notes.get('head', notes.get('task'))} model")
    unknown = _Unfit(f"its outputs have the shapes {' and '.join(map(str, shapes))}")
    if len(shapes) != 1 or len(shapes[0]) != 2:
        raise unknown
    rows, columns = shapes[0]
    by_cell = columns in (sum(size[0] // s * (size[1] // s) for s in each) for each in STRIDES)
    names = notes.get("names")
    if not isinstance(names, dict):
        names = {56: {0: "person"}, 84: COCO_CLASSES}.get(rows if by_cell else columns - 1)
    if not names:
        raise _Unfit("it does not name its classes") if by_cell or columns == 6 else unknown
    joints, odd = divmod(rows - 4 - len(names) if by_cell else columns - 6, 3)
    if odd or joints < 0 or notes.get("kpt_shape", [joints, 3]) != [joints, 3]:
        raise unknown
    kinds = [kind_named(str(name)) for name in names.values()]
    if joints and len(kinds) == 1:
        kinds = [Kind.PLAYER if kinds[0] is None else kinds[0]]
    if all(kind is None for kind in kinds):
        raise _Unfit("none of its classes is named player, person, referee, ball or rim")
    return {"family": "yolo", "joints": joints, "kinds": kinds, "by_cell": by_cell}
