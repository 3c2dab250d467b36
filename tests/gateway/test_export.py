import json

import numpy as np
import pyarrow.csv
import pyarrow.parquet as pq
import pytest
from pycocotools.coco import COCO

import hoopsight


@pytest.fixture
def tracks(results):
    return pq.read_table(results / "tracks.parquet").to_pylist()


def test_mot_counts_from_one_and_gives_sizes(results, tracks, tmp_path):
    rows = np.loadtxt(hoopsight.export(results, "mot", tmp_path / "a.txt"), delimiter=",")
    last = tracks[-1]
    expected = [
        90,
        last["track_id"] + 1,
        last["x1"],
        last["y1"],
        last["x2"] - last["x1"],
        last["y2"] - last["y1"],
    ]
    assert rows.shape == (len(tracks), 10)
    assert rows[-1, :6] == pytest.approx(expected, abs=0.01)


def test_coco_opens_in_pycocotools(results, tracks, tmp_path):
    coco = COCO(hoopsight.export(results, "coco", tmp_path / "a.json"))
    people = coco.loadAnns(coco.getAnnIds(catIds=coco.getCatIds(["player", "referee"])))
    assert len(coco.imgs) == 90
    assert [row["track_id"] for row in people] == [row["track_id"] for row in tracks]
    assert len(people[0]["keypoints"]) == 17 * 3
    assert coco.getAnnIds(catIds=coco.getCatIds(["ball"]))


def test_csv_has_a_column_per_coordinate(results, tracks, tmp_path):
    folder = hoopsight.export(results, "csv", tmp_path / "csv")
    poses = pyarrow.csv.read_csv(folder / "poses.csv")
    stored = pq.read_table(results / "poses.parquet")["keypoints"][5].as_py()
    assert poses["left_eye_y"][5].as_py() == pytest.approx(stored[4], abs=0.01)
    assert len(pyarrow.csv.read_csv(folder / "tracks.csv")) == len(poses) == len(tracks)


def test_an_existing_file_is_not_replaced_unasked(results, tmp_path):
    (tmp_path / "a.txt").write_text("mine")
    with pytest.raises(hoopsight.HoopsightError, match="--overwrite"):
        hoopsight.export(results, "mot", tmp_path / "a.txt")
    assert (tmp_path / "a.txt").read_text() == "mine"


def test_a_later_format_is_refused(results, tmp_path):
    summary = json.loads((results / "summary.json").read_text()) | {"format_version": 2}
    (tmp_path / "summary.json").write_text(json.dumps(summary))
    with pytest.raises(hoopsight.HoopsightError, match="format_version"):
        hoopsight.export(tmp_path, "mot")
