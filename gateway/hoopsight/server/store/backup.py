"""The database and its files as one stream, which restores whole or not at all.

It is a tar in a gzip, for the checksum: a list of the tables' columns, each table in parts as
`COPY` gives it, the files, and an end mark. Unlike `pg_dump` and a copy of the bucket, it needs no
program of the database's version, and takes only the files that its rows name.
"""

import gzip
import io
import json
import shutil
import tarfile
import zlib
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import IO, Any

from psycopg import DataError, IntegrityError
from psycopg.sql import SQL, Composed, Identifier

from hoopsight.server.store.database import Connection, Database, run
from hoopsight.server.store.files import CHUNK_BYTES, PART_BYTES, Files, stored_video
from hoopsight.server.store.keys import FIRST_KEY
from hoopsight_core.errors import ConflictError, InputError, NotFoundError

CONTENTS, END = "hoopsight-backup.json", "end"
_DAMAGE = tarfile.TarError, gzip.BadGzipFile, zlib.error, EOFError, ValueError
# In the order of their making, so that a table follows those that it refers to.
_TABLES = """
SELECT relname AS name, array_agg(attname::text ORDER BY attnum) AS columns
FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND relname !~ 'yoyo'
AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
GROUP BY pg_class.oid, relname ORDER BY pg_class.oid"""
_COUNTERS = """SELECT table_name, column_name FROM information_schema.columns
WHERE table_schema = current_schema() AND is_identity = 'YES'"""
_SOURCES = "SELECT FROM jobs UNION ALL SELECT FROM streams UNION ALL SELECT FROM rigs"
# A job's pieces are deleted as it ends, so they are not kept, and an unfinished job starts again.
# Nor are the videos that were made on request, which the next request makes again.
_RESTART = """
DELETE FROM films;
DELETE FROM tasks WHERE job IN (SELECT id FROM jobs WHERE state <> 'done');
INSERT INTO tasks (job, step) SELECT id, 'plan' FROM jobs WHERE state <> 'done' AND purge_at IS NULL
"""


def write_backup(database: Database, files: Files, out: IO[bytes]) -> None:
    with (
        gzip.GzipFile("", "wb", compresslevel=0, fileobj=out) as packed,
        tarfile.open(fileobj=packed, mode="w|") as archive,
    ):
        for name, content in _members(database, files):
            with content:
                member = tarfile.TarInfo(name)
                member.size = content.seek(0, io.SEEK_END)
                content.seek(0)
                archive.addfile(member, content)


def _members(database: Database, files: Files) -> Iterator[tuple[str, Any]]:
    with database.transaction() as connection:
        connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        tables = _tables(connection)
        yield CONTENTS, io.BytesIO(json.dumps(tables).encode())
        for table, columns in tables.items():
            with connection.cursor().copy(_copy(table, columns, "TO STDOUT")) as rows:
                for number, part in enumerate(_parts(rows)):
                    yield f"tables/{table}/{number}", io.BytesIO(part)
        jobs = run(connection, "SELECT id, results, other_names FROM jobs WHERE purge_at IS NULL")
    for job in jobs:
        results = files.names(job["results"]) if job["results"] else []
        videos = [stored_video(job["id"], n) for n in range(1 + len(job["other_names"]))]
        try:
            for name in (*results, *videos):
                yield f"files/{name}", files.open(name)
        except NotFoundError:
            if database.run("SELECT FROM jobs WHERE id = %(id)s AND purge_at IS NULL", **job):
                raise NotFoundError(f"The storage has lost {name}") from None
            yield f"deleted/{job['id']}", io.BytesIO()
    yield END, io.BytesIO()


def _parts(rows: Any) -> Iterator[bytearray]:
    """A tar states each member's size first, and a table may not fit in memory."""
    part = bytearray()
    for row in rows:
        part += row
        if len(part) >= PART_BYTES:
            yield part
            part = bytearray()
    yield part


def restore_backup(database: Database, files: Files, source: IO[bytes]) -> None:
    """The installation keeps its first API key. Its other keys and its devices are replaced."""
    with database.transaction() as connection:
        if run(connection, f"{_SOURCES} LIMIT 1"):
            raise ConflictError("This server has jobs, streams or rigs: restore into a new one")
        first = run(connection, "SELECT * FROM api_keys WHERE id = %(id)s", id=FIRST_KEY)
        try:
            with gzip.GzipFile(fileobj=source, mode="rb") as packed:
                with tarfile.open(fileobj=packed, mode="r|") as archive:
                    _load(connection, files, archive)
                packed.read()  # the checksum comes last
        except (*_DAMAGE, DataError, IntegrityError):
            raise InputError("The backup is cut short, damaged, or not from Hoopsight") from None
        for key in first:
            run(connection, "DELETE FROM api_keys WHERE id = %(id)s OR sha256 = %(sha256)s", **key)
            run(connection, "INSERT INTO api_keys VALUES (%(id)s, %(team)s, %(sha256)s)", **key)
        for table, column in (row.values() for row in run(connection, _COUNTERS)):
            advance = SQL("SELECT setval(pg_get_serial_sequence(%s, %s), max({})) FROM {}")
            connection.execute(
                advance.format(Identifier(column), Identifier(table)), (table, column)
            )
        connection.execute(_RESTART)


def _load(connection: Connection, files: Files, archive: Any) -> None:
    if not (head := archive.next()) or head.name != CONTENTS:
        raise tarfile.ReadError
    theirs, ours = json.load(archive.extractfile(head)), _tables(connection)
    if any(not set(columns) <= set(ours.get(table, ())) for table, columns in theirs.items()):
        raise InputError("The backup is from a newer Hoopsight: upgrade first")
    for table in reversed(theirs):
        connection.execute(SQL("DELETE FROM {}").format(Identifier(table)))
    while (member := archive.next()) and member.isfile():
        content = archive.extractfile(member)
        match member.name.split("/"):
            case ["tables", table, _] if table in theirs:
                with connection.cursor().copy(_copy(table, theirs[table], "FROM STDIN")) as rows:
                    rows.write(content.read())
            case ["files", *path]:
                with TemporaryFile() as spool:  # the storage asks for a file's size first
                    shutil.copyfileobj(content, spool, CHUNK_BYTES)
                    spool.seek(0)
                    files.put("/".join(path), spool)
            case ["deleted", id]:  # while the backup was being written
                run(connection, "UPDATE jobs SET purge_at = now() WHERE id = %(id)s", id=id)
            case [name] if name == END:
                return
            case _:
                break
    raise tarfile.ReadError


def _tables(connection: Connection) -> dict[str, list[str]]:
    return {table["name"]: table["columns"] for table in run(connection, _TABLES)}


def _copy(table: str, columns: list[str], direction: str) -> Composed:
    names = SQL(", ").join(map(Identifier, columns))
    return SQL("COPY {} ({}) {}").format(Identifier(table), names, SQL(direction))
