"""What the camera did between key frames: how it moved, or that the film was cut."""

from collections.abc import Iterable, Iterator

import numpy as np

from hoopsight.pipeline.glance import Glance
from hoopsight.pipeline.work import Work
from hoopsight_core.court.view import pixel_grid, transform
from hoopsight_core.types import Floats
from hoopsight_core.video.frame import Geometry


def follow_camera(stream: Iterable[Work]) -> Iterator[Work]:
    """A frame that breaks with the last waits for the next: a photographer's flash is no cut."""
    steady: Glance | None = None
    broken: Glance | None = None
    held: list[Work] = []
    for work in stream:
        if glance := work.glance:
            work.motion = steady.motion_to(glance) if steady else None
            if broken and work.motion is not None:
                held[0].motion, held[0].cut = np.eye(3), False
            elif broken:
                steady, work.motion = broken, broken.motion_to(glance)
            yield from held
            held, broken = [], None
            if steady and work.motion is None:
                work.cut, broken = steady.is_cut_to(glance), glance
            else:
                steady = glance
        if broken:
            held.append(work)
        else:
            yield work
    yield from held


def as_affine(motion: Floats | None, geometry: Geometry) -> Floats | None:
    """The (2, 3) map that is nearest to a homography over the frame."""
    if motion is None:
        return None
    grid = pixel_grid(geometry.width, geometry.height, 3, 3)
    return np.linalg.lstsq(
        np.column_stack([grid, np.ones(len(grid))]), np.nan_to_num(transform(motion, grid))
    )[0].T
