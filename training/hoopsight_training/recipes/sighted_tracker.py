"""Tunes the BPTN that is given appearance and poses, starting from the one for boxes alone.

python -m hoopsight_training.recipes.sighted_tracker MODEL FRAMES TRUTH...

MODEL is a tracker's folder, which gains a file. FRAMES is basketball-player-detection-3, and TRUTH
is MOTChallenge ground truth at 30 frames a second.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import torch
import typer
from numpy.random import Generator

import hoopsight_detector
import hoopsight_pose
from hoopsight_core.runtime.manifest import Manifest, ModelFile, Source
from hoopsight_core.runtime.openvino_cpu import OpenVinoModel
from hoopsight_tracker.bptn.network import WIDTH, Architecture
from hoopsight_tracker.bptn.postures import POSTURE_SIZE
from hoopsight_tracker.layers import Arrays, Layers, TrackerModel
from hoopsight_tracker.mot import find_sequences
from hoopsight_training.loop import Schedule
from hoopsight_training.recipes.simulated import FIRST_SEED, random_camera
from hoopsight_training.simulator import Game, Renderer
from hoopsight_training.tracker.faults import detect
from hoopsight_training.tracker.filmed import Film, Watcher, self_labelled
from hoopsight_training.tracker.lessons import gather
from hoopsight_training.tracker.online import fit_bptn
from hoopsight_training.tracker.plays import Play, read_plays
from hoopsight_training.tracker.scenes import stage
from hoopsight_training.tracker.train import divide
from hoopsight_training.tracker.weights import Trainable

SIGHTED = "sighted.npz"
KEY_RATES = (5, 5, 5, 6, 8, 10, 10, 10, 10, 12, 30)  # as `analyze` updates its tracker
FPS, FRAME_STEP, MIN_RUN = 10, 3, 12
GAMES, GAME_S = 5, 6
SCHEDULE = Schedule(2000, 6e-4, 24)
STAGED_PER_STEP, FILMED_PER_STEP = 4, 1.2
SOURCES = [
    Source(name="Hoopsight's simulator, seen by its detector and pose model", licence="Apache-2.0"),
    Source(
        name="basketball-player-detection-3 (pgnsamu/basketballTrackerCV), with model-labelled ids",
        licence="CC BY 4.0",
    ),
]


def shipped_watcher() -> Watcher:
    detector = OpenVinoModel(Manifest.read(hoopsight_detector.SHIPPED_MODEL, "boxes"), True, 1)
    pose = OpenVinoModel(Manifest.read(hoopsight_pose.SHIPPED_MODEL, "keypoints"), True, 1)
    return Watcher(
        hoopsight_detector.LocalDetector(detector), hoopsight_pose.LocalPoseEstimator(pose)
    )


def runs(frames: Path) -> Iterator[list[Path]]:
    """The set holds about every third frame of some stretches, named CLIP-NUMBER."""
    clips: dict[str, dict[int, Path]] = defaultdict(dict)
    for path in sorted(frames.glob("*/*.jpg")):
        if named := re.match(r"(.*)-(\d+)_png", path.name):
            clips[named[1]][int(named[2])] = path
    for _, clip in sorted(clips.items()):
        numbers = np.array(sorted(clip))
        for run in np.split(numbers, np.flatnonzero(np.diff(numbers) > 2 * FRAME_STEP) + 1):
            if len(run) >= MIN_RUN:
                steps = np.unique((run - run[0]) // FRAME_STEP, return_index=True)[1]
                yield [clip[number] for number in run[steps]]


def broadcasts(watcher: Watcher, frames: Path) -> Iterator[Film]:
    for run in runs(frames):
        squares = (np.asarray(cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)) for path in run)
        yield self_labelled(watcher.watch(cv2.resize(s, (1280, 720)) for s in squares), FPS)


def simulations(watcher: Watcher) -> Iterator[Film]:
    for seed in range(FIRST_SEED, FIRST_SEED + GAMES):
        renderer = Renderer(Game(seed, 2 * GAME_S), random_camera(np.random.default_rng(seed)))
        # The simulator's players amble, so they are filmed at twice their pace.
        yield replace(watcher.simulated(renderer, np.arange(GAME_S * FPS) * 2 / FPS), fps=FPS)


def with_postures(weights: Arrays, rng: Generator) -> Arrays:
    """New layers for poses, which start without effect."""
    added = {
        "posture_in.weight": rng.normal(0, POSTURE_SIZE**-0.5, (POSTURE_SIZE, WIDTH)),
        "posture_in.bias": np.zeros(WIDTH),
        "posture_out.weight": np.zeros((WIDTH, WIDTH)),
        "posture_out.bias": np.zeros(WIDTH),
    }
    return {name: values.astype(np.float32) for name, values in (added | weights).items()}


def staged_lessons(
    model: TrackerModel, plays: Sequence[Play], steps: int, rng: Generator
) -> list[Arrays]:
    return gather(
        model,
        lambda: replace(detect(stage(plays, rng, 100, KEY_RATES), rng), has_appearance=True),
        STAGED_PER_STEP * steps,
        rng,
    )


def filmed_lessons(
    model: TrackerModel, films: Sequence[Film], steps: int, rng: Generator, look: str = "colours"
) -> list[Arrays]:
    return gather(
        model,
        lambda: films[int(rng.integers(len(films)))].retold(look, rng.random() < 0.6, rng),
        int(FILMED_PER_STEP * steps),
        rng,
    )


def tune(weights: Arrays, shape: Architecture, lessons: list[Arrays], schedule: Schedule) -> Arrays:
    torch.manual_seed(schedule.seed)
    net = Trainable.of(with_postures(weights, np.random.default_rng(schedule.seed)))
    with TemporaryDirectory() as scratch:
        fit_bptn(net, replace(shape, poses=True), lessons, schedule, Path(scratch))
    return net.weights()


def add_to(manifest: Manifest, weights: Arrays) -> None:
    path = manifest.folder / SIGHTED
    np.savez(path, **{name: values.astype(np.float16) for name, values in weights.items()})
    manifest.files["weights"][1:] = [ModelFile.of(path)]
    manifest.training_data += [each for each in SOURCES if each not in manifest.training_data]
    manifest.write()


def main(model: Path, frames: Path, truth: list[Path]) -> None:
    manifest, watcher = Manifest.read(model, "tracks"), shipped_watcher()
    weights, _ = divide(dict(np.load(manifest.verified("weights"))))
    start, rng = TrackerModel(Layers(weights), manifest.architecture), np.random.default_rng(0)
    files = [file for path in truth for file in find_sequences(path).values()]
    plays = [play for file in files for play in read_plays(file, 30)]
    films = [*broadcasts(watcher, frames), *simulations(watcher)]
    lessons = staged_lessons(start, plays, SCHEDULE.steps, rng)
    lessons += filmed_lessons(start, films, SCHEDULE.steps, rng)
    add_to(manifest, tune(weights, Architecture(**manifest.architecture), lessons, SCHEDULE))


if __name__ == "__main__":
    typer.run(main)
