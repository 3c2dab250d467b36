"""Rigs from pixels: as jobs, and as clients' frames."""

import threading

import av
import grpc
import numpy as np
import pyarrow.parquet as pq
import pytest

import hoopsight
from hoopsight.results.rig import joints_of
from hoopsight_core.errors import ConflictError, InputError
from hoopsight_core.v1 import jobs_pb2
from hoopsight_core.v1.jobs_pb2_grpc import JobServiceStub
from hoopsight_fusion.calibration import write_cameras
from hoopsight_training.simulator import CAMERAS, Game, film
from tests.cameras import jpegs
from tests.helpers import calibration_text, marked, write_video
from tests.server.test_rigs import PATIENCE_S, nearest
from tests.servers import KEY, same_folders, until

NAMES, FPS = ("broadcast", "baseline"), 5


@pytest.fixture(scope="module")
def videos(tmp_path_factory):
    """With a sound in common, and `rig.toml` beside them."""
    folder = tmp_path_factory.mktemp("clip")
    film(Game(seed=1, duration_s=1.6), {name: CAMERAS[name] for name in NAMES}, FPS, folder)
    write_cameras(folder / "rig.toml", [CAMERAS[name] for name in NAMES])
    noise = np.random.default_rng(0).integers(-9000, 9000, (1, 18_000), np.int16)
    for name in NAMES:
        with av.open(folder / f"{name}.mp4") as silent, av.open(folder / f"{name}.mov", "w") as out:
            video = out.add_stream_from_template(silent.streams.video[0])
            audio = out.add_stream("pcm_s16le", 8000, layout="mono")
            for packet in silent.demux(video=0):
                if packet.size:
                    packet.stream = video
                    out.mux(packet)
            sound = av.AudioFrame.from_ndarray(noise, "s16", "mono")
            sound.sample_rate, sound.pts = 8000, 0
            out.mux(audio.encode(sound))
    return [folder / f"{name}.mov" for name in NAMES]


def post(rest, videos, *calibration, key="", **options):
    parts = [("video", each) for each in videos] + [("calibration", each) for each in calibration]
    files = [(field, (path.name, path.read_bytes())) for field, path in parts]
    return rest.post("/v1/jobs", files=files, data=options, headers={"Idempotency-Key": key})


def test_a_rigs_job_equals_analyze_and_is_deleted_whole(platform, rest, client, videos, tmp_path):
    rig = videos[0].with_name("rig.toml")
    id = post(rest, videos, rig, key="rig", annotate="false").json()["id"]
    job = client.submit(videos, "rig", calibration=rig, annotate=False)
    assert (str(job.id), job.name, job.other_names) == (id, "broadcast.mov", ["baseline.mov"])
    assert post(rest, videos[::-1], rig, key="rig", annotate="false").status_code == 409
    client.cancel(id)
    client.retry(id)

    settings, expected = hoopsight.Settings(calibration=rig), tmp_path / "expected"
    summary = hoopsight.analyze_rig(videos, expected, settings, video=False)
    assert summary.rig.cameras[1].synchronised_by == "sound"
    same_folders(client.download(client.wait(id).id, tmp_path / "out"), expected)
    tasks = platform.sql("SELECT camera FROM tasks WHERE job = %s AND step = 'segment'", id)
    assert sorted(task["camera"] for task in tasks) == [0, 1]
    poses, stored = client.rows(id, "poses3d"), pq.read_table(expected / "poses3d.parquet")
    assert len(poses) > 60
    assert poses.drop_columns("keypoints") == stored.drop_columns("keypoints")
    np.testing.assert_array_equal(joints_of(poses), joints_of(stored))

    home = platform.settings["data_dir"] / "files" / "jobs" / id
    assert (home / "video-1").read_bytes() == videos[1].read_bytes()
    client.delete(id)
    until(lambda: not platform.sql("SELECT FROM jobs WHERE id = %s", id))
    assert not home.exists()
    assert not platform.sql("SELECT FROM poses3d WHERE source = %s", id)


