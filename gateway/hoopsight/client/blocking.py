"""The client for ordinary code: the asynchronous one, on an event loop of its own."""

import asyncio
import threading
from collections.abc import AsyncGenerator, Callable, Coroutine, Iterator
from functools import wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from hoopsight.client.asynchronous import AsyncClient

P = ParamSpec("P")
T = TypeVar("T")


def _blocking(
    method: Callable[Concatenate[AsyncClient, P], Coroutine[Any, Any, T]],
) -> Callable[Concatenate["Client", P], T]:
    @wraps(method)
    def call(client: "Client", /, *arguments: P.args, **options: P.kwargs) -> T:
        return client._run(method(client._client, *arguments, **options))

    return call


def _iterating(
    method: Callable[Concatenate[AsyncClient, P], AsyncGenerator[T, None]],
) -> Callable[Concatenate["Client", P], Iterator[T]]:
    @wraps(method)
    def iterate(client: "Client", /, *arguments: P.args, **options: P.kwargs) -> Iterator[T]:
        # If the caller leaves early, the event loop closes the generator.
        items = method(client._client, *arguments, **options)
        while (item := client._run(_following(items))) is not None:
            yield item

    return iterate


async def _following(items: AsyncGenerator[T, None]) -> T | None:
    return await anext(items, None)


class Client:
    """Has the arguments and methods of `AsyncClient`. Threads may share one."""

    def __init__(
        self,
        address: str | None = None,
        key: str | None = None,
        tls_ca: str | Path | None = None,
        patience_s: float = 20.0,
    ) -> None:
        self._client, self._loop = (
            AsyncClient(address, key, tls_ca, patience_s),
            asyncio.new_event_loop(),
        )
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._loop.is_closed():
            return
        self._run(self._client.close())
        self._run(_wind_up())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    submit = _blocking(AsyncClient.submit)
    job = _blocking(AsyncClient.job)
    wait = _blocking(AsyncClient.wait)
    jobs = _iterating(AsyncClient.jobs)
    cancel = _blocking(AsyncClient.cancel)
    retry = _blocking(AsyncClient.retry)
    delete = _blocking(AsyncClient.delete)
    download = _blocking(AsyncClient.download)
    download_file = _blocking(AsyncClient.download_file)
    rows = _blocking(AsyncClient.rows)
    correct = _blocking(AsyncClient.correct)
    corrections = _blocking(AsyncClient.corrections)
    view = _blocking(AsyncClient.view)
    prepare_video = _blocking(AsyncClient.prepare_video)
    live = _iterating(AsyncClient.live)
    add_camera = _blocking(AsyncClient.add_camera)
    subscribe = _iterating(AsyncClient.subscribe)
    stream = _blocking(AsyncClient.stream)
    streams = _iterating(AsyncClient.streams)
    stop_stream = _blocking(AsyncClient.stop_stream)
    delete_stream = _blocking(AsyncClient.delete_stream)
    add_rig = _blocking(AsyncClient.add_rig)
    rig = _blocking(AsyncClient.rig)
    rigs = _iterating(AsyncClient.rigs)
    subscribe_rig = _iterating(AsyncClient.subscribe_rig)
    stop_rig = _blocking(AsyncClient.stop_rig)
    delete_rig = _blocking(AsyncClient.delete_rig)

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result()
        finally:
            future.cancel()  # after Ctrl-C


async def _wind_up() -> None:
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)
    await asyncio.get_running_loop().shutdown_asyncgens()
