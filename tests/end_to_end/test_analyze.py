import json

import numpy as np
import pyarrow.parquet as pq
import pytest

import hoopsight
from benchmarks.agreement import compare
from hoopsight import Kind, Settings, Video
from hoopsight_core import boxes
from tests.helpers import marked, recall, write_video


@pytest.fixture(scope="module")
def frames(game):
    return list(hoopsight.frames(game / "broadcast.mp4"))


def truth_of(game, kind, index):
    truth = np.load(game / "broadcast.npz")
    return truth["xyxy"][(truth["kind"] == kind) & (truth["frame"] == index)]


def test_the_folder_keeps_its_contract(results):
    summary = json.loads((results / "summary.json").read_text())
    expected = {"format_version": 1, "frames": 90, "width": 1280, "height": 720}
    assert summary.items() >= expected.items()
    assert summary["duration_s"] == pytest.approx(3)
    columns = {
        "tracks": "track_id role x1 y1 x2 y2 score team number court_x_m court_y_m",
        "objects": "kind x1 y1 x2 y2 score",
        "poses": "track_id keypoints",
    }
    for name, own in columns.items():
        names = pq.read_schema(results / f"{name}.parquet").names
        assert names == f"camera frame time_s {own} interpolated".split()
    with Video(results / "annotated.mp4") as video:
        assert [frame.time_s for frame in video] == pytest.approx(np.arange(90) / 30, abs=1e-4)


def test_the_folder_holds_what_the_api_yields(results, frames):
    tracks, poses = (pq.read_table(results / f"{name}.parquet") for name in ("tracks", "poses"))
    # The offline pass changes ids, and drops rows that were filled in between two people.
    yielded = {x for f in frames for x in f.tracks.xyxy[:, 2].tolist()}
    assert set(tracks["x2"].to_pylist()) <= yielded
    assert len(tracks) > 0.97 * sum(len(f.tracks) for f in frames)
    # Only the nose is sure to be as it was, since left and right may have been repaired.
    assert poses["keypoints"][-1].as_py()[:3] in frames[-1].poses.keypoints[:, 0].tolist()
    assert poses.select(["frame", "track_id"]) == tracks.select(["frame", "track_id"])


@pytest.mark.parametrize(
    ("kind", "least"), [(Kind.PLAYER, 0.9), (Kind.REFEREE, 0.9), (Kind.BALL, 0.6), (Kind.RIM, 0.95)]
)
def test_the_game_is_found(game, frames, kind, least):
    found = [(f.tracks if kind <= Kind.REFEREE else f.objects).of(kind).xyxy for f in frames]
    assert np.mean([recall(truth_of(game, kind, i), xyxy) for i, xyxy in enumerate(found)]) >= least


def test_players_keep_their_ids(game, frames):
    nearest = [
        f.tracks.track_id[boxes.iou(truth_of(game, Kind.PLAYER, f.index), f.tracks.xyxy).argmax(1)]
        for f in frames
    ]
    assert np.mean([np.bincount(ids).max() / 90 for ids in np.transpose(nearest)]) > 0.85


def test_the_default_schedule_agrees_with_best(game, frames):
    counts = compare(frames, hoopsight.frames(game / "broadcast.mp4", Settings(quality="best")))
    assert counts["matched"] > 0.93 * counts["wanted"]
    assert counts["close"] > 0.9 * counts["joints"]
    assert counts["filled_poses"] > 0.5 * counts["rows"]


@pytest.mark.parametrize("threads", [1, 5])
def test_results_do_not_depend_on_the_threads(game, frames, threads):
    again = hoopsight.frames(game / "broadcast.mp4", Settings(threads=threads))
    for ours, theirs in zip(frames, again, strict=True):
        for table in ("tracks", "objects", "poses"):
            np.testing.assert_equal(vars(getattr(ours, table)), vars(getattr(theirs, table)))


def test_a_stated_slow_motion_is_analysed_as_real_time(frames, tmp_path):
    images = [frame.image() for frame in frames[:20]]
    real, slow = (
        write_video(tmp_path / f"{fps}.mkv", images, codec="ffv1", fps=fps) for fps in (40, 10)
    )
    pairs = zip(
        hoopsight.frames(real), hoopsight.frames(slow, Settings(slow_motion=4)), strict=True
    )
    for expected, result in pairs:
        assert result.time_s == pytest.approx(4 * expected.time_s)
        assert np.allclose(result.tracks.xyxy, expected.tracks.xyxy, atol=0.01)


def test_frames_are_yielded_early_and_few_are_held(game):
    class Counted(Video):
        decoded = 0

        def __iter__(self):
            for frame in super().__iter__():
                self.decoded += 1
                yield frame

    video = Counted(game / "broadcast.mp4")
    # About a second of look-ahead, and two queues that are as full as the threads' pace makes them.
    assert max(video.decoded - f.index for f in hoopsight.frames(video, Settings(threads=2))) < 64


def test_4k_keeps_its_pixels_in_the_tables_and_is_shown_in_hd(tmp_path):
    summary = hoopsight.analyze(
        write_video(tmp_path / "a.mp4", [marked(3840, 2160)]), tmp_path / "out"
    )
    with Video(tmp_path / "out" / "annotated.mp4") as video:
        assert (summary.width, video.geometry.width) == (3840, 1920)


@pytest.mark.parametrize("count", [1, 20])
def test_nobody_in_the_picture_gives_empty_tables(tmp_path, count):
    video = write_video(tmp_path / "a.mkv", [marked(321, 241)] * count, pixels="yuv444p")
    summary = hoopsight.analyze(video, tmp_path / "out")
    assert summary.frames == count
    for name in ("tracks", "objects", "poses"):
        assert pq.read_table(tmp_path / "out" / f"{name}.parquet").num_rows == 0
    assert "Nobody was found" in (tmp_path / "out" / "report.html").read_text()
    assert all(hoopsight.export(tmp_path / "out", format).exists() for format in hoopsight.Format)
