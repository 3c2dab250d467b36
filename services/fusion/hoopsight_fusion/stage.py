"""The fusion stage: cameras' frames in, in any order, and 3D moments out."""

import io
from dataclasses import dataclass, fields
from typing import Any, Protocol, TypeVar

import numpy as np

from hoopsight_core.errors import InputError
from hoopsight_core.runtime.model import Model, ModelUsed
from hoopsight_core.skeleton import JOINT, JOINTS
from hoopsight_core.types import Floats, Ints, Table
from hoopsight_fusion.association import Associator, Followed
from hoopsight_fusion.body import MAIN, mean, norm
from hoopsight_fusion.gathering import Gatherer
from hoopsight_fusion.grouping import ABSENT
from hoopsight_fusion.refinement import refine
from hoopsight_fusion.triangulation import triangulate
from hoopsight_fusion.types import (
    MAX_PEOPLE,
    BallRays,
    Bodies,
    Fused,
    Links,
    Moment,
    Rays,
    Rig,
    View,
)
from hoopsight_fusion.windows import FRAMES

CONTEXT = FRAMES // 4  # moments on either side of those that a window gives
HOP = FRAMES - 2 * CONTEXT
MIN_PLACED = 3  # fewer moments than this are a chance meeting of rays
BREAK_S = 0.3
BALL_TOLERANCE_M, HEAD_M = 0.12, 0.17
HEAD = [JOINT[name] for name in ("nose", "left_ear", "right_ear", "head")]
SURE_SCORE = 0.3
T = TypeVar("T", bound=Table)


class Fusion(Protocol):
    """Holds the state of one rig. Each camera's frames come in time order."""

    def model_used(self) -> ModelUsed | None: ...

    def update(self, view: View) -> list[Fused]:
        """The moments that this frame completes. They come eight at a time, four behind."""
        ...

    def finish(self) -> list[Fused]:
        """The rest, without waiting for anything more."""
        ...

    def snapshot(self) -> bytes:
        """The whole state."""
        ...

    def restore(self, snapshot: bytes) -> None:
        """Continues exactly as the stage that gave `snapshot` would, for the same rig."""
        ...


@dataclass(frozen=True, eq=False)
class _Claimed(Moment):
    owner: Ints  # of each row of `people`


