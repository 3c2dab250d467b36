"""One process's spell of fusing a rig, from where the last one left off.

The input is stored already, and each result is stored with the state that follows it. So whatever
fails, a session just ends, and the next one goes on from there.
"""

import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta
from math import inf
from uuid import UUID

from psycopg.types.json import Jsonb

from hoopsight.resources import NewRig, RigMember
from hoopsight.server.rigs.checking import WINDOW_S, Setup, check
from hoopsight.server.rigs.feeds import Feed, read_feeds
from hoopsight.server.rigs.results import store_moments
from hoopsight.server.settings import ServerSettings
from hoopsight.server.stages import served_stages
from hoopsight.server.store.database import Database, Row, run
from hoopsight.settings import Quality
from hoopsight_core.errors import InputError
from hoopsight_fusion import Fused, Fusion, View

POLL_S, RENEW_S = 0.08, 0.5
FRAMES_PER_POLL, MAX_BEHIND_S = 30, 30.0
RECHECK_S, MIN_RETRY_S, CHECKING_SHARE = 30.0, 1.0, 0.2  # the last is of one core
UNSEEN = "Two streams must show a person for a second, so that the calibration can be checked"
_HELD = "id = %(id)s AND lease = %(lease)s AND state <> 'stopped'"


class RigSession:
    """`rig` is its leased record."""

    def __init__(self, database: Database, settings: ServerSettings, rig: Row) -> None:
        self._database, self._settings, self._rig = database, settings, rig
        self._request = NewRig(**rig["request"])
        self._ids = [UUID(member["stream_id"]) for member in rig["members"]]
        self._setup = Setup(**rig["setup"]) if rig["setup"] else None
        self._cursors: list[int] = rig["cursors"] or [-1] * len(self._ids)
        self._frames, self._error = rig["frames"], rig["error"]
        self._fusion: Fusion | None = None
        self._stage, self._checker = ExitStack(), ThreadPoolExecutor(1, "rig")
        self._checking: Future[Setup | None] | None = None
        self._checked: list[Feed] = []
        self._checked_at, self._retry_s, self._saved_at = -inf, MIN_RETRY_S, -inf

    def run(self, stopping: threading.Event) -> None:
        """Until every stream has stopped, the lease is lost, or the gateway stops."""
        with self._stage, self._checker:
            if self._setup:
                self._open(self._setup, self._rig["fusion"])
            while not stopping.is_set():
                with self._database.connection() as connection:
                    feeds = read_feeds(connection, self._ids)
                before = self._setup
                moments, views = self._verify(feeds), self._next_views(feeds)
                stopped = all(feed.stopped for feed in feeds)
                ended = stopped and not (views or self._checking or self._doubtful(feeds))
                if self._fusion:
                    moments += [moment for view in views for moment in self._fusion.update(view)]
                    moments += self._fusion.finish() if ended else []
                if not self._save(feeds, moments, self._setup is not before, ended) or ended:
                    return
                stopping.wait(0 if views else POLL_S)
            self._database.run(f"UPDATE rigs SET leased_until = now() WHERE {_HELD}", **self._rig)

    def _open(self, setup: Setup, snapshot: bytes | None) -> None:
        self._stage.close()
        stages = served_stages(self._settings, Quality.FAST, live=True)
        rig = setup.rig(self._request.patience_s)
        self._setup, self._fusion = setup, self._stage.enter_context(stages.new_fusion(rig))
        if snapshot:
            self._fusion.restore(snapshot)

    def _trusted(self, feeds: list[Feed]) -> dict[int, float]:
        """The offsets of the streams whose frames may be fused."""
        placings = enumerate(self._setup.placings if self._setup else ())
        return {i: each.offset_s or 0.0 for i, each in placings if each.holds(feeds[i])}

    def _doubtful(self, feeds: list[Feed]) -> bool:
        """Whether a stream that is not trusted has frames that no check has seen."""
        trusted, checked = self._trusted(feeds), [feed.frames for feed in self._checked]
        return any(
            index not in trusted and feed.frames > (checked[index] if checked else 0)
            for index, feed in enumerate(feeds)
        )

    def _verify(self, feeds: list[Feed]) -> list[Fused]:
        """A check takes a while, so it runs beside the fusion. Returns what the old setup owed."""
        if not self._checking:
            pause_s = self._retry_s if self._doubtful(feeds) else RECHECK_S
            if time.monotonic() - self._checked_at >= pause_s and feeds != self._checked:
                self._checked, self._checking = feeds, self._checker.submit(self._check, feeds)
            return []
        if not self._checking.done():
            return []
        outcome, self._checking, self._checked_at = self._checking, None, time.monotonic()
        try:
            setup = outcome.result()
        except InputError as error:
            self._setup, self._error = self._setup and self._setup.distrusted(), str(error)
            return []
        if not setup:
            return []
        # The stage holds rays, which mean something else if their cameras are elsewhere.
        moved = self._setup and self._setup.differs(setup)
        owed = self._fusion.finish() if self._fusion and moved else []
        known, self._error = self._trusted(self._checked), None
        self._open(setup, self._fusion.snapshot() if self._fusion else None)
        with self._database.connection() as connection:
            for index in self._trusted(self._checked).keys() - known.keys():
                vouched = self._checked[index].frame_before(connection, WINDOW_S)
                self._cursors[index] = max(self._cursors[index], vouched)
        return owed

    def _check(self, feeds: list[Feed]) -> Setup | None:
        started = time.thread_time()
        try:
            return check(self._database, self._request, feeds, self._setup)
        finally:
            pause_s = (time.thread_time() - started) / CHECKING_SHARE
            self._retry_s = min(max(MIN_RETRY_S, pause_s), RECHECK_S)

    def _next_views(self, feeds: list[Feed]) -> list[View]:
        """In order of time. No stream is waited for here, but none overtakes what is stored."""
        waiting, until_s = list[tuple[int, View]](), inf
        with self._database.connection() as connection:
            for index, offset_s in self._trusted(feeds).items():
                feed, cursor = feeds[index], self._cursors[index]
                if feed.frames - cursor > FRAMES_PER_POLL:
                    cursor = max(cursor, feed.frame_before(connection, MAX_BEHIND_S))
                views = feed.views(connection, cursor, FRAMES_PER_POLL)
                for frame, view in views.items():
                    waiting.append(
                        (frame, replace(view, camera=index, time_s=view.time_s + offset_s))
                    )
                if views and max(views) < feed.frames - 1:
                    until_s = min(until_s, waiting[-1][1].time_s)
        due = [(frame, view) for frame, view in waiting if view.time_s <= until_s]
        for frame, view in due:
            self._cursors[view.camera] = frame
        return sorted((view for _, view in due), key=lambda view: view.time_s)

    def _members(self, feeds: list[Feed]) -> list[RigMember]:
        trusted, members = self._trusted(feeds), [RigMember(stream_id=id) for id in self._ids]
        ends_s = {index: feeds[index].time_s + offset_s for index, offset_s in trusted.items()}
        for index, placing in enumerate(self._setup.placings if self._setup else ()):
            if index in trusted:
                late = ends_s[index] < max(ends_s.values()) - self._request.patience_s
                member = members[index]
                member.state = "late" if late else "fused"
                member.camera, member.offset_s = placing.camera["name"], placing.offset_s
        return members

    def _save(self, feeds: list[Feed], moments: list[Fused], changed: bool, ended: bool) -> bool:
        """Whether this session still holds the rig."""
        if not (moments or changed or ended) and time.monotonic() - self._saved_at < RENEW_S:
            return True
        self._saved_at, live = time.monotonic(), bool(self._trusted(feeds))
        snapshot = self._fusion.snapshot() if self._fusion and (moments or changed) else None
        values = self._rig | {
            "length": timedelta(seconds=0 if ended else self._settings.stream_lease_s),
            "state": "stopped" if ended else "live" if live else "waiting",
            "error": None if live else self._error or UNSEEN,
            "warnings": self._setup.notes if self._setup and live else [],
            "members": Jsonb([each.model_dump(mode="json") for each in self._members(feeds)]),
        }
        with self._database.transaction() as connection:
            if not run(
                connection,
                f"""UPDATE rigs SET leased_until = now() + %(length)s, state = %(state)s,
                error = %(error)s, warnings = %(warnings)s, members = %(members)s
                WHERE {_HELD} RETURNING id""",
                **values,
            ):
                return False
            if snapshot and self._setup:
                store_moments(connection, self._rig["id"], self._frames, moments)
                self._frames += len(moments)
                run(
                    connection,
                    """UPDATE rigs SET frames = %(frames)s, time_s = coalesce(%(time_s)s, time_s),
                    setup = %(setup)s, cursors = %(cursors)s, fusion = %(fusion)s
                    WHERE id = %(id)s""",
                    id=self._rig["id"],
                    frames=self._frames,
                    time_s=float(moments[-1].time_s) if moments else None,
                    setup=Jsonb(self._setup.model_dump()),
                    cursors=self._cursors,
                    fusion=None if ended else snapshot,
                )
        return True