def test_a_rig_that_cannot_work_is_refused_at_submission(rest, client, videos, tiny, tmp_path):
    rig, jobs = videos[0].with_name("rig.toml"), len(list(client.jobs()))
    upright = write_video(tmp_path / "upright.mp4", [marked(64, 96)])
    (notes := tmp_path / "notes.mp4").write_text("Practice at six.")
    (points := tmp_path / "side.csv").write_text(calibration_text(CAMERAS["broadcast"]))
    (broken := tmp_path / "rig.json").write_text("{")
    for given, calibration, options, cause in [
        ([*videos, tiny], [rig], {}, "has 2 cameras, but 3 are given"),
        ([videos[0], upright], [rig], {}, "upright.mp4 is 64 x 96, but the camera"),
        ([videos[0], notes], [rig], {}, "notes.mp4 cannot be read as video"),
        ([videos[0], videos[0]], [rig], {}, "are the same video"),
        (videos, [broken], {}, "calibration/rig.json is not a calibration"),
        (videos, [points], {}, "side.csv is named after none of the videos"),
        (videos, [rig, rig], {}, "two files have one name"),
        (videos, [], {"offsets_s": "0, 1, 2"}, "an offset in seconds for each of the 2"),
    ]:
        answer = post(rest, given, *calibration, **options)
        assert answer.status_code == 422, answer.text
        assert cause in answer.json()["detail"]
    with pytest.raises(InputError, match="has 2 cameras, but 3"):
        client.submit([*videos, tiny], calibration=rig)
    assert len(list(client.jobs())) == jobs


def test_a_calibration_may_be_two_files_in_utf_16_or_be_left_out(rest, client, tiny, tmp_path):
    pair = [tiny, write_video(tmp_path / "other.mp4", [marked()] * 4)]
    lenses = "K_{0}: [90, 0, 48, 0, 90, 32, 0, 0, 1]\n"
    places = "R_{0}: [0, 0, 0]\nT_{0}: [{0}, 0, 5]\n"
    for name, text in (("intri.yml", lenses), ("extri.yml", places)):
        (tmp_path / name).write_text(text.format(1) + text.format(2), "utf-16")
    job = client.submit(pair, "yaml", calibration=tmp_path / "intri.yml", annotate=False)
    halves = tmp_path / "extri.yml", tmp_path / "intri.yml"
    assert post(rest, pair, *halves, key="yaml", annotate="false").json()["id"] == str(job.id)
    assert (
        b"[2.0, 0.0, 5.0]"
        in rest.get(f"/v1/jobs/{client.wait(job.id).id}/files/calibration.toml").content
    )
    with pytest.raises(ConflictError, match=r"court was not found in tiny\.mp4, other\.mp4"):
        client.wait(client.submit(pair).id)


@pytest.mark.parametrize("chunk", [b"12345", b"1234567"])
def test_the_videos_must_have_the_sizes_stated(platform, chunk):
    part = jobs_pb2.SubmitJobRequest(size=4, other_videos=[{"size": 2}], chunk=chunk)
    with grpc.insecure_channel(platform.address) as channel, pytest.raises(grpc.RpcError) as error:
        JobServiceStub(channel).SubmitJob(
            iter([part]), metadata=[("authorization", f"Bearer {KEY}")]
        )
    assert "the 6 bytes stated" in error.value.details()


def test_a_job_from_before_rigs_keeps_its_idempotency_key(platform, client, tiny):
    id = client.submit(tiny, "old").id
    older = "options - 'calibration_files' - 'offsets_s' - 'lift'"
    platform.sql(f"UPDATE jobs SET options = {older} WHERE id = %s", id)
    assert client.submit(tiny, "old").id == id


def test_clients_frames_become_poses_in_3d(client, videos):
    joined, results = threading.Event(), [[], []]

    def frames(camera):
        """Two at a time, so that none is dropped however slow the machine is."""
        for sent, frame in enumerate(jpegs(videos[camera]), 1):
            yield frame
            until(lambda sent=sent: sent % 2 or len(results[camera]) == sent, PATIENCE_S)
        joined.wait(PATIENCE_S)

    for camera, own in enumerate(results):
        threading.Thread(target=own.extend, args=[client.live(frames(camera))], daemon=True).start()
    until(lambda: [len(own) for own in results] == [8, 8], PATIENCE_S)
    streams = [own[0].stream_id for own in results]
    id = client.add_rig(streams, videos[0].with_name("rig.toml"), offsets_s=[0, 0]).id
    joined.set()
    assert len(list(client.subscribe_rig(id, -1))) == 8
    poses = client.rows(id, "poses3d")
    errors, who = nearest(poses, Game(seed=1, duration_s=1.6))
    assert np.median(errors) < 0.1
    assert len(set(who)) >= 8
