"""The pose stage behind gRPC."""

import grpc

from hoopsight_core.rpc.columns import unpack_pictures
from hoopsight_core.runtime.model import Models
from hoopsight_core.v1 import pose_pb2 as pb
from hoopsight_core.v1.pose_pb2_grpc import PoseServiceServicer
from hoopsight_core.v1.stages_pb2 import Inference
from hoopsight_pose.shirts import LocalShirtReader
from hoopsight_pose.shirts.torsos import HEIGHT, WIDTH
from hoopsight_pose.stage import LocalPoseEstimator


class PoseServicer(PoseServiceServicer):
    def __init__(self, models: Models) -> None:
        self._models = models

    def DescribePose(
        self, request: pb.DescribePoseRequest, _: grpc.ServicerContext
    ) -> pb.DescribePoseResponse:
        stage = self._stage(request.inference)
        model, (width, height) = stage.model_used().model_dump(), stage.crop_size()
        numbers = self._shirts(request.inference).model_used().model_dump()
        return pb.DescribePoseResponse(
            model=model,
            crop_width=width,
            crop_height=height,
            crop_margin=stage.crop_margin(),
            number_model=numbers,
        )

    def Locate(self, request: pb.LocateRequest, _: grpc.ServicerContext) -> pb.LocateResponse:
        stage = self._stage(request.inference)
        keypoints = stage.locate(unpack_pictures(request.crops, [stage.crop_size()]))
        return pb.LocateResponse(keypoints=keypoints.ravel().tolist())

    def ReadNumbers(
        self, request: pb.ReadNumbersRequest, _: grpc.ServicerContext
    ) -> pb.ReadNumbersResponse:
        chances = self._shirts(request.inference).chances(
            unpack_pictures(request.crops, [(WIDTH, HEIGHT)])
        )
        return pb.ReadNumbersResponse(chances=chances.ravel().tolist())

    def _shirts(self, inference: Inference) -> LocalShirtReader:
        return LocalShirtReader(self._models("numbers", not inference.unquantised, inference.live))

    def _stage(self, inference: Inference) -> LocalPoseEstimator:
        return LocalPoseEstimator(self._models("pose", not inference.unquantised, inference.live))
