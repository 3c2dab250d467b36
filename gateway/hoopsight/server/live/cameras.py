"""Reads the cameras that no other gateway is reading."""

import logging
import threading
import time
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Self

import av

from hoopsight.server.background import STOP_S
from hoopsight.server.live.addresses import allowed_camera
from hoopsight.server.live.session import Session
from hoopsight.server.settings import ServerSettings
from hoopsight.server.store.database import Database
from hoopsight_core.errors import ConflictError, HoopsightError, UnavailableError
from hoopsight_core.video.frame import Frame, Geometry, check_size
from hoopsight_core.video.reader import Video

MAX_REDIAL_S = 4.0
# One at a time, so that several gateways share them.
_CLAIM = """
UPDATE streams SET lease = gen_random_uuid(), leased_until = now() + %(length)s
WHERE id = (
    SELECT id FROM streams WHERE address IS NOT NULL AND state <> 'stopped'
    AND leased_until <= now() AND id <> ALL(%(ours)s) ORDER BY leased_until
    LIMIT 1 FOR UPDATE SKIP LOCKED)
RETURNING *"""
_log = logging.getLogger(__name__)


class Cameras:
    def __init__(self, database: Database, settings: ServerSettings) -> None:
        self._database, self._settings = database, settings
        self._running: dict[Session, threading.Thread] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for session in self._running:
            session.close(UnavailableError("The gateway is stopping"))
        for thread in self._running.values():
            thread.join(STOP_S)

    def adopt(self) -> None:
        self._running = {s: thread for s, thread in self._running.items() if thread.is_alive()}
        ours = [session.stream["id"] for session in self._running]
        length = timedelta(seconds=self._settings.stream_lease_s)
        for stream in self._database.run(_CLAIM, length=length, ours=ours):
            session = Session(self._database, self._settings, stream)
            self._running[session] = threading.Thread(target=_analyse, args=[session], daemon=True)
            self._running[session].start()
            threading.Thread(target=self._keep_reading, args=[session], daemon=True).start()

    def _keep_reading(self, session: Session) -> None:
        pause_s = 0.25
        while not session.closed:
            try:
                self._read(session)
                cause, pause_s = "The camera dropped out", 0.25
            except HoopsightError as error:
                cause, pause_s = str(error), min(2 * pause_s, MAX_REDIAL_S)
            session.recorder.state, session.recorder.error = "waiting", cause
            time.sleep(pause_s)

    def _read(self, session: Session) -> None:
        settings, stream = self._settings, session.stream
        address = allowed_camera(stream["address"], settings.allowed_cameras)
        with Video(address.whole, timeout_s=settings.stream_timeout_s, patience_s=0) as video:
            check_size(
                address.shown, video.geometry.width, video.geometry.height, settings.max_pixels
            )
            age_s = (datetime.now(UTC) - stream["created_at"]).total_seconds()
            start_s = session.timed_from_s = max(age_s, session.last_s + 0.001)
            for frame in video:
                if session.closed:
                    return
                session.put(start_s + frame.time_s, partial(_decoded, frame))


def _decoded(frame: Frame) -> tuple[Geometry, av.VideoFrame]:
    return frame.geometry, frame.picture


def _analyse(session: Session) -> None:
    """A camera whose session fails is adopted again, from its last checkpoint."""
    try:
        with suppress(ConflictError):
            deque(session.results(), maxlen=0)
    except HoopsightError as error:
        _log.warning("Camera %s: %s", session.stream["id"], error)
        time.sleep(MAX_REDIAL_S)
