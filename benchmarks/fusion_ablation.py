"""The paper's ablation of LFEMSFF: each variant is trained alike, and scored on held-out motion."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
import typer

from hoopsight_core.types import Floats
from hoopsight_training.fusion.mocap import read_clips
from hoopsight_training.fusion.network import Architecture, Lfemsff
from hoopsight_training.fusion.scoring import score_scenes, trials
from hoopsight_training.fusion.train import train
from hoopsight_training.loop import Schedule

VARIANTS = ("LSM", "SM", "LM", "LS", "L", "S", "M")  # local, spatio-temporal and multi-task


def main(test: Path, data: list[Path], steps: int = 500) -> None:
    clips = [clip for path in data for clip in read_clips(path, "train")]
    scenes = dict(trials(read_clips(test, "val"), 100))
    print("MPJPE in mm:", *scenes)
    for modules in VARIANTS:
        torch.manual_seed(0)
        network = Lfemsff(Architecture("L" in modules, "S" in modules, "M" in modules))
        with TemporaryDirectory() as folder:
            train(network, clips, Schedule(steps, 3e-3, 12), Path(folder))
        model = _as_model(network)
        errors = (score_scenes(model, each)["lfemsff"]["mpjpe_mm"] for each in scenes.values())
        print(modules, *errors, flush=True)


def _as_model(network: Lfemsff) -> Any:
    @torch.no_grad()
    def model(features: Floats) -> dict[str, Floats]:
        return {"joints": network(torch.from_numpy(features))[0].numpy()}

    return model


if __name__ == "__main__":
    typer.run(main)
