"""A fusion stage whose state is in the fusion service, and which outlives that service."""

from typing import Self

import numpy as np

from hoopsight_core.rpc.calls import call
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.rpc.columns import unpack
from hoopsight_core.rpc.resuming import ResumingCall
from hoopsight_core.runtime.model import ModelUsed
from hoopsight_core.v1 import fusion_pb2 as pb
from hoopsight_core.v1.fusion_pb2_grpc import FusionServiceStub
from hoopsight_fusion.types import Bodies, Fused, Links, Rig, View

UPDATES_PER_SNAPSHOT = 120


class RemoteFusion:
    def __init__(self, peer: Peer, stub: FusionServiceStub, rig: Rig, live: bool = False) -> None:
        cameras = [
            pb.RigCamera(
                matrix=camera.matrix.ravel().tolist(),
                rotation=camera.rotation.ravel().tolist(),
                translation=camera.translation.tolist(),
                width=camera.width,
                height=camera.height,
                distortion=camera.distortion,
                fisheye=camera.fisheye,
            )
            for camera in rig.cameras
        ]
        message = pb.Rig(cameras=cameras, fps=rig.fps, patience_s=rig.patience_s, live=live)
        self._peer, self._stub = peer, stub
        self._call = ResumingCall(
            peer, stub.Fuse, lambda snapshot: pb.FuseRequest(rig=message, restore=snapshot)
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._call.hang_up()

    def model_used(self) -> ModelUsed:
        about = call(self._peer, self._stub.DescribeFusion, pb.DescribeFusionRequest())
        return ModelUsed.model_validate(about.model, from_attributes=True)

    def update(self, view: View) -> list[Fused]:
        message = pb.CameraView(
            camera=view.camera,
            time_s=view.time_s,
            keypoints=view.keypoints.ravel().tolist(),
            track_id=view.track_id.tolist(),
            balls=view.balls.ravel().tolist(),
        )
        due = len(self._call.history) >= UPDATES_PER_SNAPSHOT
        return self._fused(pb.FuseRequest(view=message, snapshot=due))

    def finish(self) -> list[Fused]:
        return self._fused(pb.FuseRequest(finish=True))

    def snapshot(self) -> bytes:
        return self._call.step(pb.FuseRequest(snapshot=True)).snapshot

    def restore(self, snapshot: bytes) -> None:
        self._call.step(pb.FuseRequest(restore=snapshot))

    def _fused(self, request: pb.FuseRequest) -> list[Fused]:
        return [
            Fused(m.time_s, unpack(Bodies, m.bodies), unpack(Links, m.links), np.array(m.ball_m))
            for m in self._call.step(request).moments
        ]
