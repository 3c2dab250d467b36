import shutil

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight.analytics.tactics.box_score import box_score
from hoopsight.corrections.analysis import Analysis
from hoopsight.corrections.court import still_span
from hoopsight.corrections.edits import Edit
from hoopsight.corrections.game import Game
from hoopsight.corrections.proposal import Proposal
from hoopsight.results.rig import CALIBRATION
from hoopsight.results.story import as_events
from hoopsight.results.tables import SCHEMAS, table_writer, with_columns
from hoopsight_core.errors import ConflictError, InputError
from hoopsight_training.simulator import CAMERAS
from tests.helpers import calibration_text
from tests.plays import write_game

CAMERA = CAMERAS["broadcast"]


def place(track_id, time_s):
    return np.array([2 + 0.4 * time_s, track_id - 4.5, 0])


@pytest.fixture(scope="module")
def analysis(tmp_path_factory):
    """Ten players who walk along the court at 0.4 m/s, though the model did not place them."""
    folder = tmp_path_factory.mktemp("corrected")
    summary, _ = write_game(folder)
    summary.model_copy(update={"width": CAMERA.width, "height": CAMERA.height}).write(folder)
    rows = {"tracks": [], "objects": []}
    for frame in range(summary.frames):
        when = {"camera": 0, "frame": frame, "time_s": frame / 10, "score": 1}
        for n, player in enumerate(summary.players):
            [(x, y, _)] = CAMERA.project(place(n, frame / 10)[None])
            box = {"x1": x - 20, "y1": y - 90, "x2": x + 20, "y2": y, "role": "player"}
            rows["tracks"].append(when | box | player.model_dump())
        x = 900 + 200 * (frame >= summary.frames - 10)  # the camera turns for the last second
        rows["objects"].append(when | {"kind": "rim", "x1": x, "y1": 90, "x2": x + 30, "y2": 120})
    for name, found in rows.items():
        pq.write_table(pa.Table.from_pylist(found, SCHEMAS[name]), folder / f"{name}.parquet")
    return Analysis(lambda *_: folder)


def corrected(analysis, *edits):
    game = Game(analysis, [])
    for edit in edits:
        game = Proposal(game, Edit(**edit), ["earlier"] * len(game.log)).game
    return game


def tracks(game):
    return game.table(pq.read_table(game.analysis.fetch() / "tracks.parquet"))


def lines(game):
    return box_score(game.summary.shots, as_events(game.events))


def kinds(game):
    return [row["kind"] for row in game.events]


def test_a_miss_that_was_a_make_scores_and_has_no_rebound(analysis):
    miss = analysis.summary.shots[0]
    edit = {"release_s": round(miss.release_s, 3), "outcome": "made", "zone": "three"}
    game = corrected(analysis, {"change_shot": edit})
    assert (lines(game)[1]["points"], lines(game)[0]["assist"]) == (3, 1)
    assert "rebound" in kinds(corrected(analysis))
    assert "rebound" not in kinds(game)
    assert next(row for row in game.events if row["kind"] == "shot")["detail"] == "made"
    assert analysis.summary.shots[0].outcome == "missed"


def test_shots_are_added_and_deleted_and_a_place_gives_the_zone(analysis):
    new = {"release_s": 0.2, "outcome": "made", "track_id": 7, "court_x_m": 4, "court_y_m": 0}
    gone = {"release_s": analysis.summary.shots[1].release_s}
    game = corrected(analysis, {"add_shot": new}, {"delete_shot": gone})
    assert [(s.track_id, s.team) for s in game.summary.shots] == [(7, 1), (1, 0)]
    assert (lines(game)[7]["three_made"], kinds(game).count("shot")) == (1, 2)
    with pytest.raises(ConflictError, match="may have been deleted"):
        corrected(analysis, {"delete_shot": gone}, {"change_shot": gone | {"outcome": "made"}})


def test_a_change_of_team_reaches_rows_shots_passes_and_rebounds(analysis):
    edits = ({"set_player": {"track_id": 1} | each} for each in ({"team": 1}, {"number": "00"}))
    game = corrected(analysis, *edits)
    own = [row for row in tracks(game).to_pylist() if row["track_id"] == 1]
    assert {(row["team"], row["number"]) for row in own} == {(1, "00")}
    assert (game.summary.shots[0].team, game.summary.players[1].name) == (1, "Ada Lane")
    assert (lines(game)[0]["turnover"], lines(game)[8]["offensive_rebound"]) == (1, 1)


