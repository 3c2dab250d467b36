from dataclasses import replace

import grpc
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from hoopsight import Settings
from hoopsight.analytics.shots.proposed import proposed_shots
from hoopsight.stages import local_actions, local_plays
from hoopsight_action import ACTIONS, Chances
from hoopsight_action.plays import CLASSES, OUTCOMES, Proposals
from hoopsight_action.plays.merging import merge
from hoopsight_action.remote import RemoteActionRecogniser, RemoteShotProposer
from hoopsight_action.series import sample
from hoopsight_action.servicer import ActionServicer
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.rpc.server import Listener, grpc_server
from hoopsight_core.v1 import action_pb2 as pb
from hoopsight_core.v1.action_pb2_grpc import ActionServiceStub
from hoopsight_core.v1.stages_pb2 import Inference
from hoopsight_training.actions.repertoire import Repertoire
from hoopsight_training.actions.scoring import score_takes
from hoopsight_training.plays.games import simulated
from hoopsight_training.plays.scoring import TEST_SEEDS, score_games
from hoopsight_training.simulator import CAMERAS, Noise, Script, observe

SETTINGS = Settings(threads=1)


@pytest.fixture(scope="module")
def actions():
    return local_actions(SETTINGS)


@pytest.fixture(scope="module")
def plays():
    return local_plays(SETTINGS)


@pytest.fixture(scope="module")
def play():
    """The game's simulator moves bodies in its own way, which the action model has not seen."""
    return Script([(7, 2), (9, -4)], sides=(2, 0), seed=3).dribble(3).shoot("jump", "swish").play()


@pytest.fixture(scope="module")
def passage(play):
    return observe(play, CAMERAS["broadcast"], 30, Noise())


def doing(spans, track_id, time_s):
    now = (spans.track_id == track_id) & (spans.time_s <= time_s) & (time_s < spans.end_s)
    return spans.action[now].tolist()


@pytest.mark.parametrize("fps", [12, 30, 120])
def test_a_player_dribbles_and_shoots_at_any_frame_rate(actions, play, fps):
    spans = actions.recognise(observe(play, CAMERAS["broadcast"], fps, Noise()))
    assert doing(spans, 0, 1.5) == ["dribble"]
    assert doing(spans, 0, play.shots[0].release_s) == ["shoot"]
    assert not {"dribble", "pass", "shoot"} & set(spans.action[spans.track_id == 1])


def test_every_action_is_told_apart_on_new_scripted_takes(actions):
    rng, repertoire = np.random.default_rng(99), Repertoire([])
    takes = [repertoire.draw(action, 0, rng) for action in range(len(ACTIONS)) for _ in range(5)]
    scores = score_takes(actions, takes, (45, 135))
    assert list(scores["confusion"]) == list(ACTIONS)
    assert scores["balanced_accuracy"] > 0.8


def test_chances_depend_neither_on_the_pictures_size_nor_on_where_a_passage_starts(
    actions, passage
):
    whole = actions.chances(passage)
    assert np.allclose(whole.values.sum(-1), 1, atol=1e-4)
    larger = replace(passage, keypoints=passage.keypoints * (3, 3, 1), balls=passage.balls * 3)
    assert np.allclose(actions.chances(larger).values, whole.values, atol=1e-3)
    later = actions.chances(passage.between(1, 99))
    assert np.allclose(later.values[20:], whole.values[35:], atol=0.02)


def test_a_player_out_of_sight_has_no_action(actions, passage):
    keypoints = passage.keypoints.copy()
    keypoints[30:60, 0] = np.nan
    spans = actions.recognise(replace(passage, keypoints=keypoints))
    assert [len(doing(spans, 0, time_s)) for time_s in (0.5, 1.5, 2.5)] == [1, 0, 1]


def test_short_and_empty_passages_give_nothing(actions, plays, passage):
    names = "xyxy", "keypoints", "posed", "court_m"
    nobody = {name: getattr(passage, name)[:, :0] for name in names}
    nobody = replace(passage, track_id=passage.track_id[:0], team=passage.team[:0], **nobody)
    for part in (passage.between(9, 9), passage.between(1, 1.01), nobody.between(0, 2)):
        assert len(actions.recognise(part)) == len(plays.propose(part)) == 0


