"""A team's jobs or streams: one by its id, or all by pages. Another team's do not exist."""

from typing import Any
from uuid import UUID

from hoopsight.resources import Paging
from hoopsight.server.store.database import Database, Row
from hoopsight_core.errors import InputError, NotFoundError


class Catalogue:
    def __init__(self, database: Database, table: str, columns: str) -> None:
        self._database, self._table = database, table
        self._visible = f"SELECT {columns} FROM {table} WHERE team = %(team)s AND purge_at IS NULL"

    def get(self, team: str, id: str | UUID) -> Row:
        try:
            [row] = self._database.run(
                f"{self._visible} AND id = %(id)s", team=team, id=UUID(str(id))
            )
        except ValueError:
            raise NotFoundError(f"There is no such {self._table.removesuffix('s')}") from None
        return row

    def page(self, team: str, paging: Paging, state: str | None = None) -> dict[str, Any]:
        if not (paging.page_token or "0").isdecimal():
            raise InputError("page_token: not from this list")
        rows = self._database.run(
            f"""{self._visible} AND serial < %(before)s AND state = coalesce(%(state)s, state)
            ORDER BY serial DESC LIMIT %(size)s + 1""",
            team=team,
            before=int(paging.page_token or 2**62),
            state=state,
            size=paging.page_size,
        )
        shown = rows[: paging.page_size]
        token = str(shown[-1]["serial"]) if len(rows) > len(shown) else ""
        return {self._table: shown, "next_page_token": token}
