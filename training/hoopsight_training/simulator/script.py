"""Plays written as a list of orders, each of which records its own truth."""

from collections.abc import Sequence
from typing import Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from hoopsight_core.court import BALL_RADIUS_M, FIBA, Court
from hoopsight_core.types import NO_TEAM, Floats
from hoopsight_training.simulator.body import UP, length, unit
from hoopsight_training.simulator.footwork import JOG_M_S, SPRINT_M_S, Defence, Footwork
from hoopsight_training.simulator.game import GATHER_S, JUMP_S, SPOTS, TEAM
from hoopsight_training.simulator.play import Play
from hoopsight_training.simulator.scene import Happening, Waypoint
from hoopsight_training.simulator.shooting import (
    MAKES,
    Attempt,
    Finish,
    Style,
    fall,
    flight,
    velocity,
    zone,
)

Throw = Literal["chest", "bounce", "lob"]
HALF_BOUNCE_S, CHEST_M, WAIST_M = 0.28, 1.25, 0.95
LONGEST_ORDER_S = 12.0


class Script:
    """`Script().dribble(1).pass_to(2).shoot(finish="rim").rebound(7).fast_break().play()`

    People are numbered through team 0, team 1 and the referees. Team 0 attacks the positive end.
    Places are court metres. `spots` places the team that has the ball, which by default stands
    round the arc. Every order but `move` and `defend` takes time, and the next one follows it.
    """

    def __init__(
        self,
        spots: ArrayLike | None = None,
        *,
        sides: tuple[int, int] = (TEAM, TEAM),
        referees: int = 0,
        holder: int = 0,
        defence: Defence = "man",
        court: Court = FIBA,
        seed: int = 0,
    ) -> None:
        self._seed, self._court, self._rng = seed, court, np.random.default_rng(seed)
        self.teams = np.repeat([0, 1, NO_TEAM], [*sides, referees])
        self._heights = self._rng.uniform(1.78, 2.08, len(self.teams))
        start = np.zeros((len(self.teams), 2))
        start[sum(sides) :] = court.basket[:2] + SPOTS[TEAM : TEAM + referees]
        self._feet = feet = Footwork(court, start, self.teams, self._rng)
        self.holder, feet.attacking, feet.defence = holder, int(self.teams[holder]), defence
        feet.position[self.attackers] = self._formation() if spots is None else spots
        feet.position[feet.defenders] = feet.posts(holder)
        feet.goal[:], feet.sent[holder] = feet.position, True
        feet.advance(1, holder)  # to turn everyone the right way before the play begins
        del feet.steps[:-1]
        self._path = [Waypoint(0.0, self._hand(holder, CHEST_M), holder)]
        self._shots: list[Attempt] = []
        self._events: list[Happening] = []
        self._jumps: list[tuple[int, float, float]] = []
        self._held_s: float | None = 0.0
        self._set_s: float | None = 0.0  # since when the defence has been set
        self._breaking = False

    @property
    def attackers(self) -> list[int]:
        return np.flatnonzero(self.teams == self._feet.attacking).tolist()

    @property
    def defenders(self) -> list[int]:
        return self._feet.defenders.tolist()

    @property
    def basket(self) -> Floats:
        """(2,) the one under attack."""
        return self._feet.basket

    def where(self, person: int) -> Floats:
        return self._feet.position[person]

    def move(self, person: int, to: ArrayLike, speed_m_s: float = JOG_M_S) -> Self:
        """Sets someone running while the next orders go on."""
        self._feet.send(person, np.asarray(to), speed_m_s)
        return self

    def defend(self, defence: Defence) -> Self:
        self._end_defence()
        self._feet.defence, self._set_s = defence, self._now
        return self

    def hold(self, seconds: float) -> Self:
        for _ in range(max(1, round(seconds / 0.2))):
            self._carry(0.2, CHEST_M)
        return self

    def dribble(
        self, seconds: float = 0, to: ArrayLike | None = None, speed_m_s: float = JOG_M_S
    ) -> Self:
        """For at least `seconds`, and until the holder has got `to` a place."""
        if to is not None:
            self.move(self.holder, to, speed_m_s)
        start_s = self._now
        while self._now < start_s + seconds or (to is not None and self._far(self.holder, start_s)):
            for height_m in (BALL_RADIUS_M, WAIST_M):
                self._wait(HALF_BOUNCE_S)
                place = self._hand(self.holder, height_m, beside_m=0.3)
                self._path.append(Waypoint(self._now, place, dribbled=self.holder))
        return self

    def pass_to(self, receiver: int, throw: Throw = "chest") -> Self:
        passer, thrown_s = self.holder, self._throw(receiver, throw)
        self._events.append(Happening("pass", thrown_s, self._now, passer, receiver, throw))
        return self._take(receiver)

    def steal(self, thief: int, meant_for: int | None = None) -> Self:
        """Cuts out a pass, or with nobody that it is meant for, takes the ball off the dribble."""
        loser, here = self.holder, self.where(self.holder)
        if meant_for is None:
            self.move(thief, here + unit(self.where(thief) - here) * 0.9)._await(thief)
        else:
            self.move(thief, here + 0.7 * (self.where(meant_for) - here))._await(thief)
        self._throw(thief, "chest")
        self._events.append(Happening("turnover", self._now, self._now, loser, thief))
        return self._take(thief)

    def screen(self, screener: int, user: int | None = None) -> Self:
        """Stands beside the defender of `user`, the holder by default, who then runs past."""
        feet, user = self._feet, self.holder if user is None else user
        self.move(user, self.where(user)).dribble(0.5)
        guard = min(self.defenders, key=lambda d: length(self.where(d) - self.where(user))[0])
        ahead = unit(self.basket - self.where(user))
        side = np.array([-ahead[1], ahead[0]])
        side *= np.sign(side @ (self.where(screener) - self.where(user)) + 1e-9)
        spot = self.where(guard) + 0.7 * side
        self.move(screener, spot)._await(screener).dribble(0.3)
        self.move(guard, spot - 0.6 * side).move(user, spot + 1.2 * side - 0.9 * ahead, 4.5)
        start_s = self._now
        self.dribble(0.5).move(user, spot + 2.6 * side + 1.2 * ahead, 4.5).dribble(0.5)
        self._events.append(Happening("screen", start_s, self._now, screener, user))
        feet.sent[guard] = False
        return self.move(screener, self.basket - 2.5 * ahead).dribble(0.5)

    def shoot(
        self, style: Style = "jump", finish: Finish = "swish", angle_deg: float | None = None
    ) -> Self:
        """From where the holder stands; a layup or a dunk drives to the basket first."""
        feet, shooter, basket = self._feet, self.holder, self.basket
        back, air_s = unit(self.where(shooter) - basket), JUMP_S
        if style in ("layup", "dunk"):
            speed = SPRINT_M_S if self._breaking else 4.5
            self.move(shooter, basket + back * (0.7 if style == "dunk" else 1.1), speed)
            while length(self.where(shooter) - basket)[0] > 3.6:
                self.dribble(0.1)
            air_s = 0.8 if style == "dunk" else 0.66
        else:
            self.move(shooter, self.where(shooter))
        self._carry(GATHER_S - JUMP_S / 2, CHEST_M)
        spot, lift = self.where(shooter), {"free_throw": 0.3, "layup": 0.85}.get(style, 0.68)
        gaps = {d: float(length(self.where(d) - spot)[0]) for d in self.defenders}
        self._carry(air_s / 2, self._heights[shooter] + lift)
        ring = np.append(basket, self._court.basket[2])
        if style == "dunk":
            self._path[-1] = Waypoint(self._now, ring + np.append(0.2 * back, 0.25), shooter)
        if style != "free_throw":
            self._jumps.append((shooter, self._now, air_s))
        angle_deg = angle_deg or self._rng.uniform(*((55, 68) if style == "layup" else (38, 54)))
        path, rim_s, angle_deg = flight(
            self._path[-1], ring, finish, angle_deg, style == "dunk", self._rng
        )
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        self._shots.append(
            Attempt(
                *(shooter, self._now, rim_s, finish in MAKES),
                team=feet.attacking,
                style=style,
                finish=finish,
                zone=zone(self._court, spot, style),
                court_x_m=float(spot[0]),
                court_y_m=float(spot[1]),
                distance_m=float(length(spot - basket)[0]),
                entry_angle_deg=angle_deg,
                fast_break=self._breaking,
                defender=nearest,
                defender_m=min(gaps.values(), default=None),
            )
        )
        self._let_go()
        self._end_defence()
        self._breaking, feet.sent[:] = False, False
        feet.goal[self.attackers] = 0.7 * feet.position[self.attackers] + 0.3 * basket
        return self._follow(path)

    def free_throw(self, finish: Finish = "swish", angle_deg: float | None = None) -> Self:
        """Lines everyone up along the lane, and shoots. As a first order, they start there."""
        court, end, shooter = self._court, self._feet.end, self.holder
        lane, foul = court.lane_width_m / 2 + 0.4, court.free_throw_x_m
        mates = [person for person in self.attackers if person != shooter]
        marks = (
            ([shooter], [(-0.3, 0)]),
            (mates, [(2.6, lane), (2.6, -lane), (-3.6, 2), (-3.6, -2)]),
            (self.defenders, [(3.6, lane), (3.6, -lane), (1.6, lane), (-3, 3.5), (-3, -3.5)]),
        )
        for people, places in marks:
            for person, (x, y) in zip(people, places, strict=False):
                self.move(person, (end * (foul + x), y))
        self._set_s = None
        if self._now == 0:
            self._feet.position[:] = self._feet.goal
            self._wait(1)
            del self._feet.steps[:-1]
            self._path = [Waypoint(0.0, self._hand(shooter, CHEST_M), shooter)]
        for person in self.attackers + self.defenders:
            self._await(person)
        return self.dribble(1.5).hold(1).shoot("free_throw", finish, angle_deg)

    def rebound(self, person: int) -> Self:
        """Gets the ball after a shot. After a make that is no rebound, and no event."""
        ball, missed = self._path[-1].position, not self._shots[-1].made
        self.move(person, ball[:2] + unit(self.where(person) - ball[:2]) * 1.5, 5)
        if ball[2] > 1:
            self._wait(self._rng.uniform(0.8, 1.1))
            self._jumps.append((person, self._now, JUMP_S))
            height_m = self._heights[person] + 0.6
        else:
            self._bounce(2)._wait(0.4)
            height_m = WAIST_M
        self._path.append(Waypoint(self._now, self._hand(person, height_m), caught=person))
        if missed:
            detail = "offensive" if person in self.attackers else "defensive"
            self._events.append(Happening("rebound", self._now, self._now, person, None, detail))
        return self._take(person).hold(0.4)

    def fast_break(self, style: Style = "layup", finish: Finish = "bank") -> Self:
        """Having won the ball, runs the floor ahead of the defence, passes ahead and shoots."""
        feet, self._breaking = self._feet, True
        feet.speed[self.attackers], feet.speed[self.defenders] = SPRINT_M_S, 4.2
        self.move(self.holder, self.basket - (7 * feet.end, 0), SPRINT_M_S).dribble(1.5)
        if mates := [person for person in self.attackers if person != self.holder]:
            runner = max(mates, key=lambda person: self.where(person)[0] * feet.end)
            wing = self.basket + np.array([-4 * feet.end, np.sign(self.where(runner)[1]) * 3])
            self.move(runner, wing, SPRINT_M_S).pass_to(runner)
        if style == "jump":
            self.dribble(to=self.basket - (4.5 * feet.end, 2), speed_m_s=SPRINT_M_S)
        return self.shoot(style, finish)

    def bring_up(self) -> Self:
        """Having won the ball, walks it up the floor against a defence that gets back."""
        self._feet.speed[self.defenders] = 4.5
        self.dribble(to=self._feet.goal[self.holder].copy(), speed_m_s=2.6).dribble(1)
        self._set_s = self._now
        return self

    def play(self) -> Play:
        """Ends the script, letting a loose ball bounce."""
        if self._held_s is not None:
            self.hold(0.6)._let_go()
            self._end_defence()
        else:
            if (last := self._path[-1]).position[2] > 1:
                away = unit((last.position - np.append(self.basket, 0)) * (1, 1, 0))
                away[0] = -self._feet.end * abs(away[0])  # the board is behind
                self._follow([fall(last, 2 * away + 2.5 * UP)])
            self._bounce(1)
        return Play(
            seed=self._seed,
            court=self._court,
            teams=self.teams,
            shots=self._shots,
            events=sorted(self._events, key=lambda event: event.time_s),
            _path=self._path,
            _heights=self._heights,
            _steps=np.array([np.hstack(step) for step in self._feet.steps]),
            _jumps=self._jumps,
        )

    @property
    def _now(self) -> float:
        return self._feet.now

    def _formation(self) -> Floats:
        spots = SPOTS[: len(self.attackers)]
        return self.basket + (spots + self._rng.normal(0, 0.5, spots.shape)) * self._feet.end

    def _wait(self, seconds: float) -> None:
        self._feet.advance(seconds, self.holder)

    def _far(self, person: int, since_s: float) -> bool:
        left_m = length(self.where(person) - self._feet.goal[person])[0]
        return bool(left_m > 0.35 and self._now < since_s + LONGEST_ORDER_S)

    def _await(self, person: int) -> Self:
        start_s = self._now
        while self._far(person, start_s):
            self.dribble(0.1)
        return self

    def _hand(self, person: int, height_m: float, beside_m: float = 0) -> Floats:
        x, y = ahead = self._feet.facing(person)
        return np.append(self.where(person) + 0.36 * ahead + beside_m * np.array([y, -x]), height_m)

    def _carry(self, seconds: float, height_m: float) -> None:
        self._wait(seconds)
        self._path.append(Waypoint(self._now, self._hand(self.holder, height_m), self.holder))

    def _throw(self, receiver: int, throw: Throw) -> float:
        """Flies the ball to someone's hands, and returns when it left."""
        self._carry(0.2, self._heights[self.holder] + 0.1 if throw == "lob" else CHEST_M)
        self._let_go()
        start, self.holder = self._path[-1], receiver
        span_m = float(length(self.where(receiver) - start.position[:2])[0])
        seconds = 0.15 + span_m / self._rng.uniform(9, 13)
        self._wait({"chest": seconds, "bounce": 1.3 * seconds, "lob": 0.7 + seconds}[throw])
        catch = self._hand(receiver, self._heights[receiver] + 0.2 if throw == "lob" else CHEST_M)
        if throw == "bounce":
            spot = (0.4 * start.position + 0.6 * catch) * (1, 1, 0) + UP * BALL_RADIUS_M
            self._path.append(Waypoint((start.time_s + self._now) / 2, spot))
        self._path.append(Waypoint(self._now, catch, caught=receiver))
        return start.time_s

    def _take(self, person: int) -> Self:
        feet, self.holder, self._held_s = self._feet, person, self._now
        if self.teams[person] != feet.attacking:
            self._end_defence()
            feet.attacking, feet.sent[:], feet.speed[:] = int(self.teams[person]), False, JOG_M_S
            feet.goal[self.attackers] = self._formation()
        return self.hold(0.2)

    def _let_go(self) -> None:
        if self._held_s is None:
            raise ValueError("nobody has the ball: a shot is followed by `rebound`")
        self._events.append(Happening("possession", self._held_s, self._now, self.holder))
        self._held_s = None

    def _end_defence(self) -> None:
        if self._set_s is not None and self._set_s < self._now and self.defenders:
            kind = self._feet.defence
            self._events.append(Happening("defence", self._set_s, self._now, detail=kind))
        self._set_s = None

    def _follow(self, path: Sequence[Waypoint]) -> Self:
        self._path += path
        self._wait(path[-1].time_s - self._now)
        return self

    def _bounce(self, count: int) -> Self:
        for _ in range(count):
            self._follow([fall(self._path[-1], velocity(*self._path[-2:]) * (0.3, 0.3, -0.62))])
        return self
