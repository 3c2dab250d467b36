"""The gRPC service for corrections."""

import grpc

from hoopsight.corrections.edits import CorrectionQuery, Edit
from hoopsight.corrections.review import ViewQuery
from hoopsight.messages import from_message, to_message
from hoopsight.server.corrections.views import view
from hoopsight.server.gateway import Gateway
from hoopsight.server.store.database import Row
from hoopsight_core.rpc.guard import caller
from hoopsight_core.v1 import corrections_pb2 as pb
from hoopsight_core.v1.corrections_pb2_grpc import CorrectionServiceServicer

Context = grpc.ServicerContext


class CorrectionServicer(CorrectionServiceServicer):
    def __init__(self, gateway: Gateway) -> None:
        self._gateway, self._corrections = gateway, gateway.corrections

    def AddCorrection(
        self, request: pb.AddCorrectionRequest, _: Context
    ) -> pb.AddCorrectionResponse:
        added = self._corrections.add(self._job(request.id), from_message(Edit, request.edit))
        return pb.AddCorrectionResponse(correction=to_message(pb.Correction, added))

    def ListCorrections(
        self, request: pb.ListCorrectionsRequest, _: Context
    ) -> pb.ListCorrectionsResponse:
        after = from_message(CorrectionQuery, request).after
        return to_message(
            pb.ListCorrectionsResponse, self._corrections.after(self._job(request.id), after)
        )

    def GetView(self, request: pb.GetViewRequest, _: Context) -> pb.GetViewResponse:
        game, query = (
            self._corrections.game(self._job(request.id)),
            from_message(ViewQuery, request),
        )
        return pb.GetViewResponse(json=view(game, request.name, query).decode())

    def PrepareVideo(self, request: pb.PrepareVideoRequest, _: Context) -> pb.PrepareVideoResponse:
        film = self._gateway.films.prepare(self._job(request.id), request.name)
        return to_message(pb.PrepareVideoResponse, film)

    def _job(self, id: str) -> Row:
        return self._gateway.jobs.finished(caller.get(), id)
