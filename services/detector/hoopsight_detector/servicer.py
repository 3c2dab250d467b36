"""The detector behind gRPC."""

import grpc
import numpy as np

from hoopsight_core.errors import InputError
from hoopsight_core.rpc.columns import pack, unpack_pictures
from hoopsight_core.runtime.model import Models
from hoopsight_core.v1 import detector_pb2 as pb
from hoopsight_core.v1.detector_pb2_grpc import DetectorServiceServicer
from hoopsight_core.v1.stages_pb2 import Inference
from hoopsight_detector.court import LocalCourtFinder
from hoopsight_detector.stage import LocalDetector


class DetectorServicer(DetectorServiceServicer):
    def __init__(self, models: Models) -> None:
        self._models = models

    def DescribeDetector(
        self, request: pb.DescribeDetectorRequest, _: grpc.ServicerContext
    ) -> pb.DescribeDetectorResponse:
        court = self._court(request.inference)
        width, height = court.picture_size()
        stage = self._stage(request.inference)
        fixed_width, fixed_height = stage.fixed_size() or (0, 0)
        return pb.DescribeDetectorResponse(
            model=stage.model_used().model_dump(),
            court_model=court.model_used().model_dump(),
            court_width=width,
            court_height=height,
            fixed_width=fixed_width,
            fixed_height=fixed_height,
        )

    def Detect(self, request: pb.DetectRequest, _: grpc.ServicerContext) -> pb.DetectResponse:
        stage = self._stage(request.inference)
        pictures = unpack_pictures(request.pictures, stage.picture_sizes())
        whole = [0, 0, request.pictures.width, request.pictures.height] * len(pictures)
        visible = np.array(request.visible[:] or whole, np.float32)
        if len(visible) != len(whole) or not np.isfinite(visible).all():
            raise InputError("`visible` must hold four numbers for each picture")
        found = stage.find(pictures, visible.reshape(-1, 4), request.ranking, request.balls)
        return pb.DetectResponse(found=map(pack, found))

    def DetectBodies(
        self, request: pb.DetectBodiesRequest, _: grpc.ServicerContext
    ) -> pb.DetectBodiesResponse:
        stage = self._stage(request.inference)
        picture = unpack_pictures(request.picture, stage.picture_sizes())[0]
        return pb.DetectBodiesResponse(**pack(stage.find_bodies(picture)))

    def FindCourt(
        self, request: pb.FindCourtRequest, _: grpc.ServicerContext
    ) -> pb.FindCourtResponse:
        court = self._court(request.inference)
        lines, floor = court.points(unpack_pictures(request.picture, [court.picture_size()])[0])
        return pb.FindCourtResponse(lines=lines.ravel().tolist(), floor=floor.ravel().tolist())

    def _court(self, inference: Inference) -> LocalCourtFinder:
        return LocalCourtFinder(self._models("court", not inference.unquantised, inference.live))

    def _stage(self, inference: Inference) -> LocalDetector:
        return LocalDetector(self._models("detector", not inference.unquantised, inference.live))
