"""Where a gRPC server is, and how to connect to it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import grpc

MAX_MESSAGE_BYTES = 64 << 20
CHANNEL_OPTIONS = [
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
    ("grpc.lb_policy_name", "round_robin"),
    # The default wait before calling a lost server again grows to two minutes.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 500),
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    # A stream has no deadline, so pings are what notices a server that hangs.
    ("grpc.keepalive_time_ms", 5000),
    ("grpc.keepalive_timeout_ms", 10_000),
    ("grpc.http2.ping_timeout_ms", 10_000),
    ("grpc.http2.max_pings_without_data", 0),
]


@dataclass(frozen=True)
class Peer:
    """`address` is `host:port`, or `grpcs://host:port` for TLS. `authority` is a private CA."""

    address: str
    key: str = field(default="", repr=False)
    authority: Path | None = None

    @property
    def target(self) -> str:
        return self.address.removeprefix("grpcs://").removeprefix("grpc://")

    @property
    def credentials(self) -> grpc.ChannelCredentials | None:
        if not self.address.startswith("grpcs://"):
            return None
        return grpc.ssl_channel_credentials(self.authority.read_bytes() if self.authority else None)

    @property
    def metadata(self) -> tuple[tuple[str, str], ...]:
        return (("authorization", f"Bearer {self.key}"),)

    def channel(self, api: Any = grpc) -> Any:
        """`api` is `grpc` or `grpc.aio`."""
        if credentials := self.credentials:
            return api.secure_channel(self.target, credentials, CHANNEL_OPTIONS)
        return api.insecure_channel(self.target, CHANNEL_OPTIONS)
