"""The detector as it is deployed."""

from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from hoopsight_core.images import resample
from hoopsight_core.runtime.manifest import Manifest, Source, TensorSpec
from hoopsight_core.types import Kind
from hoopsight_detector.stage import frame_input
from hoopsight_training.detector.cells import Cells
from hoopsight_training.detector.datasets import Example
from hoopsight_training.detector.network import EfficientDet
from hoopsight_training.export import export

CANDIDATES = 600
CALIBRATION_IMAGES = 48
# Leaving these in floating point costs a tenth more time, and quarters the noise in scores.
KEEP_FLOAT = (
    r".*/early/(Sub|Div).*",
    r".*to_stride4\.[012]/.*",
    r".*stages\.\d\.\d/(Reduce|Concat|conv/|Sigmoid|Mul).*",  # spatial attention
    r".*/(pyramid|head)/.*",
)


class DeployedDetector(nn.Module):
    """Bytes in; the best cells' boxes and their scores by `Kind` out."""

    def __init__(self, network: EfficientDet) -> None:
        super().__init__()
        self.network = network

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        cells = Cells.from_maps(self.network(images.permute(0, 3, 1, 2).float()))
        best = cells.shape_logits.amax(2).topk(CANDIDATES).indices
        cells = Cells(cells.raw.gather(1, best[..., None].expand(-1, -1, 8)), cells.grid[best])
        person, ball, rim = cells.shape_logits.sigmoid().unbind(2)
        referee = person * cells.referee_logit.sigmoid()
        return cells.xyxy, torch.stack([person - referee, referee, ball, rim], 2)


def export_detector(
    network: EfficientDet, examples: list[Example], sources: list[Source], folder: Path
) -> None:
    """`examples` set the int8 ranges."""
    manifest = Manifest(
        name="efficientdet",
        task="boxes",
        input=TensorSpec(name="images", dtype="uint8", shape=[-1, -1, 3]),
        outputs=[
            TensorSpec(name="boxes", dtype="float32", shape=[CANDIDATES, 4]),
            TensorSpec(name="scores", dtype="float32", shape=[CANDIDATES, len(Kind)]),
        ],
        files={},
        architecture=asdict(network.architecture),
        training_data=sources,
        folder=folder,
    )
    chosen = np.random.default_rng(0).permutation(len(examples))[:CALIBRATION_IMAGES]
    images = (examples[index].load()[0] for index in chosen)
    calibration = [resample(image, *frame_input(*image.shape[1::-1])) for image in images]
    export(network, DeployedDetector(network), manifest, calibration, KEEP_FLOAT)
