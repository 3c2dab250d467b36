"""The whole flow. What runs on a frame depends on the video alone, never on the clock."""

from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor

from hoopsight.pipeline import ball, interpolation, schedule, steadying, vetting
from hoopsight.pipeline.overlap import overlap
from hoopsight.pipeline.work import FrameResult, Work
from hoopsight.settings import Quality, Settings
from hoopsight.stages import Stages
from hoopsight_core.types import Kind
from hoopsight_core.video.frame import Frame


class Pipeline:
    def __init__(self, stages: Stages, settings: Settings) -> None:
        self._stages, self._settings = stages, settings

    def run(self, frames: Iterable[Frame]) -> Generator[FrameResult, None, None]:
        """Yields one result per frame, in order, holding about a second of video."""
        threads, everything = self._settings.threads, self._settings.quality == Quality.BEST
        pool = ThreadPoolExecutor(threads, "hoopsight")
        try:
            work = (Work(frame, frame.time_s / self._settings.slow_motion) for frame in frames)
            keyed = schedule.mark_key_frames(work, everything)
            detected = overlap(self._detect, keyed, pool, threads)
            tracked = vetting.vet_tracks(self._track(detected))
            boxed = steadying.steady_boxes(interpolation.fill_boxes(tracked))
            planned = schedule.mark_poses(ball.expect_between_keys(boxed), everything)
            posed = overlap(self._look_closer, planned, pool, threads)
            yield from interpolation.fill_poses(posed)
        finally:
            pool.shutdown(cancel_futures=True)

    def _detect(self, work: Work) -> None:
        if work.key:
            work.detections = self._stages.detector.detect(work.frame.image())

    def _track(self, stream: Iterable[Work]) -> Iterator[Work]:
        people, rims = self._stages.new_tracker(), self._stages.new_tracker()
        for work in stream:
            if work.key:
                work.people = people.update(work.detections.people, work.real_s)
                work.rims = rims.update(work.detections.of(Kind.RIM), work.real_s)
                work.balls = ball.credible(work.detections)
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
