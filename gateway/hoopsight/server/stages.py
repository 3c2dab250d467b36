"""Chooses where each stage runs: in its service if it has an address, and otherwise here."""

import secrets
from contextlib import AbstractContextManager, nullcontext
from functools import cache, partial
from pathlib import Path

from filelock import FileLock

from hoopsight.resources import JobOptions
from hoopsight.server.settings import ServerSettings
from hoopsight.settings import Quality, Settings, ShotFinder
from hoopsight.stages import Stages, local_model, new_tracker
from hoopsight_action import ActionRecogniser, LocalActionRecogniser
from hoopsight_action.plays import LocalShotProposer, ShotProposer
from hoopsight_action.remote import RemoteActionRecogniser, RemoteShotProposer
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.runtime.model import Model
from hoopsight_core.triton.client import TritonModel
from hoopsight_core.v1.fusion_pb2_grpc import FusionServiceStub
from hoopsight_core.v1.stages_pb2 import Inference
from hoopsight_core.v1.tracker_pb2_grpc import TrackerServiceStub
from hoopsight_detector import Detector, LocalDetector
from hoopsight_detector.court import CourtFinder, LocalCourtFinder
from hoopsight_detector.remote import RemoteCourtFinder, RemoteDetector
from hoopsight_fusion import Fusion, LocalFusion, Rig
from hoopsight_fusion.remote import RemoteFusion
from hoopsight_pose import LocalPoseEstimator, PoseEstimator
from hoopsight_pose.remote import RemotePoseEstimator, RemoteShirtReader
from hoopsight_pose.shirts import LocalShirtReader, ShirtReader
from hoopsight_tracker.remote import RemoteTracker

_local_model = cache(local_model)


def service_key(settings: ServerSettings) -> str:
    """The given one, or else one that the processes of one data directory share."""
    if settings.service_key:
        return settings.service_key
    path = settings.folder("secrets") / "service.key"
    with FileLock(path.with_suffix(".lock")):
        if not path.exists() or not path.read_text():
            path.write_text(secrets.token_urlsafe())
        return path.read_text()


def pipeline_settings(settings: ServerSettings, options: JobOptions, scratch: Path) -> Settings:
    """The options' files are written into `scratch`."""
    return settings.model_copy(
        update=options.model_dump(exclude={"annotate"}) | options.files(scratch)
    )


@cache
def served_model(settings: ServerSettings, name: str, quantised: bool, live: bool) -> Model:
    if settings.triton_address:
        address = settings.triton_address.replace("{model}", name)
        return TritonModel(_peer(address, settings), name, quantised, live)
    quality = Quality.FAST if quantised else Quality.BEST
    return _local_model(name, settings.model_copy(update={"quality": quality}))


@cache
def served_stages(settings: ServerSettings, quality: Quality, live: bool) -> Stages:
    quantised = quality == Quality.FAST
    inference = Inference(unquantised=not quantised, live=live)

    def model(name: str) -> Model:
        return served_model(settings, name, quantised, live)

    def detector() -> tuple[Detector, CourtFinder]:
        if not settings.detector_address:
            return LocalDetector(model("detector")), LocalCourtFinder(model("court"))
        peer = _peer(settings.detector_address, settings)
        return RemoteDetector(peer, inference), RemoteCourtFinder(peer, inference)

    def pose() -> tuple[PoseEstimator, ShirtReader]:
        if not settings.pose_address:
            exact = served_model(settings, "pose", False, live)
            return LocalPoseEstimator(model("pose"), exact), LocalShirtReader(model("numbers"))
        peer = _peer(settings.pose_address, settings)
        return RemotePoseEstimator(peer, inference), RemoteShirtReader(peer, inference)

    def action() -> tuple[ActionRecogniser, ShotProposer | None]:
        bpan = settings.shot_finder == ShotFinder.BPAN
        if not settings.action_address:
            plays = LocalShotProposer(model("plays")) if bpan else None
            return LocalActionRecogniser(model("actions")), plays
        peer = _peer(settings.action_address, settings)
        remote = RemoteShotProposer(peer, inference) if bpan else None
        return RemoteActionRecogniser(peer, inference), remote

    def fusion(rig: Rig) -> AbstractContextManager[Fusion]:
        if not settings.fusion_address:
            return nullcontext(LocalFusion(rig, model("fusion")))
        peer = _peer(settings.fusion_address, settings)
        return RemoteFusion(peer, FusionServiceStub(peer.channel()), rig, live)

    if not settings.tracker_address:
        return Stages(
            *detector(), *pose(), lambda: nullcontext(new_tracker(settings)), fusion, *action()
        )
    tracker = _peer(settings.tracker_address, settings)
    stub = TrackerServiceStub(tracker.channel())
    return Stages(*detector(), *pose(), partial(RemoteTracker, tracker, stub), fusion, *action())


def _peer(address: str, settings: ServerSettings) -> Peer:
    return Peer(address, service_key(settings), settings.tls_ca)
