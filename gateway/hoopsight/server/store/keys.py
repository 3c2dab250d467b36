"""API keys. Only their hashes are stored."""

import hashlib
import secrets

from hoopsight.server.store.database import Database, Row
from hoopsight_core.errors import AccessError, InputError, NotFoundError

FIRST_KEY, FIRST_TEAM = "first", "default"


class Keys:
    def __init__(self, database: Database) -> None:
        self._database = database

    def team_of(self, key: str) -> str:
        rows = (
            self._database.run(
                "SELECT team FROM api_keys WHERE sha256 = %(hash)s", hash=digest(key)
            )
            if key
            else []
        )
        if not rows:
            raise AccessError("A valid API key is needed, as `Authorization: Bearer KEY`")
        return rows[0]["team"]

    def create(self, team: str) -> str:
        if not team.strip():
            raise InputError("A team needs a name")
        key = new_key()
        self._database.run(
            "INSERT INTO api_keys VALUES (%(id)s, %(team)s, %(hash)s)",
            id=secrets.token_hex(4),
            team=team.strip(),
            hash=digest(key),
        )
        return key

    def set_first(self, given: str) -> str | None:
        """A given key replaces the first. With none given and none stored, returns a new one."""
        key = given.strip() or new_key()
        added = self._database.run(
            """INSERT INTO api_keys SELECT %(id)s, %(team)s, %(hash)s
            WHERE NOT EXISTS (SELECT FROM api_keys WHERE sha256 = %(hash)s OR NOT %(given)s)
            ON CONFLICT (id) DO UPDATE SET sha256 = excluded.sha256 WHERE %(given)s RETURNING id""",
            id=FIRST_KEY,
            team=FIRST_TEAM,
            hash=digest(key),
            given=bool(given),
        )
        return key if added and not given else None

    def all(self) -> list[Row]:
        return self._database.run("SELECT id, team, created_at FROM api_keys ORDER BY created_at")

    def revoke(self, id: str) -> None:
        if not self._database.run("DELETE FROM api_keys WHERE id = %(id)s RETURNING id", id=id):
            raise NotFoundError(f"No key has the id {id}")


def new_key(prefix: str = "hs") -> str:
    return f"{prefix}_{secrets.token_urlsafe(32)}"


def digest(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()
