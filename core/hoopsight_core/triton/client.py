"""The back end that calls Triton."""

import atexit
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import numpy as np
from tritonclient.grpc import InferenceServerClient, InferInput
from tritonclient.utils import InferenceServerException, np_to_triton_dtype

from hoopsight_core.errors import ModelError, UnavailableError
from hoopsight_core.rpc.calls import DEADLINE_S, patiently
from hoopsight_core.rpc.channel import CHANNEL_OPTIONS, Peer
from hoopsight_core.rpc.telemetry import trace_headers
from hoopsight_core.runtime.manifest import Manifest, Variant
from hoopsight_core.triton.repository import BATCH_PRIORITY, LIVE_PRIORITY
from hoopsight_core.types import Floats, Image

# Triton's own limit on pings is far stricter than our services', and every call has a deadline.
_OPTIONS = [option for option in CHANNEL_OPTIONS if "keepalive" not in option[0]]
# A model is not found while Triton starts or reloads it. A full queue is unavailable.
_PASSING = "UNAVAILABLE", "DEADLINE_EXCEEDED", "CANCELLED", "NOT_FOUND"


def password(service_key: str) -> str:
    """Triton takes it on its command line, where others can read it, so it is not the key."""
    return hashlib.sha256(f"triton {service_key}".encode()).hexdigest()


class TritonModel:
    """A model of a generated repository, which carries its manifest in its configuration."""

    def __init__(self, triton: Peer, name: str, quantised: bool, live: bool) -> None:
        self._triton, self._priority = triton, LIVE_PRIORITY if live else BATCH_PRIORITY
        self._headers = {"triton-grpc-protocol-password": password(triton.key)}
        about = self._describe(name)
        if quantised and about.get("quantised"):
            about = self._describe(about["quantised"])
        self.manifest = Manifest.model_validate_json(about["manifest"])
        self.variant: Variant = "int8" if about["variant"] == "int8" else "float"
        self.backend = about["runtime"]

    def __call__(self, images: Image) -> dict[str, Floats]:
        if len(images) <= self._max_batch:
            return self._infer(images)
        batches = np.split(images, range(self._max_batch, len(images), self._max_batch))
        results = [self._infer(batch) for batch in batches]
        return {name: np.concatenate([result[name] for result in results]) for name in results[0]}

    @patiently
    def _describe(self, name: str) -> dict[str, str]:
        with self._client() as client:
            config = client.get_model_config(
                name, headers=self._headers, client_timeout=DEADLINE_S
            ).config
        if "manifest" not in config.parameters:
            raise ModelError(f"Triton's model '{name}' is not from `hoopsight triton-repository`")
        self._name, self._max_batch = name, config.max_batch_size
        return {key: value.string_value for key, value in config.parameters.items()}

    @patiently
    def _infer(self, images: Image) -> dict[str, Floats]:
        tensor = InferInput(
            self.manifest.input.name, images.shape, np_to_triton_dtype(images.dtype)
        )
        tensor.set_data_from_numpy(images)
        with self._client() as client:
            result = client.infer(
                self._name,
                [tensor],
                priority=self._priority,
                client_timeout=DEADLINE_S,
                headers=self._headers | trace_headers(),
            )
        return {output.name: result.as_numpy(output.name) for output in self.manifest.outputs}

    @contextmanager
    def _client(self) -> Iterator[InferenceServerClient]:
        try:
            yield _connect(self._triton)
        except InferenceServerException as error:
            kind = UnavailableError if (error.status() or "").endswith(_PASSING) else ModelError
            raise kind(f"Triton at {self._triton.address}: {error.message()}") from None


@cache
def _connect(triton: Peer) -> InferenceServerClient:
    return InferenceServerClient(triton.target, creds=triton.credentials, channel_args=_OPTIONS)


atexit.register(_connect.cache_clear)  # a client cannot close once gRPC has been unloaded
