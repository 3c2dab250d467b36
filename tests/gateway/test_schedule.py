import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight.pipeline import interpolation, leads, schedule, steadying, vetting
from hoopsight.pipeline.work import Work
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Detections, Kind, Tracks
from hoopsight_core.video.frame import Frame, Geometry


def blank(count, fps=30):
    return [Work(Frame(i, i / fps, Geometry(1280, 720), None), i / fps) for i in range(count)]


def runners(ids, time_s):
    xyxy = [np.array([0, 0, 40, 100]) + 200 * i + 90 * time_s for i in ids]
    return Tracks(xyxy, [0.8] * len(ids), [Kind.PLAYER] * len(ids), [False] * len(ids), list(ids))


def tracked(stream, seen):
    for work in schedule.mark_key_frames(stream, everything=False):
        if work.key:
            work.people = runners(seen(work.frame.index), work.real_s)
        yield work


@pytest.mark.parametrize(
    ("fps", "step"), [(12, 1), (24, 3), (25, 3), (29.97, 3), (60, 6), (240, 8)]
)
def test_key_frames_come_about_ten_times_a_second(fps, step):
    keys = [w.frame.index for w in schedule.mark_key_frames(blank(50, fps), False) if w.key]
    assert keys == sorted({*range(0, 50, step), 49})


@pytest.mark.parametrize(("missed", "filled"), [(range(10, 16), True), (range(10, 40), False)])
def test_only_short_gaps_are_filled(missed, filled):
    out = list(interpolation.fill_boxes(tracked(blank(60), lambda i: [] if i in missed else [0])))
    assert len(out[12].people) == filled


def test_flickers_and_faint_tracks_are_dropped_and_real_ones_keep_their_first_frame():
    def faint_seven(stream):
        for work in stream:
            work.people.score[work.people.track_id == 7] = 0.3
            yield work

    def seen(index):
        return [7, *[8] * (index == 9), *[9] * (index >= 12)]

    out = list(interpolation.fill_boxes(vetting.vet_tracks(faint_seven(tracked(blank(60), seen)))))
    assert [work.people.track_id.tolist() for work in out] == [[]] * 12 + [[0]] * 48


@given(st.lists(st.sets(st.integers(0, 4)), min_size=1, max_size=40))
def test_every_box_gets_a_pose_and_steady_motion_is_exact(seen):
    def posed(stream):
        for work in stream:
            pose = np.full((len(JOINTS), 3), work.real_s)
            work.poses = dict.fromkeys(work.people.track_id[work.pose_due].tolist(), pose)
            yield work

    filled = interpolation.fill_boxes(tracked(blank(len(seen)), lambda i: seen[i]))
    out = list(interpolation.fill_poses(posed(schedule.mark_poses(filled, everything=False))))
    assert [result.index for result in out] == list(range(len(seen)))
    for result in out:
        ids = result.tracks.track_id
        assert result.poses.track_id.tolist() == sorted(ids)
        assert np.allclose(result.tracks.xyxy, runners(ids, result.time_s).xyxy)
        assert np.allclose(result.poses.keypoints[..., 2], result.time_s)
        assert set(ids[~result.tracks.interpolated]) <= seen[result.index]


def test_steadying_damps_jitter_and_does_not_lag():
    stream = blank(20)
    for work in stream:
        work.people = runners([0], work.real_s)
    stream[12].people.xyxy[:] += 9
    error = [
        abs(w.people.xyxy - runners([0], w.real_s).xyxy).max()
        for w in steadying.steady_boxes(stream)
    ]
    assert max(error[:10] + error[15:]) < 1e-3
    assert error[12] < 4


def test_the_ball_handler_is_posed_on_every_frame():
    def with_ball(stream):
        for work in stream:
            if work.key:
                work.detections = Detections(
                    runners([2], work.real_s).xyxy + np.array([30, 40, 2, -48]), [0.9], [Kind.BALL]
                )
            yield work

    filled = interpolation.fill_boxes(with_ball(tracked(blank(31), lambda _: range(4))))
    due = np.array(
        [w.pose_due for w in schedule.mark_poses(leads.expect_between_keys(filled), False)]
    )
    assert due.sum(0).tolist() == [11, 11, 31, 11]
