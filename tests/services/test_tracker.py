import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight_core import boxes
from hoopsight_core.types import Detections, Kind
from hoopsight_tracker import BptnTracker, MotionTracker

either = pytest.mark.parametrize("new", [MotionTracker, BptnTracker])


def people(*xs, score=0.8, kind=Kind.PLAYER):
    xyxy = np.reshape([(x, 100, x + 45, 220) for x in xs], (-1, 4))
    return Detections(xyxy, np.full(len(xs), score), np.full(len(xs), kind))


def follow(scene, seconds, fps=30, tracker=None):
    tracker = tracker or MotionTracker()
    return [tracker.update(scene(t), t) for t in np.arange(0, seconds, 1 / fps)]


def ids_from_the_left(tracks):
    return tracks.track_id[tracks.xyxy[:, 0].argsort()].tolist()


@either
@pytest.mark.parametrize("fps", [10, 12, 30, 60, 240])
def test_players_who_cross_keep_their_ids_at_any_rate(new, fps):
    frames = follow(lambda t: people(200 * t, 400 - 200 * t), 2, fps, new())
    assert ids_from_the_left(frames[0]) == [0, 1]
    assert ids_from_the_left(frames[-1]) == [1, 0]


@either
def test_a_fast_pan_keeps_ids(new):
    frames = follow(
        lambda t: people(*(x + 500 * max(0, t - 1) for x in (0, 150, 300))), 2, 10, new()
    )
    assert ids_from_the_left(frames[-1]) == [0, 1, 2]


@either
def test_a_jolt_of_the_camera_keeps_ids(new):
    frames = follow(
        lambda t: people(*(x + 85 * (t > 1) for x in (0, 90, 160, 300, 420))), 2, 10, new()
    )
    assert ids_from_the_left(frames[-1]) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize(("hidden_s", "expected"), [(1.0, 0), (2.0, 1)])
def test_a_hidden_player_is_remembered_for_a_while(hidden_s, expected):
    frames = follow(lambda t: people() if 1 < t < 1 + hidden_s else people(50), 4)
    assert frames[-1].track_id.tolist() == [expected]


def test_weak_boxes_continue_a_track_but_never_start_one():
    frames = follow(
        lambda t: Detections.concat(
            [people(0, score=0.8 if t < 1 else 0.2), people(300, score=0.2)]
        ),
        1.3,
    )
    assert all(tracks.track_id.tolist() == [0] for tracks in frames)


@either
def test_a_role_outlasts_a_few_wrong_frames(new):
    frames = follow(
        lambda t: people(50, kind=Kind.REFEREE if t < 1 else Kind.PLAYER), 1.3, 30, new()
    )
    assert frames[-1].kind.tolist() == [Kind.REFEREE]


@either
def test_two_trackers_count_apart(new):
    assert [follow(lambda t: people(0), 0.1, 30, new())[0].track_id[0] for _ in range(2)] == [0, 0]


person = st.tuples(
    st.floats(0, 300), st.floats(0, 50), st.floats(1, 90), st.floats(1, 200), st.floats(0, 1)
)


@either
@given(st.lists(st.lists(person, max_size=5), min_size=2, max_size=12), st.data())
def test_ids_are_unique_and_a_restored_tracker_continues_exactly(new, frames, data):
    original, restored = new(), new()
    handover = data.draw(st.integers(0, len(frames) - 1))
    for index, rows in enumerate(frames):
        table = np.reshape(rows, (-1, 5))
        detections = Detections(boxes.from_xywh(table[:, :4]), table[:, 4], np.zeros(len(table)))
        if index == handover:
            restored.restore(original.snapshot())
        tracks = original.update(detections, index / 10)
        assert len(set(tracks.track_id)) == len(tracks) <= len(detections)
        assert (tracks.track_id >= 0).all()
        if index >= handover:
            np.testing.assert_equal(vars(restored.update(detections, index / 10)), vars(tracks))
