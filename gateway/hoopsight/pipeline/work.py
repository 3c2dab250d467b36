"""A frame on its way through the pipeline, and what comes out."""

from dataclasses import dataclass, field

import numpy as np

from hoopsight_core.types import Bools, Detections, Floats, Image, Objects, Poses, Tracks
from hoopsight_core.video.frame import Frame


@dataclass(frozen=True)
class FrameResult:
    """Everything found in one frame. Row i of `poses` belongs to row i of `tracks`."""

    frame: Frame
    tracks: Tracks  # players and referees, by rising id
    objects: Objects  # balls and rims
    poses: Poses

    @property
    def index(self) -> int:
        return self.frame.index

    @property
    def time_s(self) -> float:
        return self.frame.time_s

    def image(self) -> Image:
        """The upright frame as (height, width, 3) RGB."""
        return self.frame.image()


@dataclass
class Work:
    """Filled in step by step. Only one step holds it at a time."""

    frame: Frame
    real_s: float  # time as it passed on the court, which slow motion stretches
    key: bool = False  # the detector sees the whole frame
    detections: Detections = field(default_factory=Detections.empty)
    people: Tracks = field(default_factory=Tracks.empty)
    rims: Tracks = field(default_factory=Tracks.empty)
    balls: Detections = field(default_factory=Detections.empty)
    expected_balls: Floats = field(default_factory=lambda: np.empty((0, 4)))
    pose_due: Bools = field(default_factory=lambda: np.empty(0, bool))  # per row of `people`
    poses: dict[int, Floats] = field(default_factory=dict)  # by track id, relative to its box

    def result(self, poses: Poses) -> FrameResult:
        balls = Objects(**vars(self.balls), interpolated=np.zeros(len(self.balls), bool))
        return FrameResult(self.frame, self.people, Objects.concat([balls, self.rims]), poses)
