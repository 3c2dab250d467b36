"""The whole flow. What runs on a frame depends on the video alone, never on the clock."""

from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from math import inf

from hoopsight.pipeline import (
    ball,
    camera,
    interpolation,
    leads,
    posing,
    schedule,
    steadying,
    vetting,
    zooming,
)
from hoopsight.pipeline.glance import Glance
from hoopsight.pipeline.overlap import overlap
from hoopsight.pipeline.reminding import Reminder
from hoopsight.pipeline.surveying import KnownView, possible_courts
from hoopsight.pipeline.work import Checkpoint, FrameResult, Work
from hoopsight.settings import Quality, Settings
from hoopsight.stages import Stages
from hoopsight_core.boxes import hidden_share
from hoopsight_core.court.motion import as_affine
from hoopsight_core.looks import looks, outfits
from hoopsight_core.tuning import return_freed_memory
from hoopsight_core.types import Kind, Shirts
from hoopsight_core.video.frame import Frame
from hoopsight_tracker import MotionTracker, Tracker

FRAMES_PER_THREAD = 4
LIVE_QUEUE_S = 0.15
CHECKPOINT_INTERVAL_S = 0.25
MAX_HIDDEN = 0.4  # of a box; beyond that, the shirt in it may be another's
CUT_S = 10.0  # to the rims' tracker a cut is a long wait


class Pipeline:
    """A `live` one queues few frames, which keeps its delay short, and leaves checkpoints."""

    def __init__(
        self, stages: Stages, settings: Settings, known: KnownView | None = None, live: bool = False
    ) -> None:
        self._stages, self._settings, self._known, self._live = stages, settings, known, live
        self._calibrated_s = known.calibration.time_s if known else inf
        self._best = settings.quality == Quality.BEST
        self._courts = possible_courts(settings, known)

    def run(
        self, frames: Iterable[Frame], resume: Checkpoint | None = None
    ) -> Generator[FrameResult, None, None]:
        """Yields one result per frame, in order, holding about a second of video."""
        threads, everything = self._settings.threads, self._best or self._settings.single_stage
        ahead = FRAMES_PER_THREAD * threads, LIVE_QUEUE_S if self._live else inf
        with self._stages.new_tracker() as tracker, ExitStack() as ending:
            pool = ThreadPoolExecutor(2 * threads, "hoopsight")  # one prepares while one is run
            ending.callback(return_freed_memory)
            ending.callback(pool.shutdown, cancel_futures=True)
            if resume:
                tracker.restore(resume.tracker)

            work = (Work(frame, frame.time_s / self._settings.slow_motion) for frame in frames)
            keyed = schedule.mark_key_frames(work, everything)
            detected = overlap(self._detect, keyed, pool, *ahead)
            reminder = Reminder(self._stages.pose, pool) if self._best else None
            tracked = vetting.vet_tracks(
                self._track(camera.follow_camera(detected), tracker, reminder), resume
            )
            boxed = steadying.steady_boxes(interpolation.fill_boxes(tracked))
            surveyed = schedule.mark_surveys(leads.expect_between_keys(boxed), self._calibrated_s)
            planned = schedule.mark_poses(posing.mark_shooters(surveyed), everything)
            posed = overlap(self._look_closer, planned, pool, *ahead)
            yield from interpolation.fill_poses(posed)

    def _detect(self, work: Work) -> None:
        if work.key:
            image = work.frame.image()
            if self._settings.single_stage:
                work.bodies = self._stages.detector.detect_bodies(image)
                work.detections = work.bodies.without_joints()
            else:
                work.detections = zooming.detect(self._stages.detector, image)
            people = work.detections.people
            work.looks, work.glance = looks(image, people.xyxy), Glance.of(image, people)

    def _track(
        self, stream: Iterable[Work], people: Tracker, reminder: Reminder | None
    ) -> Iterator[Work]:
        rims, cuts, saved_s = MotionTracker(), 0, -inf
        for work in stream:
            if work.key:
                found, cuts = work.detections, cuts + work.cut
                size = work.frame.geometry.width, work.frame.geometry.height
                pan = None if work.motion is None else as_affine(work.motion, *size)
                poses = reminder.poses(work.real_s) if reminder else None
                work.people = people.update(
                    found.people, work.real_s, work.looks, pan, work.cut, poses
                )
                if reminder:
                    reminder.note(work)
                work.rims = rims.update(found.of(Kind.RIM), work.real_s + cuts * CUT_S)
                if self._live and (work.last or work.real_s - saved_s >= CHECKPOINT_INTERVAL_S):
                    work.checkpoint, saved_s = Checkpoint(people.snapshot()), work.real_s
            yield work

    def _look_closer(self, work: Work) -> None:
        if not (len(work.expected_balls) or work.pose_due.any() or work.court_due):
            return
        image = work.frame.image()
        ball.search(work, image, self._stages.detector)
        due = work.people[work.pose_due]
        keypoints = posing.measure(work, image, self._stages.pose, self._best)
        work.poses = dict(
            zip(due.track_id.tolist(), interpolation.in_box(keypoints, due.xyxy), strict=True)
        )
        if work.shirts_due:
            rows = ~due.interpolated & (hidden_share(due.xyxy) < MAX_HIDDEN)
            readings = self._stages.shirts.read(image, keypoints[rows])
            worn = outfits(image, due.xyxy[rows], keypoints[rows])
            work.shirts = Shirts(due.track_id[rows], *readings, worn)
        if work.court_due:
            given = self._known.fit(work.glance) if self._known and work.glance else None
            work.court = given or self._stages.court.find(image, self._courts)
