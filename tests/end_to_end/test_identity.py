import numpy as np
import pyarrow.parquet as pq
import pytest

import hoopsight
from hoopsight import Kind, Settings, Summary
from hoopsight.results.tables import Playback
from hoopsight_core import boxes
from hoopsight_core.court import FIBA
from hoopsight_training.simulator import CAMERAS, Game, Renderer
from tests.helpers import assert_one_line_error, calibration_text, marked, run, write_video


def matched(game, frames):
    """Each true player's rows, as columns of (frames, 10), and their true places."""
    truth, joints = np.load(game / "broadcast.npz"), np.load(game / "game.npz")["joints_m"]
    found, places = [], []
    for frame in frames:
        rows = (truth["kind"] == Kind.PLAYER) & (truth["frame"] == frame.index)
        found.append(frame.tracks[boxes.iou(truth["xyxy"][rows], frame.tracks.xyxy).argmax(1)])
        places.append(joints[frame.index, truth["track_id"][rows], 15:17, :2].mean(1))
    return np.array([f.team for f in found]), np.linalg.norm(
        [f.court_m for f in found] - np.array(places), axis=2
    )


def stored(folder):
    playback = Playback(folder)
    return [playback.at(index, round(index / 30, 6)) for index in range(90)]


def test_a_file_gets_teams_places_and_movement(game, results):
    teams, errors_m = matched(game, stored(results))
    assert max(np.mean(teams == np.repeat(order, 5)) for order in ((0, 1), (1, 0))) > 0.93
    assert np.isfinite(errors_m).mean() > 0.9
    assert np.nanmedian(errors_m) < 0.5
    summary = Summary.read(results)
    assert (len(summary.teams), summary.cuts_s) == (2, [])
    assert 1 < max(player.movement.distance_m for player in summary.players if player.movement) < 20
    assert "Top speed" in (results / "report.html").read_text()


def test_a_calibration_places_frames_as_they_come(game, tmp_path):
    (tmp_path / "points.csv").write_text(calibration_text(CAMERAS["broadcast"]))
    frames = list(
        hoopsight.frames(game / "broadcast.mp4", Settings(calibration=tmp_path / "points.csv"))
    )
    teams, errors_m = matched(game, frames[15:])
    assert np.median(errors_m) < 0.3
    assert sorted(teams[-1]) == [0] * 5 + [1] * 5
    assert frames[-1].court == FIBA


def test_no_track_runs_across_a_cut_and_a_flash_is_none(tmp_path):
    views = [
        Renderer(Game(seed, 2), CAMERAS[name]) for seed, name in ((1, "broadcast"), (2, "corner"))
    ]
    images = [view.view(index / 10).image for view in views for index in range(10)]
    images[4] = np.full_like(images[4], 250)  # a flash
    summary = hoopsight.analyze(
        write_video(tmp_path / "a.mp4", images, fps=10), tmp_path / "out", video=False
    )
    assert summary.cuts_s == [1]
    before, after = (
        set(
            pq.read_table(tmp_path / "out" / "tracks.parquet", filters=[("time_s", side, 1)])[
                "track_id"
            ].to_pylist()
        )
        for side in ("<", ">=")
    )
    assert min(len(before), len(after)) >= 5
    assert not before & after


@pytest.mark.parametrize(
    ("option", "text", "cause"),
    [
        ("--roster", "number,name\nx,A", "line 2"),
        ("--calibration", "landmark,x,y\ncentre,1,up", "line 2"),
    ],
)
def test_a_malformed_file_is_one_line(tmp_path, option, text, cause):
    (tmp_path / "a.csv").write_text(text)
    video = write_video(tmp_path / "a.mp4", [marked()])
    assert_one_line_error(
        run("analyze", video, "--out", tmp_path / "out", option, tmp_path / "a.csv"), cause
    )
    assert not (tmp_path / "out").exists()


def test_a_replay_is_marked_and_adds_no_players(tmp_path):
    views = [Renderer(Game(1, 4), CAMERAS[name]) for name in ("broadcast", "corner")]
    live = [views[0].view(index / 5).image for index in range(12)]
    film = [*live, *[views[1].view(3).image] * 2, *live[1:]]
    summary = hoopsight.analyze(
        write_video(tmp_path / "a.mp4", film, fps=5), tmp_path / "out", video=False
    )
    assert summary.replays_s == [(2.8, 5)]
    rows = pq.read_table(tmp_path / "out" / "tracks.parquet", filters=[("time_s", "<", 2.8)])
    assert {player.track_id for player in summary.players} <= set(rows["track_id"].to_pylist())
    assert max(player.movement.observed_s for player in summary.players if player.movement) < 2.4
