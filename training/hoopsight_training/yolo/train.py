"""Trains YOLOv8-SP."""

from contextlib import suppress
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

import hoopsight_detector
import hoopsight_pose
from hoopsight_core.errors import InputError
from hoopsight_core.runtime import Device, load_model
from hoopsight_core.runtime.manifest import Manifest, Source
from hoopsight_training.detector import datasets as box_sets
from hoopsight_training.export import load_shared_weights, load_weights, read_start
from hoopsight_training.jobs import Run
from hoopsight_training.loop import Schedule, fit, to_batch
from hoopsight_training.pose import datasets as pose_sets
from hoopsight_training.yolo.export import NAME, export_yolo
from hoopsight_training.yolo.frames import Frame, Frames
from hoopsight_training.yolo.loss import single_stage_loss
from hoopsight_training.yolo.network import Architecture, Borrowed, YoloSp

TAUGHT = Source(name="Joints model-labelled by Hoopsight's pose model", licence="Apache-2.0")


def train_yolo(run: Run) -> None:
    frames = read_frames(run.data)
    torch.manual_seed(run.schedule.seed)
    if run.start:
        origin = read_start(Path(run.start), "boxes", NAME)
        network, sources = YoloSp(Architecture(**origin.architecture)), origin.training_data
        if run.architecture(network.architecture) != network.architecture:
            raise InputError(f"{run.start} was trained with other switches: leave out --start")
        load_weights(network, origin)
    else:
        network, sources = new_network(run.architecture(Architecture()))
    sources = run.claim(sources)
    train(network, frames, run.schedule, run.out)
    export_yolo(network, sources, run.out)


def read_frames(data: list[Path]) -> Frames:
    examples = [example for path in data for example in box_sets.read_dataset(path, "train")]
    people = []
    for path in data:
        with suppress(InputError):  # boxes alone will do
            people += pose_sets.read_dataset(path, "train")
    manifest = Manifest.read(hoopsight_pose.SHIPPED_MODEL, "keypoints")
    teacher = hoopsight_pose.LocalPoseEstimator(load_model(manifest, Device.AUTO, False, 1))
    return Frames(examples, people, teacher)


def new_network(architecture: Architecture) -> tuple[YoloSp, list[Source]]:
    network = YoloSp(architecture)
    if not isinstance(network.backbone, Borrowed):
        return network, [TAUGHT]
    detector = Manifest.read(hoopsight_detector.SHIPPED_MODEL, "boxes")
    load_shared_weights(network.backbone.frozen, detector)
    return network, [*detector.training_data, TAUGHT]


def train(network: YoloSp, frames: Frames, schedule: Schedule, folder: Path) -> None:
    def draw_batch(rng: np.random.Generator) -> list[Frame]:
        return [frames.draw(rng) for _ in range(schedule.batch_size)]

    def batch_loss(crops: list[Frame]) -> Tensor:
        return single_stage_loss(network(to_batch([crop.image for crop in crops])), crops)

    fit(network.train(), draw_batch, batch_loss, schedule, folder)
