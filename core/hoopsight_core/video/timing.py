"""Turns the timestamps of real files into times that start at 0 and always rise."""

import heapq
from collections import deque
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

# Some muxers stamp frames in decoding order, which differs from showing order by this much at most.
REORDER_DEPTH = 5
# A larger step back is a new clock: joined recordings, a counter that wrapped, a camera restart.
CLOCK_RESET_S = 1.0


def playback_times(
    stamped: Iterable[tuple[float | None, T]], frame_s: float, origin: float | None = None
) -> Iterator[tuple[float, T]]:
    """Keeps the order of the frames. `frame_s` stands in for a missing or repeated stamp.

    Time counts from the first frame, or from the stamp `origin` of a video that is joined midway.
    """
    offset, last = 0.0, -frame_s
    for stamp, new_clock, frame in _sorted_stamps(stamped, frame_s):
        if new_clock:
            offset, origin = last + frame_s - stamp if origin is None else -origin, None
        time_s = round(stamp + offset, 6)
        last = time_s if time_s > last else last + frame_s / 2
        yield last + 0.0, frame


def _sorted_stamps(
    stamped: Iterable[tuple[float | None, T]], frame_s: float
) -> Iterator[tuple[float, bool, T]]:
    stamps: list[float] = []
    waiting: deque[tuple[bool, T]] = deque()
    previous: float | None = None

    def release(keep: int) -> Iterator[tuple[float, bool, T]]:
        while len(waiting) > keep:
            yield heapq.heappop(stamps), *waiting.popleft()

    for stamp, frame in stamped:
        if stamp is None:
            stamp = 0.0 if previous is None else previous + frame_s
        reach_s = max(CLOCK_RESET_S, REORDER_DEPTH * frame_s)
        new_clock = previous is None or stamp < previous - reach_s
        if new_clock:
            yield from release(0)
        heapq.heappush(stamps, stamp)
        waiting.append((new_clock, frame))
        previous = stamp
        yield from release(REORDER_DEPTH)
    yield from release(0)
