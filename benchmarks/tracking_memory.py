"""Trains BPTN with each kind of memory, on the same lessons, for `tracking.py --model` to score.

TRUTH is the folder of MOTChallenge files to train on. Each model goes in a folder under OUT, with
the shipped link scorer.
"""

from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer

from hoopsight_core.runtime.manifest import Source
from hoopsight_tracker import SHIPPED_MODEL, load_model
from hoopsight_tracker.bptn.network import Architecture
from hoopsight_tracker.mot import find_sequences
from hoopsight_training.loop import Schedule
from hoopsight_training.tracker import train
from hoopsight_training.tracker.online import fit_bptn
from hoopsight_training.tracker.plays import read_plays
from hoopsight_training.tracker.weights import Trainable

MEMORIES = {
    "neither": Architecture(short=0, long=0),
    "short": Architecture(long=0),
    "long": Architecture(short=0),
    "both": Architecture(),
}


def main(truth: Path, out: Path, fps: Annotated[float, typer.Option()], steps: int = 800) -> None:
    plays = [play for file in find_sequences(truth).values() for play in read_plays(file, fps)]
    lessons = train.staged_lessons(load_model(), plays, 5 * steps, np.random.default_rng(0))
    _, linker = train.divide(dict(np.load(SHIPPED_MODEL / train.WEIGHTS)))
    for name, shape in MEMORIES.items():
        torch.manual_seed(0)
        fit_bptn(net := Trainable(), shape, lessons, Schedule(steps, 4e-3, 24), out / name)
        train.export(net.weights() | linker, shape, [Source(name=truth.name)], out / name)


if __name__ == "__main__":
    typer.run(main)
