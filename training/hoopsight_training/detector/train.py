"""Trains the detector."""

from pathlib import Path

import numpy as np
from torch import Tensor

from hoopsight_training.detector.cells import Cells
from hoopsight_training.detector.crops import Crop, Cropper
from hoopsight_training.detector.datasets import Example
from hoopsight_training.detector.loss import detection_loss
from hoopsight_training.detector.network import EfficientDet
from hoopsight_training.loop import Schedule, fit, to_batch

CROP = 256
TALL_CROP, TALL_SHARE = 448, 0.12


def train(network: EfficientDet, examples: list[Example], schedule: Schedule, folder: Path) -> None:
    cropper = Cropper(examples)

    def draw_batch(rng: np.random.Generator) -> list[Crop]:
        height = TALL_CROP if rng.random() < TALL_SHARE else CROP
        return [cropper.draw(rng, CROP, height) for _ in range(schedule.batch_size)]

    def batch_loss(crops: list[Crop]) -> Tensor:
        maps = network(to_batch([crop.image for crop in crops]))
        return detection_loss(Cells.from_maps(maps), crops)

    network.train().early.eval()
    fit(network, draw_batch, batch_loss, schedule, folder)
