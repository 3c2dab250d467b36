import numpy as np
import pytest

from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Detections, Kind
from hoopsight_training.detector.scoring import average_precision
from hoopsight_training.pose.scoring import limb_pcp


def test_a_confident_false_box_halves_precision():
    truth = Detections([0, 0, 10, 10], [1], [Kind.BALL])
    found = Detections([[50, 50, 60, 60], [0, 0, 10, 10]], [0.9, 0.8], [Kind.BALL] * 2)
    assert average_precision([truth], [found]) == {"ball_ap50": 0.5, "ball_ap": 0.5}


@pytest.mark.parametrize(("error", "expected"), [(9, 100), (11, 50)])
def test_a_limb_is_right_within_half_its_length(error, expected):
    truth = np.zeros((1, len(JOINT), 3))
    for index, joint in enumerate(("left_shoulder", "left_elbow", "left_wrist")):
        truth[0, JOINT[joint]] = 0, 20 * index, 2
    found = truth.copy()
    found[0, JOINT["left_wrist"], 0] = error
    assert limb_pcp(truth, found)["limb_pcp"] == expected
