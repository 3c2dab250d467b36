"""The pose and shirt stages, with their networks in the pose service."""

import numpy as np

from hoopsight_core.rpc.calls import call
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.rpc.columns import pack_pictures
from hoopsight_core.runtime.model import ModelUsed
from hoopsight_core.types import Floats, Image
from hoopsight_core.v1 import pose_pb2 as pb
from hoopsight_core.v1.pose_pb2_grpc import PoseServiceStub
from hoopsight_core.v1.stages_pb2 import Inference
from hoopsight_pose.crops import MARGIN
from hoopsight_pose.shirts import ShirtReader
from hoopsight_pose.stage import PoseEstimator


class _Remote:
    def __init__(self, peer: Peer, inference: Inference) -> None:
        self._peer, self._inference = peer, inference
        self._stub = PoseServiceStub(peer.channel())
        self._about = call(
            peer, self._stub.DescribePose, pb.DescribePoseRequest(inference=inference)
        )


class RemoteShirtReader(_Remote, ShirtReader):
    def model_used(self) -> ModelUsed:
        return ModelUsed.model_validate(self._about.number_model, from_attributes=True)

    def chances(self, crops: Image) -> Floats:
        request = pb.ReadNumbersRequest(crops=pack_pictures(crops), inference=self._inference)
        chances = call(self._peer, self._stub.ReadNumbers, request).chances
        return np.array(chances, np.float32).reshape(len(crops), -1)


class RemotePoseEstimator(_Remote, PoseEstimator):
    def model_used(self) -> ModelUsed:
        return ModelUsed.model_validate(self._about.model, from_attributes=True)

    def crop_size(self) -> tuple[int, int]:
        return self._about.crop_width, self._about.crop_height

    def crop_margin(self) -> float:
        return round(self._about.crop_margin, 4) or MARGIN

    def locate(self, crops: Image, exact: bool = False) -> Floats:
        request = pb.LocateRequest(crops=pack_pictures(crops), inference=self._inference)
        request.inference.unquantised |= exact
        keypoints = call(self._peer, self._stub.Locate, request).keypoints
        return np.array(keypoints, np.float32).reshape(len(crops), -1, 3)
