import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight_core import boxes
from hoopsight_core.camera import Camera
from hoopsight_core.images import GREY, list_images, resample
from hoopsight_core.skeleton import JOINT, MIRRORED
from hoopsight_core.types import Detections

box = st.tuples(*[st.floats(-500, 500)] * 2, *[st.floats(1, 300)] * 2)
box_sets = st.lists(box, min_size=1, max_size=12).map(lambda rows: boxes.from_xywh(np.array(rows)))


@given(box_sets, box_sets)
def test_iou_is_symmetric_and_bounded_by_coverage(a, b):
    overlap = boxes.iou(a, b)
    assert np.allclose(overlap, boxes.iou(b, a).T)
    assert (overlap >= 0).all()
    assert (overlap <= boxes.coverage(a, b) + 1e-9).all()
    assert np.allclose(np.diag(boxes.iou(a, a)), 1)


@given(box_sets)
def test_merging_leaves_one_box_per_cluster(xyxy):
    score = np.linspace(0.9, 0.2, len(xyxy))
    kept, merged = boxes.merge_overlaps(xyxy, score, 0.5)
    assert kept[0] == 0
    assert (np.triu(boxes.iou(xyxy[kept], xyxy[kept]), 1) <= 0.5).all()
    assert (boxes.iou(xyxy, xyxy[kept]).max(1) > 0.5).all()
    assert (np.diag(boxes.iou(merged, xyxy[kept])) > 0.5).all()


@given(st.floats(0.3, 5), st.floats(-10, 10))
def test_resampling_keeps_a_spot_in_place(step, shift):
    image = np.zeros((900, 900, 3), np.uint8)
    image[444:456, 444:456] = 255
    region = boxes.around(np.full(2, 450 + shift * step), np.full(2, 64 * step))
    crop = resample(image, region, 64, 64)[2:-2, 2:-2, 0].sum(0)
    assert np.average(np.arange(2, 62) + 0.5, weights=crop) == pytest.approx(32 - shift, abs=0.3)


def test_resampling_outside_the_image_is_grey():
    assert (
        resample(np.zeros((9, 9, 3), np.uint8), np.array([20.0, 20, 30, 30]), 4, 4) == GREY
    ).all()


@given(st.floats(0, 1280), st.floats(0, 720), st.floats(1, 40))
def test_a_ray_projects_back_to_its_pixel(x, y, depth):
    camera = Camera.looking_at((3, -20, 8), (8, 0, 1), 45, 1280, 720)
    point = camera.position + camera.rays(np.array([x, y])) * depth
    assert np.allclose(camera.project(point), (x, y, depth), atol=1e-6)


def test_mirroring_swaps_sides_only():
    assert MIRRORED[JOINT["left_wrist"]] == JOINT["right_wrist"]
    assert MIRRORED[JOINT["nose"]] == JOINT["nose"]
    assert [MIRRORED[joint] for joint in MIRRORED] == list(JOINT.values())


def test_columns_must_agree_in_length():
    with pytest.raises(ValueError, match="differ in length"):
        Detections(np.zeros((2, 4)), np.zeros(3), np.zeros(2))


def test_images_are_listed_in_counting_order(tmp_path):
    for name in ("f10.jpg", "F2.JPG", "f1.png", "._f1.png", "notes.txt"):
        (tmp_path / name).touch()
    assert [path.name for path in list_images(tmp_path)] == ["f1.png", "F2.JPG", "f10.jpg"]
