"""The gRPC service for live rigs."""

import time
from collections.abc import Iterator

from grpc import ServicerContext as Context

from hoopsight.messages import from_message, to_message
from hoopsight.resources import NewRig, Paging
from hoopsight.server.gateway import Gateway
from hoopsight.server.live.subscriptions import POLL_S
from hoopsight_core.rpc.guard import caller
from hoopsight_core.v1 import rigs_pb2 as pb
from hoopsight_core.v1.rigs_pb2_grpc import RigServiceServicer


class RigServicer(RigServiceServicer):
    def __init__(self, gateway: Gateway) -> None:
        self._rigs = gateway.rigs

    def AddRig(self, request: pb.AddRigRequest, _: Context) -> pb.AddRigResponse:
        rig = self._rigs.add(caller.get(), from_message(NewRig, request))
        return pb.AddRigResponse(rig=to_message(pb.LiveRig, rig))

    def GetRig(self, request: pb.GetRigRequest, _: Context) -> pb.GetRigResponse:
        rig = self._rigs.get(caller.get(), request.id)
        return pb.GetRigResponse(rig=to_message(pb.LiveRig, rig))

    def ListRigs(self, request: pb.ListRigsRequest, _: Context) -> pb.ListRigsResponse:
        page = self._rigs.page(caller.get(), from_message(Paging, request))
        return to_message(pb.ListRigsResponse, page)

    def StopRig(self, request: pb.StopRigRequest, _: Context) -> pb.StopRigResponse:
        rig = self._rigs.stop(caller.get(), request.id)
        return pb.StopRigResponse(rig=to_message(pb.LiveRig, rig))

    def DeleteRig(self, request: pb.DeleteRigRequest, _: Context) -> pb.DeleteRigResponse:
        self._rigs.delete(caller.get(), request.id)
        return pb.DeleteRigResponse()

    def SubscribeRig(
        self, request: pb.SubscribeRigRequest, context: Context
    ) -> Iterator[pb.SubscribeRigResponse]:
        after_frame = request.after_frame if request.HasField("after_frame") else None
        with self._rigs.subscriptions.open(caller.get(), request.id, after_frame) as subscription:
            while context.is_active() and (results := subscription.poll()) is not None:
                yield from (pb.SubscribeRigResponse(result=result) for result in results)
                time.sleep(0 if results else POLL_S)
