"""The frames that wait for a live pipeline, and which of them are dropped."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf

import av

from hoopsight_core.video.frame import Geometry

FRESH_S, MAX_FRESH_FRAMES = 0.35, 48
# After a stall, such as a restart of the tracker, the pipeline catches up in steps that are short
# enough to follow a player. Leaping to the newest frame would lose every track.
STEP_S, MAX_STALL_S = 0.2, 15.0


@dataclass(frozen=True)
class Arrival:
    """`decode` is called only for a frame that is not dropped."""

    index: int
    time_s: float
    decode: Callable[[], tuple[Geometry, av.VideoFrame]]
    timed_from_s: float = -inf  # when the stream's clock was last set
    clock_s: float = field(default_factory=time.monotonic)


class Backlog:
    """Drops nothing while the pipeline keeps up, and never lets it fall ever further behind."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._fresh, self._stale = deque[Arrival](), deque[Arrival]()
        self._changed, self._closed = threading.Condition(), False
        self._clock, self._busy_s, self._taken_at = clock, deque([0.0] * 2, 12), clock()
        self._last_s = -inf

    def put(self, arrival: Arrival) -> None:
        with self._changed:
            fresh, stale = self._fresh, self._stale
            fresh.append(arrival)
            while arrival.time_s - fresh[0].time_s > FRESH_S or len(fresh) > MAX_FRESH_FRAMES:
                old = fresh.popleft()
                if old.time_s - (stale[-1].time_s if stale else self._last_s) >= STEP_S:
                    stale.append(old)
            while stale and arrival.time_s - stale[0].time_s > MAX_STALL_S:
                stale.popleft()
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()

    def wait(self, timeout_s: float | None = None) -> bool:
        """Whether a frame is there to take, before the time is up or the backlog is closed."""
        with self._changed:
            started = self._clock()
            self._changed.wait_for(lambda: self._fresh or self._closed, timeout_s)
            self._taken_at += self._clock() - started
            return bool(self._fresh)

    def take(self) -> Arrival:
        with self._changed:
            self._busy_s.append(self._clock() - self._taken_at)
            self._taken_at = self._clock()
            # A stride of twice the usual time for a frame gains on the camera at any load.
            usual_s = (sum(self._busy_s) - max(self._busy_s)) / (len(self._busy_s) - 1)
            behind, reach_s = bool(self._stale), self._last_s + 2 * usual_s
            taken = (self._stale or self._fresh).popleft()
            while behind and (rest := self._stale or self._fresh) and rest[0].time_s <= reach_s:
                taken = rest.popleft()
            self._last_s = taken.time_s
            return taken