@given(arrays(float, (25, 3, len(ACTIONS)), elements=st.floats(0, 1)), arrays(bool, (25, 3)))
def test_spans_never_overlap_or_cover_the_unseen(values, unseen):
    values[unseen], time_s = np.nan, np.arange(25) / 10
    spans = Chances(0.1, time_s, np.arange(3), values).spans(np.arange(25), time_s)
    for step, player in np.ndindex(unseen.shape):
        assert len(doing(spans, player, time_s[step])) <= (not unseen[step, player])


def test_a_flicker_makes_no_span_but_a_brief_sure_pass_does():
    values = np.tile(np.eye(8)[ACTIONS.index("walk")] * 0.84 + 0.02, (60, 1, 1))
    values[10:13] = np.eye(8)[ACTIONS.index("run")] * 0.5 + values[0] / 2.5
    values[30:36] = np.eye(8)[ACTIONS.index("pass")] * 0.92 + 0.01
    time_s = np.arange(60) / 15
    spans = Chances(1 / 15, time_s, np.array([7]), values).spans(np.arange(60) + 100, time_s)
    assert spans.action.tolist() == ["walk", "pass", "walk"]
    assert spans.frame.tolist() == [100, 130, 136]


@given(st.lists(st.floats(0.004, 0.4), min_size=2, max_size=20), st.floats(0, 1))
def test_sampling_follows_a_line_and_invents_nothing_beyond_it(gaps_s, share):
    time_s = np.cumsum(gaps_s)
    at_s = np.array([time_s[0] - 0.1, np.interp(share, [0, 1], time_s[[0, -1]]), time_s[-1] + 0.1])
    found = sample(time_s, 3 * time_s, at_s)
    assert found == pytest.approx([np.nan, 3 * at_s[1], np.nan], abs=1e-4, nan_ok=True)


@pytest.mark.parametrize(
    ("scores", "release_s"),
    [((0.9, 0.3, 0.1), [1.1]), ((0.6, 0.6, 0.6), []), ((0.9, 0.1, 0.1), [])],
)
def test_a_sure_proposal_opens_a_shot_and_a_doubtful_one_joins_it(scores, release_s):
    times = np.array([1, 1.4, 1.2])
    found = merge(Proposals(times, times + 1, [4, 5, 5], scores, np.eye(len(CLASSES))[:3]))
    assert found.release_s == pytest.approx(release_s)
    assert set(found.track_id) <= {4}


def test_bpan_finds_new_simulated_shots(plays):
    scores = score_games(plays, map(simulated, TEST_SEEDS[:15]))
    assert scores["found"] >= 13 and scores["false"] <= 1
    assert scores["right_outcome"] >= 11 and scores["right_zone"] >= 11


def test_bpan_claims_no_outcome_without_a_hoop_and_no_zone_without_a_court(plays, play, passage):
    [shot] = proposed_shots(passage, plays.propose(passage))
    assert (shot.track_id, shot.outcome, shot.zone) == (0, OUTCOMES[1], play.shots[0].zone)
    assert shot.release_s == pytest.approx(play.shots[0].release_s, abs=0.25)
    blind = replace(passage, court=None, court_m=passage.court_m * np.nan, rims=passage.rims[:, :0])
    [shot] = proposed_shots(blind, plays.propose(blind))
    assert (shot.outcome, shot.zone, shot.rim_s) == ("unknown", "unknown", None)


def test_the_service_agrees_with_the_local_stages_and_refuses_bad_windows(actions, plays, passage):
    models = {"actions": actions.model, "plays": plays.model}
    servicer = ActionServicer(lambda name, *_: models[name])
    with grpc_server([servicer], Listener("127.0.0.1", 0), lambda _: "platform") as port:
        peer = Peer(f"127.0.0.1:{port}", "key")
        remote = RemoteActionRecogniser(peer, Inference())
        assert remote.model_used() == actions.model_used()
        assert np.array_equal(remote.chances(passage).values, actions.chances(passage).values)
        proposer = RemoteShotProposer(peer, Inference())
        assert np.array_equal(proposer.propose(passage).chances, plays.propose(passage).chances)
        for bad in ({"windows": b"1234"}, {"model": pb.ACTION_MODEL_PLAYS, "windows": b"1234"}):
            with peer.channel() as channel, pytest.raises(grpc.RpcError) as refusal:
                ActionServiceStub(channel).Recognise(
                    pb.RecogniseRequest(**bad), metadata=peer.metadata
                )
            assert refusal.value.code() == grpc.StatusCode.INVALID_ARGUMENT
