"""The fusion stage behind gRPC."""

from collections.abc import Iterator
from zipfile import BadZipFile

import grpc
import numpy as np

from hoopsight_core.errors import InputError
from hoopsight_core.rpc.columns import pack
from hoopsight_core.runtime.model import Models, ModelUsed
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.v1 import fusion_pb2 as pb
from hoopsight_core.v1.fusion_pb2_grpc import FusionServiceServicer
from hoopsight_fusion.calibration.records import camera_of
from hoopsight_fusion.stage import Fusion, LocalFusion
from hoopsight_fusion.types import Rig, View


class FusionServicer(FusionServiceServicer):
    def __init__(self, models: Models) -> None:
        self._models = models

    def DescribeFusion(
        self, _: pb.DescribeFusionRequest, __: grpc.ServicerContext
    ) -> pb.DescribeFusionResponse:
        model = self._models("fusion", False, False)
        return pb.DescribeFusionResponse(model=ModelUsed.of(model).model_dump())

    def Fuse(
        self, requests: Iterator[pb.FuseRequest], _: grpc.ServicerContext
    ) -> Iterator[pb.FuseResponse]:
        fusion = None
        for request in requests:
            try:
                if request.HasField("rig"):
                    model = self._models("fusion", False, request.rig.live)
                    fusion = LocalFusion(_rig(request.rig), model)
                if not fusion:
                    raise InputError("The first request must give the rig")
                yield _step(fusion, request)
            except (ValueError, KeyError, IndexError, EOFError, BadZipFile) as error:
                raise InputError(f"The fusion stage cannot take this step: {error}") from None


def _rig(message: pb.Rig) -> Rig:
    records = ({f.name: value for f, value in each.ListFields()} for each in message.cameras)
    return Rig(tuple(map(camera_of, records)), message.fps, message.patience_s)


def _step(fusion: Fusion, request: pb.FuseRequest) -> pb.FuseResponse:
    if request.restore:
        fusion.restore(request.restore)
    fused = []
    if request.HasField("view"):
        view = request.view
        keypoints = np.array(view.keypoints, "f").reshape(len(view.track_id), len(JOINTS), 3)
        track_id, balls = np.array(view.track_id, int), np.array(view.balls, "f").reshape(-1, 3)
        fused += fusion.update(View(view.camera, view.time_s, keypoints, track_id, balls))
    if request.finish:
        fused += fusion.finish()
    moments = [
        pb.FusedMoment(
            time_s=f.time_s, bodies=pack(f.bodies), links=pack(f.links), ball_m=f.ball_m.tolist()
        )
        for f in fused
    ]
    return pb.FuseResponse(
        moments=moments, snapshot=fusion.snapshot() if request.snapshot else None
    )
