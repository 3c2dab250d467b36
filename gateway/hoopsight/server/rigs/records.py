"""What clients do with rigs."""

from contextlib import suppress
from uuid import UUID

from psycopg.types.json import Jsonb

from hoopsight.resources import LiveRig, NewRig, Paging, RigPage
from hoopsight.server.live.records import Streams
from hoopsight.server.live.subscriptions import Subscriptions
from hoopsight.server.rigs.checking import calibration_of
from hoopsight.server.rigs.feeds import read_feeds
from hoopsight.server.rigs.results import read_moments
from hoopsight.server.settings import ServerSettings
from hoopsight.server.store.catalogue import Catalogue
from hoopsight.server.store.database import Database, lock_team, run
from hoopsight_core.errors import ConflictError, InputError, LimitError, NotFoundError

_COLUMNS = """id, serial, name, error, warnings, members, frames, time_s, created_at,
    CASE WHEN state = 'live' AND leased_until < now() THEN 'waiting' ELSE state END AS state"""
_STOP = "state = 'stopped', fusion = NULL, leased_until = now()"


class Rigs:
    def __init__(self, database: Database, settings: ServerSettings) -> None:
        self._database, self._settings = database, settings
        self._catalogue = Catalogue(database, "rigs", _COLUMNS)
        self._streams = Streams(database, settings)
        self.subscriptions = Subscriptions(database, self, read_moments)

    def add(self, team: str, new: NewRig) -> LiveRig:
        ids = [self._streams.get(team, id).id for id in new.stream_ids]
        if len(set(ids)) < len(ids):
            raise InputError("stream_ids: a stream is given twice")
        with self._database.connection() as connection:
            feeds = read_feeds(connection, ids)
        if stopped := [feed.name for feed in feeds if feed.stopped]:
            raise ConflictError(f"The stream {stopped[0]} has stopped")
        calibration_of(new, feeds)
        with self._database.transaction() as connection:
            lock_team(connection, team)
            count = "SELECT count(*) FROM rigs WHERE team = %(team)s AND state <> 'stopped'"
            if run(connection, count, team=team)[0]["count"] >= self._settings.max_streams:
                raise LimitError(f"A team may run {self._settings.max_streams} rigs at once")
            [rig] = run(
                connection,
                """INSERT INTO rigs (team, name, request, members)
                VALUES (%(team)s, %(name)s, %(request)s, %(members)s) RETURNING id""",
                team=team,
                name=new.name,
                request=Jsonb(new.model_dump(mode="json")),
                members=Jsonb([{"stream_id": str(id)} for id in ids]),
            )
        return self.get(team, rig["id"])

    def get(self, team: str, id: str | UUID) -> LiveRig:
        return LiveRig(**self._catalogue.get(team, id))

    def find(self, team: str, id: str) -> LiveRig | None:
        with suppress(NotFoundError):
            return self.get(team, id)
        return None

    def page(self, team: str, paging: Paging) -> RigPage:
        return RigPage(**self._catalogue.page(team, paging))

    def stop(self, team: str, id: str) -> LiveRig:
        self._database.run(f"UPDATE rigs SET {_STOP} WHERE id = %(id)s", id=self.get(team, id).id)
        return self.get(team, id)

    def delete(self, team: str, id: str) -> None:
        statement = f"UPDATE rigs SET {_STOP}, purge_at = now() WHERE id = %(id)s"
        self._database.run(statement, id=self.get(team, id).id)
