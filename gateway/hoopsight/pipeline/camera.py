"""What the camera did between key frames: how it moved, or that the film was cut."""

from collections.abc import Iterable, Iterator

import numpy as np

from hoopsight.pipeline.glance import Glance
from hoopsight.pipeline.work import Work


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
