"""Calls from a remote stage to its service: with a deadline, a trace and patience."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import grpc
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_random_exponential

from hoopsight_core.errors import LimitError, ModelError, UnavailableError
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.rpc.status import error_of
from hoopsight_core.rpc.telemetry import trace_headers

DEADLINE_S = 30.0
PATIENCE_S = 20.0  # long enough for a restart

patiently = retry(
    retry=retry_if_exception_type(UnavailableError),
    wait=wait_random_exponential(0.05, 0.3),
    stop=stop_after_delay(PATIENCE_S),
    reraise=True,
)


def metadata(peer: Peer) -> tuple[tuple[str, str], ...]:
    return *peer.metadata, *trace_headers().items()


@contextmanager
def calling(peer: Peer) -> Iterator[None]:
    """Whatever a service refuses, the fault is the platform's and not the video's."""
    try:
        yield
    except grpc.RpcError as failure:
        error = error_of(failure)
        passing = isinstance(error, UnavailableError | LimitError)
        raise (UnavailableError if passing else ModelError)(f"{peer.address}: {error}") from None


@patiently
def call(peer: Peer, method: Any, request: Any) -> Any:
    """For a method that is safe to repeat."""
    with calling(peer):
        return method(request, timeout=DEADLINE_S, metadata=metadata(peer))
