import json

import pytest

from hoopsight.corrections.edits import Edit
from hoopsight.server.corrections import films
from hoopsight.server.corrections.log import Corrections
from hoopsight.server.jobs.leases import Lease, LeaseLostError
from hoopsight.server.jobs.queue import Queue
from hoopsight.server.jobs.worker import MAX_ATTEMPTS, Worker
from hoopsight.server.settings import ServerSettings
from hoopsight.server.store.database import Database
from hoopsight.server.store.files import Files
from hoopsight.server.store.retention import expire, purge
from hoopsight.server.store.rows import TABLES, copy_folder, copy_rows
from hoopsight_core.errors import LimitError
from tests.plays import write_game
from tests.servers import Gateway, free_port, postgres, program, same_folders, third_party


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with postgres(tmp_path_factory.mktemp("stores") / "postgres") as url:
        yield url


@pytest.fixture
def database(url):
    with Database(url) as database:
        database.run(f"TRUNCATE jobs, tasks, streams, {', '.join(TABLES)} CASCADE")
        yield database


def add_job(database, *starts_s):
    insert = """INSERT INTO jobs (team, name, options, video_sha256)
        VALUES ('a', 'a', '{}', '') RETURNING id"""
    [job] = database.run(insert)
    for start_s in starts_s:
        database.run(
            "INSERT INTO tasks (job, step, start_s) VALUES (%(id)s, 'segment', %(s)s)",
            s=start_s,
            **job,
        )
    return job["id"]


def test_the_migrations_give_the_columns_of_the_result_tables(database):
    for name, schema in TABLES.items():
        with database.connection() as connection:
            columns = [
                column.name for column in connection.execute(f"SELECT * FROM {name}").description
            ]
        assert set(columns) - {"source", "stored_at"} == set(schema.names)


def test_reels_are_limited_and_never_kept_under_other_corrections(database, tmp_path, monkeypatch):
    monkeypatch.setattr(films, "MAX_REELS", 1)
    monkeypatch.setattr(films, "MAX_WAITING", 0)
    monkeypatch.setattr(films.Films, "_write", lambda _, __, ___, out, ____: out.write_text("a"))
    files, _ = Files(str(tmp_path)), write_game(tmp_path / "results")
    add_job(database)
    [job] = database.run("UPDATE jobs SET state = 'done', results = 'results' RETURNING *")
    maker = films.Films(database, files, log := Corrections(database, files))
    with pytest.raises(LimitError, match="too many downloads"):
        maker.open(job, "highlights.mp4")
    with pytest.raises(LimitError, match="1 reels waiting"):
        maker.prepare(job, "highlights-made.mp4")
    log.add(job, Edit(set_team={"team": 0, "name": "Reds"}))
    maker._make_next()
    log.add(job, Edit(undo=1))
    for name in ("highlights.mp4", "highlights-made.mp4"):
        assert maker.prepare(job, name).state == "preparing"
        maker._make_next()
    assert maker.open(job, name).read() == b"a"
    assert len(files.names("jobs")) == len(database.run("SELECT FROM films")) == 1


def test_only_the_latest_holder_of_a_lease_completes_its_task(database):
    add_job(database, 0)
    late, holder = Lease.claim(database, 0), Lease.claim(database, 60)
    assert Lease.claim(database, 60) is None
    with pytest.raises(LeaseLostError), database.transaction() as connection:
        late.complete(connection)
    with database.transaction() as connection:
        holder.complete(connection)
    with pytest.raises(LeaseLostError), database.transaction() as connection:
        holder.complete(connection)


def test_a_short_clip_does_not_wait_for_a_long_game(database):
    game, clip = add_job(database, 0, 60, 120), add_job(database, 0)
    assert [Lease.claim(database, 60).job for _ in range(4)] == [game, clip, game, game]


