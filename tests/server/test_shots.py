"""A filmed shot, from pixels to what a client is told."""

import pyarrow.parquet as pq
import pytest

from hoopsight.results.summary import Summary
from hoopsight_core.court import FIBA
from hoopsight_training.simulator import CAMERAS, Script, film
from tests.cameras import jpegs, paced


@pytest.fixture(scope="module")
def practice(tmp_path_factory):
    """The video, and its one shot."""
    folder = tmp_path_factory.mktemp("practice")
    play = Script([FIBA.basket[:2] - (5, 2.5)], sides=(1, 0), seed=2).shoot().play()
    film(play, {"practice": CAMERAS["broadcast"]}, 15, folder)
    return folder / "practice.mp4", play.shots[0]


def test_a_jobs_shots_events_and_actions_can_be_queried(client, rest, practice, tmp_path):
    video, truth = practice
    job = client.wait(client.submit(video, annotate=False).id).id
    folder = client.download(job, tmp_path / "results")
    [shot] = Summary.read(folder).shots
    assert (shot.outcome, shot.zone, shot.track_id) == ("made", "mid_range", 0)
    assert (shot.release_s, shot.rim_s) == pytest.approx((truth.release_s, truth.rim_s), abs=0.15)
    for name in ("events", "actions"):
        stored, written = client.rows(job, name), pq.read_table(folder / f"{name}.parquet")
        assert len(stored) and stored.sort_by("end_s") == written.sort_by("end_s")
    [event] = rest.get(f"/v1/jobs/{job}/rows/events?kind=shot").json()["events"]
    assert (event["time_s"], event["detail"]) == (shot.release_s, "made")


def test_a_live_shot_is_pushed_once_stored_and_replayed(client, practice):
    video, truth = practice
    results = list(client.live(paced(jpegs(video), speed=0.35)))
    [told] = [result for result in results if result.shots]
    [shot] = told.shots
    assert shot.outcome == "made" and shot.form
    assert told.time_s - truth.rim_s < 1.5
    assert "shot" in told.events["kind"].to_pylist()
    replayed = next(client.subscribe(told.stream_id, told.index - 1))
    assert (replayed.shots, replayed.events) == (told.shots, told.events)
    assert client.rows(told.stream_id, "events", kind="shot")["detail"].to_pylist() == ["made"]
