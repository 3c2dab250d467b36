"""The detector and court stages, with their networks in the detector service."""

import numpy as np

from hoopsight_core.rpc.calls import call
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.rpc.columns import pack_pictures, unpack
from hoopsight_core.runtime.model import ModelUsed
from hoopsight_core.types import Detections, Floats, Image
from hoopsight_core.v1 import detector_pb2 as pb
from hoopsight_core.v1.detector_pb2_grpc import DetectorServiceStub
from hoopsight_core.v1.stages_pb2 import Inference
from hoopsight_detector.bodies import Bodies
from hoopsight_detector.court import CourtFinder
from hoopsight_detector.stage import Detector


class _Remote:
    def __init__(self, peer: Peer, inference: Inference) -> None:
        self._peer, self._inference = peer, inference
        self._stub = DetectorServiceStub(peer.channel())
        self._about = call(
            peer, self._stub.DescribeDetector, pb.DescribeDetectorRequest(inference=inference)
        )


class RemoteCourtFinder(_Remote, CourtFinder):
    def model_used(self) -> ModelUsed:
        return ModelUsed.model_validate(self._about.court_model, from_attributes=True)

    def picture_size(self) -> tuple[int, int]:
        return self._about.court_width, self._about.court_height

    def points(self, picture: Image) -> tuple[Floats, Floats]:
        request = pb.FindCourtRequest(
            picture=pack_pictures(picture[None]), inference=self._inference
        )
        found = call(self._peer, self._stub.FindCourt, request)
        return np.array(found.lines, "f").reshape(-1, 5), np.array(found.floor, "f").reshape(-1, 6)


class RemoteDetector(_Remote, Detector):
    def model_used(self) -> ModelUsed:
        return ModelUsed.model_validate(self._about.model, from_attributes=True)

    def fixed_size(self) -> tuple[int, int] | None:
        about = self._about
        return (about.fixed_width, about.fixed_height) if about.fixed_width else None

    def find_bodies(self, picture: Image) -> Bodies:
        request = pb.DetectBodiesRequest(
            picture=pack_pictures(picture[None]), inference=self._inference
        )
        return unpack(Bodies, call(self._peer, self._stub.DetectBodies, request))

    def find(
        self, pictures: Image, visible: Floats, ranking: bool, balls: bool
    ) -> list[Detections]:
        request = pb.DetectRequest(
            pictures=pack_pictures(pictures),
            visible=visible.ravel().tolist(),
            ranking=ranking,
            balls=balls,
            inference=self._inference,
        )
        response = call(self._peer, self._stub.Detect, request)
        return [unpack(Detections, found) for found in response.found]
