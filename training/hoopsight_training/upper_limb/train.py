"""Trains the upper-limb network, from the detector's weights."""

from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

import hoopsight_detector
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_training.detector.network import Architecture
from hoopsight_training.export import export, load_shared_weights, read_start
from hoopsight_training.jobs import Run
from hoopsight_training.loop import Schedule, fit, to_batch
from hoopsight_training.pose.crops import Crop, Cropper
from hoopsight_training.pose.datasets import Person, read_dataset
from hoopsight_training.pose.export import pose_manifest
from hoopsight_training.pose.train import pose_loss
from hoopsight_training.upper_limb.network import POINTS, DeployedUpperLimb, UpperLimbNet

NAME = "upper-limb"


def train_upper_limb(run: Run) -> None:
    people = [person for path in run.data for person in read_dataset(path, "train")]
    torch.manual_seed(run.schedule.seed)
    if run.start:
        origin = read_start(Path(run.start), "keypoints", NAME)
    else:
        origin = Manifest.read(hoopsight_detector.SHIPPED_MODEL, "boxes")
    network = UpperLimbNet(run.architecture(Architecture(**origin.architecture)))
    load_shared_weights(network, origin)
    sources = run.claim(origin.training_data)
    train(network, people, run.schedule, run.out)
    manifest = pose_manifest(NAME, asdict(network.architecture), sources, run.out)
    export(network, DeployedUpperLimb(network), manifest)


def train(network: UpperLimbNet, people: list[Person], schedule: Schedule, folder: Path) -> None:
    cropper = Cropper(people)

    def draw_batch(rng: np.random.Generator) -> list[Crop]:
        return [cropper.draw(rng) for _ in range(schedule.batch_size)]

    def batch_loss(crops: list[Crop]) -> Tensor:
        position, visibility = network(to_batch([crop.image for crop in crops]))
        keypoints = position.new_tensor(np.stack([crop.keypoints[POINTS] for crop in crops]))
        return pose_loss(position, visibility, keypoints, torch.ones(len(POINTS)))

    # The backbone's depthwise filters would take two fifths of the time.
    for conv in network.stages.modules():
        if isinstance(conv, torch.nn.Conv2d) and conv.groups > 1:
            conv.requires_grad_(False)
    network.train().early.eval()
    fit(network, draw_batch, batch_loss, schedule, folder)
