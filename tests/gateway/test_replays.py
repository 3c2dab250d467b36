from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight.identity.replays import find_replays
from hoopsight.identity.tempo import ball_speed
from hoopsight_core import boxes
from hoopsight_core.court.panning import Panning
from tests.sightings import Person, runner, sightings

CUTS_S = 10, 16


def again(speed, from_s=3):
    """Between the cuts the film shows another moment, and after them the game goes on."""
    return lambda t: np.where((t >= 10) & (t < 16), from_s + (t - 10) * speed, t)


def flights(times, shown=lambda t: t):
    """A ball of 12 pixels that is thrown up every 1.5 s."""
    since_s = shown(times) % 1.5
    centre = np.column_stack([300 + 150 * since_s, 400 + 245 * since_s * (since_s - 1.5)])
    return boxes.around(centre, np.array([12, 12]))


@pytest.mark.parametrize("speed", [1, 0.5, 0.25])
@pytest.mark.parametrize("people", [3, 8])
def test_play_that_is_shown_again_is_a_replay(people, speed):
    seen = sightings(list(map(runner, range(people))), 20, CUTS_S, again(speed))
    assert find_replays(seen, 20) == [(10, 16)]


def test_a_replay_from_across_the_court_is_found_by_positions():
    seen = sightings(list(map(runner, range(8))), 20, CUTS_S, again(0.6), placed=True)
    rows = (seen.time_s >= 10) & (seen.time_s < 16)
    seen.stances.court_m[rows] *= -1
    seen.tracks.xyxy[rows] = 1500 - 1.7 * seen.tracks.xyxy[rows][:, [2, 3, 0, 1]]
    assert find_replays(seen, 20) == [(10, 16)]


@pytest.mark.parametrize("people", [1, 3, 10])
@pytest.mark.parametrize("moving", [True, False])
def test_new_play_after_a_cut_is_none_and_nor_is_standing_as_before(people, moving):
    cast = [runner(i) if moving else Person(100 * i + 300j) for i in range(people)]
    assert find_replays(sightings(cast, 20, CUTS_S, again(1, 77), placed=True), 20) == []


@pytest.mark.parametrize(
    ("shown", "replays"),
    [(again(0.3, 77), [(10, 16)]), (again(1, 77), []), (lambda t: 0.3 * again(1, 77)(t), [])],
    ids=["slow among normal", "normal", "slow throughout"],
)
@pytest.mark.parametrize("cue", ["ball", "legs"])
def test_slow_motion_among_normal_play_is_a_replay(cue, shown, replays):
    stride = (lambda t: 0.4 * abs(np.sin(6 * t))) if cue == "legs" else np.nan
    seen = sightings([runner(i, stride=stride) for i in range(5)], 20, CUTS_S, shown)
    if cue == "ball":
        times = np.arange(600) / 30
        seen = replace(seen, loose_ball_s=times, loose_balls=flights(times, shown))
    assert find_replays(seen, 20) == replays


@given(st.floats(0.2, 2), st.floats(-60, 60))
def test_the_balls_fall_gives_the_films_speed_however_the_camera_tilts(speed, tilt):
    keys_s, times = np.arange(31) / 10, np.arange(90) / 30
    motion = np.tile(np.eye(3), (31, 1, 1))
    motion[:, 1, 2] = np.diff(tilt * keys_s**2, prepend=0)
    xyxy = flights(times, lambda t: speed * t) + np.outer(tilt * times**2, (0, 1, 0, 1))
    assert ball_speed(times, xyxy, Panning(keys_s, motion)) == pytest.approx(speed, rel=0.05)


def test_slow_motion_by_repeated_frames_is_measured_too():
    times = np.arange(180) / 30
    xyxy = flights(times, lambda t: np.floor(t * 10 + 1e-6) / 30)
    assert ball_speed(times, xyxy, Panning.of([])) == pytest.approx(1 / 3, rel=0.05)


def test_steps_span_several_key_frames_and_stop_at_unknown_motion():
    motion = np.tile(np.eye(3), (6, 1, 1))
    motion[:, 0, 2], motion[5] = 10, np.nan
    times = np.array([0.5, 3.5, 4, 5, 1])
    steps = Panning(np.arange(6.0), motion).steps(times, np.outer(times, (10, 1)))
    np.testing.assert_allclose(steps[1:3], [(0, 3), (0, 0.5)], atol=1e-6)
    assert np.isnan(steps[[0, 3, 4]]).all()
