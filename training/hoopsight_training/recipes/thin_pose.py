"""Replaces a pose model's int8 graph with a thinner one. Its other files stay as they are.

python -m hoopsight_training.recipes.thin_pose MODEL POSES.json...
"""

import shutil
import tempfile
from pathlib import Path

import numpy as np
import torch
import typer

from hoopsight_core.runtime.manifest import Manifest
from hoopsight_training.export import load_weights
from hoopsight_training.loop import to_batch
from hoopsight_training.pose.crops import Cropper
from hoopsight_training.pose.datasets import read_dataset
from hoopsight_training.pose.export import export_pose
from hoopsight_training.pose.network import PoseNet
from hoopsight_training.pose.thinning import thin

BATCHES, BATCH_SIZE = 40, 16


def main(model: Path, data: list[Path], share: float = 0.15) -> None:
    people = [person for path in data for person in read_dataset(path, "train")]
    origin = Manifest.read(model, "keypoints")
    network = PoseNet().eval()
    load_weights(network, origin)
    cropper, rng = Cropper(people), np.random.default_rng(0)
    crops = ([cropper.draw(rng).image for _ in range(BATCH_SIZE)] for _ in range(BATCHES))
    torch.manual_seed(0)
    thin(network, [to_batch(batch).cpu() for batch in crops], share)
    with tempfile.TemporaryDirectory() as scratch:
        export_pose(network, people, origin.training_data, Path(scratch))
        origin.files["int8"] = Manifest.read(Path(scratch), "keypoints").files["int8"]
        for file in origin.files["int8"]:
            shutil.copyfile(Path(scratch, file.path), model / file.path)
    origin.write()


if __name__ == "__main__":
    typer.run(main)
