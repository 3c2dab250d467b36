"""A tracker whose state is in the tracker service, and which outlives that service."""

from typing import Self

from hoopsight_core.rpc.calls import call
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.rpc.columns import pack, unpack
from hoopsight_core.rpc.resuming import ResumingCall
from hoopsight_core.runtime.model import ModelUsed
from hoopsight_core.types import Detections, Floats, Tracks
from hoopsight_core.v1 import tracker_pb2 as pb
from hoopsight_core.v1.tracker_pb2_grpc import TrackerServiceStub
from hoopsight_tracker.bptn.postures import EarlierPoses

UPDATES_PER_SNAPSHOT = 30


class RemoteTracker:
    def __init__(self, peer: Peer, stub: TrackerServiceStub) -> None:
        self._peer, self._stub = peer, stub
        self._call = ResumingCall(peer, stub.Track, lambda state: pb.TrackRequest(restore=state))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._call.hang_up()

    def model_used(self) -> ModelUsed:
        about = call(self._peer, self._stub.DescribeTracker, pb.DescribeTrackerRequest())
        return ModelUsed.model_validate(about.model, from_attributes=True)

    def update(
        self,
        detections: Detections,
        time_s: float,
        appearance: Floats | None = None,
        camera_motion: Floats | None = None,
        cut: bool = False,
        poses: EarlierPoses | None = None,
    ) -> Tracks:
        request = pb.TrackRequest(
            detections=pack(detections),
            time_s=time_s,
            appearance=() if appearance is None else appearance.ravel().tolist(),
            camera_motion=() if camera_motion is None else camera_motion.ravel().tolist(),
            cut=cut,
            poses=None if poses is None else pack(poses),
            snapshot=len(self._call.history) >= UPDATES_PER_SNAPSHOT,
        )
        return unpack(Tracks, self._call.step(request).tracks)

    def snapshot(self) -> bytes:
        return self._call.step(pb.TrackRequest(snapshot=True)).snapshot

    def restore(self, snapshot: bytes) -> None:
        self._call.step(pb.TrackRequest(restore=snapshot))
