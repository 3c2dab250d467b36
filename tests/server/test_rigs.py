"""Live rigs, from simulated cameras' rows."""

import json
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from math import inf

import numpy as np
import pytest

from hoopsight import resources
from hoopsight.results.rig import SOLID, joints_of
from hoopsight.server.store.database import Database, run
from hoopsight.server.store.retention import expire
from hoopsight.server.store.rows import NO_FINDINGS, copy_frames
from hoopsight_core.errors import ConflictError, InputError, LimitError, NotFoundError
from hoopsight_core.v1 import results_pb2, rigs_pb2
from hoopsight_fusion.body import MAIN, norm
from hoopsight_fusion.calibration import write_cameras
from hoopsight_training.fusion.games import record, ring
from hoopsight_training.simulator import Game
from tests.servers import Gateway, Part, free_port, postgres, until

GAME, FPS, PATIENCE_S = Game(seed=1, duration_s=8), 10, 300
RING = [replace(c, name=f"c{i}") for i, c in enumerate(ring(3))]


@pytest.fixture(scope="module")
def platform(tmp_path_factory):
    """A gateway and the fusion service, which can die one by one."""
    folder, port = tmp_path_factory.mktemp("rigs"), free_port()
    with postgres(folder / "postgres") as url, ExitStack() as running:
        shared = {"database_url": url, "fusion_address": f"127.0.0.1:{port}"}
        gateway = running.enter_context(Gateway("gateway", folder, max_upload_mb=1, **shared))
        gateway.fusion = running.enter_context(Part("fusion", folder, grpc_port=port))
        gateway.database = running.enter_context(Database(url))
        gateway.fusion.ready()
        yield gateway.ready()


@cache
def seen_by(camera):
    return list(record(GAME, RING[camera], camera, FPS).views(0, inf))


class Played:
    """A stream whose rows are a simulated camera's, so that no network need run."""

    def __init__(self, platform, camera, clock_s=0.0, team="default"):
        self.database, self.camera, self.clock_s, self.frames = (
            platform.database,
            camera,
            clock_s,
            0,
        )
        [row] = self.database.run(
            "INSERT INTO streams (team, name) VALUES (%(team)s, '') RETURNING id", team=team
        )
        self.id, self.width = row["id"], 1280

    def play(self, until_s):
        results, views = [], seen_by(self.camera)[self.frames : round(until_s * FPS)]
        for frame, view in enumerate(views, self.frames):
            when = {"camera": 0, "frame": frame, "time_s": view.time_s + self.clock_s}
            when |= {"interpolated": False, "dropped_frames": 0, "latency_s": 0}
            poses = [
                when | {"track_id": int(id), "keypoints": points.astype("f")}
                for id, points in zip(view.track_id, view.keypoints, strict=True)
            ]
            balls = [
                when
                | {"kind": "ball", "x1": x - 5, "y1": y - 5, "x2": x + 5, "y2": y + 5, "score": s}
                for x, y, s in view.balls.tolist()
            ]
            results.append(when | NO_FINDINGS | {"poses": poses, "objects": balls})
        self.frames += len(views)
        return results


def play(streams, until_s):
    """All at once, as cameras that keep up would."""
    with streams[0].database.transaction() as connection:
        for stream in streams:
            copy_frames(connection, stream.id, results := stream.play(until_s))
            run(
                connection,
                """UPDATE streams SET frames = %(frame)s + 1, time_s = %(time_s)s,
                width = %(width)s, height = 720 WHERE id = %(id)s""",
                width=stream.width,
                id=stream.id,
                **results[-1],
            )
        # However slowly the test runs, the frames arrived in real time.
        connection.execute(
            """UPDATE frames SET stored_at = created_at + frame * interval '1 s' / %s
            FROM streams WHERE id = source""",
            [FPS],
        )


def rig_when(client, id, condition):
    return until(lambda: condition(rig := client.rig(id)) and rig, PATIENCE_S)


