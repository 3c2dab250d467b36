"""Reminds the tracker of how its tracks stood a moment ago."""

from collections import deque
from concurrent.futures import Executor, Future
from contextvars import copy_context
from functools import partial
from math import inf

from hoopsight.pipeline.work import Work
from hoopsight_core.types import Tracks
from hoopsight_core.video.frame import Frame
from hoopsight_pose import PoseEstimator
from hoopsight_tracker import EarlierPoses
from hoopsight_tracker.bptn.postures import POSE_LAG_S


class Reminder:
    """A pose counts from a fixed lag on, and is then waited for, so the clock decides nothing."""

    def __init__(self, pose: PoseEstimator, pool: Executor) -> None:
        self._pose, self._pool = pose, pool
        self._waiting = deque[tuple[float, Future[EarlierPoses]]]()
        self._latest: EarlierPoses | None = None
        self._noted_s = -inf

    def note(self, work: Work) -> None:
        if work.real_s - self._noted_s >= POSE_LAG_S:
            job = partial(self._estimate, work.frame, work.people, work.real_s)
            self._waiting.append((work.real_s, self._pool.submit(copy_context().run, job)))
            self._noted_s = work.real_s

    def poses(self, now_s: float) -> EarlierPoses | None:
        while self._waiting and now_s - self._waiting[0][0] >= POSE_LAG_S:
            self._latest = self._waiting.popleft()[1].result()
        return self._latest

    def _estimate(self, frame: Frame, people: Tracks, time_s: float) -> EarlierPoses:
        keypoints = self._pose.estimate(frame.image(), people.xyxy)
        return EarlierPoses.of(people.track_id, time_s, keypoints, people.xyxy)
