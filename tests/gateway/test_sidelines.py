from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from hoopsight.identity.cast import NOBODY, Cast
from hoopsight.identity.sidelines import beside_play
from hoopsight.pipeline.labelling import leave_out_bystanders
from hoopsight.pipeline.work import Clues, FrameResult
from hoopsight_core.court import FIBA
from hoopsight_core.court.following import CourtKey
from hoopsight_core.court.view import CourtView
from hoopsight_core.skeleton import JOINT, JOINTS
from hoopsight_core.types import Kind, Objects, People, Poses, Shirts
from tests.sightings import Person, runner, sightings

SEAT = 100 + 650j


def beside(person, seconds, others=6, placed=False, stranger=False, **filming):
    """When the person is left out. The others must never be."""
    game = [runner(seed, outside_m=-3 if placed else np.nan) for seed in range(others)]
    seen = sightings([person, *game], seconds, **filming)
    own = seen.tracks.track_id == 0
    out = beside_play(seen.time_s, seen.tracks, seen.stances, seen.panning, own & stranger)
    assert not out[~own].any()
    return out[own]


@pytest.mark.parametrize(
    ("person", "seconds", "how"),
    [
        (Person(SEAT, seated=True), 3, {}),
        (Person(SEAT, seated=True), 3, {"pan_px_s": 200}),
        (Person(SEAT, 1.2, seated=True), 1, {"placed": True}),
        (Person(lambda t: SEAT + 40 * t, 3.5), 2, {"placed": True}),
        (Person(SEAT, 1), 2, {"placed": True, "stranger": True}),
        (Person(lambda t: SEAT + 80 * np.sin(t), 1), 40, {"placed": True}),
        (Person(SEAT), 12, {"stranger": True}),
        (Person(SEAT), 30, {}),
    ],
    ids=["bench", "pan", "placed bench", "passer-by", "coach", "pacing", "steward", "standing"],
)
def test_people_beside_the_play_are_left_out(person, seconds, how):
    assert beside(person, seconds, **how).all()


@pytest.mark.parametrize(
    ("person", "seconds", "how"),
    [
        (Person(SEAT, 0.8), 5, {"placed": True}),
        (Person(SEAT, 2.5, has_ball=lambda t: t < 2), 5, {"placed": True}),
        (Person(SEAT, lambda t: 3 - abs(t - 4)), 10, {"placed": True}),
        (Person(SEAT, -1), 60, {"placed": True}),
        (Person(SEAT, -3, seated=True), 20, {"placed": True}),
        (Person(SEAT), 10, {}),
        (Person(SEAT, 1, kind=Kind.REFEREE), 60, {"placed": True}),
        (Person(SEAT, 3, seated=True), 60, {"others": 0}),
        (Person(SEAT), 60, {"others": 1}),
        (Person(SEAT, seated=True, has_ball=lambda t: t % 6 < 2), 60, {"others": 4}),
        (runner(9, seated=True), 30, {}),
    ],
    ids=[
        *("inbounder", "far inbounder", "overrun", "corner", "legs hidden", "waiting", "referee"),
        *("lone shooter", "with a rebounder", "close-up shooter", "wheelchair"),
    ],
)
def test_whoever_may_be_playing_stays(person, seconds, how):
    assert not beside(person, seconds, **how).any()


@pytest.mark.parametrize("placed", [False, True])
def test_a_substitute_is_left_out_until_they_come_on(placed):
    outside_m = (lambda t: np.where(t < 25, 1.5, -2)) if placed else np.nan
    person = Person(lambda t: SEAT - 80j * (t - 25).clip(0), outside_m, lambda t: t < 24.5)
    out = beside(person, 30, placed=placed)
    assert out[:245].all() and not out[260:].any()


def test_the_cast_has_no_id_for_the_bench_and_no_referee_at_a_practice():
    cast = Cast.of(sightings([Person(SEAT, seated=True), *map(runner, range(4))], 3), False)
    assert sorted(cast.person(np.arange(5), np.full(5, 1.05))) == [NOBODY, 0, 1, 2, 3]
    assert Cast.of(sightings([runner(0, kind=Kind.REFEREE)], 3), False).kind.tolist() == [0]


def test_feet_below_the_picture_are_outside_only_where_that_is_sure():
    view = CourtView(FIBA, np.array([[40.0, 0, 640], [0, -40, 360], [0, 0, 1]]))
    feet = np.array([[600, y - 100, 680, y] for y in (360, 20, 650, 700)], float)
    np.testing.assert_allclose(view.outside_m(feet, 720), [-7.5, 1, -0.25, 1])
    np.testing.assert_allclose(view.outside_m(feet[2:], 650), [np.nan, 1.5])


def test_a_stream_loses_the_bench_within_seconds():
    seen = sightings([Person(SEAT), *map(runner, range(4))], 4)
    keypoints = np.ones((5, len(JOINTS), 3))
    for part, y in (("hip", 30), ("knee", np.array([[33], [52], [52], [52], [52]]))):
        keypoints[:, [JOINT[f"left_{part}"], JOINT[f"right_{part}"]], 1] = y
    frame, stream = SimpleNamespace(geometry=SimpleNamespace(height=720)), []
    for index, time_s in enumerate(seen.panning.time_s):
        people = People.unlabelled(seen.tracks[seen.time_s == time_s])
        poses = Poses(keypoints, people.interpolated, people.track_id)
        result = FrameResult(index, time_s, people, Objects.empty(), poses, frame, time_s)
        key = CourtKey(time_s, np.eye(3))
        stream.append(replace(result, clues=Clues(key, False, False, Shirts.empty())))
    for result in list(leave_out_bystanders(stream))[25:]:
        assert result.tracks.track_id.tolist() == result.poses.track_id.tolist() == [1, 2, 3, 4]
