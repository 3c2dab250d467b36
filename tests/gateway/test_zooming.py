from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hoopsight.pipeline import zooming
from hoopsight_core import boxes
from hoopsight_core.types import Detections

WIDTH, HEIGHT = 1920, 1080


def found(xyxy):
    return Detections(xyxy, np.full(len(xyxy), 0.9), np.zeros(len(xyxy), int))


def blobs(image):
    return found(boxes.from_xywh(cv2.connectedComponentsWithStats(image[..., 0].copy())[2][1:, :4]))


@settings(max_examples=15)
@given(st.sets(st.tuples(st.integers(0, 37), st.integers(0, 11)), min_size=4, max_size=14))
def test_the_closer_look_loses_nobody_and_doubles_nobody(cells):
    truth = boxes.from_xywh(np.array([(50 * x, 90 * y, 30, 70) for x, y in sorted(cells)]))
    image, sizes = np.zeros((HEIGHT, WIDTH, 1), np.uint8), []
    for left, top, right, bottom in truth:
        image[top:bottom, left:right] = 1
    detector = SimpleNamespace(detect=lambda part: sizes.append(part.shape[1]) or blobs(part))
    assert sorted(zooming.detect(detector, image).xyxy.tolist()) == truth.tolist()
    assert sizes[1] <= WIDTH / 2


@pytest.mark.parametrize(
    ("width", "tall", "count"), [(1280, 40, 10), (1920, 200, 10), (3840, 99, 2)]
)
def test_no_time_is_spent_where_it_gains_nothing(width, tall, count):
    xyxy = boxes.from_xywh(np.array([(30 * i, 300, 20, tall) for i in range(count)]))
    assert zooming.play_window(found(xyxy), width, width * 9 // 16) is None
