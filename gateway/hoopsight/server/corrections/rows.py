"""Pages of a job's rows, with its corrections."""

import pyarrow as pa

from hoopsight.corrections.game import Game
from hoopsight.resources import RowQuery
from hoopsight.results.tables import STORED
from hoopsight.server.store.database import Database, Row
from hoopsight.server.store.rows import check_query, read_page


def corrected_page(
    database: Database, job: Row, game: Game, name: str, query: RowQuery
) -> tuple[list[Row], str]:
    """Filters apply to the corrected rows, so a page may be short, or empty before the last."""
    after_s = check_query(name, query)
    if name == "events":
        return _events(game, query, after_s)
    person, role = query.track_id, query.kind if name == "tracks" else None
    tracks = None if person is None else [p.track_id for p in game.draft.people.pieces(person)]
    wider = query.model_copy(update={"kind": None}) if role else query
    with database.connection() as connection:
        rows, token = read_page(connection, job["id"], name, wider, tracks)
    if not (rows and "track_id" in STORED[name].names):
        return rows, token
    # Keypoints do not change, so they stay out of the table.
    schema = pa.schema([column for column in STORED[name] if not pa.types.is_list(column.type)])
    table = pa.Table.from_pylist(rows, schema).append_column("row", [range(len(rows))])
    return [
        rows[row.pop("row")] | row
        for row in game.table(table).to_pylist()
        if person in (None, row["track_id"]) and role in (None, row.get("role"))
    ], token


def _events(game: Game, query: RowQuery, after_s: float) -> tuple[list[Row], str]:
    rows = [
        row
        for row in game.events
        if after_s < row["time_s"]
        and (query.start_s is None or query.start_s <= row["time_s"])
        and (query.end_s is None or row["time_s"] < query.end_s)
        and query.track_id in (None, row["track_id"])
        and (query.kind or row["kind"]) == row["kind"]
    ]
    rows.sort(key=lambda row: (row["time_s"], row["kind"], row["track_id"] or 0))
    if len(rows) <= query.page_size:
        return rows, ""
    last_s = rows[query.page_size - 1]["time_s"]
    return [row for row in rows if row["time_s"] <= last_s], repr(last_s)
