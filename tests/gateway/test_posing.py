import numpy as np
import pytest

from hoopsight.pipeline import posing, schedule
from hoopsight.pipeline.work import Work
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Detections, Kind, Tracks
from hoopsight_core.video.frame import Frame, Geometry
from hoopsight_detector.bodies import Bodies

XYXY = np.array([[200 * i, 100, 200 * i + 60, 260] for i in range(4)])


def planned(balls, fps=30):
    """Four players stand still. `balls` gives the ball's centre, or None, at a time."""
    stream = []
    for index in range(2 * fps):
        work = Work(Frame(index, index / fps, Geometry(1280, 720), None), index / fps, key=True)
        work.people = Tracks(XYXY, [0.9] * 4, [Kind.PLAYER] * 4, [False] * 4, range(4))
        if centre := balls(work.real_s):
            work.balls = Detections(np.add(centre * 2, [-9, -9, 9, 9]), [0.9], [Kind.BALL])
        stream.append(work)
    return list(schedule.mark_poses(posing.mark_shooters(stream), everything=False))


def shot(time_s):
    """Player 1 holds it, lifts it, and sends it past player 2's head."""
    return (240, 190) if time_s < 0.5 else (240, 105) if time_s < 1 else (430, 100)


class Recorder:
    """Gives everyone raised hands, and notes with how much care."""

    def estimate(self, image, xyxy, careful):
        keypoints = np.tile([0.0, 150, 0.9], (len(xyxy), len(JOINT), 1))
        keypoints[:, JOINT["left_wrist"], 1], keypoints[:, posing.HIPS, 1] = 110, 200
        keypoints[:, 0, 0] = np.add(careful, 1)
        return keypoints


@pytest.mark.parametrize("fps", [12, 30, 60])
def test_the_shooter_is_posed_with_care_from_the_lift_until_after_the_release(fps):
    stream = planned(shot, fps)
    times = [work.real_s for work in stream if work.shooting[1] and work.pose_due[1]]
    assert np.allclose(np.diff(times), 1 / fps)
    assert (times[0], times[-1]) == (0.5, pytest.approx(1.22, abs=2 / fps))
    assert not any(work.shooting[[0, 2, 3]].any() for work in stream)


def test_raised_hands_earn_care_only_for_who_had_the_ball():
    work = planned(lambda time_s: (240, 190) if time_s < 0.5 else None)[25]
    work.pose_due[:] = True
    assert not work.shooting.any()
    assert posing.measure(work, None, Recorder(), False)[:, 0, 0].tolist() == [1, 2, 1, 1]
    assert posing.measure(work, None, Recorder(), True)[:, 0, 0].tolist() == [2] * 4


def test_a_single_stage_leaves_only_the_shooter_and_the_missed_to_the_pose_model():
    work = planned(shot)[20]
    work.pose_due[:] = True
    work.bodies = Bodies(XYXY[:3] + 3, [0.9] * 3, [Kind.PLAYER] * 3, np.full((3, len(JOINT), 3), 7))
    assert posing.measure(work, None, Recorder(), False)[:, 0, 0].tolist() == [7, 2, 7, 1]
