import asyncio
import io
import uuid
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import pyarrow.parquet as pq
import pytest

import hoopsight
from hoopsight.client import AsyncClient
from hoopsight_core.errors import ConflictError, NotFoundError
from hoopsight_training.simulator import CAMERAS
from tests.helpers import calibration_text
from tests.servers import KEY, same_folders, until


def submit(rest, video, key="", **options):
    files, headers = {"video": (video.name, video.read_bytes())}, {"Idempotency-Key": key}
    return rest.post("/v1/jobs", files=files, data=options, headers=headers)


def ended(rest, id):
    return until(lambda: (job := rest.get(f"/v1/jobs/{id}").json())["finished_at"] and job)


def test_a_downloaded_folder_equals_that_of_analyze(client, job, results, tmp_path):
    same_folders(client.download(job, tmp_path / "out"), results)


def test_rest_serves_the_summary_and_the_files(rest, job, results):
    assert rest.get(f"/v1/jobs/{job}").json().items() >= {"state": "done", "progress": 1}.items()
    assert rest.get(f"/v1/jobs/{job}/summary").content == (results / "summary.json").read_bytes()
    film = rest.get(f"/v1/jobs/{job}/files/annotated.mp4")
    assert film.content == (results / "annotated.mp4").read_bytes()
    assert rest.get(f"/v1/jobs/{job}/files/video").status_code == 404


@pytest.mark.parametrize(
    ("name", "format"),
    [
        ("tracks.mot.txt", "mot"),
        ("coco.json", "coco"),
        ("csv.zip", "csv"),
        ("sportscode.xml", "sportscode"),
    ],
)
def test_every_export_equals_that_of_the_folder(rest, job, results, tmp_path, name, format):
    served = rest.get(f"/v1/jobs/{job}/files/{name}").content
    expected = hoopsight.export(results, format, tmp_path / "expected")
    if format == "csv":
        ZipFile(io.BytesIO(served)).extractall(tmp_path / "served")
        same_folders(tmp_path / "served", expected)
    else:
        assert served == expected.read_bytes()


