"""YOLOv8-SP as it is deployed: a detector that also gives joints."""

from dataclasses import asdict
from pathlib import Path

import torch
from torch import Tensor, nn

from hoopsight_core.runtime.manifest import Manifest, Source, TensorSpec
from hoopsight_core.skeleton import COCO_JOINTS
from hoopsight_core.types import Kind
from hoopsight_training.export import export
from hoopsight_training.yolo.network import OUTPUTS, Cells, YoloSp

NAME = "yolov8-sp"
CANDIDATES = 180  # the stage's smallest picture has 189 cells


class DeployedYolo(nn.Module):
    """Bytes in; the best cells' boxes, scores by `Kind` and joints out."""

    def __init__(self, network: YoloSp) -> None:
        super().__init__()
        self.network = network

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        cells = self.network(images.permute(0, 3, 1, 2).float())
        best = cells.kind_logits.amax(2).topk(CANDIDATES).indices
        raw = cells.raw.gather(1, best[..., None].expand(-1, -1, sum(OUTPUTS)))
        cells = Cells(raw, cells.grid[best])
        roles, things = cells.kind_logits.sigmoid().split(2, 2)
        # The stage adds up a person's roles.
        roles = roles / roles.sum(2, keepdim=True).clamp(min=1)
        xy, in_view = cells.joints
        keypoints = torch.cat([xy, in_view.sigmoid()[..., None]], 3)
        return cells.xyxy, torch.cat([roles, things], 2), keypoints


def export_yolo(network: YoloSp, sources: list[Source], folder: Path) -> None:
    shapes = {"boxes": [4], "scores": [len(Kind)], "keypoints": [len(COCO_JOINTS), 3]}
    manifest = Manifest(
        name=NAME,
        task="boxes",
        input=TensorSpec(name="images", dtype="uint8", shape=[-1, -1, 3]),
        outputs=[
            TensorSpec(name=name, dtype="float32", shape=[CANDIDATES, *shape])
            for name, shape in shapes.items()
        ],
        files={},
        architecture=asdict(network.architecture),
        training_data=sources,
        folder=folder,
    )
    export(network, DeployedYolo(network), manifest)
