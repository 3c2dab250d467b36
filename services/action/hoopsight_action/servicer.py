"""The action service's networks behind gRPC."""

from math import prod

import grpc
import numpy as np

from hoopsight_action.network import LocalNetwork
from hoopsight_core.errors import InputError
from hoopsight_core.runtime.model import Models
from hoopsight_core.v1 import action_pb2 as pb
from hoopsight_core.v1.action_pb2_grpc import ActionServiceServicer

NAMES = {pb.ACTION_MODEL_ACTIONS: "actions", pb.ACTION_MODEL_PLAYS: "plays"}


class ActionServicer(ActionServiceServicer):
    def __init__(self, models: Models) -> None:
        self._models = models

    def DescribeAction(
        self, request: pb.DescribeActionRequest, _: grpc.ServicerContext
    ) -> pb.DescribeActionResponse:
        network = self._network(request)
        model, takes = network.model_used().model_dump(), network.takes()
        return pb.DescribeActionResponse(
            model=model, input_name=takes.name, dtype=takes.dtype, shape=takes.shape
        )

    def Recognise(
        self, request: pb.RecogniseRequest, _: grpc.ServicerContext
    ) -> pb.RecogniseResponse:
        network, data = self._network(request), request.windows
        takes = network.takes()
        if not data or len(data) % (prod(takes.shape) * np.dtype(takes.dtype).itemsize):
            raise InputError(f"`windows` must hold whole windows of {takes.shape} {takes.dtype}")
        outputs = network.run(np.frombuffer(data, takes.dtype).reshape(-1, *takes.shape))
        return pb.RecogniseResponse(
            outputs={
                name: pb.RecogniseResponse.Output(
                    shape=values.shape[1:], values=values.ravel().tolist()
                )
                for name, values in outputs.items()
            }
        )

    def _network(self, request: pb.DescribeActionRequest | pb.RecogniseRequest) -> LocalNetwork:
        if request.model not in NAMES:
            raise InputError("`model` must be ACTION_MODEL_ACTIONS or ACTION_MODEL_PLAYS")
        how = request.inference
        return LocalNetwork(self._models(NAMES[request.model], not how.unquantised, how.live))
