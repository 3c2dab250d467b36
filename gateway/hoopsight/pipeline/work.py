"""A frame on its way through the pipeline, and what comes out."""

from dataclasses import dataclass, field

import numpy as np

from hoopsight.pipeline.glance import Glance
from hoopsight_core.court import Court
from hoopsight_core.court.fit import CourtFit
from hoopsight_core.court.following import CourtKey
from hoopsight_core.court.view import CourtView
from hoopsight_core.types import (
    Bools,
    Detections,
    Floats,
    Image,
    Objects,
    People,
    Poses,
    Shirts,
    Tracks,
)
from hoopsight_core.video.frame import Frame
from hoopsight_detector.bodies import Bodies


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
    tracks: People  # players and referees, by rising id
    objects: Objects  # balls and then rims, the surest first
    poses: Poses

    def without_pixels(self) -> "FrameRows":
        return FrameRows(self.index, self.time_s, self.tracks, self.objects, self.poses)


@dataclass(frozen=True)
class Clues:
    """What a key frame tells of the camera, the court and who is who."""

    court: CourtKey
    court_sought: bool
    cut: bool
    shirts: Shirts


@dataclass(frozen=True)
class FrameResult(FrameRows):
    """The rows, with the frame that they were found in."""

    frame: Frame
    real_s: float
    clues: Clues | None = None
    checkpoint: Checkpoint | None = None
    court: Court | None = None  # the kind that `tracks.court_m` is on
    view: CourtView | None = None  # by which they were placed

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
    bodies: Bodies | None = None  # the same with their joints, from a single-stage model
    looks: Floats | None = None  # of the people among `detections`
    glance: Glance | None = None
    motion: Floats | None = None  # of the camera since the last key frame, where it can be told
    cut: bool = False
    shirts_due: bool = False
    shirts: Shirts = field(default_factory=Shirts.empty)
    court_due: bool = False
    court: CourtFit | None = None
    people: Tracks = field(default_factory=Tracks.empty)
    rims: Tracks = field(default_factory=Tracks.empty)
    balls: Detections = field(default_factory=Detections.empty)
    expected_balls: Floats = field(default_factory=lambda: np.empty((0, 4)))
    shooting: Bools = field(default_factory=lambda: np.empty(0, bool))  # per row of `people`
    watched: Bools = field(default_factory=lambda: np.empty(0, bool))  # for raised hands, likewise
    pose_due: Bools = field(default_factory=lambda: np.empty(0, bool))  # per row of `people`
    poses: dict[int, Floats] = field(default_factory=dict)  # by track id, relative to its box

    def result(self, poses: Poses) -> FrameResult:
        balls = Objects(**vars(self.balls), interpolated=np.zeros(len(self.balls), bool))
        frame, objects = self.frame, Objects.concat([balls, self.rims])
        objects = objects[np.lexsort((-objects.score, objects.kind))]
        rows = frame.index, frame.time_s, People.unlabelled(self.people), objects, poses
        key = CourtKey(self.real_s, self.motion, self.court)
        clues = Clues(key, self.court_due, self.cut, self.shirts) if self.key else None
        return FrameResult(*rows, frame, self.real_s, clues, self.checkpoint)