def states(rig):
    return [member.state for member in rig.members]


def nearest(poses, game=GAME):
    """How far each body is from a person, and from whom."""
    truth = np.array([game.people(time_s) for time_s in poses["time_s"].to_numpy()])
    apart = np.nanmean(norm(truth - joints_of(poses)[:, None])[..., MAIN], 2)
    return apart.min(1), apart.argmin(1)


@pytest.fixture
def calibration(tmp_path):
    write_cameras(tmp_path / "rig.toml", RING)
    return tmp_path / "rig.toml"


def test_a_rig_outlives_a_camera_the_fusion_service_and_its_gateway(platform, client, calibration):
    streams = [Played(platform, camera) for camera in range(3)]
    id = client.add_rig([each.id for each in streams], calibration, patience_s=0.5).id
    assert "must show a person" in rig_when(client, id, lambda rig: rig.error).error
    play(streams[1:], 2)
    rig = rig_when(client, id, lambda rig: rig.frames)
    assert (rig.state, states(rig)) == ("live", ["unchecked", "fused", "fused"])

    play(streams, 3)
    rig_when(client, id, lambda rig: states(rig) == ["fused"] * 3)
    platform.fusion.restart()
    play(streams[:2], 5.5)
    assert states(rig_when(client, id, lambda rig: rig.time_s > 3.5)) == ["fused", "fused", "late"]
    platform.kill()
    play(streams, 8)
    platform.restart()
    for stream in streams:
        client.stop_stream(stream.id)

    results = list(client.subscribe_rig(id, -1))
    assert [result.index for result in results] == list(range(80))
    assert [result.time_s for result in results] == pytest.approx(np.arange(80) / FPS, abs=0.06)
    assert results[-1].bodies.views.max() == 3
    balls = [norm(r.ball_m - GAME.ball(r.time_s)) for r in results if r.ball_m is not None]
    assert len(balls) > 30
    assert np.median(balls) < 0.1
    poses = client.rows(id, "poses3d")
    assert len(poses) == sum(len(result.bodies) for result in results) > 750
    errors, who = nearest(poses)
    assert np.median(errors) < 0.06
    kept = [np.bincount(poses["track_id"].to_numpy()[who == each]).max() for each in set(who)]
    assert sum(kept) > 0.95 * len(poses)


def test_units_size_order_and_clocks_are_corrected(platform, rest, client, calibration):
    wrong = [replace(camera.zoomed(1.5), translation=1000 * camera.translation) for camera in RING]
    write_cameras(calibration, wrong)
    streams = [Played(platform, 0), Played(platform, 2), Played(platform, 1, 0.3)]
    play(streams, 3)
    files = [{"name": "rig.toml", "text": calibration.read_text() + " " * 300_000}]
    new = {"stream_ids": [str(each.id) for each in streams], "calibration_files": files}
    id = rest.post("/v1/rigs", json=new).json()["id"]
    rig = rig_when(client, id, lambda rig: rig.frames)
    assert [member.camera for member in rig.members] == ["c0", "c2", "c1"]
    assert [member.offset_s for member in rig.members] == pytest.approx([0, 0, -0.3], abs=0.05)
    assert all(word in " ".join(rig.warnings) for word in ("millimetres", "resolution", "order"))
    assert rest.post(f"/v1/rigs/{id}/stop").json()["state"] == "stopped"
    assert np.median(nearest(client.rows(id, "poses3d"))[0]) < 0.06

    events = rest.get(f"/v1/rigs/{id}/events", headers={"Last-Event-ID": "4"}).text.splitlines()
    page = rest.get(f"/v1/rigs/{id}/rows/poses3d", params={"start_s": 0.45, "page_size": 1}).json()
    assert (events[0], json.loads(events[1][6:])["poses3d"]) == ("id: 5", page["poses3d"])
    assert id in [each["id"] for each in rest.get("/v1/rigs").json()["rigs"]]
    platform.sql("UPDATE rigs SET leased_until = now() - interval '8 days' WHERE id = %s", id)
    expire(platform.database, 7)
    until(lambda: not platform.sql("SELECT FROM poses3d WHERE source = %s", id))
    assert rest.get(f"/v1/rigs/{id}").status_code == 404


