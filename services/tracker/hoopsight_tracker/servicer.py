"""The tracker behind gRPC."""

from collections.abc import Callable, Iterator
from math import isfinite
from zipfile import BadZipFile

import grpc
import numpy as np

from hoopsight_core.errors import InputError
from hoopsight_core.rpc.columns import pack, unpack
from hoopsight_core.types import Detections, Kind
from hoopsight_core.v1 import tracker_pb2 as pb
from hoopsight_core.v1.tracker_pb2_grpc import TrackerServiceServicer
from hoopsight_tracker.bptn.postures import EarlierPoses
from hoopsight_tracker.stage import Tracker

MAX_BOXES = 1000


class TrackerServicer(TrackerServiceServicer):
    def __init__(self, new_tracker: Callable[[], Tracker]) -> None:
        self._new_tracker = new_tracker

    def DescribeTracker(
        self, _: pb.DescribeTrackerRequest, __: grpc.ServicerContext
    ) -> pb.DescribeTrackerResponse:
        return pb.DescribeTrackerResponse(model=self._new_tracker().model_used().model_dump())

    def Track(
        self, requests: Iterator[pb.TrackRequest], _: grpc.ServicerContext
    ) -> Iterator[pb.TrackResponse]:
        tracker = self._new_tracker()
        for request in requests:
            try:
                yield _step(tracker, request)
            except (ValueError, KeyError, BadZipFile) as error:
                raise InputError(f"The tracker cannot take this step: {error}") from None


def _step(tracker: Tracker, request: pb.TrackRequest) -> pb.TrackResponse:
    tracks = None
    if request.restore:
        tracker.restore(request.restore)
    if request.HasField("detections"):
        found = unpack(Detections, request.detections)
        finite = isfinite(request.time_s) and np.isfinite(found.xyxy + found.score[:, None]).all()
        if not finite or len(found) > MAX_BOXES or (found.kind >= len(Kind)).any():
            raise InputError(f"A step takes up to {MAX_BOXES} finite boxes of known kinds")
        looks = (
            np.array(request.appearance, "f").reshape(len(found), -1)
            if request.appearance
            else None
        )
        motion = np.reshape(request.camera_motion, (2, 3)) if request.camera_motion else None
        poses = unpack(EarlierPoses, request.poses) if request.HasField("poses") else None
        if poses is not None and len(poses) > MAX_BOXES:
            raise InputError(f"A step takes up to {MAX_BOXES} poses")
        tracks = pack(tracker.update(found, request.time_s, looks, motion, request.cut, poses))
    return pb.TrackResponse(
        tracks=tracks, snapshot=tracker.snapshot() if request.snapshot else None
    )
