"""The action and shot stages, with their networks in the action service."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from hoopsight_action.network import Network
from hoopsight_action.plays import ShotProposer
from hoopsight_action.stage import ActionRecogniser
from hoopsight_core.rpc.calls import call
from hoopsight_core.rpc.channel import MAX_MESSAGE_BYTES, Peer
from hoopsight_core.runtime.manifest import TensorSpec
from hoopsight_core.runtime.model import ModelUsed
from hoopsight_core.types import Floats
from hoopsight_core.v1 import action_pb2 as pb
from hoopsight_core.v1.action_pb2_grpc import ActionServiceStub
from hoopsight_core.v1.stages_pb2 import Inference


class _Remote(Network):
    model: pb.ActionModel

    def __init__(self, peer: Peer, inference: Inference) -> None:
        self._peer, self._inference = peer, inference
        self._stub = ActionServiceStub(peer.channel())
        request = pb.DescribeActionRequest(model=self.model, inference=inference)
        self._about = call(peer, self._stub.DescribeAction, request)

    def model_used(self) -> ModelUsed:
        return ModelUsed.model_validate(self._about.model, from_attributes=True)

    def takes(self) -> TensorSpec:
        about = self._about
        return TensorSpec(name=about.input_name, dtype=about.dtype, shape=about.shape[:])

    def run(self, batch: NDArray[Any]) -> dict[str, Floats]:
        calls = min(len(batch), 2 * batch.nbytes // MAX_MESSAGE_BYTES + 1)
        parts = [self._recognise(part) for part in np.array_split(batch, calls)]
        return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}

    def _recognise(self, windows: NDArray[Any]) -> dict[str, Floats]:
        request = pb.RecogniseRequest(
            model=self.model, inference=self._inference, windows=windows.tobytes()
        )
        return {
            name: np.array(output.values, np.float32).reshape(-1, *output.shape)
            for name, output in call(self._peer, self._stub.Recognise, request).outputs.items()
        }


class RemoteActionRecogniser(_Remote, ActionRecogniser):
    model = pb.ACTION_MODEL_ACTIONS


class RemoteShotProposer(_Remote, ShotProposer):
    model = pb.ACTION_MODEL_PLAYS
