import json

import numpy as np
import pytest

from hoopsight import Kind
from hoopsight_core import boxes
from hoopsight_core.images import encode_jpeg
from tests.helpers import assert_one_line_error, recall, run


@pytest.fixture
def predict(views, tmp_path):
    (tmp_path / "a.jpg").write_bytes(encode_jpeg(views[0].image))

    def call(task, **coco):
        images = [{"id": 7, "file_name": "a.jpg", "width": 1, "height": 1}]
        (tmp_path / "in.json").write_text(json.dumps({"images": images} | coco))
        out = tmp_path / "out.json"
        done = run(
            "predict", tmp_path / "in.json", "--images", tmp_path, "--task", task, "--out", out
        )
        return json.loads(out.read_text()) if out.exists() else done

    return call


def test_boxes_use_the_files_own_category_ids(predict, views):
    names = {0: "basketball", 5: "Player", 9: "ball", 11: "scoreboard"}
    rows = predict("boxes", categories=[{"id": i, "name": name} for i, name in names.items()])
    assert {(row["image_id"], row["category_id"]) for row in rows} == {(7, 5), (7, 9)}
    players = boxes.from_xywh(np.array([row["bbox"] for row in rows if row["category_id"] == 5]))
    assert recall(views[0].truth.of(Kind.PLAYER).xyxy, players) >= 0.9


def test_keypoints_follow_the_annotations(predict, views):
    xywh = boxes.to_xywh(views[0].truth.people.xyxy).tolist()
    rows = predict("keypoints", annotations=[{"image_id": 7, "bbox": box} for box in xywh])
    found = np.reshape([row["keypoints"] for row in rows], (len(xywh), 17, 3))
    assert np.median(np.linalg.norm(found[..., :2] - views[0].keypoints[:, :17], axis=2)) < 5


def test_a_missing_image_is_named(predict):
    done = predict("keypoints", images=[{"id": 1, "file_name": "gone.jpg"}])
    assert_one_line_error(done, "gone.jpg: No such file")
