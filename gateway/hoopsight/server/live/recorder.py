"""Stores a live stream's results and its checkpoint together, under its lease."""

import threading
from collections import deque
from dataclasses import dataclass
from datetime import timedelta

from hoopsight.pipeline import Checkpoint
from hoopsight.server.store.database import Connection, Database, Row, run
from hoopsight.server.store.rows import copy_frames
from hoopsight_core.errors import UnavailableError
from hoopsight_core.rpc.calls import patiently

MAX_UNSAVED_BATCHES = 400  # about two minutes of a database outage
_HELD = "id = %(id)s AND lease = %(lease)s AND state <> 'stopped'"


@dataclass(frozen=True)
class Take:
    """From `since_s` on, a stream's frames have had this size and one unbroken clock."""

    width: int
    height: int
    since_s: float


@dataclass(frozen=True)
class _Batch:
    results: list[Row]
    checkpoint: Checkpoint
    take: Take


class Recorder:
    """`add` never waits for the database. `save` is called from another thread."""

    def __init__(self, database: Database, stream: Row, lease_s: float) -> None:
        self._database, self._lease = database, timedelta(seconds=lease_s)
        self._stream = {"id": stream["id"], "lease": stream["lease"]}
        self._open: list[Row] = []
        self._batches, self._saving = deque[_Batch](), threading.Lock()
        self.state, self.error, self.lost = "waiting", stream["error"], False

    def add(self, result: Row, checkpoint: Checkpoint | None, take: Take) -> None:
        if len(self._batches) >= MAX_UNSAVED_BATCHES:
            raise UnavailableError("The database has been unavailable for too long")
        self._open.append(result)
        if checkpoint:
            self._batches.append(_Batch(self._open, checkpoint, take))
            self._open = []

    @property
    def unsaved(self) -> bool:
        return bool(self._batches)

    def save(self, leaving: bool = False) -> None:
        with self._saving:
            batches = list(self._batches.copy())
            with self._database.transaction() as connection:
                held = run(
                    connection,
                    f"""UPDATE streams SET leased_until = now() + %(length)s, state = %(state)s,
                    error = %(error)s WHERE {_HELD} RETURNING frames""",
                    length=timedelta() if leaving else self._lease,
                    state=self.state,
                    error=self.error,
                    **self._stream,
                )
                self.lost = not held
                # A commit whose answer was lost has stored some of these already.
                if new := [
                    b for b in batches if held and b.results[0]["frame"] >= held[0]["frames"]
                ]:
                    self._store(connection, new)
            for _ in batches:
                self._batches.popleft()

    @patiently
    def leave(self, state: str) -> None:
        self.state = state
        self.save(leaving=True)

    def _store(self, connection: Connection, batches: list[_Batch]) -> None:
        source, results = self._stream["id"], [r for batch in batches for r in batch.results]
        copy_frames(connection, source, results)
        run(
            connection,
            """UPDATE streams SET frames = %(frame)s + 1, dropped_frames = %(dropped_frames)s,
            time_s = %(time_s)s, tracker = %(tracker)s, judge = %(judge)s, width = %(width)s,
            height = %(height)s, since_s = %(since_s)s WHERE id = %(id)s""",
            **results[-1] | vars(batches[-1].checkpoint) | vars(batches[-1].take) | self._stream,
        )
