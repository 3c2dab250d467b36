"""A browser's sessions. A video element can send a cookie but no header, and no key is in it."""

import secrets

from hoopsight.server.store.database import Database
from hoopsight.server.store.keys import digest
from hoopsight_core.errors import AccessError

SESSION_S = 14 * 86_400


class Sessions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open(self, key: str) -> str:
        token = secrets.token_urlsafe(32)
        self._database.run("DELETE FROM sessions WHERE expires_at < now()")
        self._database.run(
            "INSERT INTO sessions VALUES (%(token)s, %(key)s, now() + %(s)s * interval '1 s')",
            token=digest(token),
            key=digest(key),
            s=SESSION_S,
        )
        return token

    def team_of(self, token: str) -> str:
        for row in self._database.run(
            """SELECT team FROM sessions JOIN api_keys ON api_keys.sha256 = key_sha256
            WHERE sessions.sha256 = %(token)s AND expires_at > now()""",
            token=digest(token),
        ):
            return row["team"]
        raise AccessError("The session has ended: sign in again")

    def close(self, token: str) -> None:
        self._database.run("DELETE FROM sessions WHERE sha256 = %(token)s", token=digest(token))
