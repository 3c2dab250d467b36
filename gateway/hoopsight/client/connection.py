"""One channel to the gateway, which rides out its restarts."""

import asyncio
import time
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from functools import cached_property
from typing import Any

import grpc

from hoopsight_core.errors import UnavailableError
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.rpc.status import error_of
from hoopsight_core.v1.corrections_pb2_grpc import CorrectionServiceStub
from hoopsight_core.v1.jobs_pb2_grpc import JobServiceStub
from hoopsight_core.v1.results_pb2_grpc import ResultServiceStub
from hoopsight_core.v1.streams_pb2_grpc import StreamServiceStub

DEADLINE_S = 60
PAUSE_S = 0.2


class Patience:
    """Lets a loop try again during an outage, until that has lasted `patience_s`."""

    def __init__(self, patience_s: float) -> None:
        self._patience_s, self._deadline = patience_s, 0.0

    def reset(self) -> None:
        self._deadline = 0.0

    @asynccontextmanager
    async def attempt(self) -> AsyncIterator[None]:
        try:
            yield
        except grpc.RpcError as failure:
            self._deadline = self._deadline or time.monotonic() + self._patience_s
            error = error_of(failure)
            if not isinstance(error, UnavailableError) or time.monotonic() >= self._deadline:
                raise error from None
            await asyncio.sleep(PAUSE_S)


class Connection:
    def __init__(self, peer: Peer, patience_s: float) -> None:
        self.metadata, self._peer, self._patience_s = peer.metadata, peer, patience_s

    @cached_property
    def channel(self) -> grpc.aio.Channel:
        """Opened at first use, as it belongs to the event loop that is running."""
        return self._peer.channel(grpc.aio)

    @cached_property
    def jobs(self) -> Any:
        return JobServiceStub(self.channel)

    @cached_property
    def streams(self) -> Any:
        return StreamServiceStub(self.channel)

    @cached_property
    def results(self) -> Any:
        return ResultServiceStub(self.channel)

    @cached_property
    def corrections(self) -> Any:
        return CorrectionServiceStub(self.channel)

    def patience(self) -> Patience:
        return Patience(self._patience_s)

    async def call(self, method: Any, request: Any, repeat: bool = True) -> Any:
        patience = Patience(self._patience_s if repeat else 0)
        while True:
            async with patience.attempt():
                return await method(request, metadata=self.metadata, timeout=DEADLINE_S)

    async def pages(self, method: Any, request: Any) -> AsyncGenerator[Any, None]:
        while True:
            yield (page := await self.call(method, request))
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token
