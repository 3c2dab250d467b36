"""Puts around a foreign graph what ours have inside: normalisation and decoding."""

from collections.abc import Callable
from functools import partial

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.runtime.joints import in_our_order
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.runtime.model import Model
from hoopsight_core.types import Floats, Image, Kind

IMAGENET_MEAN, IMAGENET_SPREAD = (123.675, 116.28, 103.53), (58.395, 57.12, 57.375)
CANDIDATES = 600


def family(manifest: Manifest) -> str | None:
    """Of a foreign model. Ours have none."""
    return manifest.architecture.get("family")


def foreign_size(manifest: Manifest) -> tuple[int, int] | None:
    """Width and height."""
    return (manifest.input.shape[2], manifest.input.shape[1]) if family(manifest) else None


def adapted(model: Model) -> Callable[[Image], dict[str, Floats]]:
    """RTMPose gives what our pose model does. YOLO gives what our detector does, and its joints."""
    name = family(model.manifest)
    return partial({"rtmpose": _rtmpose, "yolo": _yolo}[name], model) if name else model


def _run(model: Model, pictures: Floats) -> list[Floats]:
    """One by one, as most files fix their batch at 1."""
    batch = np.ascontiguousarray(pictures.transpose(0, 3, 1, 2), model.manifest.input.dtype)
    results = [model(picture[None]) for picture in batch]
    return [
        np.concatenate([result[output.name] for result in results], dtype=np.float32)
        for output in model.manifest.outputs
    ]


def _rtmpose(model: Model, crops: Image) -> dict[str, Floats]:
    mean, spread = np.array([IMAGENET_MEAN, IMAGENET_SPREAD], np.float32)
    along_x, along_y = _run(model, (crops - mean) / spread)
    pixels_per_bin = crops.shape[2] / along_x.shape[2]
    # Its bins count from the first pixel's centre.
    x, y = (bins.argmax(2) * pixels_per_bin + 0.5 for bins in (along_x, along_y))
    score = np.minimum(along_x.max(2), along_y.max(2)).clip(0, 1)
    return {"keypoints": in_our_order(np.stack([x, y, score], 2, dtype=np.float32))}


def _yolo(model: Model, pictures: Image) -> dict[str, Floats]:
    (rows,) = _run(model, pictures / np.float32(255))
    about = model.manifest.architecture
    is_kind = np.array([[kind == ours for ours in Kind] for kind in about["kinds"]])
    if about["by_cell"]:
        classes = len(is_kind)
        xywh, by_class, joints = np.split(rows.swapaxes(1, 2), [4, 4 + classes], 2)
        xyxy = boxes.around(xywh[..., :2], xywh[..., 2:])
    else:
        xyxy, score, chosen, joints = np.split(rows, [4, 5, 6], 2)
        by_class = score * (chosen.round() == np.arange(len(is_kind)))
    scores = np.stack([by_class[..., chosen].max(2, initial=0) for chosen in is_kind.T], 2)
    # Its classes are scored one by one, but our stage adds up a person's roles.
    roles = scores[..., : Kind.BALL]
    roles *= roles.max(2, keepdims=True) / roles.sum(2, keepdims=True).clip(1e-9)
    best = np.arange(len(rows))[:, None], np.argsort(-scores.max(2))[:, :CANDIDATES]
    found = {"boxes": xyxy[best], "scores": scores[best]}
    if about["joints"]:
        found["keypoints"] = joints[best].reshape(len(rows), -1, about["joints"], 3)
    return found
