from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hoopsight.analytics.tactics import game_events
from hoopsight.analytics.tactics.box_score import box_score
from hoopsight.results.events import Event, Shot
from hoopsight_core.types import NO_TEAM
from hoopsight_training.simulator import CAMERAS, Noise, Script, observe
from tests.plays import seen, shots_of


def told(events, *kinds):
    return [(e.kind, e.track_id, e.other_track_id, e.detail) for e in events if e.kind in kinds]


def events_of(script, **how):
    play = script.play()
    return game_events(seen(play, **how), shots_of(play))


@pytest.fixture(scope="module")
def play():
    script = Script(seed=3).dribble(1).pass_to(1).dribble(1).pass_to(3, "bounce").hold(0.6)
    script.shoot(finish="rim").rebound(4).pass_to(0, "lob").dribble(1.5)
    return script.steal(7, meant_for=2).fast_break().play()


@pytest.fixture(scope="module")
def passage(play):
    return seen(play, 25)


def passes(events):
    return [(e.track_id, e.other_track_id) for e in events if e.kind == "pass"]


def true_passes(play):
    return [(e.player, e.other) for e in play.events if e.kind == "pass"]


@pytest.mark.parametrize(("fps", "noise"), [(12, None), (60, None), (25, Noise())])
def test_the_ball_is_followed_from_hand_to_hand(play, fps, noise):
    events = game_events(seen(play, fps, noise), shots_of(play))
    assert passes(events) == true_passes(play)
    assert told(events, "rebound", "turnover") == [
        ("rebound", 4, 3, "offensive"),
        ("turnover", 0, 7, None),
    ]
    attacks = [(e.team, e.detail) for e in events if e.kind == "spacing"]
    assert (attacks[0], attacks[-1]) == ((0, "half_court"), (1, "fast_break"))
    shot = next(event for event in events if event.kind == "shot")
    assert (shot.detail, shot.other_track_id) == ("missed", play.shots[0].defender)
    assert shot.distance_m == pytest.approx(play.shots[0].defender_m, abs=0.6 if noise else 0.3)


def test_pixels_alone_give_passes_and_no_tactics(play, passage):
    bare = replace(passage, court=None, court_m=passage.court_m * np.nan, team=np.full(10, NO_TEAM))
    events = game_events(bare, shots_of(play))
    assert {event.kind for event in events} == {"possession", "pass", "shot", "rebound"}
    assert passes(events)[:3] == true_passes(play)[:3]


def test_a_shot_that_went_unnoticed_is_no_pass(play, passage):
    assert passes(game_events(passage, [])) == true_passes(play)


def test_without_a_ball_there_are_only_shots(play, passage):
    lost = replace(passage, balls=passage.balls * np.nan, ball_seen=passage.ball_seen & False)
    assert [event.kind for event in game_events(lost, shots_of(play))] == ["shot", "shot"]


def test_a_ball_on_the_floor_is_nobodys(passage):
    feet = passage.xyxy[0, 0, 2:]
    lying = np.broadcast_to(np.append(feet - 12, feet), passage.balls.shape)
    assert game_events(replace(passage, balls=lying).between(0, 1), []) == []


def test_a_new_track_id_is_no_pass():
    passage = seen(Script(sides=(2, 0)).dribble(3).play())
    columns = {name: getattr(passage, name).copy() for name in ("xyxy", "keypoints", "court_m")}
    for values in columns.values():
        values[:, 1], values[:20, 1], values[20:, 0] = values[:, 0], np.nan, np.nan
    events = game_events(replace(passage, **columns), [])
    assert [(e.kind, e.track_id) for e in events] == [("possession", 0), ("possession", 1)]


def test_practice_has_rebounds_but_no_turnovers_or_tactics():
    script = Script(sides=(1, 0)).dribble(2).shoot(finish="rim").rebound(0).shoot().rebound(0)
    events = events_of(script)
    assert {event.kind for event in events} == {"possession", "shot", "rebound"}
    assert told(events, "rebound") == [("rebound", 0, 0, None)]


@pytest.mark.parametrize("defence", ["man", "zone"])
def test_man_or_zone(defence):
    script = Script(defence=defence, seed=1)
    for cutter, to, receiver in ((3, (11, 5.5), 1), (4, (11, -6), 2), (0, (9, 2), 3)):
        script.move(cutter, to).dribble(2.5).pass_to(receiver)
    assert told(events_of(script), "defence", "screen") == [("defence", None, None, defence)]


def test_a_screen_names_who_set_it_and_who_used_it():
    events = events_of(Script().screen(3).dribble(1))
    assert told(events, "screen") == [("screen", 3, 0, None)]


@settings(max_examples=30)
@given(start_s=st.floats(0, 25), length_s=st.sampled_from([0, 0.04, 0.08, 0.5, 8]))
def test_any_stretch_gives_events_in_order_and_within_it(play, passage, start_s, length_s):
    part = passage.between(start_s, start_s + length_s)
    events = game_events(part, shots_of(play))
    times = [event.time_s for event in events if event.kind != "shot"]
    assert times == sorted(times)
    assert all(start_s <= time_s < start_s + length_s for time_s in times)
    assert len(events) == len(times) + len(play.shots)


def test_the_box_score_guesses_no_points():
    def shot(time_s, outcome, zone, who=1):
        return Shot(release_s=time_s, rim_s=None, outcome=outcome, zone=zone, track_id=who)

    shots = [
        shot(2, "missed", "two"),
        shot(3, "made", "mid_range"),
        shot(12, "made", "three"),
        shot(20, "made", "unknown"),
        shot(30, "unknown", "three", None),
    ]
    events = [
        *(Event(kind="pass", time_s=t, end_s=t + 1, track_id=0, other_track_id=1) for t in (0, 10)),
        Event(kind="rebound", time_s=2.6, track_id=1, detail="offensive"),
        Event(kind="turnover", time_s=15, track_id=0, other_track_id=7),
    ]
    made = dict.fromkeys(("two_missed", "two_made", "three_made", "unplaced_made"), 1)
    assert box_score(shots, events) == {
        0: {"pass": 2, "assist": 1, "turnover": 1},
        1: made | {"points": 5, "rebound": 1, "offensive_rebound": 1},
        7: {"steal": 1},
        None: {"unjudged": 1},
    }


def test_two_players_with_a_ball_each_do_not_pass():
    camera = CAMERAS["broadcast"]
    one, other = (
        observe(Script([(8, y)], sides=(1, 0)).dribble(3).play(), camera) for y in (-4, 4)
    )
    names = "xyxy", "keypoints", "posed", "court_m", "balls", "ball_seen"
    both = {n: np.concatenate([getattr(one, n), getattr(other, n)], 1) for n in names}
    events = game_events(replace(one, track_id=np.arange(2), team=one.team.repeat(2), **both), [])
    assert [(e.kind, e.track_id) for e in events] == [("possession", 0), ("possession", 1)]
    assert all(event.end_s - event.time_s > 3 for event in events)


def test_a_free_throw_is_no_attack():
    assert {event.kind for event in events_of(Script().free_throw())} == {"possession", "shot"}
