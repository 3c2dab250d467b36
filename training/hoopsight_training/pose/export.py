"""The pose network as it is deployed."""

from pathlib import Path

from torch import Tensor, nn

from hoopsight_core.runtime.manifest import Manifest, Source, TensorSpec
from hoopsight_core.skeleton import JOINTS
from hoopsight_training.export import export
from hoopsight_training.pose.network import HEIGHT, WIDTH, PoseNet, decode


class DeployedPose(nn.Module):
    """Bytes in, keypoints in crop pixels out."""

    def __init__(self, network: PoseNet) -> None:
        super().__init__()
        self.network = network

    def forward(self, images: Tensor) -> Tensor:
        return decode(*self.network(images.permute(0, 3, 1, 2).float()))


def export_pose(network: PoseNet, sources: list[Source], folder: Path) -> None:
    """There is no int8 graph: BlazePose's layers lose half their accuracy when quantised."""
    manifest = Manifest(
        name="posenet",
        task="keypoints",
        input=TensorSpec(name="images", dtype="uint8", shape=[HEIGHT, WIDTH, 3]),
        outputs=[TensorSpec(name="keypoints", dtype="float32", shape=[len(JOINTS), 3])],
        files={},
        training_data=sources,
        folder=folder,
    )
    export(network, DeployedPose(network), manifest)
