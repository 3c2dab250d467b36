"""Fuses the rigs that no other gateway is fusing."""

import logging
import threading
from datetime import timedelta
from typing import Self
from uuid import UUID

from hoopsight.server.background import STOP_S
from hoopsight.server.rigs.session import RigSession
from hoopsight.server.settings import ServerSettings
from hoopsight.server.store.database import Database, Row
from hoopsight_core.errors import HoopsightError

_CLAIM = """
UPDATE rigs SET lease = gen_random_uuid(), leased_until = now() + %(length)s
WHERE id = (
    SELECT id FROM rigs WHERE state <> 'stopped' AND leased_until <= now() AND id <> ALL(%(ours)s)
    ORDER BY leased_until LIMIT 1 FOR UPDATE SKIP LOCKED)
RETURNING *"""
_log = logging.getLogger(__name__)


class RigSessions:
    def __init__(self, database: Database, settings: ServerSettings) -> None:
        self._database, self._settings, self._stopping = database, settings, threading.Event()
        self._running: dict[UUID, threading.Thread] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        for thread in self._running.values():
            thread.join(STOP_S)

    def adopt(self) -> None:
        self._running = {id: thread for id, thread in self._running.items() if thread.is_alive()}
        length = timedelta(seconds=self._settings.stream_lease_s)
        for rig in self._database.run(_CLAIM, length=length, ours=list(self._running)):
            self._running[rig["id"]] = threading.Thread(target=self._fuse, args=[rig], daemon=True)
            self._running[rig["id"]].start()

    def _fuse(self, rig: Row) -> None:
        try:
            RigSession(self._database, self._settings, rig).run(self._stopping)
        except HoopsightError as error:
            _log.warning("Rig %s: %s", rig["id"], error)
        except Exception:
            _log.exception("Rig %s", rig["id"])
