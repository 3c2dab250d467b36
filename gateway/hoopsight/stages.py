"""Builds the stages that run in this process."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from hoopsight.settings import Quality, Settings
from hoopsight_core.runtime import load_model
from hoopsight_core.runtime.manifest import Manifest, Task
from hoopsight_core.runtime.model import Model
from hoopsight_detector import Detector
from hoopsight_pose import PoseEstimator
from hoopsight_tracker import MotionTracker, Tracker


@dataclass(frozen=True)
class Stages:
    detector: Detector
    pose: PoseEstimator
    new_tracker: Callable[[], Tracker]


def local_detector(settings: Settings) -> Detector:
    return Detector(_model(settings.detector_model, "boxes", settings))


def local_pose(settings: Settings) -> PoseEstimator:
    return PoseEstimator(_model(settings.pose_model, "keypoints", settings))


def local_stages(settings: Settings) -> Stages:
    return Stages(local_detector(settings), local_pose(settings), MotionTracker)


def _model(folder: Path, task: Task, settings: Settings) -> Model:
    quantised = settings.quality == Quality.FAST
    return load_model(Manifest.read(folder, task), settings.device, quantised, settings.threads)
