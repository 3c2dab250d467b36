import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight_core.court import FIBA
from hoopsight_core.court.movement import heat_map, movement

TIMES = np.arange(0, 20, 1 / 30)


def jitter(seed, times=TIMES, size_m=0.12):
    """Boxes are found ten times a second and interpolated between."""
    keys = np.arange(0, times[-1] + 0.1, 0.1)
    noise = np.random.default_rng(seed).normal(0, size_m, (2, len(keys)))
    return np.array([np.interp(times, keys, axis) for axis in noise])


@given(st.integers(0, 1000))
def test_jitter_adds_no_distance(seed):
    figures = movement(TIMES, *jitter(seed))
    assert (figures.distance_m, figures.top_speed_m_s, figures.accelerations) == (0, 0, 0)


@pytest.mark.parametrize("fps", [10, 24, 60])
@pytest.mark.parametrize("speed", [1, 4])
def test_a_jittery_lap_has_its_true_length(fps, speed):
    times = np.arange(0, 20, 1 / fps)
    lap = 5 * np.array([np.cos(times * speed / 5), np.sin(times * speed / 5)])
    figures = movement(times, *lap + jitter(0, times))
    assert figures.distance_m == pytest.approx(20 * speed, rel=0.04)
    assert figures.sprints == 0


def test_a_sprint_has_one_start_and_one_stop():
    speed = np.interp(TIMES, (5, 6.8, 8.5, 10), (0, 6.5, 6.5, 0))
    path = jitter(1, size_m=0.05) + np.outer((1, 0), speed.cumsum() / 30)
    figures = movement(TIMES, *path)
    assert (figures.sprints, figures.accelerations, figures.decelerations) == (1, 1, 1)
    assert figures.top_speed_m_s == pytest.approx(6.5, abs=0.3)


def test_gaps_leaps_and_slips_are_not_run():
    x = np.select([TIMES < 5, TIMES < 7, TIMES < 14], [0, np.nan, 6], -4.0)
    x[300:304] += 1.5
    figures = movement(TIMES, x, 0 * x)
    assert figures.distance_m == 0
    assert figures.observed_s == pytest.approx(18, abs=0.3)


@pytest.mark.parametrize("count", [0, 1, 10])
def test_too_little_is_null(count):
    assert movement(TIMES[:count], np.zeros(count), np.zeros(count)) is None


def test_the_heat_map_counts_seconds():
    x = np.where(TIMES < 15, 13.9, np.nan)
    heat = heat_map(TIMES, x, np.full(len(x), 7.4), FIBA)
    assert heat.shape == (30, 56)
    assert heat[0, -1] == heat.sum() == pytest.approx(15, abs=0.1)
