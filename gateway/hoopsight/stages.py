"""The stages that the pipeline is handed, and how to build them in this process."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

import hoopsight_tracker
from hoopsight.settings import Quality, Settings, ShotFinder
from hoopsight_action import ActionRecogniser, LocalActionRecogniser
from hoopsight_action.plays import LocalShotProposer, ShotProposer
from hoopsight_core.errors import InputError
from hoopsight_core.runtime import load_model
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.runtime.model import Model, ModelUsed
from hoopsight_detector import Detector, LocalDetector, court
from hoopsight_detector.court import CourtFinder, LocalCourtFinder
from hoopsight_fusion import Fusion, LocalFusion, Rig
from hoopsight_pose import LocalPoseEstimator, PoseEstimator, shirts
from hoopsight_pose.shirts import LocalShirtReader, ShirtReader
from hoopsight_tracker import BptnTracker, Tracker


@dataclass(frozen=True)
class Stages:
    detector: Detector
    court: CourtFinder
    pose: PoseEstimator
    shirts: ShirtReader
    new_tracker: Callable[[], AbstractContextManager[Tracker]]
    new_fusion: Callable[[Rig], AbstractContextManager[Fusion]]
    actions: ActionRecogniser
    plays: ShotProposer | None  # where BPAN finds the shots

    def models_used(self) -> dict[str, ModelUsed]:
        with self.new_tracker() as tracker:
            return {
                "detector": self.detector.model_used(),
                "court": self.court.model_used(),
                "pose": self.pose.model_used(),
                "numbers": self.shirts.model_used(),
                "tracker": tracker.model_used(),
                "actions": self.actions.model_used(),
            } | ({"plays": self.plays.model_used()} if self.plays else {})


def manifests(settings: Settings) -> dict[str, Manifest]:
    """Of the networks that a back end runs. The tracker's is NumPy code."""
    return {
        "detector": Manifest.read(settings.detector_model, "boxes"),
        "court": Manifest.read(court.SHIPPED_MODEL, "court"),
        "pose": Manifest.read(settings.pose_model, "keypoints"),
        "numbers": Manifest.read(shirts.SHIPPED_MODEL, "numbers"),
        "fusion": Manifest.read(settings.fusion_model, "fusion"),
        "actions": Manifest.read(settings.action_model, "actions"),
        "plays": Manifest.read(settings.plays_model, "plays"),
    }


def chosen_manifests(settings: Settings, names: Sequence[str]) -> dict[str, Manifest]:
    """All of them, if none is named."""
    known = manifests(settings)
    if unknown := set(names) - known.keys():
        raise InputError(f"Unknown model {min(unknown)!r}: choose from {', '.join(known)}")
    return {name: known[name] for name in names or known}


def local_model(name: str, settings: Settings) -> Model:
    quantised = settings.quality == Quality.FAST
    manifest = manifests(settings)[name]
    return load_model(manifest, settings.device, quantised, settings.threads, settings.gpu_tuning)


def local_detector(settings: Settings) -> LocalDetector:
    return LocalDetector(local_model("detector", settings))


def local_pose(settings: Settings) -> LocalPoseEstimator:
    best = settings.model_copy(update={"quality": Quality.BEST})
    return LocalPoseEstimator(local_model("pose", settings), local_model("pose", best))


def local_actions(settings: Settings) -> LocalActionRecogniser:
    return LocalActionRecogniser(local_model("actions", settings))


def local_plays(settings: Settings) -> LocalShotProposer:
    return LocalShotProposer(local_model("plays", settings))


def new_tracker(settings: Settings) -> BptnTracker:
    return BptnTracker(hoopsight_tracker.load_model(settings.tracker_model), refine=False)


def new_fusion(settings: Settings, rig: Rig) -> LocalFusion:
    return LocalFusion(rig, local_model("fusion", settings))


def local_stages(settings: Settings) -> Stages:
    return Stages(
        local_detector(settings),
        LocalCourtFinder(local_model("court", settings)),
        local_pose(settings),
        LocalShirtReader(local_model("numbers", settings)),
        lambda: nullcontext(new_tracker(settings)),
        lambda rig: nullcontext(new_fusion(settings, rig)),
        local_actions(settings),
        local_plays(settings) if settings.shot_finder == ShotFinder.BPAN else None,
    )
