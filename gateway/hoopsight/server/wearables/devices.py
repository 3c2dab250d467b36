"""A team's devices, and what they send. Only a token's hash is stored."""

import hmac
from uuid import UUID

from hoopsight.resources import Paging
from hoopsight.server.store.catalogue import Catalogue
from hoopsight.server.store.database import Database, lock_team, run
from hoopsight.server.store.keys import digest, new_key
from hoopsight.server.wearables.resources import Batch, Device, DevicePage, NewDevice, Receipt
from hoopsight_core.errors import AccessError, LimitError, NotFoundError

MAX_DEVICES = 1000  # active ones, for a team
MAX_PER_SOURCE = 64
_SOURCE = """SELECT id FROM {} WHERE id = %(source)s AND team = %(team)s AND purge_at IS NULL
    FOR KEY SHARE"""


class Devices:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._catalogue = Catalogue(database, "devices", "id, serial, name, state, created_at")

    def create(self, team: str, new: NewDevice) -> Device:
        token = new_key("hsd")
        with self._database.transaction() as connection:
            lock_team(connection, team)
            added = run(
                connection,
                """INSERT INTO devices (team, name, sha256) SELECT %(team)s, %(name)s, %(hash)s
                WHERE (SELECT count(sha256) FROM devices WHERE team = %(team)s) < %(most)s
                RETURNING *""",
                team=team,
                name=new.name,
                hash=digest(token),
                most=MAX_DEVICES,
            )
        if not added:
            raise LimitError(f"A team may have {MAX_DEVICES} devices")
        return Device(**added[0], token=token)

    def page(self, team: str, paging: Paging) -> DevicePage:
        return DevicePage(**self._catalogue.page(team, paging))

    def revoke(self, team: str, id: str) -> Device:
        """What it has sent stays."""
        device = self._catalogue.get(team, id)
        self._database.run("UPDATE devices SET sha256 = NULL WHERE id = %(id)s", **device)
        return Device(**self._catalogue.get(team, id))

    def id_of(self, token: str) -> str:
        for row in self._database.run(
            "SELECT id FROM devices WHERE sha256 = %(hash)s", hash=digest(token)
        ):
            return str(row["id"])
        raise AccessError("A valid device token is needed, as `Authorization: Bearer TOKEN`")

    def has_signed(self, id: UUID, message: bytes, signature: bytes) -> bool:
        """A broker does not say who published, and others may read along: so no token is sent."""
        return any(
            hmac.compare_digest(
                hmac.new(row["sha256"].hex().encode(), message, "sha256").hexdigest().encode(),
                signature.lower(),
            )
            for row in self._database.run(
                "SELECT sha256 FROM devices WHERE id = %(id)s AND state = 'active'", id=id
            )
        )

    def store(self, device: str | UUID, batch: Batch) -> Receipt:
        """Safe to repeat, in any order and on any gateway: a device has one sample for a time."""
        values = {"device": UUID(str(device)), "source": batch.source, "player": batch.player}
        with self._database.transaction() as connection:
            values |= run(connection, "SELECT team FROM devices WHERE id = %(device)s", **values)[0]
            job, stream = (
                run(connection, _SOURCE.format(t), **values) for t in ("jobs", "streams")
            )
            if not job and not stream:
                raise NotFoundError("There is no such job or stream")
            # This locks the recording, so two gateways with the same samples cannot deadlock.
            recordings = run(
                connection,
                f"""INSERT INTO recordings (device, {"job" if job else "stream"}, player)
                SELECT %(device)s, %(source)s, %(player)s WHERE %(most)s > (
                    SELECT count(*) FROM recordings WHERE source = %(source)s
                    AND device <> %(device)s)
                ON CONFLICT (source, device) DO UPDATE
                SET player = coalesce(nullif(excluded.player, ''), recordings.player)
                RETURNING id""",
                most=MAX_PER_SOURCE,
                **values,
            )
            if not recordings:
                raise LimitError(f"A job or stream may have {MAX_PER_SOURCE} devices")
            stored = connection.execute(
                """INSERT INTO samples SELECT %s, * FROM unnest(%s::float8[], %s::bytea[])
                ON CONFLICT DO NOTHING""",
                (
                    recordings[0]["id"],
                    [sample.time_s for sample in batch.samples],
                    [row.tobytes() for row in batch.readings().astype("<f4")],
                ),
            ).rowcount
        return Receipt(stored=stored, repeated=len(batch.samples) - stored)
