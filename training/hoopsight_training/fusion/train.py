"""Trains LFEMSFF on motion capture, and writes its model folder."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import hoopsight_fusion
from hoopsight_core.errors import InputError
from hoopsight_core.runtime.manifest import Manifest, Source, TensorSpec
from hoopsight_fusion.body import MAIN
from hoopsight_fusion.windows import FRAMES, SHAPE
from hoopsight_training.export import export, load_weights
from hoopsight_training.fusion.mocap import Clip, read_clips
from hoopsight_training.fusion.network import Architecture, Lfemsff
from hoopsight_training.fusion.rigs import UNSEEN, classes, lesson
from hoopsight_training.jobs import Run
from hoopsight_training.loop import Schedule, fit, training_device

GROSS_M, UNIT_M = 0.2, 0.02  # errors beyond the first count less; the second scales the loss


class Deployed(nn.Module):
    def __init__(self, network: Lfemsff) -> None:
        super().__init__()
        self.network = network

    def forward(self, features: Tensor) -> Tensor:
        return self.network(features)[0]


def train_fusion(run: Run) -> None:
    clips = [clip for path in run.data for clip in read_clips(path, "train")]
    torch.manual_seed(run.schedule.seed)
    if run.start == "scratch":
        network, sources = Lfemsff(run.architecture(Architecture())), []
    elif run.switches:
        raise InputError("A switch makes another network: add --start scratch")
    else:
        origin = Manifest.read(Path(run.start or hoopsight_fusion.SHIPPED_MODEL), "fusion")
        network, sources = Lfemsff(Architecture(**origin.architecture)), origin.training_data
        load_weights(network, origin)
    sources = run.claim(sources)
    train(network, clips, run.schedule, run.out)
    export_fusion(network, sources, run.out)


def export_fusion(network: Lfemsff, sources: list[Source], folder: Path) -> None:
    manifest = Manifest(
        name="lfemsff",
        task="fusion",
        input=TensorSpec(name="rays", dtype="float32", shape=list(SHAPE)),
        outputs=[TensorSpec(name="joints", dtype="float32", shape=[FRAMES, len(MAIN), 3])],
        files={},
        architecture=asdict(network.shape),
        training_data=sources,
        folder=folder,
    )
    export(network, Deployed(network), manifest)


def train(network: Lfemsff, clips: Sequence[Clip], schedule: Schedule, folder: Path) -> None:
    def draw(rng: np.random.Generator) -> list[Tensor]:
        scenes = lesson(clips, schedule.batch_size, rng)
        windows = scenes.windows()
        truth = windows.in_body(scenes.truth).astype(np.float32)
        # One view cannot tell how far away someone is, so only the pose is taught there.
        lifted = windows.agree.any(-1).sum(2) < 3
        guess = windows.features[:, :, -1, :, :3]
        slip = (guess - truth).mean(2, keepdims=True)
        along = windows.features[:, :, 0, :, 3:6].sum(2, keepdims=True)
        along /= np.linalg.norm(along, axis=-1, keepdims=True) + 1e-6
        truth += along * (slip * along).sum(-1, keepdims=True) * lifted[..., None, None]
        weight = scenes.scores.any((2, 3)) * np.where(lifted, 0.5, 1).astype(np.float32)
        arrays = windows.features, truth, classes(windows.features, truth), weight
        return [torch.from_numpy(array).to(training_device()) for array in arrays]

    def loss(batch: list[Tensor]) -> Tensor:
        features, truth, kinds, weight = batch
        joints, logits = network(features)
        errors = GROSS_M * torch.log1p((joints - truth).norm(dim=-1) / GROSS_M)
        located = (errors.mean(2) * weight).sum() / weight.sum().clamp(min=1) / UNIT_M
        if not network.shape.multi_task:
            return located
        named = functional.cross_entropy(logits.movedim(-1, 1), kinds, ignore_index=UNSEEN)
        return torch.lerp(located, named, network.shape.balance)

    fit(network, draw, loss, schedule, folder)
