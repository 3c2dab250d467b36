"""Everything that the gateway does, whichever protocol asks for it."""

import io
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from prometheus_client import Gauge

from hoopsight.resources import RowQuery, TableName
from hoopsight.server.background import every
from hoopsight.server.corrections.films import Films
from hoopsight.server.corrections.log import Corrections
from hoopsight.server.corrections.rows import corrected_page
from hoopsight.server.jobs.downloads import Downloads
from hoopsight.server.jobs.queue import Queue
from hoopsight.server.jobs.records import Jobs
from hoopsight.server.live.cameras import Cameras
from hoopsight.server.live.records import Streams
from hoopsight.server.live.subscriptions import Subscriptions
from hoopsight.server.rigs.adoption import RigSessions
from hoopsight.server.rigs.records import Rigs
from hoopsight.server.settings import ServerSettings
from hoopsight.server.store.database import Database, Row
from hoopsight.server.store.files import Files
from hoopsight.server.store.keys import Keys
from hoopsight.server.store.retention import expire, purge
from hoopsight.server.store.rows import read_page
from hoopsight.server.store.sessions import Sessions
from hoopsight.server.wearables.broker import Broker
from hoopsight.server.wearables.devices import Devices
from hoopsight.server.wearables.reports import Reports
from hoopsight_core.errors import LimitError, NotFoundError

WAITING = Gauge("hoopsight_waiting_tasks", "Tasks that no worker has taken")


class Gateway:
    def __init__(
        self, database: Database, files: Files, queue: Queue, settings: ServerSettings
    ) -> None:
        self._database, self._files, self._queue, self.settings = database, files, queue, settings
        self.keys, self.sessions = Keys(database), Sessions(database)
        self.jobs = Jobs(database, files, queue, settings)
        self.streams = Streams(database, settings)
        self.subscriptions = Subscriptions(database, self.streams)
        self.corrections = Corrections(database, files)
        self.films = Films(database, files, self.corrections)
        self._downloads = Downloads(files, self.corrections, self.films)
        self.devices = Devices(database)
        self.wearables = Reports(database, files, self.jobs, self.streams, self.corrections)
        self.rigs = Rigs(database, settings)
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def authenticate(self, key: str) -> str:
        """The key's team, if it is within its rate."""
        return self._within_rate("team", self.keys.team_of(key))

    def authenticate_session(self, token: str) -> str:
        return self._within_rate("team", self.sessions.team_of(token))

    def authenticate_device(self, token: str) -> str:
        """The token's device, if it is within its rate."""
        return self._within_rate("device", self.devices.id_of(token))

    def check_health(self) -> None:
        self._database.run("SELECT 1")

    def rows(self, team: str, id: str, table: TableName, query: RowQuery) -> tuple[list[Row], str]:
        """A page of a job's, a stream's or a rig's table, and the next page's token."""
        try:
            source = (self.rigs.find(team, id) or self.streams.get(team, id)).id
        except NotFoundError:
            source = (job := self.jobs.finished(team, id))["id"]
            if game := self.corrections.corrected(job):
                return corrected_page(self._database, job, game, table, query)
        with self._database.connection() as connection:
            return read_page(connection, source, table, query)

    def download(self, team: str, id: str, name: str) -> io.RawIOBase | IO[bytes]:
        return self._downloads.open(self.jobs.finished(team, id), name)

    @contextmanager
    def chores(self) -> Iterator[None]:
        """Each is safe to run on several gateways at once."""
        with ExitStack() as running:
            cameras = running.enter_context(Cameras(self._database, self.settings))
            rigs = running.enter_context(RigSessions(self._database, self.settings))
            for interval_s, chore in (
                (0.25, rigs.adopt),
                (0.25, cameras.adopt),
                (1, self._offer_tasks),
                (1, self._tidy),
                (60, self.streams.stop_abandoned),
            ):
                running.enter_context(every(interval_s, chore))
            running.enter_context(self.films.making())
            if self.settings.mqtt_url:
                running.enter_context(Broker(self._database, self.devices, self.settings).running())
            yield

    def _within_rate(self, kind: str, caller: str) -> str:
        rate = self.settings.max_requests_per_s
        if not self._limiter.hit(RateLimitItemPerSecond(rate), kind, caller):
            raise LimitError(f"A {kind} may make {rate} requests a second")
        return caller

    def _offer_tasks(self) -> None:
        WAITING.set(self._database.run("SELECT count(*) FROM waiting_tasks")[0]["count"])
        self._queue.offer()

    def _tidy(self) -> None:
        if self.settings.retention_days:
            expire(self._database, self.settings.retention_days)
        purge(self._database, self._files)
