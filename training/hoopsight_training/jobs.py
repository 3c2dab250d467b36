"""Whole training runs: from data sets and a starting point to a model folder."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from pydantic import TypeAdapter, ValidationError

import hoopsight_detector
import hoopsight_pose
import hoopsight_tracker
from hoopsight_core.errors import InputError, OutputError, first_problem
from hoopsight_core.passage import Passage
from hoopsight_core.runtime.manifest import Manifest, Source, Task
from hoopsight_tracker.bptn import network as bptn
from hoopsight_tracker.mot import find_sequences
from hoopsight_training.detector import datasets as box_sets
from hoopsight_training.detector import train as detector_training
from hoopsight_training.detector.export import export_detector
from hoopsight_training.detector.network import Architecture, EfficientDet
from hoopsight_training.export import load_weights, read_start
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
Shape = TypeVar("Shape")


@dataclass(frozen=True)
class Run:
    """What `hoopsight train` was asked for."""

    network: str
    data: list[Path]
    start: str | None
    schedule: Schedule
    out: Path
    fps: float | None = None
    switches: dict[str, str] = field(default_factory=dict)
    watcher: Callable[[Path], Passage] | None = None

    def watch(self, clip: Path) -> Passage:
        """What the pipeline's models see in a video."""
        assert self.watcher
        return self.watcher(clip)

    def origin(
        self, task: Task, name: str, shipped: Path | None, fresh: Collection[str]
    ) -> Manifest | None:
        """The model to go on from. None where `start` is one of the `fresh` words."""
        folder = self.start or shipped
        if not folder or folder in fresh:
            return None
        manifest = read_start(Path(folder), task, name)
        if self.switches:
            raise InputError("A switch makes another network: add --start scratch")
        return manifest

    def architecture(self, base: Shape) -> Shape:
        """The dataclass `base`, with the switches that were given."""
        if unknown := self.switches.keys() - vars(base).keys():
            raise InputError(
                f"Unknown switch {min(unknown)!r}: choose from {', '.join(vars(base))}"
            )
        try:
            return TypeAdapter(type(base)).validate_python(vars(base) | self.switches)
        except ValidationError as error:
            raise InputError(f"Bad switch {first_problem(error)}") from None

    def claim(self, sources: list[Source]) -> list[Source]:
        """Takes `out` for this run, and returns every source that its weights will have seen."""
        out, record = self.out, self.out / RUN
        about = {"network": self.network, "switches": self.switches}
        if record.exists():
            run = json.loads(record.read_text())
            if run["network"] != self.network:
                raise OutputError(f"{out} holds a {run['network']} run: choose another folder")
            if run.get("switches", {}) != self.switches:
                raise OutputError(f"{out} holds a run with other switches: choose another folder")
            sources = [Source(**source) for source in run["sources"]]
        elif out.exists() and any(out.iterdir()):
            raise OutputError(
                f"{out} is not empty and holds no run to resume: choose another folder"
            )
        names = ("/".join(path.resolve().parts[-1 - path.is_file() :]) for path in self.data)
        added = [Source(name=name) for name in names]
        sources = sources + [source for source in added if source not in sources]
        out.mkdir(parents=True, exist_ok=True)
        record.write_text(json.dumps(about | {"sources": [s.model_dump() for s in sources]}))
        return sources


def train_detector(run: Run) -> None:
    examples = [example for path in run.data for example in box_sets.read_dataset(path, "train")]
    torch.manual_seed(run.schedule.seed)
    if run.start == "imagenet":
        network, sources = EfficientDet(Architecture(), imagenet=True), [IMAGENET]
    else:
        origin = read_start(
            Path(run.start or hoopsight_detector.SHIPPED_MODEL), "boxes", "efficientdet"
        )
        network, sources = EfficientDet(Architecture(**origin.architecture)), origin.training_data
        load_weights(network, origin)
    sources = run.claim(sources)
    detector_training.train(network, examples, run.schedule, run.out)
    export_detector(network, examples, sources, run.out)


def train_pose(run: Run) -> None:
    people = [person for path in run.data for person in pose_sets.read_dataset(path, "train")]
    torch.manual_seed(run.schedule.seed)
    if run.start and run.start.endswith(".tflite"):
        network, sources = PoseNet(), [BLAZEPOSE]
        blazepose.load_weights(network, Path(run.start))
    else:
        origin = read_start(Path(run.start or hoopsight_pose.SHIPPED_MODEL), "keypoints", "posenet")
        network, sources = PoseNet(), origin.training_data
        load_weights(network, origin)
    sources = run.claim(sources)
    pose_training.train(network, people, run.schedule, run.out)
    export_pose(network, people, sources, run.out)


def train_tracker(run: Run) -> None:
    assert run.fps
    files = [file for path in run.data for file in find_sequences(path).values()]
    plays = [play for file in files for play in read_plays(file, run.fps)]
    torch.manual_seed(run.schedule.seed)
    weights, shape, sources = {}, bptn.Architecture(), []
    if run.start != "scratch":
        origin = Manifest.read(Path(run.start or hoopsight_tracker.SHIPPED_MODEL), "tracks")
        weights, sources = dict(np.load(origin.verified("weights"))), origin.training_data
        shape = bptn.Architecture(**origin.architecture)
    sources = run.claim(sources)
    weights, linker = tracker_training.divide(weights)
    weights = tracker_training.train_bptn(weights, shape, plays, run.schedule, run.out)
    linker = tracker_training.train_linker(linker, plays, run.schedule, run.out)
    tracker_training.export(weights | linker, shape, sources, run.out)
