"""Google's BlazePose GHUM (Apache-2.0), as the pose network's start and as its teacher."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np
import openvino as ov
import torch
from scipy.special import expit
from torch import nn

from hoopsight_core.skeleton import JOINT, MIRRORED
from hoopsight_core.types import Floats, Image
from hoopsight_training.pose.network import PoseNet

SIZE = 256
# The landmarks that are averaged into each of our joints. It has no head top: that starts as eyes.
_COCO = (0, 2, 5, 7, 8, 11, 12, 13, 14, 15, 16, 23, 24, 25, 26, 27, 28)
LANDMARKS = [*([i] for i in (*_COCO, 29, 30, 31, 32, 19, 20, 17, 18, 21, 22)), [11, 12], [2, 5]]
HEAT_MAPS = "Identity_3"


def load_weights(network: PoseNet, tflite: Path) -> None:
    """Copies `pose_landmark_full.tflite` into every layer that the two networks share."""
    model = ov.Core().read_model(tflite)
    ours = (module for module in network.modules() if isinstance(module, nn.Conv2d))
    for node, conv in zip(_convolutions(model.output(HEAT_MAPS).node, set()), ours, strict=False):
        (add,) = (target.get_node() for target in node.output(0).get_target_inputs())
        weight, bias = (_constant(n.input_value(1)) for n in (node, add))
        if conv is network.position:
            weight, bias = (
                torch.stack([values[rows].mean(0) for rows in LANDMARKS])
                for values in (weight, bias.flatten())
            )
        conv.load_state_dict({"weight": weight.reshape(conv.weight.shape), "bias": bias.flatten()})


def _convolutions(node: Any, seen: set[str]) -> list[Any]:
    """The convolutions that feed `node`, depth first."""
    if node.get_name() in seen:
        return []
    seen.add(node.get_name())
    found = [conv for value in node.input_values() for conv in _convolutions(value.node, seen)]
    return [*found, node] if node.get_type_name().endswith("Convolution") else found


def _constant(value: Any) -> torch.Tensor:
    return torch.tensor(ov.compile_model(ov.Model([value], []), "CPU", _EXACT)()[0])


_EXACT = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}


class Teacher:
    """Runs a BlazePose file on one person, rotated upright as it expects."""

    def __init__(self, tflite: Path) -> None:
        model = ov.Core().read_model(tflite)
        outputs = [model.output("Identity"), model.output(HEAT_MAPS)]
        self._run = ov.compile_model(ov.Model(outputs, model.get_parameters()), "CPU", _EXACT)

    def from_box(self, image: Image, xyxy: Floats) -> Floats:
        """(J, 3) x, y and visibility."""
        reach = 0.66 * (xyxy[2:] - xyxy[:2]).max()
        return self._look(image, (xyxy[:2] + xyxy[2:]) / 2, np.array([0, -reach]), mirror=False)

    def from_pose(self, image: Image, points: Floats, mirror: bool = False) -> Floats:
        """As `from_box`, aligned on known `points` (J, 2), in which NaN marks unknown joints."""
        hips, shoulders = (
            (points[JOINT[f"left_{part}"]] + points[JOINT[f"right_{part}"]]) / 2
            for part in ("hip", "shoulder")
        )
        spine = np.linalg.norm(shoulders - hips) + 1e-6
        reach = 1.3 * max(np.nanmax(np.linalg.norm(points - hips, axis=1)), 1.6 * spine)
        return self._look(image, hips, (shoulders - hips) / spine * reach, mirror)

    def _look(self, image: Image, centre: Floats, up: Floats, mirror: bool) -> Floats:
        right = np.array([-up[1], up[0]]) * (-1 if mirror else 1)
        to_image = np.column_stack([right * 2 / SIZE, -up * 2 / SIZE, centre - right + up])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        crop = cv2.warpAffine(image, to_image, (SIZE, SIZE), flags=flags)
        landmarks, heat = self._run(crop[None] / np.float32(255)).to_tuple()
        landmarks, heat = landmarks.reshape(-1, 5), expit(heat[0])
        refined = np.array([_refine(p[:2], heat[..., i]) for i, p in enumerate(landmarks)])
        points = np.column_stack(
            [refined @ to_image[:, :2].T + to_image[:, 2], expit(landmarks[:, 3])]
        )
        joints = np.array([points[rows].mean(0) for rows in LANDMARKS])
        return joints[list(MIRRORED)] if mirror else joints


def _refine(point: Floats, heat: Floats) -> Floats:
    """Moves a regressed point to the centre of the heat around it."""
    stride = SIZE / len(heat)
    grid = np.arange(len(heat))
    near_x, near_y = (abs(grid - int(value / stride)) <= 3 for value in point)
    window = heat[near_y][:, near_x]
    if window.size == 0 or window.max() < 0.5:
        return point
    return (
        np.array([window.sum(0) @ grid[near_x], window.sum(1) @ grid[near_y]])
        / window.sum()
        * stride
    )
