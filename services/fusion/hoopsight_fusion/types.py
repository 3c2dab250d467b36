"""What goes into the fusion stage, and what comes out."""

from dataclasses import dataclass, field

import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.errors import InputError
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Bools, Floats, Ints, Table, column

MAX_CAMERAS, MAX_PEOPLE, MAX_BALLS = 64, 100, 4  # the last two are of one view
UNTRACKED = -1


@dataclass(frozen=True, eq=False)
class Rig:
    """Cameras in one world, in metres. Camera 0 sets the pace, and `fps` does while it is away.

    No camera is waited for once another is `patience_s` ahead of the frame to be fused.
    """

    cameras: tuple[Camera, ...]
    fps: float
    patience_s: float = 0.5

    def __post_init__(self) -> None:
        if not 1 <= len(self.cameras) <= MAX_CAMERAS:
            raise InputError(f"A rig has 1 to {MAX_CAMERAS} cameras")
        if not (0 < self.fps <= 10_000 and 0 < self.patience_s <= 10):
            raise InputError(
                "A rig's fps is up to 10,000 and its patience up to 10 s, both above 0"
            )

    @property
    def origins(self) -> Floats:
        return np.array([camera.position for camera in self.cameras])


@dataclass(frozen=True, eq=False)
class View:
    """One frame of one camera, at real seconds of the rig's common clock."""

    camera: int
    time_s: float
    keypoints: Floats  # (N, J, 3) x, y and score
    track_id: Ints  # (N,) the camera's own, or UNTRACKED
    balls: Floats = field(default_factory=lambda: np.empty((0, 3)))  # (B, 3) x, y and score


@dataclass(frozen=True, eq=False)
class Bodies(Table):
    """`joints_m` (N, J, 3), NaN where unknown, and how many `views` (N, J) bear each joint out.

    A body is `estimated` if it was lifted from one view, or bridges a moment with none.
    """

    track_id: Ints = column(np.int64)
    joints_m: Floats = column(np.float32, len(JOINTS), 3)
    views: Ints = column(np.uint8, len(JOINTS))
    estimated: Bools = column(np.bool_)


@dataclass(frozen=True, eq=False)
class Links(Table):
    """Body `track_id` is the `camera`'s track `source`, and reprojects `error_px` away from it."""

    track_id: Ints = column(np.int64)
    camera: Ints = column(np.int64)
    source: Ints = column(np.int64)
    error_px: Floats = column(np.float32)


@dataclass(frozen=True, eq=False)
class Fused:
    time_s: float
    bodies: Bodies
    links: Links
    ball_m: Floats  # (3,) NaN unless two cameras agree


@dataclass(frozen=True, eq=False)
class Rays(Table):
    """People as cameras see them: a unit direction in the world and a score for each joint."""

    camera: Ints = column(np.int64)
    source: Ints = column(np.int64)
    directions: Floats = column(np.float32, len(JOINTS), 3)
    scores: Floats = column(np.float32, len(JOINTS))


@dataclass(frozen=True, eq=False)
class BallRays(Table):
    camera: Ints = column(np.int64)
    direction: Floats = column(np.float32, 3)
    score: Floats = column(np.float32)


@dataclass(frozen=True, eq=False)
class Moment:
    """What one camera, or all of them, saw at one time."""

    time_s: float
    people: Rays
    balls: BallRays
