import json

import numpy as np
import pytest

from hoopsight_core.runtime.manifest import Manifest
from hoopsight_tracker import SHIPPED_MODEL, load_model
from hoopsight_tracker.mot import read_detections
from hoopsight_tracker.sequences import track_offline, track_online
from hoopsight_training.tracker.scoring import score_tracks
from tests.helpers import assert_one_line_error, run
from tests.tracks import write_truth


@pytest.fixture(scope="module")
def truth(tmp_path_factory):
    return write_truth(tmp_path_factory.mktemp("mot") / "gym" / "gt" / "gt.txt", 4)


@pytest.mark.parametrize("mode", [[], ["--online"]])
def test_track_and_evaluate(truth, tmp_path, mode):
    assert run("track", truth, "--fps", 25, "--out", tmp_path / "gym.txt", *mode).returncode == 0
    data = (truth, tmp_path / "gym.txt") if mode else (truth.parents[2], tmp_path)
    scores = json.loads(run("evaluate", "tracker", data[0], "--tracks", data[1]).stdout)
    assert min(scores["HOTA"], scores["IDF1"], scores["MOTA"]) > 85


def test_online_results_do_not_depend_on_later_frames_or_on_row_order(truth):
    rows = read_detections(truth)
    whole, early = track_online(rows, 25), track_online(rows[rows.frame <= 40][::-1], 25)
    np.testing.assert_equal(vars(whole[whole.frame <= 40]), vars(early))


@pytest.mark.parametrize("follow", [track_online, track_offline])
@pytest.mark.parametrize("count", [0, 1, 6, 13])
def test_the_shortest_files_keep_their_boxes(truth, follow, count):
    rows = follow(read_detections(truth)[:count], 25)
    assert count <= len(rows) <= -(-count // 6) * 6


def test_an_empty_file_gives_an_empty_result(tmp_path):
    (tmp_path / "det.txt").touch()
    assert run("track", "det.txt", "--fps", 25, "--out", "out.txt", cwd=tmp_path).returncode == 0
    assert (tmp_path / "out.txt").read_text() == ""


@pytest.mark.parametrize(
    ("fps", "out", "cause"),
    [
        (25, "out.txt", "line 2: the top is 'x'"),
        ("nan", "out.txt", "--fps"),
        (25, "det.txt", "replace"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(tmp_path, fps, out, cause):
    (tmp_path / "det.txt").write_text("1,-1,1,2,30,80,0.9\n2,-1,1,x,30,80,0.9\n")
    assert_one_line_error(run("track", "det.txt", "--fps", fps, "--out", out, cwd=tmp_path), cause)
    assert [path.name for path in tmp_path.iterdir()] == ["det.txt"]


def test_fine_tuning_gives_a_model_that_tracks(truth, tmp_path):
    done = run("train", "tracker", truth, "--fps", 25, "--steps", 4, "--out", tmp_path)
    assert done.returncode == 0, done.stderr
    tuned, shipped = (Manifest.read(folder, "tracks") for folder in (tmp_path, SHIPPED_MODEL))
    assert tuned.files != shipped.files
    assert tuned.training_data[:-1] == shipped.training_data
    rows = read_detections(truth)
    assert score_tracks([(rows, track_offline(rows, 25, load_model(tmp_path)))])["HOTA"] > 85
