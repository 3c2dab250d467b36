import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight_core.court import BALL_RADIUS_M, GRAVITY_M_S2, RIM_RADIUS_M
from hoopsight_core.skeleton import LIMBS
from hoopsight_training.simulator import CAMERAS, Game, Renderer

seeds = st.integers(0, 999)


@given(seeds)
def test_shots_fall_under_gravity_and_only_makes_go_through(seed):
    game = Game(seed, 12)
    assert {shot.made for shot in game.shots} == {True, False}
    for shot in game.shots:
        heights = [game.ball(shot.release_s + t)[2] for t in (0.1, 0.2, 0.3) if shot.rim_s < 12]
        if heights:
            assert np.diff(heights, 2) / 0.01 == pytest.approx([-GRAVITY_M_S2])
            below = game.ball(shot.rim_s + 0.2) - game.court.basket
            assert (np.hypot(*below[:2]) < RIM_RADIUS_M and below[2] < 0) == shot.made


@given(seeds, st.floats(0, 10))
def test_bones_keep_their_length_and_nothing_sinks(seed, time_s):
    game = Game(seed, 10)
    now, start = (
        np.linalg.norm(np.diff(game.people(t)[:, LIMBS], axis=2), axis=3) for t in (time_s, 0)
    )
    assert np.allclose(now, start, atol=1e-3)
    assert game.people(time_s)[..., 2].min() > 0
    assert game.ball(time_s)[2] >= BALL_RADIUS_M - 1e-6


def test_a_seed_always_gives_the_same_picture(views):
    again = Renderer(Game(seed=2, duration_s=8), CAMERAS["broadcast"]).view(0.3)
    assert np.array_equal(again.image, views[0].image)
