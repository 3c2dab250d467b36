"""Measures the poses that are due. A shooter always gets the best that the pose stage has."""

from collections.abc import Iterable, Iterator

import numpy as np

from hoopsight.pipeline import ball
from hoopsight.pipeline.schedule import PRACTICE_PEOPLE
from hoopsight.pipeline.work import Work
from hoopsight_core import boxes
from hoopsight_core.skeleton import JOINT, JOINTS
from hoopsight_core.types import Bools, Floats, Image
from hoopsight_pose import PoseEstimator

HEAD_SHARE = 0.2  # of a box, from its top
FOLLOW_THROUGH_S = 0.25
WATCH_S = 0.8  # the ball is often lost in the hands that lift it
MIN_WRIST_SCORE = 0.25
WRISTS, SHOULDERS, HIPS = (
    [JOINT[f"left_{part}"], JOINT[f"right_{part}"]] for part in ("wrist", "shoulder", "hip")
)


def mark_shooters(stream: Iterable[Work]) -> Iterator[Work]:
    """A handler is shooting from when the ball is at head height until just after it leaves.

    Whoever had the ball lately is watched for raised hands, and so is everyone at a practice.
    """
    held: dict[int, float] = {}
    lifted: dict[int, float] = {}
    for work in stream:
        people, now_s = work.people, work.real_s
        ids = people.track_id.tolist()
        # Only key frames have balls yet. What is expected between them may be a head.
        for box in ball.credible(work.balls).xyxy:
            for row in ball.handlers(box[None], people):
                top, bottom = people.xyxy[row, 1::2]
                # A ball that only flies past a head was not in that player's hands.
                from_hands = now_s - held.get(ids[row], -np.inf) <= WATCH_S
                if boxes.centres(box)[1] > top + HEAD_SHARE * (bottom - top):
                    held[ids[row]] = now_s
                elif from_hands or len(people) <= PRACTICE_PEOPLE:
                    held[ids[row]] = lifted[ids[row]] = now_s
        held = {i: since_s for i, since_s in held.items() if now_s - since_s <= WATCH_S}
        lifted = {
            i: since_s for i, since_s in lifted.items() if now_s - since_s <= FOLLOW_THROUGH_S
        }
        work.shooting = np.array([i in lifted for i in ids], bool)
        work.watched = np.array([i in held or len(ids) <= PRACTICE_PEOPLE for i in ids], bool)
        yield work


def measure(work: Work, image: Image, pose: PoseEstimator, all_careful: bool) -> Floats:
    """(N, J, 3) for the people whose pose is due.

    A single-stage model has found most of them already. The pose stage takes the rest.
    """
    xyxy, shooting = work.people.xyxy[work.pose_due], work.shooting[work.pose_due]
    keypoints, found = np.zeros((len(xyxy), len(JOINTS), 3), np.float32), np.zeros(len(xyxy), bool)
    if work.bodies is not None:
        keypoints, found = work.bodies.joints_of(xyxy)
    left = shooting | ~found
    careful = shooting | (left & all_careful)
    keypoints[left] = pose.estimate(image, xyxy[left], careful[left])
    again = work.watched[work.pose_due] & ~careful & hands_up(keypoints)
    keypoints[again] = pose.estimate(image, xyxy[again], careful=True)
    return keypoints


def hands_up(keypoints: Floats) -> Bools:
    """Whether a wrist is as high as the chin, a fifth of the trunk above the shoulders."""
    shoulders, hips = (keypoints[:, pair, 1:2].mean(1) for pair in (SHOULDERS, HIPS))
    high = keypoints[:, WRISTS, 1] < shoulders - 0.2 * abs(hips - shoulders)
    return (high & (keypoints[:, WRISTS, 2] >= MIN_WRIST_SCORE)).any(1)