def test_a_video_that_keeps_killing_workers_fails(database, tmp_path):
    add_job(database, 0)
    for _ in range(MAX_ATTEMPTS):
        Lease.claim(database, 0)
    Worker(database, Files(str(tmp_path)), Queue(database, ""), ServerSettings()).run_next_task()
    assert database.run("SELECT state FROM jobs") == [{"state": "failed"}]


def test_retention_removes_only_what_is_old(database, results, tmp_path):
    files, (old, recent, running) = Files(str(tmp_path)), (add_job(database) for _ in range(3))
    [stream] = database.run("INSERT INTO streams (team, name) VALUES ('a', 'a') RETURNING id")
    with database.transaction() as connection:
        for source in (old, recent, stream["id"]):
            copy_folder(connection, source, results)
            files.put_folder(f"jobs/{source}", results)
        frames = [{"frame": i, "time_s": i, "dropped_frames": 0, "latency_s": 0} for i in range(3)]
        copy_rows(connection, stream["id"], "frames", frames)
    for id, days in ((old, 8), (recent, 6)):
        database.run(
            "UPDATE jobs SET finished_at = now() - %(days)s * interval '1 day' WHERE id = %(id)s",
            id=id,
            days=days,
        )
    database.run("UPDATE frames SET stored_at = now() - interval '8 days' WHERE frame < 2")
    expire(database, 7)
    purge(database, files)
    assert {job["id"] for job in database.run("SELECT id FROM jobs")} == {recent, running}
    oldest = database.run("SELECT source, round(min(time_s)) AS s FROM poses GROUP BY source")
    assert {row["source"]: row["s"] for row in oldest} == {recent: 0, stream["id"]: 1}
    assert (bool(files.names(f"jobs/{old}")), bool(files.names(f"jobs/{recent}"))) == (False, True)


def seaweed(folder, s3_port):
    """An S3 server that makes a bucket when it is first written to."""
    user = {
        "name": "coach",
        "actions": ["Admin"],
        "credentials": [{"accessKey": "coach", "secretKey": "a-long-secret"}],
    }
    (folder / "users.json").write_text(json.dumps({"identities": [user]}))
    ports = [
        f"-{part}.port{kind}" for part in ("master", "volume", "filer") for kind in ("", ".grpc")
    ]
    return [
        *(
            program("weed", "seaweedfs"),
            "server",
            "-s3",
            f"-dir={folder}",
            "-master.telemetry=false",
        ),
        *("-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.volumeSizeLimitMB=64", "-volume.max=20"),
        *(
            "-s3.port.iceberg=0",
            f"-s3.port={s3_port}",
            "-volume.minFreeSpace=0",
            "-s3.config=users.json",
        ),
        *(f"{flag}={free_port()}" for flag in (*ports, "-s3.port.grpc")),
    ]


def test_a_job_runs_on_a_bucket_and_another_broker(game, results, tmp_path):
    s3, valkey = free_port(), free_port()
    broker = [program("valkey-server", "valkey-server"), "--bind", "127.0.0.1", "--port", valkey]
    settings = {
        "storage_url": "s3://videos/club",
        "broker_url": f"redis://127.0.0.1:{valkey}",
        "AWS_ENDPOINT": f"http://127.0.0.1:{s3}",
        "AWS_ALLOW_HTTP": "true",
        "AWS_ACCESS_KEY_ID": "coach",
        "AWS_SECRET_ACCESS_KEY": "a-long-secret",
    }
    with (
        third_party(seaweed(tmp_path, s3), s3, tmp_path),
        third_party(broker, valkey, tmp_path),
        Gateway("all", tmp_path, **settings) as gateway,
        gateway.ready().client() as client,
    ):
        job = client.wait(client.submit(game / "broadcast.mp4").id)
        same_folders(client.download(job.id, tmp_path / "out"), results)
        assert not (tmp_path / "data" / "files").exists()
        assert not gateway.sql("SELECT FROM pgmq.meta")
