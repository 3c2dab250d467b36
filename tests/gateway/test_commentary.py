"""A live game is told as a file's is, each finding once and soon."""

from types import SimpleNamespace

import numpy as np
import pytest

from hoopsight import Settings
from hoopsight.analytics.commentary import Commentary
from hoopsight.analytics.findings import Analyst
from hoopsight.pipeline import FrameResult
from hoopsight.stages import local_actions
from hoopsight_core.types import Kind, Objects, People, Poses
from hoopsight_training.simulator import CAMERAS, Script, observe


@pytest.fixture(scope="module")
def analyst():
    return Analyst(SimpleNamespace(actions=local_actions(Settings()), plays=None))


@pytest.fixture(scope="module")
def play():
    script = Script(sides=(2, 2), seed=4).dribble(9).pass_to(1).hold(0.6).shoot(finish="rim")
    return script.rebound(0).dribble(1).shoot().play()


@pytest.fixture(scope="module")
def results(play):
    passage = observe(play, CAMERAS["broadcast"], 15)
    frame = SimpleNamespace(geometry=SimpleNamespace(width=1280, height=720))

    def result(row):
        count, ids = len(passage.track_id), passage.track_id
        boxed = passage.xyxy[row], np.ones(count), np.zeros(count), np.zeros(count)
        people = People(*boxed, ids, passage.team, [""] * count, passage.court_m[row])
        xyxy = [passage.balls[row, 0], passage.rims[row, 0]]
        objects = Objects(np.array(xyxy), [0.9, 0.9], [Kind.BALL, Kind.RIM], [False, False])
        poses = Poses(passage.keypoints[row], np.zeros(count), ids)
        time_s = float(passage.time_s[row])
        return FrameResult(row, time_s, people, objects, poses, frame, time_s, court=play.court)

    return list(map(result, range(len(passage))))


def told(commentary, results, ends=True):
    return [(r.time_s, commentary.add(r, ends and r is results[-1])) for r in results]


def test_shots_and_passes_are_told_once_soon_after_they_end(analyst, play, results):
    news = told(Commentary(analyst, [], []), results)
    shots = [(now_s, shot) for now_s, found in news for shot in found.shots]
    assert [shot.outcome for _, shot in shots] == ["missed", "made"]
    assert all(now_s - shot.rim_s < 1.6 and shot.form for now_s, shot in shots)
    events = [event for _, found in news for event in found.events]
    kinds = [event["kind"] for event in events]
    assert (kinds.count("shot"), kinds.count("pass"), kinds.count("rebound")) == (2, 1, 1)
    first = next(event for event in events if event["kind"] == "possession")
    assert first["time_s"] < 0.5 and first["end_s"] > 8.5  # longer than the window
    assert any(found.actions for _, found in news)


def test_a_stream_that_resumes_in_mid_flight_loses_no_shot_and_repeats_none(analyst, play, results):
    at = round((play.shots[1].release_s + 0.3) * 15)
    before = [found for _, found in told(Commentary(analyst, [], []), results[:at], ends=False)]
    resumed = Commentary(analyst, [r.without_pixels() for r in results[:at]], before)
    shots = [shot for _, found in told(resumed, results[at:]) for shot in found.shots]
    assert [(shot.outcome, shot.track_id) for shot in shots] == [("made", 0)]
