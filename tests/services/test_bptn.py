from dataclasses import replace

import numpy as np
import pytest

from hoopsight_core.rpc.columns import pack
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Detections
from hoopsight_core.v1.tracker_pb2 import TrackRequest
from hoopsight_tracker import BptnTracker, EarlierPoses
from hoopsight_tracker.servicer import TrackerServicer
from tests.services.test_tracker import follow, ids_from_the_left, people

LINE = (100, 300, 500, 700, 900)


def test_given_camera_motion_keeps_ids_when_a_pan_puts_each_in_the_next_ones_place():
    tracker = BptnTracker()
    for step in range(12):
        motion = np.array([[1.0, 0, 200 * (step == 10)], [0, 1, 0]])
        found = people(*(x + 200 * (step >= 10) for x in LINE))
        tracks = tracker.update(found, step / 10, camera_motion=motion)
    assert ids_from_the_left(tracks) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("size", [12, 200])
@pytest.mark.parametrize("turn_back", [False, True])
def test_appearance_tells_a_crossing_from_a_turn(size, turn_back):
    rng, tracker = np.random.default_rng(0), BptnTracker()
    kits = rng.normal(size=(4, size))
    for time_s in np.arange(0, 4, 0.1):
        apart = 40 * (abs(2 - time_s) if turn_back else 2 - time_s)
        found = people(500 - apart, 500 + apart, 100, 900)
        tracks = tracker.update(found, time_s, kits + rng.normal(0, 0.25, kits.shape))
        if not time_s:
            first = tracks.track_id[tracker.detection_rows.argsort()]
    assert tracks.track_id[tracker.detection_rows.argsort()].tolist() == first.tolist()


def test_no_track_runs_across_a_cut():
    tracker = BptnTracker()
    before = follow(lambda t: people(*LINE), 1, 10, tracker)[-1]
    after = tracker.update(people(*LINE), 1, cut=True)
    assert len(after) == len(LINE) and not set(before.track_id) & set(after.track_id)


@pytest.mark.parametrize(("away_s", "same"), [(4, True), (13, False)])
def test_a_player_who_leaves_the_picture_is_awaited(away_s, same):
    def scene(t):
        depth = max(2 - t, t - 2 - away_s)
        return people(*LINE, *[1230 - 120 * depth] * int(depth >= 0))

    frames = follow(scene, away_s + 3, 10, BptnTracker())
    assert (ids_from_the_left(frames[-1]) == ids_from_the_left(frames[0])) == same


@pytest.mark.parametrize("coast", [False, True])
def test_a_missed_player_coasts_only_when_asked_and_is_marked(coast):
    tracker = BptnTracker(coast=coast)
    follow(lambda t: people(*(x + 50 * t for x in LINE)), 1, 25, tracker)
    tracks = tracker.update(people(*(x + 50 for x in LINE[1:])), 1)
    assert tracks.interpolated.sum() == (tracker.detection_rows < 0).sum() == coast
    assert (abs(tracks.xyxy[tracks.interpolated] - people(150).xyxy) < 6).all()


def test_refined_boxes_are_nearer_the_truth():
    rng, truth = np.random.default_rng(0), people(*LINE)

    def error(refine):
        def scene(_):
            return replace(truth, xyxy=truth.xyxy + rng.normal(0, 2.5, truth.xyxy.shape))

        frames = follow(scene, 3, 25, BptnTracker(refine=refine))[25:]
        return np.mean([abs(f.xyxy[f.xyxy[:, 0].argsort()] - truth.xyxy) for f in frames])

    assert error(True) < 0.9 * error(False)


def test_broken_boxes_are_ignored():
    broken = Detections([[0, 0, np.nan, 9], [5, 5, 5, 5], [0, 0, np.inf, 9]], [0.9] * 3, [0] * 3)
    frames = follow(lambda t: Detections.concat([broken, people(300)]), 0.5, 10, BptnTracker())
    assert all(tracks.track_id.tolist() == [0] for tracks in frames)


def test_the_snapshot_stays_small_and_carries_appearance():
    rng, tracker, restored = np.random.default_rng(0), BptnTracker(), BptnTracker()
    for step in range(150):
        found, looks = people(*rng.uniform(0, 5000, 13)), rng.normal(size=(13, 128))
        restored.restore(snapshot := tracker.snapshot())
        np.testing.assert_equal(
            *(vars(t.update(found, step / 10, looks)) for t in (tracker, restored))
        )
        assert len(snapshot) < 50_000


def test_earlier_poses_count_alike_here_and_through_the_service():
    rng = np.random.default_rng(0)
    looks, xyxy = (
        rng.random((3, 64), np.float32),
        np.array([[x, 0, x + 60, 150] for x in (0, 90, 400)]),
    )
    found = Detections(xyxy, np.full(3, 0.8), np.zeros(3, int))
    poses = EarlierPoses([0, 1, 7], np.zeros(3), rng.uniform(0, 0.5, (3, len(JOINTS), 3)))

    def second(poses):
        tracker = BptnTracker()
        tracker.update(found, 0, looks)
        return tracker.update(found, 0.2, looks, poses=poses).xyxy

    assert not np.allclose(second(poses), second(None))
    for useless in (replace(poses, time_s=np.full(3, -5)), poses[2:], poses[:0]):
        np.testing.assert_array_equal(second(useless), second(None))
    given = {"detections": pack(found), "appearance": looks.ravel().tolist()}
    requests = [TrackRequest(**given), TrackRequest(**given, time_s=0.2, poses=pack(poses))]
    *_, served = TrackerServicer(BptnTracker).Track(iter(requests), None)
    np.testing.assert_array_equal(served.tracks.xyxy, second(poses).ravel())
