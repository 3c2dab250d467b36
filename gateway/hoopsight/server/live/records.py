"""What clients do with streams."""

from datetime import timedelta
from uuid import UUID

from psycopg.types.json import Jsonb

from hoopsight.resources import JobOptions, NewCamera, NewStream, Paging, Stream, StreamPage
from hoopsight.server.live.addresses import allowed_camera
from hoopsight.server.live.session import Session
from hoopsight.server.options import check_files
from hoopsight.server.settings import ServerSettings
from hoopsight.server.store.catalogue import Catalogue
from hoopsight.server.store.database import Connection, Database, lock_team, run
from hoopsight_core.errors import ConflictError, LimitError

RESUME_WITHIN = timedelta(minutes=10)
_COLUMNS = """id, serial, name, camera, error, frames, dropped_frames, time_s, created_at,
    CASE WHEN state = 'live' AND leased_until < now() THEN 'waiting' ELSE state END AS state"""
_STOP = "state = 'stopped', error = NULL, address = NULL, tracker = NULL, leased_until = now()"


class Streams:
    def __init__(self, database: Database, settings: ServerSettings) -> None:
        self._database, self._settings = database, settings
        self._catalogue = Catalogue(database, "streams", _COLUMNS)

    def add_camera(self, team: str, camera: NewCamera) -> Stream:
        address = allowed_camera(camera.address, self._settings.allowed_cameras)
        with self._database.transaction() as connection:
            self._admit(connection, team)
            [new] = run(
                connection,
                """INSERT INTO streams (team, name, options, camera, address)
                VALUES (%(team)s, %(name)s, %(options)s, %(shown)s, %(whole)s) RETURNING id""",
                team=team,
                name=camera.name,
                options=_options(camera),
                **vars(address),
            )
        return self.get(team, new["id"])

    def open(self, team: str, new: NewStream, resume_id: str) -> Session:
        """A session for a client's frames. It takes the stream over from any earlier one."""
        id = self.get(team, resume_id).id if resume_id else None
        with self._database.transaction() as connection:
            self._admit(connection, team, id)
            insert = """INSERT INTO streams (team, name, options)
                VALUES (%(team)s, %(name)s, %(options)s) RETURNING id"""
            leased = run(
                connection,
                """UPDATE streams SET lease = gen_random_uuid(), leased_until = now() + %(length)s
                WHERE id = %(id)s AND camera IS NULL AND state <> 'stopped' RETURNING *""",
                id=id
                or run(connection, insert, team=team, name=new.name, options=_options(new))[0][
                    "id"
                ],
                length=timedelta(seconds=self._settings.stream_lease_s),
            )
        if not leased:
            raise ConflictError("A camera or a stream that has stopped cannot be resumed")
        return Session(self._database, self._settings, leased[0])

    def get(self, team: str, id: str | UUID) -> Stream:
        return Stream(**self._catalogue.get(team, id))

    def page(self, team: str, paging: Paging) -> StreamPage:
        return StreamPage(**self._catalogue.page(team, paging))

    def stop(self, team: str, id: str) -> Stream:
        self._database.run(
            f"UPDATE streams SET {_STOP} WHERE id = %(id)s", id=self.get(team, id).id
        )
        return self.get(team, id)

    def delete(self, team: str, id: str) -> None:
        statement = f"UPDATE streams SET {_STOP}, purge_at = now() WHERE id = %(id)s"
        self._database.run(statement, id=self.get(team, id).id)

    def stop_abandoned(self) -> None:
        self._database.run(
            f"""UPDATE streams SET {_STOP}
            WHERE state <> 'stopped' AND camera IS NULL AND leased_until < now() - %(grace)s""",
            grace=RESUME_WITHIN,
        )

    def _admit(self, connection: Connection, team: str, resumed: UUID | None = None) -> None:
        lock_team(connection, team)
        [others] = run(
            connection,
            """SELECT count(*) FROM streams WHERE team = %(team)s AND state <> 'stopped'
            AND (camera IS NOT NULL OR leased_until > now()) AND id IS DISTINCT FROM %(resumed)s""",
            team=team,
            resumed=resumed,
        )
        if others["count"] >= self._settings.max_streams:
            raise LimitError(f"A team may run {self._settings.max_streams} streams at once")


def _options(new: NewStream) -> Jsonb:
    options = JobOptions(court=new.court, calibration=new.calibration)
    check_files(options)
    return Jsonb(options.model_dump(mode="json"))
