import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight import Kind, Settings
from hoopsight.stages import local_detector
from hoopsight_core import boxes
from hoopsight_core.images import resample
from hoopsight_core.types import Detections
from hoopsight_detector.candidates import merge_candidates
from hoopsight_detector.stage import frame_input
from tests.helpers import recall


def sure(found, least):
    return found[found.score >= least]


@pytest.fixture(scope="module")
def detector():
    return local_detector(Settings())


@pytest.mark.parametrize("zoom", [0.5, 1, 3])
def test_finds_every_kind_at_any_resolution(detector, views, zoom):
    found = [sure(detector.detect(cv2.resize(v.image, None, fx=zoom, fy=zoom)), 0.3) for v in views]
    for kind in Kind:
        pairs = zip(views, found, strict=True)
        shares = [
            recall(view.truth.of(kind).xyxy * zoom, seen.of(kind).xyxy) for view, seen in pairs
        ]
        assert np.mean(shares) >= 0.75, kind


def test_finds_a_player_who_fills_a_portrait_frame(detector, views):
    people = views[0].truth.people
    alone = people.xyxy[boxes.coverage(people.xyxy, people.xyxy).sum(1).argmin()]
    region = boxes.around(boxes.centres(alone), boxes.sizes(alone)[1] * np.array([0.675, 1.2]))
    found = sure(detector.detect(resample(views[0].image, region, 720, 1280)), 0.45).people
    expected = (alone - np.tile(region[:2], 2)) * 720 / boxes.sizes(region)[0]
    assert len(found) == 1
    assert recall(expected[None], found.xyxy) == 1


def test_ignores_the_crowd(detector, views):
    found = Detections.concat([sure(detector.detect(view.image), 0.4).people for view in views])
    assert len(found) <= sum(len(view.truth.people) for view in views)
    assert found.xyxy[:, 3].min() > 220


@given(st.integers(1, 8000), st.integers(1, 8000))
def test_the_input_holds_the_whole_frame_undistorted(width, height):
    region, input_width, input_height = frame_input(width, height)
    assert (region[2:] >= np.array([width, height]) - 1e-6).all()
    assert region[2] / region[3] == pytest.approx(input_width / input_height)


def test_a_person_of_doubtful_role_is_one_box():
    xyxy = np.array([[0, 0, 40, 100], [1, 0, 41, 100]], float)
    scores = np.array([[0.3, 0.5, 0, 0], [0.4, 0.3, 0, 0]])
    assert merge_candidates(xyxy, scores, ranking=True).score == pytest.approx([0.3, 0.5])
    found = merge_candidates(xyxy, scores)
    assert found.kind.tolist() == [Kind.REFEREE]
    assert found.score == pytest.approx([0.8])
