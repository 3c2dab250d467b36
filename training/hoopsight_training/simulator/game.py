"""What happens: five against five at one basket, with dribbles, passes, makes and misses."""

import numpy as np

from hoopsight_core.court import BALL_RADIUS_M, GRAVITY_M_S2, RIM_RADIUS_M
from hoopsight_core.types import NO_TEAM, Floats, Kind
from hoopsight_training.simulator.body import UP, Stance, joints, unit
from hoopsight_training.simulator.scene import Scene, Shot, Waypoint

TEAM = 5
KINDS = np.array([Kind.PLAYER] * 2 * TEAM + [Kind.REFEREE] * 2)
BOUNCE_S, GATHER_S, JUMP_S = 0.27, 0.55, 0.56
# Where the attackers and the referees play, from the basket.
SPOTS = np.array(
    [(-7.4, 0), (-5.2, -4.6), (-5.2, 4.6), (-1.2, -4.2), (-1.6, 3.6), (-9.5, 5.6), (1.0, -6.6)]
)


class Game(Scene):
    """People 0-4 attack, 5-9 defend and 10-11 referee. One seed always gives the same game."""

    kinds, teams = KINDS, np.repeat([0, 1, NO_TEAM], [TEAM, TEAM, 2])

    def __init__(self, seed: int, duration_s: float) -> None:
        self.seed, self.duration_s = seed, duration_s
        rng = np.random.default_rng(seed)
        self._heights = rng.uniform(1.78, 2.08, len(KINDS))
        self._rates = rng.uniform(0.35, 1.5, (len(KINDS), 2, 2))
        self._phases = rng.uniform(0, 2 * np.pi, (len(KINDS), 2, 2))
        self.shots: list[Shot] = []
        holder = int(rng.integers(TEAM))
        self._path = [Waypoint(0.0, self._hand(holder, 0.0))]
        first_made = bool(rng.integers(2))
        while self._now <= duration_s:
            self._dribble(holder, int(rng.integers(1, 3)))
            holder = (holder + int(rng.integers(1, TEAM))) % TEAM
            self._fly_to(holder, 0.75)
            self._dribble(holder, int(rng.integers(1, 3)))
            self._shoot(holder, made=first_made == (len(self.shots) % 2 == 0))
            holder = int(rng.integers(3, TEAM))
            self._fly_to(holder, 0.95)

    def people(self, time_s: float) -> Floats:
        """(12, J, 3) every person's joints."""
        ball = self.ball(time_s)
        return np.array(
            [joints(self._stance(person, time_s, ball)) for person in range(len(KINDS))]
        )

    @property
    def _now(self) -> float:
        return self._path[-1].time_s

    def _ground(self, person: int, time_s: float) -> Floats:
        sway = np.sin(self._rates[person] * time_s + self._phases[person]).sum(1)
        basket = self.court.basket[:2]
        if TEAM <= person < 2 * TEAM:
            marked = self._ground(person - TEAM, time_s - 0.25)[:2]
            return np.append(marked + unit(basket - marked) * 1.7 + 0.3 * sway, 0)
        spot, roam = (SPOTS[person], 0.85) if person < TEAM else (SPOTS[person - TEAM], 0.3)
        return np.append(basket + spot + roam * sway, 0)

    def _to_basket(self, person: int, time_s: float) -> Floats:
        return unit(self.court.basket * (1, 1, 0) - self._ground(person, time_s))

    def _hand(self, person: int, time_s: float, height_m: float = 0.95) -> Floats:
        forward = self._to_basket(person, time_s)
        beside = np.cross(forward, UP) * 0.3 * (height_m < 1.5)
        return self._ground(person, time_s) + forward * 0.36 + beside + UP * height_m

    def _dribble(self, person: int, bounces: int) -> None:
        for height_m in (BALL_RADIUS_M, 0.95) * bounces:
            then = self._now + BOUNCE_S
            self._path.append(Waypoint(then, self._hand(person, then, height_m), dribbled=person))

    def _fly_to(self, person: int, flight_s: float) -> None:
        self._path.append(
            Waypoint(self._now + flight_s, self._hand(person, self._now + flight_s, 1.2))
        )

    def _shoot(self, person: int, made: bool) -> None:
        release_s = self._now + GATHER_S
        release = self._hand(person, release_s, self._heights[person] + 0.68)
        basket, forward = self.court.basket, self._to_basket(person, release_s)
        rim_s = release_s + 0.9 + 0.06 * float(np.linalg.norm(basket - release))
        arrival = basket if made else basket + forward * RIM_RADIUS_M + UP * BALL_RADIUS_M
        self.shots.append(Shot(person, release_s, rim_s, made))
        self._path += [Waypoint(release_s, release, carried=person), Waypoint(rim_s, arrival)]
        if made:
            self._path.append(Waypoint(rim_s + 0.62, basket * (1, 1, 0) + UP * BALL_RADIUS_M))

    def _stance(self, person: int, time_s: float, ball: Floats) -> Stance:
        ground = self._ground(person, time_s)
        velocity = (self._ground(person, time_s + 0.05) - ground) / 0.05
        defends = TEAM <= person < 2 * TEAM
        facing = self._to_basket(person, time_s) * (-1 if defends else 1)
        if KINDS[person] == Kind.REFEREE:
            facing = unit(self.court.basket * (0.7, 1, 0) - ground)
        crouch = 0.65 if defends else 0.3 * (person < TEAM)
        for shot in self.shots:
            if shot.shooter == person and abs(late := time_s - shot.release_s) < JUMP_S / 2:
                ground = ground + UP * GRAVITY_M_S2 / 2 * ((JUMP_S / 2) ** 2 - late**2)
                crouch *= abs(late) / (JUMP_S / 2)
        # Attackers' hands go out to a near ball, which gives catches and follow-throughs for free.
        near = float(np.clip(2 - np.linalg.norm(ball - ground - UP * 1.5) / 1.1, 0, 1)) * (
            person < TEAM
        )
        dribbling = self._leg(time_s)[1].dribbled == person
        return Stance(
            position=ground,
            velocity=velocity,
            facing=facing,
            height_m=self._heights[person],
            stride_rad=8 * time_s + self._phases[person, 0, 0],
            crouch=crouch,
            guard=0.8 * defends,
            ball=np.maximum(ball, (-np.inf, -np.inf, 0.8)) if dribbling else ball,
            reach=(0, 1) if dribbling else (near, near),
        )
