import json
from typing import get_args

import numpy as np
import pytest

from hoopsight_core.camera import Camera
from hoopsight_core.court import BALL_RADIUS_M, FIBA, RIM_RADIUS_M
from hoopsight_core.types import NO_TEAM, Kind
from hoopsight_training.simulator import (
    CAMERAS,
    Noise,
    Renderer,
    Script,
    film,
    following,
    observe,
    random_play,
    random_shot,
)
from hoopsight_training.simulator.shooting import Finish

BASKET = FIBA.basket


def alone(x, y):
    return Script([BASKET[:2] + np.array([x, y])], sides=(1, 0))


@pytest.mark.parametrize("finish", get_args(Finish))
def test_only_makes_go_through_the_net_and_it_slows_them(finish):
    play = alone(-5, 2).shoot("jump", finish).play()
    (shot,) = play.shots
    ball = np.array([play.ball(t) for t in play.frame_times(200)]) - BASKET
    in_net = (np.hypot(*ball[:, :2].T) < RIM_RADIUS_M) & (ball[:, 2] < -0.05) & (ball[:, 2] > -0.4)
    assert in_net.any() == shot.made
    assert not shot.made or abs(np.diff(ball[in_net, 2])).max() * 200 < 3
    assert ball[:, 2].min() + BASKET[2] >= BALL_RADIUS_M - 1e-6


@pytest.mark.parametrize(
    ("x", "y", "style", "zone"),
    [
        (-2, 1, "jump", "two"),
        (-0.5, 2.7, "jump", "mid_range"),
        (-4, 0, "jump", "mid_range"),
        (-7, 0, "jump", "three"),
        (0.5, -6.7, "jump", "three"),
        (-7, 0, "layup", "two"),
        (-5, 4, "dunk", "two"),
    ],
)
def test_zones(x, y, style, zone):
    assert alone(x, y).shoot(style).play().shots[0].zone == zone


def test_a_free_throw_has_its_line_up_and_the_entry_angle_asked_for():
    play = Script().free_throw(angle_deg=47).play()
    (shot,) = play.shots
    x, _, z = play.ball(shot.rim_s) - play.ball(shot.rim_s - 1e-4)
    assert np.degrees(np.arctan2(-z, x)) == pytest.approx(47, abs=0.1)
    assert (shot.zone, shot.entry_angle_deg) == ("free_throw", pytest.approx(47))
    beside = abs(abs(play.floor(np.array([shot.release_s]))[0, :, 1]) - 2.85) < 0.1
    assert beside.sum() == 5


@pytest.mark.parametrize("seed", range(4))
def test_random_plays_are_smooth_and_the_ball_is_with_whoever_has_it(seed):
    play = random_play(seed)
    joints, ball = play.motion(play.frame_times(10))
    assert np.isfinite(joints).all()
    assert np.linalg.norm(np.diff(ball, axis=0), axis=1).max() < 2.5
    for held in (event for event in play.events if event.kind == "possession"):
        middle = (held.time_s + held.end_s) / 2
        where = play.floor(np.array([middle]))[0, held.player]
        assert np.hypot(*(play.ball(middle)[:2] - where)) < 0.8
    assert random_play(seed).shots == play.shots


def test_observing_agrees_with_rendering():
    play, camera = random_shot(1), Camera.looking_at((6.5, -20, 8), (8.3, 0, 0.9), 44, 320, 180)
    passage, truth = observe(play, camera, 5), Renderer(play, camera).view(1).truth
    assert np.allclose(passage.balls[5], truth.of(Kind.BALL).xyxy, atol=0.2)
    assert np.allclose(passage.rims[5], truth.of(Kind.RIM).xyxy, atol=0.5)
    assert np.allclose(passage.xyxy[5, truth.people.track_id], truth.people.xyxy, atol=2)


def test_noise_loses_the_ball_and_a_lone_player_has_no_team():
    play = alone(-6, 0).dribble(2).shoot().play()
    assert observe(play, CAMERAS["broadcast"]).ball_seen.all()
    noisy = observe(play, following(play), noise=Noise())
    assert 0.5 < noisy.ball_seen.mean() < 0.85
    assert noisy.team.tolist() == [NO_TEAM]


def test_a_filmed_play_keeps_its_truth(tmp_path):
    play = Script(sides=(2, 1), referees=1).pass_to(1, "lob").shoot("dunk").play()
    film(play, {"small": Camera.looking_at((6, -20, 8), (8, 0, 1), 44, 160, 90)}, 1, tmp_path)
    truth = json.loads((tmp_path / "game.json").read_text())
    assert truth["shots"][0]["style"] == "dunk"
    assert [e["other"] for e in truth["events"] if e["kind"] == "pass"] == [1]
