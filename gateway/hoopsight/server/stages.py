"""Chooses where each stage runs: in its service if it has an address, and otherwise here."""

import secrets
from functools import cache, partial

from filelock import FileLock

from hoopsight.resources import JobOptions
from hoopsight.server.settings import ServerSettings
from hoopsight.settings import Quality, Settings
from hoopsight.stages import Stages, local_model, local_tracker
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.runtime.model import Model
from hoopsight_core.triton.client import TritonModel
from hoopsight_core.v1.stages_pb2 import Inference
from hoopsight_core.v1.tracker_pb2_grpc import TrackerServiceStub
from hoopsight_detector import Detector, LocalDetector
from hoopsight_detector.remote import RemoteDetector
from hoopsight_pose import LocalPoseEstimator, PoseEstimator
from hoopsight_pose.remote import RemotePoseEstimator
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


def pipeline_settings(settings: ServerSettings, options: JobOptions) -> Settings:
    """A thread that waits for another process uses no core, so there are more of them."""
    remote = settings.triton_address or settings.detector_address or settings.pose_address
    threads = settings.threads * (2 if remote else 1)
    return settings.model_copy(
        update=options.model_dump(exclude={"annotate"}) | {"threads": threads}
    )


@cache
def served_model(settings: ServerSettings, name: str, quantised: bool, live: bool) -> Model:
    if settings.triton_address:
        return TritonModel(_peer(settings.triton_address, settings), name, quantised, live)
    quality = Quality.FAST if quantised else Quality.BEST
    return _local_model(name, settings.model_copy(update={"quality": quality}))


@cache
def served_stages(settings: ServerSettings, quality: Quality, live: bool) -> Stages:
    quantised = quality == Quality.FAST
    inference = Inference(unquantised=not quantised, live=live)

    def detector() -> Detector:
        if settings.detector_address:
            return RemoteDetector(_peer(settings.detector_address, settings), inference)
        return LocalDetector(served_model(settings, "detector", quantised, live))

    def pose() -> PoseEstimator:
        if settings.pose_address:
            return RemotePoseEstimator(_peer(settings.pose_address, settings), inference)
        return LocalPoseEstimator(served_model(settings, "pose", quantised, live))

    if not settings.tracker_address:
        return Stages(detector(), pose(), local_tracker)
    tracker = _peer(settings.tracker_address, settings)
    stub = TrackerServiceStub(tracker.channel())
    return Stages(detector(), pose(), partial(RemoteTracker, tracker, stub))


def _peer(address: str, settings: ServerSettings) -> Peer:
    return Peer(address, service_key(settings), settings.tls_ca)
