"""Trains in rounds: the tracker runs on new scenes, and learns from what it met there."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
from numpy.random import Generator

from hoopsight_core.runtime.manifest import Manifest, ModelFile, Source, TensorSpec
from hoopsight_tracker.bptn.network import Architecture
from hoopsight_tracker.layers import Arrays, Layers, TrackerModel
from hoopsight_training.loop import Schedule
from hoopsight_training.tracker.faults import Footage, detect
from hoopsight_training.tracker.lessons import gather
from hoopsight_training.tracker.offline import fit_linker, link_lessons
from hoopsight_training.tracker.online import fit_bptn
from hoopsight_training.tracker.plays import Play
from hoopsight_training.tracker.scenes import stage
from hoopsight_training.tracker.weights import Trainable

log = logging.getLogger(__name__)

WEIGHTS = "weights.npz"
# Each round's share of the steps and of the learning rate.
BPTN_ROUNDS = ((0.05, 1.0), (0.12, 1.0), (0.38, 1.0), (0.45, 0.8))
LINKER_ROUNDS = ((0.02, 0.7), (0.14, 0.5))
LESSONS_PER_STEP, LINK_LESSONS_PER_STEP, LINK_BATCH = 2.5, 0.5, 4


def staged_lessons(
    model: TrackerModel, plays: Sequence[Play], wanted: int, rng: Generator, taught: bool = False
) -> list[Arrays]:
    return gather(model, lambda: _footage(plays, rng, min(400, 20 + wanted)), wanted, rng, taught)


def divide(weights: Arrays) -> tuple[Arrays, Arrays]:
    """BPTN's weights, and the link scorer's."""
    linker = {name: values for name, values in weights.items() if name.startswith("link")}
    return {name: values for name, values in weights.items() if name not in linker}, linker


def train_bptn(
    weights: Arrays, shape: Architecture, plays: Sequence[Play], schedule: Schedule, folder: Path
) -> Arrays:
    """Goes on from `weights`. With none, the first round follows the truth."""
    lessons: list[Arrays] = []
    for plan, rng in _rounds(BPTN_ROUNDS, schedule, "BPTN"):
        model = TrackerModel(Layers(weights), asdict(shape))
        lessons += staged_lessons(
            model, plays, int(LESSONS_PER_STEP * plan.steps), rng, not weights
        )
        net = Trainable.of(weights)
        fit_bptn(net, shape, lessons, plan, folder / f"bptn-{plan.steps}-{plan.seed}")
        weights = net.weights()
    return weights


def train_linker(
    weights: Arrays, plays: Sequence[Play], schedule: Schedule, folder: Path
) -> Arrays:
    for plan, rng in _rounds(LINKER_ROUNDS, replace(schedule, batch_size=LINK_BATCH), "Linker"):
        lessons: list[Arrays] = []
        scorer = Layers(weights) if weights else None
        while len(lessons) < LINK_LESSONS_PER_STEP * plan.steps:
            lessons += link_lessons(_footage(plays, rng, min(700, 60 + plan.steps)), scorer, rng)
        net = Trainable.of(weights)
        fit_linker(net, lessons, plan, folder / f"linker-{plan.steps}-{plan.seed}")
        weights = net.weights()
    return weights


def export(weights: Arrays, shape: Architecture, sources: list[Source], folder: Path) -> None:
    np.savez(folder / WEIGHTS, **{name: v.astype(np.float16) for name, v in weights.items()})
    Manifest(
        name="bptn",
        task="tracks",
        licence="Apache-2.0",
        input=TensorSpec(name="detections", dtype="float32", shape=[4]),
        outputs=[TensorSpec(name="track_id", dtype="int64", shape=[])],
        files={"weights": [ModelFile.of(folder / WEIGHTS)]},
        architecture=asdict(shape),
        training_data=sources,
        folder=folder,
    ).write()


def _rounds(
    shares: Sequence[tuple[float, float]], schedule: Schedule, name: str
) -> Iterator[tuple[Schedule, Generator]]:
    for index, (steps, rate) in enumerate(shares):
        log.info("%s, round %d of %d", name, index + 1, len(shares))
        seed = schedule.seed * len(shares) + index
        steps, rate = max(round(steps * schedule.steps), 1), rate * schedule.learning_rate
        yield Schedule(steps, rate, schedule.batch_size, seed), np.random.default_rng(seed)


def _footage(plays: Sequence[Play], rng: Generator, updates: int) -> Footage:
    return detect(stage(plays, rng, updates), rng)
