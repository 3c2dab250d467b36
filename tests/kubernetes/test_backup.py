import io
from contextlib import contextmanager
from itertools import count

import pytest

from hoopsight.server.store import backup
from hoopsight.server.store.database import Database
from hoopsight.server.store.files import Files
from hoopsight.server.store.keys import Keys
from hoopsight_core.errors import ConflictError, InputError, NotFoundError
from tests.servers import postgres

_numbers = count()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with postgres(tmp_path_factory.mktemp("backup") / "postgres") as url, Database(url) as server:
        yield server


@contextmanager
def stores(server, folder):
    server.run(f"CREATE DATABASE {(name := f'copy{next(_numbers)}')}")
    with Database(f"{server.url} dbname={name}") as database:
        yield database, Files(str(folder / name))


@pytest.fixture
def source(server, tmp_path):
    """A finished job with rows, and one that is half done. Each has two cameras."""
    with stores(server, tmp_path) as (database, files):
        for state in ("done", "running"):
            id = add_job(database, state)
            for name in ("video", "video-1"):
                files.put(f"jobs/{id}/{name}", io.BytesIO(f"{state} {name}".encode() * 300))
            database.run("INSERT INTO tasks (job, step, done) VALUES (%(id)s, 'plan', true)", id=id)
        [done] = database.run(
            """UPDATE jobs SET results = 'jobs/' || id || '/results/a'
            WHERE state = 'done' RETURNING *"""
        )
        files.put(f"{done['results']}/summary.json", io.BytesIO(b"{}"))
        database.run(
            """INSERT INTO objects
            SELECT %(id)s, 0, n, n / 29.97, 'ball', 1 / 3.0, n, 2, 3, 0.5, false
            FROM generate_series(0, 999) n""",
            id=done["id"],
        )
        database.run(
            """WITH worn AS (INSERT INTO devices (team, name) VALUES ('a', 'wrist') RETURNING id)
            INSERT INTO recordings (device, job, player) SELECT id, %(id)s, '23' FROM worn""",
            id=done["id"],
        )
        for insert in (
            "samples SELECT id, 0.5, '\\x0a09' FROM recordings",
            "corrections VALUES (%(id)s, 1, '{}', 'Named them')",
            "films VALUES (%(id)s, 'encoded.mp4', '', 'ready')",
            "rigs (team, name, request, members, cursors) VALUES ('a', '', '{}', '[]', '{3, -1}')",
        ):
            database.run(f"INSERT INTO {insert}", id=done["id"])
        yield database, files


@pytest.fixture
def target(server, tmp_path):
    with stores(server, tmp_path) as target:
        yield target


def add_job(database, state):
    insert = """INSERT INTO jobs (team, name, options, video_sha256, state, other_names)
        VALUES ('a', E'tab\\there "é"', '{}', '\\x00ff', %(state)s, '{b}') RETURNING id"""
    return database.run(insert, state=state)[0]["id"]


def written(source):
    backup.write_backup(*source, out := io.BytesIO())
    return out.getvalue()


def contents(database, files):
    with database.connection() as connection:
        tables = backup._tables(connection).keys() - {"tasks", "api_keys", "films"}
    rows = {table: database.run(f"SELECT t::text FROM {table} t ORDER BY 1") for table in tables}
    return rows, {name: files.open(name).read() for name in files.names("jobs")}


def test_a_backup_restores_whole_into_a_new_server(source, target, monkeypatch):
    monkeypatch.setattr(backup, "PART_BYTES", 4096)
    Keys(source[0]).set_first("old")
    key, keys = Keys(source[0]).create("juniors"), Keys(target[0])
    keys.set_first("new")
    archive = written(source)
    backup.restore_backup(*target, io.BytesIO(archive))
    assert contents(*target) == contents(*source)
    assert (keys.team_of(key), keys.team_of("new")) == ("juniors", "default")
    assert len(target[0].run("SELECT FROM waiting_tasks")) == 1
    assert not target[0].run("SELECT FROM films")  # their files are not in the archive
    add_job(target[0], "queued")
    assert len(target[0].run("SELECT DISTINCT serial FROM jobs")) == 3
    with pytest.raises(ConflictError):
        backup.restore_backup(*target, io.BytesIO(archive))


def test_a_damaged_unfinished_or_newer_backup_restores_nothing(source, target):
    whole, (database, files) = written(source), source
    altered = whole.replace(b"\tball", b"\tbell", 1)
    for damaged in (b"", b"PK", whole[:3000], whole[:-4], altered):
        with pytest.raises(InputError, match="damaged"):
            backup.restore_backup(*target, io.BytesIO(damaged))
    database.run("ALTER TABLE objects ADD colour text")
    with pytest.raises(InputError, match="newer"):
        backup.restore_backup(*target, io.BytesIO(written(source)))
    database.run("ALTER TABLE objects DROP colour")
    files.delete("jobs")
    with pytest.raises(NotFoundError, match="has lost"):
        backup.write_backup(*source, unfinished := io.BytesIO())
    with pytest.raises(InputError, match="cut short"):
        backup.restore_backup(*target, io.BytesIO(unfinished.getvalue()))
    assert not target[0].run("SELECT FROM jobs UNION ALL SELECT FROM objects")


def test_a_job_deleted_during_the_backup_stays_deleted(source, target):
    database, files = source

    class Deleting(io.BytesIO):
        def write(self, data):
            if b"ball" in bytes(data):
                database.run("UPDATE jobs SET purge_at = now()")
                files.delete("jobs")
            return super().write(data)

    database.run("INSERT INTO objects SELECT objects.* FROM objects, generate_series(1, 4)")
    backup.write_backup(*source, out := Deleting())
    backup.restore_backup(*target, io.BytesIO(out.getvalue()))
    assert target[0].run("SELECT purge_at IS NULL AS kept FROM jobs") == [{"kept": False}] * 2
