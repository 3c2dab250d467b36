"""A tracker whose state is in the tracker service, and which outlives that service."""

from collections.abc import Iterator
from queue import SimpleQueue
from typing import Any, Self

from hoopsight_core.rpc.calls import call, calling, metadata, patiently
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.rpc.columns import pack, unpack
from hoopsight_core.runtime.model import ModelUsed
from hoopsight_core.types import Detections, Floats, Tracks
from hoopsight_core.v1 import tracker_pb2 as pb
from hoopsight_core.v1.tracker_pb2_grpc import TrackerServiceStub

UPDATES_PER_SNAPSHOT = 30


class RemoteTracker:
    """Keeps a snapshot and the updates since. Replayed on any replica, they give the same state."""

    def __init__(self, peer: Peer, stub: TrackerServiceStub) -> None:
        self._peer, self._stub = peer, stub
        self._history: list[pb.TrackRequest] = []
        self._requests = SimpleQueue[pb.TrackRequest | None]()
        self._responses: Iterator[Any] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._hang_up()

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
    ) -> Tracks:
        request = pb.TrackRequest(
            detections=pack(detections),
            time_s=time_s,
            appearance=() if appearance is None else appearance.ravel().tolist(),
            camera_motion=() if camera_motion is None else camera_motion.ravel().tolist(),
            cut=cut,
            snapshot=len(self._history) >= UPDATES_PER_SNAPSHOT,
        )
        return unpack(Tracks, self._step(request).tracks)

    def snapshot(self) -> bytes:
        return self._step(pb.TrackRequest(snapshot=True)).snapshot

    def restore(self, snapshot: bytes) -> None:
        self._step(pb.TrackRequest(restore=snapshot))

    @patiently
    def _step(self, request: pb.TrackRequest) -> pb.TrackResponse:
        requests = [request] if self._responses else [*self._history, request]
        if not self._responses:
            self._requests = SimpleQueue()
            self._responses = self._stub.Track(
                iter(self._requests.get, None), metadata=metadata(self._peer)
            )
        try:
            with calling(self._peer):
                for each in requests:
                    self._requests.put(each)
                    response = next(self._responses)
        except BaseException:
            self._hang_up()
            raise
        if response.snapshot:
            self._history = [pb.TrackRequest(restore=response.snapshot)]
        else:
            self._history.append(request)
        return response

    def _hang_up(self) -> None:
        self._requests.put(None)
        self._responses = None
