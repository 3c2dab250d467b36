"""The detector stage, with its network in the detector service."""

from hoopsight_core.rpc.calls import call
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.rpc.columns import pack_pictures, unpack
from hoopsight_core.runtime.model import ModelUsed
from hoopsight_core.types import Detections, Floats, Image
from hoopsight_core.v1 import detector_pb2 as pb
from hoopsight_core.v1.detector_pb2_grpc import DetectorServiceStub
from hoopsight_core.v1.stages_pb2 import Inference
from hoopsight_detector.stage import Detector


class RemoteDetector(Detector):
    def __init__(self, peer: Peer, inference: Inference) -> None:
        self._peer, self._inference = peer, inference
        self._stub = DetectorServiceStub(peer.channel())

    def model_used(self) -> ModelUsed:
        request = pb.DescribeDetectorRequest(inference=self._inference)
        about = call(self._peer, self._stub.DescribeDetector, request)
        return ModelUsed.model_validate(about.model, from_attributes=True)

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
