"""The result tables in Postgres. They have the columns of the Parquet tables."""

from collections.abc import Collection, Iterable, Sequence
from math import inf
from pathlib import Path
from typing import Any, get_args
from uuid import UUID

import numpy as np
import pyarrow as pa
from psycopg.adapt import Loader
from psycopg.pq import Format

from hoopsight.resources import RowQuery
from hoopsight.results.events import EventKind
from hoopsight.results.tables import SCHEMAS, STORED, row_groups, table_path
from hoopsight.server.store.database import Connection, Row, run
from hoopsight_action import ACTIONS
from hoopsight_core.errors import InputError

FRAMES = pa.schema(
    {
        "frame": pa.int64(),
        "time_s": pa.float64(),
        "dropped_frames": pa.int64(),
        "latency_s": pa.float64(),
        "findings": pa.json_(),
    }
)
TABLES = STORED | {"frames": FRAMES}
_TYPES = {
    pa.int32(): "int4",
    pa.int64(): "int8",
    pa.float32(): "float4",
    pa.float64(): "float8",
    pa.bool_(): "bool",
    pa.string(): "text",
    pa.json_(): "jsonb",
    pa.list_(pa.float32()): "bytea",
    pa.list_(pa.uint8()): "int2[]",
}
_KINDS = {
    "tracks": ("role", ("player", "referee")),
    "objects": ("kind", ("ball", "rim")),
    "events": ("kind", get_args(EventKind)),
    "actions": ("action", ACTIONS),
}
_WITHIN_FRAME = {"objects": "kind, score DESC", "events": "kind, track_id", "ball3d": "frame"}
NO_FINDINGS: Row = {"shots": [], "events": [], "actions": []}


def as_rows(table: pa.Table) -> list[Row]:
    """With keypoints as arrays, as the database gives them."""
    if "keypoints" not in table.column_names:
        return table.to_pylist()
    rows = table.drop_columns("keypoints").to_pylist()
    for row, keypoints in zip(rows, table["keypoints"].to_numpy(), strict=True):
        row["keypoints"] = keypoints
    return rows


def copy_rows(connection: Connection, source: UUID, name: str, rows: Iterable[Row]) -> None:
    columns = TABLES[name].names
    statement = f"COPY {name} (source, {', '.join(columns)}) FROM STDIN (FORMAT BINARY)"
    with connection.cursor().copy(statement) as copy:
        copy.set_types(["uuid", *(_TYPES[kind] for kind in TABLES[name].types)])
        for row in rows:
            values = (v.tobytes() if type(v) is np.ndarray else v for v in map(row.get, columns))
            copy.write_row((source, *values))


def copy_frames(connection: Connection, source: UUID, results: Sequence[Row]) -> None:
    """The reverse of `read_frames`."""
    findings = ({name: result[name] for name in NO_FINDINGS} for result in results)
    frames = (
        result | {"findings": None if found == NO_FINDINGS else found}
        for result, found in zip(results, findings, strict=True)
    )
    copy_rows(connection, source, "frames", frames)
    for name in STORED:
        if rows := [row for result in results for row in result.get(name, ())]:
            copy_rows(connection, source, name, rows)


def copy_folder(connection: Connection, source: UUID, folder: Path) -> None:
    for name in STORED:
        groups = row_groups(folder, name, True) if table_path(folder, name).exists() else ()
        rows = (row for group in groups for row in as_rows(group))
        copy_rows(connection, source, name, rows)


def delete_rows(connection: Connection, source: UUID, until_s: float = inf) -> None:
    for name in TABLES:
        statement = f"DELETE FROM {name} WHERE source = %(source)s AND time_s <= %(until_s)s"
        run(connection, statement, source=source, until_s=until_s)


def check_query(name: str, query: RowQuery) -> float:
    """Returns the time after which its page starts."""
    if query.track_id is not None and "track_id" not in STORED[name].names:
        raise InputError(f"track_id: {name} have none")
    if query.kind and query.kind not in _KINDS.get(name, ("", ()))[1]:
        raise InputError(f"kind: {name} have no kind '{query.kind}'")
    try:
        return float(query.page_token or -inf)
    except ValueError:
        raise InputError("page_token: not from this list") from None


def read_page(
    connection: Connection,
    source: UUID,
    name: str,
    query: RowQuery,
    tracks: list[int] | None = None,
) -> tuple[list[Row], str]:
    """The rows, and the next page's token: the time of this page's last frame.

    `tracks` stand in for the query's `track_id`.
    """
    values = vars(query) | {"source": source, "after_s": check_query(name, query)}
    conditions = ["time_s > %(after_s)s"]
    if query.start_s is not None:
        conditions.append("time_s >= %(start_s)s")
    if query.end_s is not None:
        conditions.append("time_s < %(end_s)s")
    if tracks is not None and tracks != [query.track_id]:
        conditions.append("track_id = ANY(%(tracks)s)")
    elif query.track_id is not None:
        conditions.append("track_id = %(track_id)s")
    if query.kind:
        conditions.append(f"{_KINDS[name][0]} = %(kind)s")
    rows = _read(connection, name, conditions, values | {"tracks": tracks})
    return rows, repr(rows[-1]["time_s"]) if len(rows) >= query.page_size else ""


def read_frames(
    connection: Connection,
    source: UUID,
    after_frame: int,
    most: int,
    tables: Collection[str] = SCHEMAS,
) -> list[Row]:
    """A stream's results: rows of `frames`, each with its rows of the other tables."""
    frames = run(
        connection,
        f"""SELECT {", ".join(FRAMES.names)} FROM frames WHERE source = %(source)s
        AND frame > %(after)s ORDER BY frame LIMIT %(most)s""",
        source=source,
        after=after_frame,
        most=most,
    )
    results: dict[int, Row] = {}
    for frame in frames:
        findings = frame.pop("findings") or NO_FINDINGS
        results[frame["frame"]] = frame | findings | {name: [] for name in tables}
    for name in tables if frames else ():
        span = {"first_s": frames[0]["time_s"], "last_s": frames[-1]["time_s"]}
        values = span | {"source": source, "page_size": 2**31}
        for row in _read(connection, name, ["time_s BETWEEN %(first_s)s AND %(last_s)s"], values):
            results[row["frame"]][name].append(row)
    return list(results.values())


def _read(connection: Connection, name: str, conditions: Sequence[str], values: Row) -> list[Row]:
    cursor = connection.cursor(binary=True)
    cursor.adapters.register_loader("bytea", _FloatsLoader)
    page = f"""SELECT {", ".join(STORED[name].names)} FROM {name}
        WHERE source = %(source)s AND {" AND ".join(conditions)}
        ORDER BY time_s FETCH FIRST (%(page_size)s) ROWS WITH TIES"""
    ordered = (
        f"SELECT * FROM ({page}) AS page ORDER BY time_s, {_WITHIN_FRAME.get(name, 'track_id')}"
    )
    return cursor.execute(ordered, values).fetchall()


class _FloatsLoader(Loader):
    format = Format.BINARY

    def load(self, data: Any) -> Any:
        return np.frombuffer(bytes(data), "<f4")
