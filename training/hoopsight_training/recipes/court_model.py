"""Trains the court model and exports it. The same command resumes from the checkpoint in OUT."""

import logging
from pathlib import Path

import torch
import typer

from hoopsight_core.runtime.manifest import Source
from hoopsight_training.court.export import export_court
from hoopsight_training.court.frames import read_frames
from hoopsight_training.court.network import CourtNet
from hoopsight_training.court.props import cut_props
from hoopsight_training.court.samples import Sampler
from hoopsight_training.court.train import train
from hoopsight_training.detector.datasets import read_dataset
from hoopsight_training.jobs import IMAGENET
from hoopsight_training.loop import Schedule

PROPS = "as backdrops and pasted people"
SOURCES = [
    IMAGENET,
    *(
        Source(name=name, licence=licence)
        for name, licence in {
            "Hoopsight's rendered courts": "Apache-2.0",
            "court segmentation (SW-GASBY/GASBY-Segmentation)": "CC BY 4.0",
            "courtcast (angadv12/courtcast-API), model-labelled": "MIT",
            "basketball-player-detection-3 (pgnsamu/basketballTrackerCV), "
            "model-labelled": "CC BY 4.0",
            f"ground_truth_data (nghtly7/CV_Tracking), {PROPS}": "CC BY 4.0",
            f"Basketball (tranvietcuong03/Basketball_Detection), {PROPS}": "none stated",
            f"basketball-1 (vzhan00/ballStats), {PROPS}": "CC BY 4.0",
            f"Leeds Sports Pose 1-1000 (Sam Johnson and Mark Everingham), {PROPS}": "none stated",
        }.items()
    ),
]


def main(boxes: Path, frames: Path, out: Path, steps: int = 4300) -> None:
    """BOXES comes from `public_boxes`, and FRAMES from `public_courts`."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    torch.manual_seed(0)
    network = CourtNet(imagenet=True)
    sampler = Sampler(cut_props(read_dataset(boxes)), read_frames(frames))
    out.mkdir(parents=True, exist_ok=True)
    train(network, sampler, Schedule(steps, 3e-3, batch_size=8), out)
    export_court(network, SOURCES, out)


if __name__ == "__main__":
    typer.run(main)
