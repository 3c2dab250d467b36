"""Runs a step on several frames at once, without changing their order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextvars import copy_context

from hoopsight.pipeline.work import Work

MAX_PIXELS_AHEAD = 17_000_000


def overlap(
    step: Callable[[Work], None], stream: Iterable[Work], pool: Executor, ahead: int, ahead_s: float
) -> Iterator[Work]:
    pending: deque[tuple[Future[None], Work]] = deque()

    def oldest() -> Work:
        future, work = pending.popleft()
        future.result()
        return work

    for work in stream:
        pending.append((pool.submit(copy_context().run, step, work), work))
        pixels = work.frame.geometry.width * work.frame.geometry.height
        # The queue starts short, so that the first result does not wait behind later work.
        depth = min(ahead, MAX_PIXELS_AHEAD // pixels, work.frame.index)
        while pending and (
            len(pending) > depth
            or work.real_s - pending[0][1].real_s > ahead_s
            or pending[0][0].done()
        ):
            yield oldest()
    while pending:
        yield oldest()
