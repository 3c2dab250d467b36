import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight import Settings
from hoopsight.stages import local_pose
from hoopsight_core import boxes
from hoopsight_core.skeleton import JOINT, MIRRORED
from hoopsight_pose.crops import View, crop_regions, lean
from hoopsight_pose.voting import PAIRS, vote

FEET = [JOINT[f"{side}_{part}"] for side in ("left", "right") for part in ("ankle", "heel", "toe")]


@pytest.fixture(scope="module")
def pose():
    return local_pose(Settings())


def in_the_clear(view):
    people = view.truth.people
    return people[boxes.coverage(people.xyxy, people.xyxy).sum(1) < 1.05]


def test_joints_land_on_the_body(pose, views):
    close = []
    for view in views:
        people = in_the_clear(view)
        found = pose.estimate(view.image, people.xyxy)
        error = np.linalg.norm(found[..., :2] - view.keypoints[people.track_id], axis=2)
        close.append(error < 0.08 * boxes.sizes(people.xyxy)[:, 1:])
    assert np.concatenate(close).mean() > 0.85


def test_scores_fall_when_a_joint_is_hidden(pose, views):
    xyxy, image = in_the_clear(views[0]).xyxy, views[0].image.copy()
    seen = pose.estimate(image, xyxy)
    for left, top, right, bottom in xyxy.astype(int):
        image[(top + 2 * bottom) // 3 : bottom + 9, left - 9 : right + 9] = (60, 90, 70)
    hidden = pose.estimate(image, xyxy)
    assert hidden[:, FEET, 2].mean() < 0.5 * seen[:, FEET, 2].mean()
    assert hidden[:, JOINT["neck"], 2].mean() > 0.6


def test_no_boxes_give_no_poses(pose, views):
    assert pose.estimate(views[0].image, np.empty((0, 4))).shape == (0, len(JOINT), 3)


def errors(found, view, people):
    truth = view.keypoints[people.track_id]
    return np.linalg.norm(found[..., :2] - truth, axis=2) / boxes.sizes(people.xyxy)[:, 1:]


def test_care_changes_only_those_who_get_it_and_helps(pose, views):
    quick, careful = [], []
    for view in views:
        people = in_the_clear(view)
        chosen = np.arange(len(people)) % 2 == 0
        none, some, everyone = (pose.estimate(view.image, people.xyxy, c) for c in (0, chosen, 1))
        assert np.array_equal(some, np.where(chosen[:, None, None], everyone, none))
        quick.append(errors(none, view, people))
        careful.append(errors(everyone, view, people))
    assert np.concatenate(careful).mean() < np.concatenate(quick).mean()


@given(st.floats(-np.pi, np.pi), st.booleans(), st.floats(30, 300))
def test_a_mark_returns_to_its_place_from_any_view(turn, mirrored, height):
    image = np.zeros((400, 400, 3), np.uint8)
    left, top = 200 + int(height / 8), 200 - int(height / 7)
    image[top - 3 : top + 3, left - 3 : left + 3, 0] = 255
    view = View(boxes.around(np.full(2, 200.0), np.array([0.4, 1]) * height), turn, mirrored)
    region = crop_regions(view.xyxy, 128, 192)
    crop = view.cut(image, region, 128, 192)
    red = (crop[..., 0] - crop[..., 1]).astype(float)
    place = [np.average(axis + 0.5, weights=red) for axis in np.indices(red.shape)[::-1]]
    found = np.column_stack([np.tile(place, (len(JOINT), 1)), np.arange(len(JOINT))])
    restored = view.restore(found, region, 128, 192)
    assert np.allclose(restored[:, :2], (left, top), atol=0.3)
    assert restored[JOINT["left_wrist"], 2] == JOINT["right_wrist" if mirrored else "left_wrist"]


@given(st.floats(-3, 3))
def test_a_view_along_the_trunk_stands_it_upright(views, angle):
    upright = np.column_stack([views[0].keypoints[0], np.ones(len(JOINT))])
    turned = upright @ np.array(
        [[np.cos(angle), np.sin(angle), 0], [-np.sin(angle), np.cos(angle), 0], [0, 0, 1]]
    )
    sizes = [boxes.sizes(View.along(pose, lean(pose)).xyxy) for pose in (upright, turned)]
    assert np.allclose(*sizes, atol=1e-3)


def test_a_vote_drops_a_stray_joint_and_mends_swapped_sides():
    pose = np.column_stack([np.random.default_rng(0).uniform(0, 100, (len(JOINT), 2)), [0.8] * 29])
    looks = np.array([pose] * 3)
    looks[0, JOINT["nose"], :2] += 60
    looks[1, PAIRS[1]] = pose[list(MIRRORED)][PAIRS[1]]
    voted = vote(looks, 100)
    assert np.allclose(voted[:, :2], pose[:, :2])
    assert voted[JOINT["nose"], 2] < voted[JOINT["left_knee"], 2] == pytest.approx(0.8)
