"""Whole training runs of the two action models."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

import hoopsight_action
from hoopsight_action import ACTIONS
from hoopsight_action.skeletons import FEATURES, STRIP
from hoopsight_core.errors import InputError
from hoopsight_core.runtime.manifest import Manifest, Source, TensorSpec
from hoopsight_training.actions import eitnet, pixels, skeleton, train
from hoopsight_training.actions.clips import SIMULATED, Clip, meanings, read_clips
from hoopsight_training.actions.mocap import read_mocap
from hoopsight_training.actions.scoring import views_of
from hoopsight_training.export import export, load_weights
from hoopsight_training.jobs import Run

SKELETON, EITNET = "skeleton", "eitnet"
SCRIPTED = Source(name="Scripted motion", licence="Apache-2.0")
IMAGENET = Source(name="ImageNet-1k, through timm's ResNet-18 weights", licence="Apache-2.0")
MAX_DRAWN = 4000


class Deployed(nn.Module):
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, windows: Tensor) -> Tensor:
        return self.network(windows).softmax(-1)


def train_skeleton(run: Run) -> None:
    """Scripted motion always takes part, so that a few clips do not undo the other actions."""
    takes = [take for path in run.data if path.is_file() for take in read_mocap(path)]
    clips = _clips([path for path in run.data if not path.is_file()])
    torch.manual_seed(run.schedule.seed)
    network, sources = skeleton.SkeletonNet(skeleton.Architecture()), [SCRIPTED]
    if origin := run.origin("actions", SKELETON, hoopsight_action.SHIPPED_MODEL, ["scratch"]):
        network, sources = (
            skeleton.SkeletonNet(skeleton.Architecture(**origin.architecture)),
            origin.training_data,
        )
        load_weights(network, origin)
    sources, meaning = run.claim(sources), meanings({clip.name for clip in clips})
    examples = [(run.watch(view), meaning[clip.name]) for clip in clips for view in clip.views]
    train.train(network, takes, examples, run.schedule, run.out)
    export_actions(network, sources, run.out)


def train_eitnet(run: Run) -> None:
    clips = _clips(run.data)
    torch.manual_seed(run.schedule.seed)
    if origin := run.origin("actions", EITNET, None, ["imagenet", "scratch"]):
        network, sources = (
            eitnet.EitNet(eitnet.Architecture(**origin.architecture)),
            origin.training_data,
        )
        load_weights(network, origin)
    else:
        shape = run.architecture(eitnet.Architecture())
        imagenet = run.start != "scratch" and shape.i3d
        if imagenet and shape.channels != eitnet.Architecture.channels:
            raise InputError("ImageNet's filters need channels=64: add --start scratch")
        network, sources = eitnet.EitNet(shape, imagenet), [IMAGENET] * imagenet
    sources, meaning = run.claim(sources), meanings({clip.name for clip in clips})
    examples: list[pixels.Example] = [
        (partial(views_of, clip, run.watch), meaning[clip.name]) for clip in clips
    ]
    if SIMULATED in run.data:
        count = min(MAX_DRAWN, run.schedule.steps * run.schedule.batch_size // 4 + 1)
        rng = np.random.default_rng(run.schedule.seed)
        examples += pixels.drawn_examples(count, network.shape.views, rng)
    pixels.train(network, examples, run.schedule, run.out)
    export_actions(network, sources, run.out)


def export_actions(
    network: skeleton.SkeletonNet | eitnet.EitNet, sources: list[Source], folder: Path
) -> Manifest:
    shape = network.shape
    if isinstance(shape, eitnet.Architecture):
        sizes = [shape.views, shape.frames, shape.side, shape.side, 3]
        name, takes, gives = EITNET, TensorSpec(name="clips", dtype="uint8", shape=sizes), []
    else:
        takes = TensorSpec(name="strips", dtype="float32", shape=[STRIP, FEATURES])
        name, gives = SKELETON, [STRIP]
    manifest = Manifest(
        name=name,
        task="actions",
        input=takes,
        outputs=[TensorSpec(name="chances", dtype="float32", shape=[*gives, len(ACTIONS)])],
        files={},
        architecture=asdict(shape),
        training_data=sources,
        folder=folder,
    )
    export(network, Deployed(network), manifest)
    return manifest


def _clips(paths: Sequence[Path]) -> list[Clip]:
    return [clip for path in paths if path != SIMULATED for clip in read_clips(path, "train")]
