"""Draws takes of every action: as captured, scripted, or with scripted arms on captured legs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from hoopsight_action.series import single
from hoopsight_core.types import Floats, Ints
from hoopsight_training.actions import drills, motion
from hoopsight_training.actions.gaits import gait
from hoopsight_training.actions.mocap import gaits_of
from hoopsight_training.actions.motion import (
    DEFEND,
    DRIBBLE,
    FRAMES,
    JUMP,
    PASS,
    RUN,
    SHOOT,
    STAND,
    WALK,
    Take,
)

HOLD = None
# How often each is drawn, and how often that is as captured.
WITH_BALL = {DRIBBLE: (0.17, 0.5), PASS: (0.33, 0.12), SHOOT: (0.3, 0.25), HOLD: (0.2, 0.35)}
WITHOUT = {
    JUMP: (0.1, 0.4),
    DEFEND: (0.25, 0.2),
    RUN: (0.22, 0.45),
    WALK: (0.22, 0.5),
    STAND: (0.21, 0.4),
}


@dataclass(frozen=True)
class Bank:
    """N takes, each centred on the origin in its middle frame."""

    points: Floats  # (N, FRAMES, 13, 3) the joints, then the ball
    label: Ints  # (N, FRAMES)
    release: Ints  # (N,) or -1

    @classmethod
    def of(cls, takes: Sequence[Take]) -> "Bank":
        points = np.array([np.hstack([t.joints, t.ball[:, None]]) for t in takes], np.float32)
        centre = motion.pelvis(points[:, FRAMES // 2]) * single([1, 1, 0])
        release = [-1 if take.release is None else take.release for take in takes]
        return cls(
            points - centre[:, None, None], np.array([t.label for t in takes]), np.array(release)
        )


class Repertoire:
    def __init__(self, captured: Sequence[Take]) -> None:
        self._by_action: dict[int | None, dict[str, list[Take]]] = {}
        for take in captured:
            holds = np.isfinite(take.ball).any() and take.release is None
            for action in np.unique(take.label[take.label >= 0]).tolist():
                if take.release is None or action in (PASS, SHOOT):
                    kind = HOLD if holds and action != DRIBBLE else action
                    self._by_action.setdefault(kind, {}).setdefault(take.performer, []).append(take)

    def bank(self, count: int, with_ball: bool, rng: Generator) -> Bank:
        menu = list((WITH_BALL if with_ball else WITHOUT).items())
        picks = rng.choice(len(menu), count, p=[share for _, (share, _) in menu])
        takes = [self.draw(menu[pick][0], menu[pick][1][1], rng) for pick in picks]
        return Bank.of([motion.rebuilt(take, rng) for take in takes])

    def draw(self, action: int | None, captured_share: float, rng: Generator) -> Take:
        if rng.random() < captured_share and (take := self._captured(action, rng)):
            return take
        if action == DEFEND:
            legs = (
                self._whole(int(rng.choice([DRIBBLE, DEFEND])), rng) if rng.random() < 0.4 else None
            )
            return drills.guard(legs or self._legs(int(rng.choice([STAND, DEFEND])), rng), rng)
        if action in (RUN, WALK, STAND):
            legs = self._legs(action, rng)
            # Only dribblers were captured cutting and sidestepping, which must not give them away.
            if rng.random() < 0.3 and (nimble := self._whole(DRIBBLE, rng)):
                nimble.label = gaits_of(nimble.joints)
                return drills.idle(nimble, rng)
            return (
                drills.idle(legs, rng) if rng.random() < (0.3 if action == RUN else 0.5) else legs
            )
        moving = 0.75 if action == DRIBBLE else 0.5 if action == PASS else 0.3
        legs = self._legs(int(rng.choice([WALK, RUN])) if rng.random() < moving else STAND, rng)
        if action == JUMP:
            return drills.leap(legs, rng)
        if action is HOLD and rng.random() < 0.6:
            return drills.pick_up(legs, rng)
        return drills.handle(legs, action, rng)

    def _legs(self, action: int, rng: Generator) -> Take:
        take = (self._whole(action, rng) if rng.random() < 0.5 else None) or gait(action, rng)
        if action != STAND:
            drills.swerve(take, rng)
        return take

    def _whole(self, action: int, rng: Generator) -> Take | None:
        """A captured take that is this action throughout, without its ball."""
        take = self._captured(action, rng)
        if take and (take.label == action).mean() > 0.8 and np.isfinite(take.joints).all():
            return Take.of(take.joints, take.label)
        return None

    def _captured(self, action: int | None, rng: Generator) -> Take | None:
        """Performers with few takes come up nearly as often as those with many."""
        if not (groups := list(self._by_action.get(action, {}).values())):
            return None
        weight = np.sqrt([len(takes) for takes in groups])
        takes = groups[rng.choice(len(groups), p=weight / weight.sum())]
        take = takes[rng.integers(len(takes))]
        frame = rng.choice(
            np.flatnonzero(take.label >= 0 if action is HOLD else take.label == action)
        )
        first = frame - FRAMES // 2
        if len(take.label) >= FRAMES and take.release is None:
            first = np.clip(first, 0, len(take.label) - FRAMES)
        return take.cut(int(first))