@pytest.mark.parametrize(
    ("table", "query", "filters"),
    [
        ("tracks", {}, None),
        ("tracks", {"kind": "referee"}, [("role", "=", "referee")]),
        ("objects", {"kind": "ball", "start_s": 1}, [("kind", "=", "ball"), ("time_s", ">=", 1)]),
        ("poses", {"track_id": 0, "end_s": 2}, [("track_id", "=", 0), ("time_s", "<", 2)]),
    ],
)
def test_queries_give_the_rows_of_the_tables(client, rest, job, results, table, query, filters):
    expected = pq.read_table(results / f"{table}.parquet", filters=filters)
    assert len(expected) > 30
    assert client.rows(job, table, **query) == expected
    paged, token = [], None
    while token != "":
        asked = query | {"page_size": len(expected) // 3, "page_token": token or ""}
        page = rest.get(f"/v1/jobs/{job}/rows/{table}", params=asked).json()
        paged, token = paged + page[table], page["next_page_token"]
    assert type(expected).from_pylist(paged, expected.schema) == expected


@pytest.mark.parametrize(
    "query",
    ["objects?track_id=1", "poses?kind=ball", "tracks?start_s=nan", "tracks?page_token=x", "shoes"],
)
def test_a_query_without_meaning_is_refused(rest, job, query):
    assert rest.get(f"/v1/jobs/{job}/rows/{query}").status_code == 422


def test_a_repeated_submit_gives_the_same_job(platform, rest, tiny):
    key = uuid.uuid4().hex
    with ThreadPoolExecutor(4) as pool:
        [id] = {
            answer.json()["id"] for answer in pool.map(lambda _: submit(rest, tiny, key), range(4))
        }
    with platform.client() as client:
        assert str(client.submit(tiny, key).id) == id
    assert submit(rest, tiny, key, quality="best").status_code == 409


def test_options_reach_the_analysis(rest, tiny):
    id = submit(rest, tiny, quality="Best", slow_motion=4, annotate="false").json()["id"]
    assert ended(rest, id)["state"] == "done"
    assert (
        rest.get(f"/v1/jobs/{id}/summary").json().items()
        >= {"quality": "best", "slow_motion": 4}.items()
    )
    assert rest.get(f"/v1/jobs/{id}/files/annotated.mp4").status_code == 404
    assert "slow_motion" in submit(rest, tiny, slow_motion=0).json()["detail"]


@pytest.mark.parametrize("content", [b"", b"Practice at six." * 100])
def test_a_corrupt_video_fails_its_own_job_only(rest, tiny, tmp_path, content):
    (corrupt := tmp_path / "<notes>.mp4").write_bytes(content)
    bad, good = (submit(rest, video).json()["id"] for video in (corrupt, tiny))
    assert ended(rest, bad)["error"].startswith("<notes>.mp4 cannot be read as video")
    assert ended(rest, good)["state"] == "done"
    assert rest.get(f"/v1/jobs/{bad}/summary").status_code == 409


def test_a_cancelled_job_can_be_retried(client, game, results, tmp_path):
    id = client.submit(game / "broadcast.mp4").id
    assert until(lambda: client.job(id).progress) < 1
    assert client.cancel(id).state == "cancelled"
    with pytest.raises(ConflictError, match="cancelled"):
        client.wait(id)
    assert client.retry(id).state in ("queued", "running")
    same_folders(client.download(client.wait(id).id, tmp_path / "out"), results)
    for refused in (client.cancel, client.retry):
        with pytest.raises(ConflictError, match="done"):
            refused(id)


@pytest.mark.parametrize("progress", [0.01, 1], ids=["running", "done"])
def test_a_deleted_job_leaves_nothing(platform, client, game, progress):
    id = client.submit(game / "broadcast.mp4", annotate=False).id
    until(lambda: client.job(id).progress >= progress)
    client.delete(id)
    with pytest.raises(NotFoundError):
        client.job(id)
    until(lambda: not platform.sql("SELECT FROM jobs WHERE id = %s", id))
    assert not platform.sql("SELECT FROM poses WHERE source = %s", id)
    assert not (platform.settings["data_dir"] / "files" / "jobs" / str(id)).exists()


def test_jobs_are_listed_in_pages_newest_first(rest, client, tiny):
    ids = [submit(rest, tiny).json()["id"] for _ in range(3)]
    first = rest.get("/v1/jobs", params={"page_size": 2}).json()
    second = rest.get(
        "/v1/jobs", params={"page_size": 1, "page_token": first["next_page_token"]}
    ).json()
    assert [job["id"] for job in first["jobs"] + second["jobs"]] == ids[::-1]
    client.wait(ids[-1])
    assert {job.state for job in client.jobs("done")} == {"done"}


def test_the_asynchronous_client_runs_jobs_side_by_side(platform, tiny):
    async def run():
        async with AsyncClient(platform.address, KEY) as client:
            jobs = await asyncio.gather(client.submit(tiny), client.submit(tiny))
            return await asyncio.gather(*(client.wait(job.id) for job in jobs))

    assert len({job.id for job in asyncio.run(run())}) == 2


def test_openapi_describes_the_calls(rest):
    spec = rest.get("/openapi.json").json()
    assert "multipart/form-data" in spec["paths"]["/v1/jobs"]["post"]["requestBody"]["content"]
    assert "keypoints" in spec["components"]["schemas"]["PoseRow"]["properties"]


def test_a_calibration_and_a_roster_reach_the_analysis(client, rest, game, tiny, tmp_path):
    files = {"calibration": tmp_path / "points.csv", "roster": tmp_path / "roster.csv"}
    files["calibration"].write_text(calibration_text(CAMERAS["broadcast"]))
    files["roster"].write_text("number,name\n4,Four")
    video, settings = game / "broadcast.mp4", hoopsight.Settings(court="fiba", **files)
    job = client.submit(video, court="fiba", annotate=False, **files)
    hoopsight.analyze(video, tmp_path / "expected", settings, video=False)
    same_folders(client.download(client.wait(job.id).id, tmp_path / "out"), tmp_path / "expected")

    bad = rest.post("/v1/jobs", files={"video": tiny.read_bytes(), "roster": b"number,name\nx,A"})
    assert (bad.status_code, bad.json()["detail"][:15]) == (422, "roster, line 2:")
    with pytest.raises(ConflictError, match=r"^calibration, line 2: the pixel lies outside"):
        client.wait(client.submit(tiny, calibration=files["calibration"]).id)
