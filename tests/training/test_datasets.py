import contextlib
import json

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hoopsight_core.errors import InputError
from hoopsight_core.images import encode_jpeg
from hoopsight_core.types import Kind
from hoopsight_training.detector.datasets import read_dataset
from tests.helpers import marked

RIM = [24, 16, 72, 48]


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


def yolo(root, labels, layout="train/{}", names="[scoreboard, Hoop]"):
    put(root / "data.yaml", f"names: {names}")
    put(root / layout.format("images") / "a.jpg", encode_jpeg(marked()))
    put(root / layout.format("labels") / "a.txt", labels)
    return root


@pytest.mark.parametrize("layout", ["train/{}", "{}/train", "{}"])
@pytest.mark.parametrize(
    "labels",
    [
        "1 0.5 0.5 0.5 0.5\n0 0.1 0.1 0.1 0.1",
        "\ufeff\r\n1\t.5  .5 .5 5e-1 \r\n\r\n",
        "1 0.25 0.25 0.75 0.25 0.75 0.75",
    ],
    ids=["plain", "typed on Windows", "outline"],
)
def test_yolo_sets(tmp_path, layout, labels):
    (example,) = read_dataset(yolo(tmp_path, labels, layout), "train")
    assert example.load()[1].xyxy.tolist() == [RIM]
    assert example.labels.kind.tolist() == [Kind.RIM]
    assert example.complete == {Kind.RIM}


@pytest.mark.parametrize("line", ["1 48 32 48 32", "7 0.5 0.5 0.5 0.5", "1 0,5 0,5 0,5 0,5"])
def test_a_bad_yolo_line_is_named(tmp_path, line):
    with pytest.raises(InputError, match=r"a\.txt line 2"):
        read_dataset(yolo(tmp_path, f"1 .5 .5 .5 .5\n{line}"))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("0123456789. -einfa\n", max_size=40))
def test_any_label_text_is_read_or_refused(tmp_path, text):
    with contextlib.suppress(InputError):
        (example,) = read_dataset(yolo(tmp_path, f"1 .5 .5 .5 .5\n{text}"))
        assert np.isfinite(example.labels.xyxy).all()


def test_splits_are_kept_apart(tmp_path):
    for split in ("train", "valid"):
        yolo(tmp_path, "1 .5 .5 .5 .5", split + "/{}")
    assert [e.path.parts[-3] for e in read_dataset(tmp_path, "val")] == ["valid"]
    assert len(read_dataset(tmp_path / "data.yaml", "all")) == 2
    with pytest.raises(InputError, match="split 'test'"):
        read_dataset(tmp_path, "test")


@pytest.mark.parametrize(
    ("file", "image"),
    [
        ("train/_annotations.coco.json", "train/a.jpg"),
        ("annotations/instances_train2017.json", "train2017/a.jpg"),
        ("annotations/instances_default.json", "images/a.jpg"),
    ],
)
def test_coco_sets(tmp_path, file, image):
    coco = {
        "images": [{"id": 3, "file_name": "a.jpg"}],
        "categories": [{"id": 8, "name": "basket"}, {"id": 9, "name": "Players"}],
        "annotations": [{"image_id": 3, "category_id": 8, "bbox": [24, 16, "48", 32]}],
    }
    put(tmp_path / file, json.dumps(coco))
    put(tmp_path / image, encode_jpeg(marked()))
    (example,) = read_dataset(tmp_path, "train")
    assert example.load()[1].xyxy.tolist() == [RIM]
    assert example.complete == {Kind.RIM}
