"""Where everyone runs: attackers to their goals, defenders to their men or their zones."""

from typing import Literal

import numpy as np

from hoopsight_core.court import Court
from hoopsight_core.types import NO_TEAM, Floats, Ints
from hoopsight_training.simulator.body import length, unit

Defence = Literal["man", "zone"]
STEP_S = 0.04
JOG_M_S, SPRINT_M_S = 3.5, 6.5
BODY_M = 0.65  # people nearer than this push each other apart
# From the basket, as seen at the positive end: 2-3, 3-2 and 1-3-1.
ZONES = np.array(
    [
        [(-5.2, -1.7), (-5.2, 1.7), (-1.2, -3.0), (-1.2, 3.0), (-1.2, 0)],
        [(-5.8, 0), (-4.4, -3.2), (-4.4, 3.2), (-1.1, -1.8), (-1.1, 1.8)],
        [(-6.2, 0), (-3.6, -3.6), (-3.6, 3.6), (-3.6, 0), (-0.8, 0)],
    ]
)


class Footwork:
    """Steps people over the floor, and records it. Team 0 attacks the positive end."""

    def __init__(self, court: Court, spots: Floats, teams: Ints, rng: np.random.Generator) -> None:
        self._court, self._teams, count = court, teams, len(teams)
        self.position, self._velocity = spots.copy(), np.zeros((count, 2))
        self.goal, self.speed = spots.copy(), np.full((count, 1), JOG_M_S)
        self.sent = np.zeros(count, bool)  # these go exactly to their goal, whatever their role
        self.attacking, self.defence = 0, "man"
        self.marks = np.arange(count)
        for one, other in zip(*(np.flatnonzero(teams == team) for team in (0, 1)), strict=False):
            self.marks[[one, other]] = other, one
        self._rates = rng.uniform(0.4, 1.4, (2, count, 2))
        self._phases = rng.uniform(0, 2 * np.pi, (2, count, 2))
        self._zone, self._slide = ZONES[rng.integers(len(ZONES))], rng.uniform(0.15, 0.35)
        self._cushion = rng.uniform(0.9, 1.5, (count, 1))
        self._help = rng.uniform(0.08, 0.25, (count, 1))
        self._facing = unit(self.basket - spots)
        self.steps: list[tuple[Floats, Floats, Floats, Floats]] = []
        self._record()

    @property
    def now(self) -> float:
        return (len(self.steps) - 1) * STEP_S

    @property
    def end(self) -> int:
        return 1 - 2 * self.attacking

    @property
    def basket(self) -> Floats:
        return self._court.basket[:2] * self.end

    @property
    def defenders(self) -> Ints:
        return np.flatnonzero(self._teams == 1 - self.attacking)

    def facing(self, person: int) -> Floats:
        return self._facing[person]

    def send(self, person: int, goal: Floats, speed: float = JOG_M_S) -> None:
        self.goal[person], self.speed[person], self.sent[person] = goal, speed, True

    def posts(self, focus: int) -> Floats:
        """(D, 2) where the defenders want to be while `focus` has the ball."""
        who, ball = self.defenders, self.position[focus]
        if self.defence == "man":
            man = self.position[self.marks[who]]
            sag = self._help[who] * ((ball + self.basket) / 2 - man)
            guarding = (self.marks[who] == focus)[:, None]
            posts = man + unit(self.basket - man) * self._cushion[who] + sag * ~guarding
        else:
            posts = self.basket + self._zone[: len(who)] * self.end
            if len(who):
                nearest = length(posts - ball).argmin()
                posts += self._slide * (ball - self.basket - (-4 * self.end, 0))
                posts[nearest] = ball + unit(self.basket - ball) * self._cushion[who[nearest]]
        # Nobody presses: they wait in their own half.
        posts[:, 0] = self.end * np.maximum(self.end * posts[:, 0], 4.5)
        return posts

    def advance(self, seconds: float, focus: int) -> None:
        for _ in range(max(1, round(seconds / STEP_S))):
            sway = np.sin(self._rates * self.now + self._phases).sum(0)
            goal = self.goal + 0.55 * sway
            goal[self.defenders] = self.posts(focus) + 0.15 * sway[self.defenders]
            goal = np.where(self.sent[:, None], self.goal, goal)
            way = goal.clip(-self._court.half + 0.2, self._court.half - 0.2) - self.position
            apart = self.position[:, None] - self.position
            push = (unit(apart) * np.maximum(BODY_M - length(apart), 0)).sum(1)
            wish = unit(way) * np.minimum(3 * length(way), self.speed)
            wish += push * np.where(self.sent, 2, 12)[:, None]
            self._velocity += (wish - self._velocity) * STEP_S / 0.16
            self.position = self.position + self._velocity * STEP_S
            watching = (self._teams != self.attacking)[:, None]
            look = unit(np.where(watching, self.position[focus], self.basket) - self.position)
            look = np.where(length(self._velocity) > 3, unit(self._velocity), look)
            self._facing = unit(self._facing + 0.3 * look)
            self._record()

    def _record(self) -> None:
        defends = (self._teams != self.attacking) & (self._teams != NO_TEAM)
        guard = defends[:, None] * np.clip(1.5 - length(self._velocity) / 3, 0, 1)
        self.steps.append((self.position, self._velocity.copy(), self._facing, guard))
