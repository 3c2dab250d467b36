"""The court model as it is deployed."""

from pathlib import Path

import torch
from torch import Tensor, nn

from hoopsight_core.runtime.manifest import Manifest, Source, TensorSpec
from hoopsight_training.court.network import (
    BACKBONE,
    FLOOR_PARTS,
    HEIGHT,
    LINE_PARTS,
    PLACE_M,
    STEP_PX,
    WIDTH,
    CourtNet,
    cells,
)
from hoopsight_training.court.samples import FLOOR_CELLS, LINE_CELLS
from hoopsight_training.export import export

LINE_POINTS = 640


class DeployedCourt(nn.Module):
    """Bytes in; rows of score, pixel x and y, expected error, and then `Line` or metres out."""

    def __init__(self, network: CourtNet) -> None:
        super().__init__()
        self.network = network

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        lines, floor = map(cells, self.network(images.permute(0, 3, 1, 2).float()))
        logits, step, error = lines.split(LINE_PARTS, 2)
        score, line = logits.softmax(2)[..., :-1].max(2, keepdim=True)
        pixels = torch.tensor(LINE_CELLS).float() + step * STEP_PX
        rows = torch.cat([score, pixels, error.exp(), line.float()], 2)
        best = score.topk(LINE_POINTS, 1).indices

        on_floor, right, place, error = floor.split(FLOOR_PARTS, 2)
        along, across = (place * PLACE_M).split(1, 2)
        lean = (right / 2).tanh()
        pixels = torch.tensor(FLOOR_CELLS).float() + torch.zeros_like(place)
        error = error.exp() + along.abs() * (1 - lean.abs())
        places = torch.cat([on_floor.sigmoid(), pixels, error, along * lean.sign(), across], 2)
        return rows.gather(1, best.expand(-1, -1, 5)), places


def export_court(network: CourtNet, sources: list[Source], folder: Path) -> None:
    manifest = Manifest(
        name="court-lines",
        task="court",
        licence="Apache-2.0",
        input=TensorSpec(name="images", dtype="uint8", shape=[HEIGHT, WIDTH, 3]),
        outputs=[
            TensorSpec(name="lines", dtype="float32", shape=[LINE_POINTS, 5]),
            TensorSpec(name="floor", dtype="float32", shape=[len(FLOOR_CELLS), 6]),
        ],
        files={},
        architecture={"backbone": BACKBONE},
        training_data=sources,
        folder=folder,
    )
    export(network, DeployedCourt(network), manifest)
