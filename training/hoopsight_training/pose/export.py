"""The pose network as it is deployed."""

from pathlib import Path
from typing import Any

import numpy as np
from torch import Tensor, nn

from hoopsight_core.runtime.manifest import Manifest, Source, TensorSpec
from hoopsight_core.skeleton import JOINTS
from hoopsight_training.export import export
from hoopsight_training.pose.crops import Cropper
from hoopsight_training.pose.datasets import Person
from hoopsight_training.pose.network import HEIGHT, WIDTH, PoseNet, decode

CALIBRATION_CROPS = 64
# Quantising the stem and the decoder as well halves the PCP.
KEEP_FLOAT = (r".*/early\.[0-3]/.*", r".*/(lateral|refine)\..*", r"/network/[^/]*$")


class DeployedPose(nn.Module):
    """Bytes in, keypoints in crop pixels out."""

    def __init__(self, network: PoseNet) -> None:
        super().__init__()
        self.network = network

    def forward(self, images: Tensor) -> Tensor:
        features = self.network(images.permute(0, 3, 1, 2).float())
        return decode(features, self.network.position, self.network.visibility)


def pose_manifest(
    name: str, architecture: dict[str, Any], sources: list[Source], folder: Path
) -> Manifest:
    return Manifest(
        name=name,
        task="keypoints",
        input=TensorSpec(name="images", dtype="uint8", shape=[HEIGHT, WIDTH, 3]),
        outputs=[TensorSpec(name="keypoints", dtype="float32", shape=[len(JOINTS), 3])],
        files={},
        architecture=architecture,
        training_data=sources,
        folder=folder,
    )


def export_pose(
    network: PoseNet, people: list[Person], sources: list[Source], folder: Path
) -> None:
    """`people` set the int8 ranges."""
    manifest = pose_manifest("posenet", {}, sources, folder)
    cropper, rng = Cropper(people), np.random.default_rng(0)
    calibration = [cropper.draw(rng).image for _ in range(CALIBRATION_CROPS)]
    export(network, DeployedPose(network), manifest, calibration, KEEP_FLOAT)
