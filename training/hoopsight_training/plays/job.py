"""A whole training run of BPAN."""

from dataclasses import asdict
from pathlib import Path

import torch
from torch import Tensor, nn

from hoopsight_action import plays
from hoopsight_action.plays.windows import FEATURES, SAMPLES, TRACKS
from hoopsight_core.errors import InputError
from hoopsight_core.runtime.manifest import Manifest, Source, TensorSpec
from hoopsight_training.actions.clips import SIMULATED
from hoopsight_training.export import export, load_weights
from hoopsight_training.jobs import Run
from hoopsight_training.plays.backbones import Multiscale
from hoopsight_training.plays.games import Game, read_games, simulated, watched
from hoopsight_training.plays.network import Architecture, Bpan
from hoopsight_training.plays.train import train

NAME = "bpan"
KINETICS = Source(name="Kinetics-400, through torchvision's MViTv2 weights")
SHOWINGS = {True: 160, False: 40}  # of each simulated game, for the light input and for pixels


class Deployed(nn.Module):
    def __init__(self, network: Bpan) -> None:
        super().__init__()
        self.network = network

    def forward(self, windows: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        classes, times, shooters = self.network(windows)
        return classes.softmax(-1), times, shooters.softmax(-1)


def train_plays(run: Run) -> None:
    clips = [clip for path in run.data if path != SIMULATED for clip in read_games(path, "train")]
    torch.manual_seed(run.schedule.seed)
    network, sources = _start(run)
    sources, light = run.claim(sources), network.shape.backbone == "light"
    clips = [clip for clip in clips if len(run.watch(clip[0]))]
    count = len(clips)
    if SIMULATED in run.data:
        count += run.schedule.steps * run.schedule.batch_size // SHOWINGS[light] + 1
    if not count:
        raise InputError("No player, ball or rim was seen in any of the clips")

    def game(index: int) -> Game:
        if index < len(clips):
            return watched(*clips[index], run.watch)
        return simulated(run.schedule.seed % 1000 * 10**6 + index, broadcast=not light)

    train(network, game, count, run.schedule, run.out)
    export_plays(network, sources, run.out)


def export_plays(network: Bpan, sources: list[Source], folder: Path) -> Manifest:
    shape = network.shape
    takes = TensorSpec(name="windows", dtype="float32", shape=[SAMPLES, FEATURES])
    if shape.backbone != "light":
        takes = TensorSpec(
            name="windows", dtype="uint8", shape=[SAMPLES, shape.side, shape.side, 4]
        )
    sizes = {"chances": len(plays.CLASSES) + 1, "times": 2, "shooters": TRACKS + 1}
    manifest = Manifest(
        name=NAME,
        task="plays",
        input=takes,
        outputs=[
            TensorSpec(name=name, dtype="float32", shape=[shape.queries, size])
            for name, size in sizes.items()
        ],
        files={},
        architecture=asdict(shape),
        training_data=sources,
        folder=folder,
    )
    export(network, Deployed(network), manifest)
    return manifest


def _start(run: Run) -> tuple[Bpan, list[Source]]:
    if run.start and run.start.endswith(".pth"):
        network = Bpan(run.architecture(Architecture(backbone="mvit")))
        if not isinstance(backbone := getattr(network.input, "backbone", None), Multiscale):
            raise InputError("Kinetics' weights are for backbone=mvit")
        backbone.load_kinetics(Path(run.start))
        return network, [KINETICS]
    if origin := run.origin("plays", NAME, plays.SHIPPED_MODEL, ["scratch"]):
        network = Bpan(Architecture(**origin.architecture))
        load_weights(network, origin)
        return network, origin.training_data
    return Bpan(run.architecture(Architecture())), []
