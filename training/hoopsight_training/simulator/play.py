"""A finished script, ready to film."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hoopsight_core.court import GRAVITY_M_S2, Court
from hoopsight_core.types import NO_TEAM, Floats, Ints, Kind
from hoopsight_training.simulator.body import UP, Stance, joints, length, unit
from hoopsight_training.simulator.footwork import STEP_S
from hoopsight_training.simulator.scene import Happening, Scene, Waypoint
from hoopsight_training.simulator.shooting import Attempt


@dataclass(eq=False, kw_only=True)
class Play(Scene):
    seed: int
    court: Court
    teams: Ints
    shots: Sequence[Attempt]
    events: Sequence[Happening]
    _path: list[Waypoint]
    _heights: Floats
    _steps: Floats  # (S, P, 7) position, velocity, facing and guard, every `STEP_S`
    _jumps: list[tuple[int, float, float]]  # who, when at the top, and how long in the air

    def __post_init__(self) -> None:
        self.duration_s = self._path[-1].time_s
        self.kinds = np.where(self.teams == NO_TEAM, Kind.REFEREE, Kind.PLAYER)

    def floor(self, times: Floats) -> Floats:
        """(T, P, 2) where people stand, or what they are above."""
        return self._state(times)[..., :2]

    def people(self, time_s: float) -> Floats:
        return self.motion(np.array([time_s]))[0][0]

    def motion(self, times: Floats) -> tuple[Floats, Floats]:
        ball, state = np.array([self.ball(t) for t in times]), self._state(times)
        ground, velocity, facing = (
            np.pad(state[..., i : i + 2], ((0, 0), (0, 0), (0, 1))) for i in (0, 2, 4)
        )
        guard = state[..., 6:]
        crouch = (0.3 + 0.35 * guard) * (self.teams != NO_TEAM)[:, None]
        for person, top_s, air_s in self._jumps:
            late = np.minimum(abs(times - top_s), air_s / 2)
            ground[:, person, 2] += GRAVITY_M_S2 / 2 * ((air_s / 2) ** 2 - late**2)
            crouch[:, person, 0] *= late / (air_s / 2)
        touching, dribbling = np.zeros((2, *guard.shape), bool)
        for row, (start, end) in enumerate(map(self._leg, times)):
            for holder in (start.carried, start.dribbled, end.carried, end.caught):
                if holder is not None and holder >= 0:
                    touching[row, holder] = True
            if end.dribbled is not None:
                dribbling[row, end.dribbled] = True
        near = np.clip(2.2 - length(ball[:, None] - ground - UP * 1.5) / 1.1, 0, 1) * touching
        above = np.maximum(ball, (-np.inf, -np.inf, 0.8))
        stance = Stance(
            position=ground,
            velocity=velocity,
            facing=unit(facing),
            height_m=self._heights[:, None],
            stride_rad=8 * times[:, None, None] + 100 * self._heights[:, None],
            crouch=crouch,
            guard=0.8 * guard,
            ball=np.where(dribbling, above[:, None], ball[:, None]),
            reach=(near * ~dribbling, np.maximum(near, dribbling)),
        )
        return joints(stance), ball

    def _state(self, times: Floats) -> Floats:
        step = np.clip(times / STEP_S, 0, len(self._steps) - 1.000001)
        before, share = step.astype(int), step[:, None, None] % 1
        return self._steps[before] * (1 - share) + self._steps[before + 1] * share
