"""Follows a stream or a rig through the database, so that any gateway can serve any subscriber."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol
from uuid import UUID

from hoopsight.resources import LiveRig, Stream
from hoopsight.server.store.database import Connection, Database, Row
from hoopsight.server.store.rows import read_frames
from hoopsight_core.errors import LimitError, UnavailableError

POLL_S = 0.08
FRAMES_PER_POLL = 60
MAX_SUBSCRIBERS = 64  # for each team, on each gateway
Reader = Callable[[Connection, UUID, int, int], list[Row]]


class Streams(Protocol):
    def get(self, team: str, id: str | UUID) -> Stream | LiveRig: ...


class Subscription:
    def __init__(
        self,
        database: Database,
        streams: Streams,
        read: Reader,
        team: str,
        id: str,
        after_frame: int | None,
    ) -> None:
        self._database, self._streams, self._read, self._team = database, streams, read, team
        stream = streams.get(team, id)
        self._id = stream.id
        self._after_frame = stream.frames - 1 if after_frame is None else after_frame

    def poll(self) -> list[Row] | None:
        """The next results, or None once the stream has stopped and all have been given."""
        try:
            stream = self._streams.get(self._team, self._id)
            results = []
            if stream.frames - 1 > self._after_frame:
                with self._database.connection() as connection:
                    results = self._read(connection, self._id, self._after_frame, FRAMES_PER_POLL)
        except UnavailableError:
            return []
        if results:
            self._after_frame = results[-1]["frame"]
        return None if not results and stream.state == "stopped" else results


class Subscriptions:
    def __init__(self, database: Database, streams: Streams, read: Reader = read_frames) -> None:
        self._database, self._streams, self._read = database, streams, read
        self._open, self._counting = Counter[str](), threading.Lock()

    @contextmanager
    def open(self, team: str, id: str, after_frame: int | None) -> Iterator[Subscription]:
        with self._counting:
            if self._open[team] >= MAX_SUBSCRIBERS:
                raise LimitError(f"A team may have {MAX_SUBSCRIBERS} subscribers at once")
            self._open[team] += 1
        try:
            yield Subscription(self._database, self._streams, self._read, team, id, after_frame)
        finally:
            with self._counting:
                self._open[team] -= 1
