import json
from itertools import islice
from queue import SimpleQueue

import numpy as np
import pytest

from hoopsight_core import boxes, errors
from hoopsight_core.types import Kind
from hoopsight_training.simulator import CAMERAS
from tests.cameras import PASSWORD, jpegs, paced, rtsp_camera
from tests.helpers import calibration_text, marked, recall
from tests.servers import free_port, until


@pytest.fixture(scope="module")
def frames(game):
    return jpegs(game / "broadcast.mp4")


def test_frames_sent_live_are_answered_stored_and_replayed(client, game, frames, tmp_path):
    (points := tmp_path / "points.csv").write_text(calibration_text(CAMERAS["broadcast"]))
    results = list(client.live(paced(frames[::3], speed=0.2), "court 1", calibration=points))
    assert [r.time_s for r in results] == [frames[3 * r.index][0] for r in results]
    last, truth = results[-1], np.load(game / "broadcast.npz")
    players = truth["xyxy"][(truth["kind"] == Kind.PLAYER) & (truth["frame"] == 87)]
    assert recall(players, last.tracks.xyxy) >= 0.8
    assert np.isfinite(last.tracks.court_m).all()
    assert {0, 1} <= set(last.tracks.team)

    stream = client.stream(last.stream_id)
    assert (stream.name, stream.state, stream.frames) == ("court 1", "stopped", 30)
    assert stream.dropped_frames == 30 - len(results) < 10
    stored = client.rows(stream.id, "tracks")["x1"].to_pylist()
    assert stored == [x for result in results for x in result.tracks.xyxy[:, 0]]
    for sent, replayed in zip(
        results[10:], client.subscribe(stream.id, results[9].index), strict=True
    ):
        np.testing.assert_equal(vars(sent.poses), vars(replayed.poses))
        np.testing.assert_equal(vars(sent.tracks), vars(replayed.tracks))


def test_overload_drops_frames_and_counts_them(client, frames):
    flood = [(index / 300, frames[index // 10][1]) for index in range(900)]
    results = list(client.live(paced(flood)))
    assert results[-1].index == 899
    assert results[-1].dropped_frames == 900 - len(results) > 300
    assert client.stream(results[0].stream_id).dropped_frames == results[-1].dropped_frames


def test_a_client_that_waits_for_each_answer_gets_it_with_the_same_ids(client, frames):
    outbox, results = SimpleQueue(), []
    outbox.put(frames[0])
    for result in client.live(iter(outbox.get, None)):
        results.append(result)
        outbox.put(frames[3 * len(results)] if len(results) < 3 else None)
    first, last = results[0].tracks, results[-1].tracks
    assert len(last) >= 8
    assert (
        np.mean(last.track_id[boxes.iou(first.xyxy, last.xyxy).argmax(1)] == first.track_id) >= 0.8
    )


@pytest.mark.parametrize(
    ("sent", "cause"),
    [([(0, b"no picture")], "JPEG"), ([(1, marked()), (1, marked())], "must rise")],
)
def test_a_bad_frame_is_refused_with_the_cause(client, sent, cause):
    with pytest.raises(errors.InputError, match=cause):
        list(client.live(sent))


def test_an_error_in_the_callers_frames_reaches_the_caller(client):
    def failing():
        yield 0, marked()
        raise OSError("unplugged")

    with pytest.raises(OSError, match="unplugged"):
        list(client.live(failing()))


def test_a_camera_is_added_followed_and_removed(platform, rest, client, game, tmp_path):
    with rtsp_camera(game / "broadcast.mp4", tmp_path) as address:
        id = rest.post("/v1/streams", json={"address": address}).json()["id"]
        following = client.subscribe(id)
        assert min(len(result.tracks) for result in islice(following, 5)) >= 8
        with rest.stream(
            "GET", f"/v1/streams/{id}/events", headers={"Last-Event-ID": "1"}
        ) as events:
            event = json.loads(next(e for e in events.iter_lines() if e.startswith("data:"))[5:])
        assert event["frame"] > 1
        assert len(event["poses"][0]["keypoints"]) == 87
        assert client.stream(id).state == "live"
        assert rest.post(f"/v1/streams/{id}/stop").json()["state"] == "stopped"
        list(following)
    assert PASSWORD[:6] not in rest.get("/v1/streams").text + platform.log.read_text()
    assert rest.delete(f"/v1/streams/{id}").status_code == 204
    until(lambda: not platform.sql("SELECT FROM tracks WHERE source = %s", id))


def test_absent_cameras_say_why_count_to_the_limit_and_keep_their_passwords(platform, rest, client):
    address = f"rtsp://coach:hunter2@127.0.0.1:{free_port()}/a?pwd=hunter2"
    ids = [client.add_camera(address).id for _ in range(2)]
    try:
        assert "refused" in until(lambda: client.stream(ids[0]).error)
        bodies = (
            {"address": address},
            {"address": address, "name": 5},
            {"adress": address},
            {"address": f"x{address}"},
        )
        answers = [rest.post("/v1/streams", json=body) for body in bodies]
        assert [answer.status_code for answer in answers] == [429, 422, 422, 422]
        with pytest.raises(errors.LimitError):
            next(client.live([]))
        shown = [*answers, rest.get("/v1/streams")]
        assert "hunter2" not in "".join(answer.text for answer in shown) + platform.log.read_text()
    finally:
        for id in ids:
            client.delete_stream(id)