@given(st.integers(0, 9), st.floats(0.01, 8))
def test_a_split_that_is_merged_again_changes_nothing(analysis, track_id, time_s):
    split = {"split": {"track_id": track_id, "time_s": time_s}}
    before, parted = corrected(analysis), corrected(analysis, split)
    rows = tracks(parted)
    assert min(rows["time_s"].to_numpy()[rows["track_id"].to_numpy() == 10]) >= time_s
    joined = corrected(analysis, split, {"merge": {"track_id": 10, "into_track_id": track_id}})
    assert tracks(joined).equals(tracks(before))
    assert (lines(joined), joined.summary.shots) == (lines(before), before.summary.shots)


def test_two_who_are_seen_together_are_not_merged_and_a_brief_double_is_dropped(analysis):
    with pytest.raises(ConflictError, match="in view together"):
        corrected(analysis, {"merge": {"track_id": 2, "into_track_id": 3}})
    split = {"split": {"track_id": 2, "time_s": analysis.summary.duration_s - 0.55}}
    rows = tracks(corrected(analysis, split, {"merge": {"track_id": 10, "into_track_id": 3}}))
    assert len(rows) == 10 * analysis.summary.frames - 5
    assert (rows["track_id"].to_numpy() == 3).sum() == analysis.summary.frames


def test_a_rigs_ids_span_its_cameras_and_a_flat_track_joins_a_solid_one(analysis, tmp_path):
    """Track 9 was never fused, and only the second camera saw 10 to 19."""
    folder = shutil.copytree(analysis.fetch(), tmp_path / "rig")
    first = pq.read_table(folder / "tracks.parquet")
    ids = first["track_id"].to_numpy()
    with table_writer(folder, "tracks") as writer:
        writer.write_table(first)
        writer.write_table(with_columns(first, camera=np.ones(len(ids), "i"), track_id=ids + 10))
    pq.write_table(first.filter(ids < 9), folder / "poses3d.parquet")
    (folder / CALIBRATION).touch()

    def fetch(*names):
        for name in names:
            shutil.copy(folder / name, tmp_path)
        return tmp_path

    end_s, rig = analysis.summary.duration_s - 0.55, Analysis(fetch)
    with pytest.raises(ConflictError, match="calibration of its cameras"):
        corrected(rig, {"calibrate": {"points": calibration_text(CAMERA)}})
    split = {"split": {"track_id": 9, "time_s": end_s}}
    assert corrected(rig, split).summary.players[-1].track_id == 20
    game = corrected(rig, split, {"merge": {"track_id": 20, "into_track_id": 3}})
    assert len(game.summary.players) == 10
    assert len(game.court_path(3)[0]) == analysis.summary.frames


def test_an_undo_is_undone_and_never_pulls_the_ground_from_under_another(analysis):
    log = [{"split": {"track_id": 1, "time_s": 1}}, {"set_player": {"track_id": 10, "name": "Bo"}}]
    with pytest.raises(ConflictError, match="Correction 2 stands in the way"):
        corrected(analysis, *log, {"undo": 1})
    assert corrected(analysis, *log, {"undo": 2}, {"undo": 1}).summary == analysis.summary
    redone = corrected(analysis, *log, {"undo": 2}, {"undo": 3}).summary
    assert (redone.players[-1].name, redone.shots[0].track_id) == ("Bo", 10)
    with pytest.raises(ConflictError, match="undone already"):
        corrected(analysis, *log, {"undo": 2}, {"undo": 2})


def test_a_calibration_places_everyone_until_the_camera_moves(analysis):
    game = corrected(analysis, {"calibrate": {"points": calibration_text(CAMERA)}})
    end_s = still_span(analysis, 0)[1]
    assert end_s == pytest.approx(analysis.summary.duration_s - 1)
    for row in tracks(game).to_pylist()[::37]:
        truth = place(row["track_id"], row["time_s"])[0] if row["time_s"] < end_s else None
        assert row["court_x_m"] == pytest.approx(truth, abs=0.02)
    assert game.summary.players[0].movement.mean_speed_m_s == pytest.approx(0.4, abs=0.03)
    assert game.summary.shots[0].court_y_m == pytest.approx(-3.5, abs=0.02)
    first_pass = next(row for row in game.events if row["kind"] == "pass")
    assert first_pass["distance_m"] == pytest.approx(1, abs=0.1)
    with pytest.raises(InputError, match=r"^points, line 2"):
        corrected(analysis, {"calibrate": {"points": "landmark,x_px,y_px\nnowhere,1,1"}})
