"""Runs servicers, with health, reflection and a graceful stop."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from hoopsight_core.errors import InputError
from hoopsight_core.rpc.channel import MAX_MESSAGE_BYTES
from hoopsight_core.rpc.guard import Authenticate, Guard

MAX_CALLS = 512
GRACE_S = 5.0
# Callers see new replicas only when they reconnect. Calls in progress carry on.
CONNECTION_AGE_MS = 30_000
_OPTIONS = [
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
    ("grpc.so_reuseport", 0),  # or two servers would share a port unnoticed
    ("grpc.max_connection_age_ms", CONNECTION_AGE_MS),
    ("grpc.keepalive_time_ms", 20_000),
    ("grpc.http2.min_ping_interval_without_data_ms", 1000),
    ("grpc.keepalive_permit_without_calls", 1),
]


@dataclass(frozen=True)
class Listener:
    host: str
    port: int
    certificate: Path | None = None
    private_key: Path | None = None

    def address(self, port: int | None = None) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{host}:{self.port if port is None else port}"


@contextmanager
def grpc_server(
    servicers: Sequence[object],
    listener: Listener,
    authenticate: Authenticate,
    by_method: Mapping[str, Authenticate] | None = None,
) -> Iterator[int]:
    """Yields the port. On leaving, health fails at once and calls get `GRACE_S` to finish."""
    server = grpc.server(
        ThreadPoolExecutor(MAX_CALLS, "grpc"),
        interceptors=[Guard(authenticate, by_method or {})],
        options=_OPTIONS,
        maximum_concurrent_rpcs=MAX_CALLS,
    )
    names, checks = [_register(servicer, server) for servicer in servicers], health.HealthServicer()
    for name in names:
        checks.set(name, health_pb2.HealthCheckResponse.SERVING)
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    reflection.enable_server_reflection([*names, health.SERVICE_NAME], server)
    port = _bind(server, listener)
    server.start()
    try:
        yield port
    finally:
        checks.enter_graceful_shutdown()
        server.stop(GRACE_S).wait()


def _register(servicer: object, server: grpc.Server) -> str:
    generated: Any = type(servicer).__base__
    getattr(sys.modules[generated.__module__], f"add_{generated.__name__}_to_server")(
        servicer, server
    )
    return f"hoopsight.v1.{generated.__name__.removesuffix('Servicer')}"


def _bind(server: grpc.Server, listener: Listener) -> int:
    try:
        if listener.certificate and listener.private_key:
            pair = listener.private_key.read_bytes(), listener.certificate.read_bytes()
            return server.add_secure_port(listener.address(), grpc.ssl_server_credentials([pair]))
        return server.add_insecure_port(listener.address())
    except RuntimeError:
        raise InputError(
            f"Cannot serve gRPC on {listener.address()}: the port is taken, or a TLS file is bad"
        ) from None
