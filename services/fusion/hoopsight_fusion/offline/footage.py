"""One camera's recording, and the excerpt of it on which a rig is checked."""

import heapq
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Self

import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Floats, Ints
from hoopsight_fusion.body import MAIN, MIN_SCORE, unit
from hoopsight_fusion.stage import Fusion
from hoopsight_fusion.types import UNTRACKED, Fused, View

MOST_PEOPLE, MARGIN_S = 12, 0.1
CLEAR_SCORE, CLEAR_JOINTS = 0.4, 6


@dataclass(frozen=True, eq=False)
class Footage:
    """`views(start_s, end_s)` reads frames, in real seconds of the recording's own clock.

    `hint_s` is when it began on the first camera's clock, and `hint` is what tells so.
    """

    name: str
    size: tuple[int, int] | None
    fps: float
    views: Callable[[float, float], Iterable[View]]
    busiest_s: float = 0.0  # when a stretch with many people begins
    hint_s: float = 0.0
    hint: str | None = None


def fuse_footage(
    fusion: Fusion,
    footages: Sequence[Footage],
    offsets_s: Sequence[float],
    left_out: Collection[int] = (),
) -> Iterator[Fused]:
    """Feeds the recordings to the stage in order of time, from about when the first one begins."""

    def shifted(camera: int) -> Iterator[View]:
        for view in footages[camera].views(-offsets_s[camera] - MARGIN_S, inf):
            if camera in left_out:
                view = View(camera, view.time_s, view.keypoints[:0], view.track_id[:0])
            yield replace(view, camera=camera, time_s=view.time_s + offsets_s[camera])

    for view in heapq.merge(*map(shifted, range(len(footages))), key=lambda view: view.time_s):
        yield from fusion.update(view)
    yield from fusion.finish()


@dataclass(frozen=True, eq=False)
class Excerpt:
    """The N clearest people of F frames. Those who are not there score 0."""

    time_s: Floats  # (F,)
    keypoints: Floats  # (F, N, main joints, 3)
    step_s: float

    @classmethod
    def of(cls, footage: Footage, spans: Sequence[tuple[float, float]]) -> Self:
        times, frames = list[float](), []
        for view in (view for span in sorted(set(spans)) for view in footage.views(*span)):
            if times and view.time_s <= times[-1]:
                continue
            points = view.keypoints[:, MAIN]
            usable = (abs(points) < 1e5).all(2) & (points[..., 2] >= MIN_SCORE)
            points = np.where(usable[..., None], points, 0)
            points = points[(points[..., 2] >= CLEAR_SCORE).sum(1) >= CLEAR_JOINTS]
            times.append(view.time_s)
            frames.append(points[np.argsort(-points[..., 2].sum(1))[:MOST_PEOPLE]])
        keypoints = np.zeros((len(frames) + 1, max([1, *map(len, frames)]), len(MAIN), 3), "f")
        for row, points in zip(keypoints, frames, strict=False):
            row[: len(points)] = points
        return cls(np.array([*times, inf]), keypoints, 1 / footage.fps)

    @property
    def peopled_s(self) -> Floats:
        return self.time_s[self.keypoints[:, 0, :, 2].any(1)]

    def nearest(self, time_s: Floats) -> Ints:
        """The frames at these times. Where there is none, it is the last, which is empty."""
        after = self.time_s.searchsorted(time_s)
        before = np.maximum(after - 1, 0)
        frame = np.where(time_s - self.time_s[before] <= self.time_s[after] - time_s, before, after)
        return np.where(abs(self.time_s[frame] - time_s) <= 0.75 * self.step_s, frame, -1)

    def at(self, time_s: Floats) -> Self:
        return replace(self, time_s=time_s, keypoints=self.keypoints[self.nearest(time_s)])

    def rays(self, camera: Camera) -> tuple[Floats, Floats]:
        """Unit directions (F, N, main joints, 3), and their scores."""
        scores = np.minimum(self.keypoints[..., 2], 1)
        directions = np.full(self.keypoints.shape, 3**-0.5, np.float32)
        directions[scores > 0] = unit(camera.rays(self.keypoints[scores > 0, :2]))
        return directions, scores

    def view(self, frame: int, camera: int) -> View:
        keypoints = np.zeros((self.keypoints.shape[1], len(JOINTS), 3), np.float32)
        keypoints[:, MAIN] = self.keypoints[frame]
        return View(camera, self.time_s[frame], keypoints, np.full(len(keypoints), UNTRACKED))


def spread(values: Floats, most: int) -> Floats:
    """At most so many of them, evenly."""
    return values[np.linspace(0, len(values) - 1, min(most, len(values))).round().astype(int)]
