import numpy as np
import pytest

from hoopsight import Settings
from hoopsight.stages import local_pose
from hoopsight_core import boxes
from hoopsight_core.skeleton import JOINT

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
