"""The stages that the pipeline is handed, and how to build them in this process."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from hoopsight.settings import Quality, Settings
from hoopsight_core.runtime import load_model
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.runtime.model import Model, ModelUsed
from hoopsight_detector import Detector, LocalDetector
from hoopsight_pose import LocalPoseEstimator, PoseEstimator
from hoopsight_tracker import MotionTracker, Tracker


@dataclass(frozen=True)
class Stages:
    detector: Detector
    pose: PoseEstimator
    new_tracker: Callable[[], AbstractContextManager[Tracker]]

    def models_used(self) -> dict[str, ModelUsed]:
        return {"detector": self.detector.model_used(), "pose": self.pose.model_used()}


def manifests(settings: Settings) -> dict[str, Manifest]:
    return {
        "detector": Manifest.read(settings.detector_model, "boxes"),
        "pose": Manifest.read(settings.pose_model, "keypoints"),
    }


def local_model(name: str, settings: Settings) -> Model:
    quantised = settings.quality == Quality.FAST
    return load_model(manifests(settings)[name], settings.device, quantised, settings.threads)


def local_detector(settings: Settings) -> LocalDetector:
    return LocalDetector(local_model("detector", settings))


def local_pose(settings: Settings) -> LocalPoseEstimator:
    return LocalPoseEstimator(local_model("pose", settings))


def local_tracker() -> AbstractContextManager[Tracker]:
    return nullcontext(MotionTracker())


def local_stages(settings: Settings) -> Stages:
    return Stages(local_detector(settings), local_pose(settings), local_tracker)
