"""A frame on its way through the pipeline, and what comes out."""

from dataclasses import dataclass, field

import numpy as np

from hoopsight_core.types import Bools, Detections, Floats, Image, Objects, Poses, Tracks
from hoopsight_core.video.frame import Frame


@dataclass(frozen=True)
class Checkpoint:
    """Who is who at one frame. A run that resumes from it goes on with the same track ids."""

    tracker: bytes
    judge: str = ""


@dataclass(frozen=True)
class FrameRows:
    """Everything found in one frame. Row i of `poses` belongs to row i of `tracks`."""

    index: int
    time_s: float
    tracks: Tracks  # players and referees, by rising id
    objects: Objects  # balls and then rims, the surest first
    poses: Poses

    def without_pixels(self) -> "FrameRows":
        return FrameRows(self.index, self.time_s, self.tracks, self.objects, self.poses)


@dataclass(frozen=True)
class FrameResult(FrameRows):
    """The rows, with the frame that they were found in."""

    frame: Frame
    checkpoint: Checkpoint | None = None

    def image(self) -> Image:
        """The upright frame as (height, width, 3) RGB."""
        return self.frame.image()


@dataclass
class Work:
    """Filled in step by step. Only one step holds it at a time."""

    frame: Frame
    real_s: float  # time as it passed on the court, which slow motion stretches
    key: bool = False  # the detector sees the whole frame
    last: bool = False
    checkpoint: Checkpoint | None = None
    detections: Detections = field(default_factory=Detections.empty)
    people: Tracks = field(default_factory=Tracks.empty)
    rims: Tracks = field(default_factory=Tracks.empty)
    balls: Detections = field(default_factory=Detections.empty)
    expected_balls: Floats = field(default_factory=lambda: np.empty((0, 4)))
    pose_due: Bools = field(default_factory=lambda: np.empty(0, bool))  # per row of `people`
    poses: dict[int, Floats] = field(default_factory=dict)  # by track id, relative to its box

    def result(self, poses: Poses) -> FrameResult:
        balls = Objects(**vars(self.balls), interpolated=np.zeros(len(self.balls), bool))
        frame, objects = self.frame, Objects.concat([balls, self.rims])
        objects = objects[np.lexsort((-objects.score, objects.kind))]
        return FrameResult(
            frame.index, frame.time_s, self.people, objects, poses, frame, self.checkpoint
        )
