"""Sends frames and receives their results, and resumes the stream after an outage."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, AsyncIterable, Iterable
from contextlib import aclosing, suppress
from math import inf
from typing import Any

import grpc

from hoopsight.client.connection import Connection
from hoopsight.client.results import LiveResult
from hoopsight.messages import to_message
from hoopsight.resources import NewStream
from hoopsight_core.images import encode_jpeg
from hoopsight_core.types import Image
from hoopsight_core.v1 import streams_pb2 as pb

TimedPicture = tuple[float, Image | bytes]  # seconds, and RGB pixels or a JPEG
Frames = Iterable[TimedPicture] | AsyncIterable[TimedPicture]
KEPT_S = 15.0  # of frames, to send again


async def analyse(
    connection: Connection, frames: Frames, new: NewStream
) -> AsyncGenerator[LiveResult, None]:
    outbox, patience = _Outbox(frames), connection.patience()
    stream_id, last_frame, last_s = "", -1, -inf
    while True:
        async with patience.attempt():
            call = connection.streams.Analyze(metadata=connection.metadata)
            sending = None
            try:
                with suppress(asyncio.InvalidStateError, grpc.RpcError):  # the read says why
                    await call.write(to_message(pb.AnalyzeRequest, new, resume_id=stream_id))
                stream = (await call.read()).stream
                stream_id, stored_s = stream.id, stream.time_s if stream.frames else -inf
                sending = asyncio.create_task(outbox.send(call, stored_s))
                if stored_s > last_s:  # results that were stored, but lost on their way here
                    async with aclosing(subscribe(connection, stream_id, last_frame)) as missed:
                        async for result in missed:
                            if result.time_s > last_s:
                                last_frame, last_s = result.index, result.time_s
                                yield result
                            if result.time_s >= stored_s:
                                break
                while (response := await call.read()) is not grpc.aio.EOF:
                    patience.reset()
                    if response.result.time_s > last_s:
                        last_frame, last_s = response.result.frame, response.result.time_s
                        yield LiveResult.of(stream_id, response.result)
                await sending
                return
            finally:
                call.cancel()
                if sending:
                    sending.cancel()


async def subscribe(
    connection: Connection, id: str, after_frame: int | None
) -> AsyncGenerator[LiveResult, None]:
    request = pb.SubscribeRequest(id=id, after_frame=after_frame)
    async with aclosing(following(connection, connection.streams.Subscribe, request)) as results:
        async for result in results:
            yield LiveResult.of(id, result)


async def following(connection: Connection, method: Any, request: Any) -> AsyncGenerator[Any, None]:
    """A subscription's results, which go on from the last one after an outage."""
    patience = connection.patience()
    while True:
        async with patience.attempt():
            call = method(request, metadata=connection.metadata)
            try:
                async for response in call:
                    patience.reset()
                    request.after_frame = response.result.frame
                    yield response.result
                return
            finally:
                call.cancel()


class _Outbox:
    """The caller's frames, with the latest kept in case the gateway loses them."""

    def __init__(self, frames: Frames) -> None:
        self._frames = aiter(frames) if isinstance(frames, AsyncIterable) else iter(frames)
        self._kept = deque[pb.AnalyzeRequest]()
        self._next: asyncio.Task[pb.AnalyzeRequest | None] | None = None

    async def send(self, call: Any, after_s: float) -> None:
        """If the caller's frames raise, the stream ends in order and the error is raised then."""
        with suppress(asyncio.InvalidStateError, grpc.RpcError):
            try:
                for request in [kept for kept in self._kept if kept.time_s > after_s]:
                    await call.write(request)
                while new := await self._take():
                    await call.write(new)
            except Exception:
                await call.done_writing()
                raise
            await call.done_writing()

    async def _take(self) -> pb.AnalyzeRequest | None:
        # A broken call must not cancel the caller's generator, nor lose the frame that it gives.
        self._next = self._next or asyncio.create_task(self._read())
        request, self._next = await asyncio.shield(self._next), None
        if request:
            self._kept.append(request)
            while request.time_s - self._kept[0].time_s > KEPT_S:
                self._kept.popleft()
        return request

    async def _read(self) -> pb.AnalyzeRequest | None:
        if isinstance(self._frames, AsyncIterable):
            frame = await anext(self._frames, None)
        else:
            frame = await asyncio.to_thread(next, self._frames, None)
        if frame is None:
            return None
        time_s, picture = frame
        jpeg = (
            picture if isinstance(picture, bytes) else await asyncio.to_thread(encode_jpeg, picture)
        )
        return pb.AnalyzeRequest(jpeg=jpeg, time_s=time_s)
