"""Brings the cameras' frames to common moments, whatever their rates and delays."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import inf

import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.types import Floats
from hoopsight_fusion.body import MAIN, MIN_SCORE, unit
from hoopsight_fusion.types import MAX_BALLS, UNTRACKED, BallRays, Moment, Rays, Rig, View

MIN_JOINTS = 3
MAX_GAP_S = 0.25  # between two frames of a camera, for a moment to be read between them
SAME_S = 1e-4
SAME_BALL = np.cos(0.15)


def look(camera: Camera, view: View) -> Moment:
    """The view as rays. Points that are not numbers, or score too low, count for nothing."""

    def rays(points: Floats) -> tuple[Floats, Floats]:
        points = points.astype(np.float32)  # as they are on the wire
        usable = (abs(points) < 1e5).all(-1) & (points[..., 2] >= MIN_SCORE)
        pixels = np.where(usable[..., None], points[..., :2], camera.matrix[:2, 2])
        return unit(camera.rays(pixels)), np.where(usable, np.minimum(points[..., 2], 1), 0)

    people = Rays(np.full(len(view.keypoints), view.camera), view.track_id, *rays(view.keypoints))
    balls = view.balls[np.argsort(-view.balls[:, 2], kind="stable")[:MAX_BALLS]]
    return Moment(
        view.time_s,
        people[(people.scores[:, MAIN] > 0).sum(1) >= MIN_JOINTS],
        BallRays(np.full(len(balls), view.camera), *rays(balls)),
    )


@dataclass
class Gatherer:
    """Only the frames' own times decide what is waited for, so a replay gives the same moments."""

    rig: Rig
    waiting: dict[int, list[Moment]] = field(default_factory=dict)
    done_s: float = -inf

    def add(self, view: View) -> None:
        """A frame that is no later than the camera's last one is ignored."""
        frames = self.waiting.setdefault(view.camera, [])
        if not frames or view.time_s > frames[-1].time_s:
            frames.append(look(self.rig.cameras[view.camera], view))
            self._forget(frames)

    def ready(self, ended: bool) -> Iterator[Moment]:
        while (time_s := self._next_s(ended)) is not None:
            seen = [self._at(self.waiting[camera], time_s) for camera in sorted(self.waiting)]
            self.done_s = time_s
            for frames in self.waiting.values():
                self._forget(frames)
            people, balls = [each.people for each in seen], [each.balls for each in seen]
            yield Moment(time_s, Rays.concat(people), BallRays.concat(balls))

    def _forget(self, frames: list[Moment]) -> None:
        while len(frames) > 1 and frames[1].time_s <= self.done_s:
            del frames[0]

    def _next_s(self, ended: bool) -> float | None:
        step_s = 1 / self.rig.fps
        patience_s = max(self.rig.patience_s, 2.5 * step_s)
        coming = {
            camera: next((f.time_s for f in frames if f.time_s > self.done_s + SAME_S), inf)
            for camera, frames in self.waiting.items()
        }
        if (first_s := min(coming.values(), default=inf)) == inf:
            return None
        due_s = self.done_s + step_s if first_s - self.done_s < MAX_GAP_S else first_s
        time_s = coming[0] if coming.get(0, inf) < due_s + 0.9 * step_s else due_s
        latest = [frames[-1].time_s for frames in self.waiting.values()]
        if ended or max(latest) >= time_s + patience_s:
            return time_s if time_s <= max(latest) + SAME_S else None
        if self.done_s == -inf and len(latest) < len(self.rig.cameras):
            return None
        # A camera that has been silent for long is not waited for again until it is back.
        awaited = any(time_s - patience_s < each < time_s - SAME_S for each in latest)
        return None if awaited or max(latest) < time_s - SAME_S else time_s

    def _at(self, frames: list[Moment], time_s: float) -> Moment:
        after = next((i for i, frame in enumerate(frames) if frame.time_s >= time_s), len(frames))
        near, *rest = sorted(
            frames[max(after - 1, 0) : after + 1], key=lambda frame: abs(frame.time_s - time_s)
        )
        away_s = abs(near.time_s - time_s)
        if away_s > SAME_S and rest and (gap_s := abs(rest[0].time_s - near.time_s)) <= MAX_GAP_S:
            return _between(near, rest[0], away_s / gap_s)
        return (
            near if away_s <= 0.5 / self.rig.fps else Moment(time_s, Rays.empty(), BallRays.empty())
        )


def _between(near: Moment, far: Moment, share: float) -> Moment:
    """What can be told to be the same in both frames moves, and the rest stays as in `near`."""
    people, balls = near.people, near.balls
    source = people.source[:, None]
    here, there = np.nonzero((source == far.people.source) & (source != UNTRACKED))
    directions = people.directions.copy()
    steps = (far.people.directions[there] - directions[here]) * (
        far.people.scores[there, :, None] > 0
    )
    directions[here] = unit(directions[here] + share * steps)
    if len(balls) and len(far.balls):
        alike = balls.direction @ far.balls.direction.T
        steps = far.balls.direction[alike.argmax(1)] - balls.direction
        moved = balls.direction + share * steps * (alike.max(1, keepdims=True) > SAME_BALL)
        balls = replace(balls, direction=unit(moved))
    return Moment(near.time_s, replace(people, directions=directions), balls)
