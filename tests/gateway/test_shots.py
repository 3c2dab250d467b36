"""Shots, on scripted plays seen through a camera."""

from dataclasses import replace

import numpy as np
import pytest

from hoopsight.analytics.shots import find_shots
from hoopsight.analytics.shots.unseen import halves
from hoopsight_core.court import FIBA
from hoopsight_training.simulator import CAMERAS, Script, observe

BASKET = FIBA.basket[:2]


def alone(offset=(-5, -2.5)):
    return Script([BASKET + offset], sides=(1, 0), seed=2)


def watched(script, camera="broadcast", fps=30):
    play = script.play()
    return play, observe(play, CAMERAS[camera], fps)


@pytest.mark.parametrize(
    ("style", "finish", "outcome"),
    [
        ("jump", "swish", "made"),
        ("jump", "bank", "made"),
        ("jump", "rattle", "made"),
        ("jump", "rim", "missed"),
        ("jump", "rattle_out", "missed"),
        ("jump", "front", "missed"),
        ("jump", "behind", "missed"),
        ("layup", "bank", "made"),
        ("layup", "rim", "missed"),
        ("dunk", "swish", "made"),
    ],
)
def test_each_kind_of_shot_is_found_and_judged(style, finish, outcome):
    play, passage = watched(alone().dribble(0.6).shoot(style, finish))
    [shot], [truth] = find_shots(passage), play.shots
    assert (shot.outcome, shot.zone, shot.track_id) == (outcome, truth.zone, 0)
    assert shot.release_s == pytest.approx(truth.release_s, abs=0.15)


@pytest.mark.parametrize(("offset", "zone"), [((-7.3, 1), "three"), ((-2, 1), "two")])
def test_a_shot_is_placed_on_the_court(offset, zone):
    play, passage = watched(alone(offset).dribble(0.6).shoot())
    [shot], [truth] = find_shots(passage), play.shots
    assert shot.zone == zone
    assert (shot.court_x_m, shot.court_y_m) == pytest.approx(BASKET + offset, abs=0.3)
    assert shot.rim_s == pytest.approx(truth.rim_s, abs=0.1)


def test_a_free_throw_has_its_zone_and_its_entry_angle():
    play, passage = watched(Script(seed=1).free_throw(angle_deg=47))
    [shot] = find_shots(passage)
    assert shot.zone == "free_throw"
    assert shot.entry_angle_deg == pytest.approx(play.shots[0].entry_angle_deg, abs=4)


@pytest.mark.parametrize(("pace", "fps"), [(0.5, 15), (4, 120)])
@pytest.mark.parametrize(("finish", "outcome"), [("swish", "made"), ("front", "missed")])
def test_a_clip_may_be_sped_up_or_slowed_without_saying_so(pace, fps, finish, outcome):
    _, passage = watched(alone().dribble(0.3).shoot("jump", finish), fps=fps)
    [shot] = find_shots(replace(passage, time_s=passage.time_s * pace))
    assert shot.outcome == outcome


def test_dribbles_passes_and_lobs_are_no_shots():
    script = Script(seed=3).dribble(1).pass_to(1).pass_to(3, "lob").pass_to(2, "bounce").dribble(1)
    assert find_shots(watched(script)[1]) == []


def test_with_no_court_a_jump_shot_has_an_outcome_and_no_place():
    _, passage = watched(alone().dribble(0.6).shoot())
    [shot] = find_shots(replace(passage, court=None, court_m=passage.court_m * np.nan))
    assert (shot.outcome, shot.zone, shot.court_x_m) == ("made", "unknown", None)


def test_a_shot_with_a_cut_in_it_is_unknown_until_its_halves_are_paired():
    play, passage = watched(alone().dribble(0.6).shoot())
    cut_s = play.shots[0].release_s + 0.4
    [first], [second] = (find_shots(passage.between(*s)) for s in ((0, cut_s), (cut_s, np.inf)))
    assert (first.outcome, first.rim_s, first.track_id) == ("unknown", None, 0)
    assert (second.outcome, second.track_id) == ("made", None)
    assert halves([first, second], slow_motion=1) == [(first, second)]


def test_two_balls_at_two_hoops_are_two_shots():
    (_, made), (_, missed) = (watched(alone().shoot("jump", finish)) for finish in ("swish", "rim"))
    made, missed = (
        each.between(0, min(made.time_s[-1], missed.time_s[-1])) for each in (made, missed)
    )

    def beside(name, shift):
        return np.concatenate([getattr(made, name), getattr(missed, name) + shift], 1)

    both = replace(
        made,
        size=(2560, 720),
        track_id=np.arange(2),
        team=np.repeat(made.team, 2),
        keypoints=beside("keypoints", (1280, 0, 0)),
        court_m=beside("court_m", np.nan),
        **{name: beside(name, (1280, 0, 1280, 0)) for name in ("xyxy", "balls", "rims")},
        **{name: beside(name, False) for name in ("posed", "ball_seen")},
    )
    found = {shot.track_id: shot.outcome for shot in find_shots(both)}
    assert found == {0: "made", 1: "missed"}