def test_a_calibration_that_does_not_fit_gives_the_cause_and_no_rows(platform, client, calibration):
    write_cameras(calibration, [RING[0], ring(7)[4]])
    play(streams := [Played(platform, 0), Played(platform, 1)], 2)
    id = client.add_rig([each.id for each in streams], calibration, offsets_s=[0, 0]).id
    rig = rig_when(client, id, lambda rig: "does not fit" in (rig.error or ""))
    assert (rig.state, rig.frames, states(rig)) == ("waiting", 0, ["unchecked"] * 2)
    client.delete_rig(id)
    assert id not in [rig.id for rig in client.rigs()]


def test_a_stream_whose_size_changes_is_left_out_until_it_fits(platform, client, calibration):
    play(streams := [Played(platform, camera) for camera in range(3)], 2)
    ids = [each.id for each in streams]
    id = client.add_rig(ids, calibration, offsets_s=[0, 0, 0], patience_s=0.5).id
    rig_when(client, id, lambda rig: states(rig) == ["fused"] * 3)
    platform.sql("UPDATE streams SET since_s = 2 WHERE id = %s", streams[2].id)
    streams[2].width = 720
    play(streams, 3.5)
    rig = rig_when(
        client, id, lambda rig: "is 720 x 720" in "".join(rig.warnings) and rig.time_s > 2
    )
    assert (rig.state, states(rig)) == ("live", ["fused", "fused", "unchecked"])
    platform.sql("UPDATE streams SET since_s = 3.5 WHERE id = %s", streams[2].id)
    streams[2].width = 1280
    play(streams, 5)
    assert not rig_when(client, id, lambda rig: states(rig) == ["fused"] * 3).warnings
    assert client.stop_rig(id).state == "stopped"


def test_a_live_rig_that_cannot_work_is_refused(platform, client, calibration):
    a, b, c, small, stopped = (Played(platform, 0).id for _ in range(5))
    platform.sql("UPDATE streams SET width = 720, height = 720 WHERE id = %s", small)
    client.stop_stream(stopped)
    for streams, kind, cause in [
        ([a], InputError, "stream_ids"),
        ([a, b, c, small], InputError, "has 3 cameras, but 4"),
        ([a, b, small], InputError, "is 720 x 720, but"),
        ([a, b, a], InputError, "given twice"),
        ([a, b, stopped], ConflictError, "has stopped"),
        ([a, b, Played(platform, 0, team="rivals").id], NotFoundError, "no such stream"),
    ]:
        with pytest.raises(kind, match=cause):
            client.add_rig(streams, calibration)
    with pytest.raises(InputError, match="without a folder"):
        resources.checked(resources.CalibrationFile, {"name": "../rig.toml"})


def test_the_upload_limit_is_for_all_videos_together(rest, client, tmp_path):
    (video := tmp_path / "large.mp4").write_bytes(bytes(600_000))
    assert rest.post("/v1/jobs", files=[("video", video.read_bytes())] * 2).status_code == 413
    with pytest.raises(LimitError, match="1 MB"):
        client.submit([video, video])


@pytest.mark.parametrize("name", SOLID)
def test_rows_have_the_columns_of_the_tables(name):
    row = results_pb2.ListRowsResponse.DESCRIPTOR.fields_by_name[name].message_type
    assert [field.name for field in row.fields] == SOLID[name].names


@pytest.mark.parametrize("message", [rigs_pb2.LiveRig, rigs_pb2.RigMember])
def test_rest_mirrors_grpc(message):
    fields = getattr(resources, message.__name__).model_fields
    assert list(message.DESCRIPTOR.fields_by_name) == list(fields)
