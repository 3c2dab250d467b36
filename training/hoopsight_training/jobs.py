"""Whole training runs: from data sets and a starting point to a model folder."""

import json
from pathlib import Path

import numpy as np
import torch

import hoopsight_detector
import hoopsight_pose
import hoopsight_tracker
from hoopsight_core.errors import OutputError
from hoopsight_core.runtime.manifest import Manifest, Source
from hoopsight_tracker.bptn import network as bptn
from hoopsight_tracker.mot import find_sequences
from hoopsight_training.detector import datasets as box_sets
from hoopsight_training.detector import train as detector_training
from hoopsight_training.detector.export import export_detector
from hoopsight_training.detector.network import Architecture, EfficientDet
from hoopsight_training.export import load_weights
from hoopsight_training.loop import Schedule
from hoopsight_training.pose import blazepose
from hoopsight_training.pose import datasets as pose_sets
from hoopsight_training.pose import train as pose_training
from hoopsight_training.pose.export import export_pose
from hoopsight_training.pose.network import PoseNet
from hoopsight_training.tracker import train as tracker_training
from hoopsight_training.tracker.plays import read_plays

RUN = "run.json"
IMAGENET = Source(
    name="ImageNet-1k, through timm's EfficientNet-Lite0 weights", licence="Apache-2.0"
)
BLAZEPOSE = Source(name="Google's BlazePose GHUM weights", licence="Apache-2.0")


def train_detector(data: list[Path], start: str | None, schedule: Schedule, out: Path) -> None:
    examples = [example for path in data for example in box_sets.read_dataset(path, "train")]
    torch.manual_seed(schedule.seed)
    if start == "imagenet":
        network, sources = EfficientDet(Architecture(), imagenet=True), [IMAGENET]
    else:
        origin = Manifest.read(Path(start or hoopsight_detector.SHIPPED_MODEL), "boxes")
        network, sources = EfficientDet(Architecture(**origin.architecture)), origin.training_data
        load_weights(network, origin)
    sources = _claim(out, "detector", data, sources)
    detector_training.train(network, examples, schedule, out)
    export_detector(network, examples, sources, out)


def train_pose(data: list[Path], start: str | None, schedule: Schedule, out: Path) -> None:
    people = [person for path in data for person in pose_sets.read_dataset(path, "train")]
    torch.manual_seed(schedule.seed)
    network = PoseNet()
    if start and start.endswith(".tflite"):
        blazepose.load_weights(network, Path(start))
        sources = [BLAZEPOSE]
    else:
        origin = Manifest.read(Path(start or hoopsight_pose.SHIPPED_MODEL), "keypoints")
        load_weights(network, origin)
        sources = origin.training_data
    sources = _claim(out, "pose", data, sources)
    pose_training.train(network, people, schedule, out)
    export_pose(network, sources, out)


def train_tracker(
    data: list[Path], start: str | None, schedule: Schedule, out: Path, fps: float
) -> None:
    files = [file for path in data for file in find_sequences(path).values()]
    plays = [play for file in files for play in read_plays(file, fps)]
    torch.manual_seed(schedule.seed)
    weights, shape, sources = {}, bptn.Architecture(), []
    if start != "scratch":
        origin = Manifest.read(Path(start or hoopsight_tracker.SHIPPED_MODEL), "tracks")
        weights, sources = dict(np.load(origin.verified("weights"))), origin.training_data
        shape = bptn.Architecture(**origin.architecture)
    sources = _claim(out, "tracker", data, sources)
    weights, linker = tracker_training.divide(weights)
    weights = tracker_training.train_bptn(weights, shape, plays, schedule, out)
    linker = tracker_training.train_linker(linker, plays, schedule, out)
    tracker_training.export(weights | linker, shape, sources, out)


def _claim(out: Path, network: str, data: list[Path], sources: list[Source]) -> list[Source]:
    """Takes `out` for this run, and returns every source that its weights will have seen."""
    record = out / RUN
    if record.exists():
        run = json.loads(record.read_text())
        if run["network"] != network:
            raise OutputError(f"{out} holds a {run['network']} run: choose another folder")
        sources = [Source(**source) for source in run["sources"]]
    elif out.exists() and any(out.iterdir()):
        raise OutputError(f"{out} is not empty and holds no run to resume: choose another folder")
    added = [Source(name="/".join(path.resolve().parts[-1 - path.is_file() :])) for path in data]
    sources = sources + [source for source in added if source not in sources]
    out.mkdir(parents=True, exist_ok=True)
    record.write_text(
        json.dumps({"network": network, "sources": [s.model_dump() for s in sources]})
    )
    return sources
