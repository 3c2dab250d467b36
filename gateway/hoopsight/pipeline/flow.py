"""The whole flow. What runs on a frame depends on the video alone, never on the clock."""

from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from math import inf

from hoopsight.pipeline import ball, interpolation, schedule, steadying, vetting
from hoopsight.pipeline.overlap import overlap
from hoopsight.pipeline.work import Checkpoint, FrameResult, Work
from hoopsight.settings import Quality, Settings
from hoopsight.stages import Stages
from hoopsight_core.types import Kind
from hoopsight_core.video.frame import Frame
from hoopsight_tracker import MotionTracker, Tracker

FRAMES_PER_THREAD = 4
LIVE_QUEUE_S = 0.15
CHECKPOINT_INTERVAL_S = 0.25


class Pipeline:
    """A `live` one queues few frames, which keeps its delay short, and leaves checkpoints."""

    def __init__(self, stages: Stages, settings: Settings, live: bool = False) -> None:
        self._stages, self._settings, self._live = stages, settings, live

    def run(
        self, frames: Iterable[Frame], resume: Checkpoint | None = None
    ) -> Generator[FrameResult, None, None]:
        """Yields one result per frame, in order, holding about a second of video."""
        threads, everything = self._settings.threads, self._settings.quality == Quality.BEST
        ahead = FRAMES_PER_THREAD * threads, LIVE_QUEUE_S if self._live else inf
        with self._stages.new_tracker() as tracker, ExitStack() as ending:
            pool = ThreadPoolExecutor(threads, "hoopsight")
            ending.callback(pool.shutdown, cancel_futures=True)
            if resume:
                tracker.restore(resume.tracker)

            work = (Work(frame, frame.time_s / self._settings.slow_motion) for frame in frames)
            keyed = schedule.mark_key_frames(work, everything)
            detected = overlap(self._detect, keyed, pool, *ahead)
            tracked = vetting.vet_tracks(self._track(detected, tracker), resume)
            boxed = steadying.steady_boxes(interpolation.fill_boxes(tracked))
            planned = schedule.mark_poses(ball.expect_between_keys(boxed), everything)
            posed = overlap(self._look_closer, planned, pool, *ahead)
            yield from interpolation.fill_poses(posed)

    def _detect(self, work: Work) -> None:
        if work.key:
            work.detections = self._stages.detector.detect(work.frame.image())

    def _track(self, stream: Iterable[Work], people: Tracker) -> Iterator[Work]:
        rims, saved_s = MotionTracker(), -inf
        for work in stream:
            if work.key:
                work.people = people.update(work.detections.people, work.real_s)
                work.rims = rims.update(work.detections.of(Kind.RIM), work.real_s)
                work.balls = ball.credible(work.detections)
                if self._live and (work.last or work.real_s - saved_s >= CHECKPOINT_INTERVAL_S):
                    work.checkpoint, saved_s = Checkpoint(people.snapshot()), work.real_s
            yield work

    def _look_closer(self, work: Work) -> None:
        if not (len(work.expected_balls) or work.pose_due.any()):
            return
        image = work.frame.image()
        ball.search(work, image, self._stages.detector)
        due = work.people[work.pose_due]
        keypoints = self._stages.pose.estimate(image, due.xyxy)
        work.poses = dict(
            zip(due.track_id.tolist(), interpolation.in_box(keypoints, due.xyxy), strict=True)
        )