class LocalFusion:
    """Without a model, the main joints are RANSAC's."""

    def __init__(self, rig: Rig, model: Model | None) -> None:
        self._rig, self._model, self._origins = rig, model, rig.origins
        self._gatherer, self._associator = Gatherer(rig), Associator(self._origins)
        self._window: list[_Claimed] = []
        self._given = 0  # of the window's moments

    def model_used(self) -> ModelUsed | None:
        return ModelUsed.of(self._model) if self._model else None

    def update(self, view: View) -> list[Fused]:
        if not 0 <= view.camera < len(self._origins) or not np.isfinite(view.time_s):
            raise InputError(f"A view has a finite time and a camera below {len(self._origins)}")
        if len(view.keypoints) > MAX_PEOPLE:
            raise InputError(f"A view holds at most {MAX_PEOPLE} people")
        self._gatherer.add(view)
        return self._advance(ended=False)

    def finish(self) -> list[Fused]:
        return self._advance(ended=True) + self._drain()

    def snapshot(self) -> bytes:
        waiting = [(c, moment) for c, frames in self._gatherer.waiting.items() for moment in frames]
        moments = [*(moment for _, moment in waiting), *self._window]
        arrays: dict[str, Any] = {
            "numbers": [self._gatherer.done_s, self._associator.next_id, self._given],
            "cameras": np.array([camera for camera, _ in waiting], int),
            "time_s": [moment.time_s for moment in moments],
            "rows": np.reshape([(len(m.people), len(m.balls)) for m in moments], (-1, 2)).astype(
                int
            ),
            "owner": np.concatenate([np.empty(0, int), *(each.owner for each in self._window)]),
        }
        people, balls = [m.people for m in moments], [m.balls for m in moments]
        for table in (Rays.concat(people), BallRays.concat(balls), self._associator.people):
            arrays |= {f"{type(table).__name__}.{k}": v for k, v in vars(table).items()}
        np.savez(file := io.BytesIO(), **arrays)
        return file.getvalue()

    def restore(self, snapshot: bytes) -> None:
        saved = np.load(io.BytesIO(snapshot))

        def table(kind: type[T]) -> T:
            return kind(*(saved[f"{kind.__name__}.{column.name}"] for column in fields(kind)))

        people, balls, owner = table(Rays), table(BallRays), saved["owner"]
        cameras, (done_s, next_id, given) = saved["cameras"].tolist(), saved["numbers"].tolist()
        self._gatherer, self._window, self._given = Gatherer(self._rig, {}, done_s), [], int(given)
        self._associator = Associator(self._origins, table(Followed), int(next_id))
        for time_s, (count, ball_count) in zip(
            saved["time_s"].tolist(), saved["rows"], strict=True
        ):
            parts = time_s, people[:count], balls[:ball_count]
            people, balls = people[count:], balls[ball_count:]
            if cameras:
                self._gatherer.waiting.setdefault(cameras.pop(0), []).append(Moment(*parts))
            else:
                self._window.append(_Claimed(*parts, owner[:count]))
                owner = owner[count:]

    def _advance(self, ended: bool) -> list[Fused]:
        fused = []
        for moment in self._gatherer.ready(ended):
            pause_s = max(BREAK_S, 2 / self._rig.fps)
            if self._window and moment.time_s - self._window[-1].time_s > pause_s:
                fused += self._drain()
            owner = self._associator.update(moment.people, moment.time_s)
            self._window.append(_Claimed(moment.time_s, moment.people, moment.balls, owner))
            if len(self._window) == FRAMES:
                fused += self._fuse(slice(self._given, CONTEXT + HOP))
                self._window, self._given = self._window[HOP:], CONTEXT
        return fused

    def _drain(self) -> list[Fused]:
        fused = self._fuse(slice(self._given, len(self._window))) if self._window else []
        self._window, self._given = [], 0
        return fused

    def _fuse(self, wanted: slice) -> list[Fused]:
        window, origins = self._window, self._origins
        rays, owner = (
            Rays.concat([m.people for m in window]),
            np.concatenate([m.owner for m in window]),
        )
        frame = np.repeat(np.arange(len(window)), [len(moment.owner) for moment in window])
        within = (frame >= wanted.start) & (frame < wanted.stop)
        people = self._associator.people
        doubtful = people.track_id[
            people.placed < min(MIN_PLACED, len(window)) * (len(origins) > 1)
        ]
        ids = np.setdiff1d(owner[within], [ABSENT, *doubtful])
        rows = np.isin(owner, ids)
        rays, who, frame, within = (
            rays[rows],
            ids.searchsorted(owner[rows]),
            frame[rows],
            within[rows],
        )

        shape = len(ids), FRAMES, len(JOINTS), len(origins)
        directions, scores = np.full((*shape, 3), 3**-0.5), np.zeros(shape)
        directions[who, frame, :, rays.camera] = rays.directions
        scores[who, frame, :, rays.camera] = rays.scores
        joints: Floats = np.empty((*shape[:3], 3))
        views: Ints = np.empty(shape[:3], int)
        if len(ids):
            sizes = dict(zip(people.track_id.tolist(), people.size.tolist(), strict=True))
            steps = np.diff([moment.time_s for moment in window])
            step_s = np.full(shape[:2], np.median(steps) if len(steps) else 1 / self._rig.fps)
            size = np.array([sizes.get(each, 1.0) for each in ids.tolist()])
            joints, views = refine(self._model, origins, directions, scores, step_s, size, wanted)

        seen = scores.any(2).sum(2)
        bridged = (seen.cumsum(1) > 0) & (seen[:, ::-1].cumsum(1)[:, ::-1] > 0)
        seen, shown = seen[:, wanted], bridged[:, wanted]
        rays, who, frame = rays[within], who[within], frame[within] - wanted.start
        errors = np.where(seen[who, frame] > 1, self._errors_px(joints[who, frame], rays), np.nan)
        links = Links(ids[who], rays.camera, rays.source, errors)
        fused = []
        for index, moment in enumerate(window[wanted]):
            bodies = Bodies(ids, joints[:, index], views[:, index], seen[:, index] < 2)
            bodies = bodies[shown[:, index] & np.isfinite(bodies.joints_m).any((1, 2))]
            fused.append(
                Fused(moment.time_s, bodies, links[frame == index], self._ball(moment, bodies))
            )
        return fused

    def _errors_px(self, joints: Floats, rays: Rays) -> Floats:
        """(N,) the mean over each view's sure main joints."""
        errors = np.full((len(rays), len(MAIN)), np.nan)
        for index in np.unique(rays.camera):
            camera, rows = self._rig.cameras[index], rays.camera == index
            both = np.stack(
                [joints[rows][:, MAIN], camera.position + rays.directions[rows][:, MAIN]]
            )
            errors[rows] = norm(np.subtract(*camera.project(both)[..., :2]))
        return mean(errors, 1.0 * (rays.scores[:, MAIN] >= SURE_SCORE), 1)

    def _ball(self, moment: Moment, bodies: Bodies) -> Floats:
        """A head is as round and as large as a ball, from every side."""
        balls = moment.balls
        origins, directions = self._origins[balls.camera], balls.direction.astype(float)
        point, agree = triangulate(origins, directions, balls.score, BALL_TOLERANCE_M)
        on_head = (norm(mean(bodies.joints_m[:, HEAD], np.ones(1), 1) - point) < HEAD_M).any()
        return (
            point
            if len(set(balls.camera[agree].tolist())) > 1 and not on_head
            else np.full(3, np.nan)
        )
