"""A shot's flight, from the hand to the rim, through the net or down to the floor."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from hoopsight_core.court import BALL_RADIUS_M, GRAVITY_M_S2, RIM_RADIUS_M, Court
from hoopsight_core.court.markings import Line
from hoopsight_core.types import Floats
from hoopsight_training.simulator.body import UP, unit
from hoopsight_training.simulator.scene import NET, Shot, Waypoint

Style = Literal["jump", "layup", "dunk", "free_throw"]
# Air balls fall beside the net: in front of it or behind it, as seen from the near sideline.
Finish = Literal["swish", "bank", "rattle", "rim", "bank_out", "rattle_out", "front", "behind"]
MAKES: tuple[Finish, ...] = ("swish", "bank", "rattle")
MISSES: tuple[Finish, ...] = ("rim", "bank_out", "rattle_out", "front", "behind")
BOARD_M, NET_M, CLOSE_M = 0.375, 0.44, 3.0


@dataclass(frozen=True)
class Attempt(Shot):
    """The place and the nearest defender are those at take-off."""

    team: int
    style: Style
    finish: Finish
    zone: str
    court_x_m: float
    court_y_m: float
    distance_m: float
    entry_angle_deg: float
    fast_break: bool
    defender: int | None
    defender_m: float | None


def zone(court: Court, spot: Floats, style: Style) -> str:
    if style != "jump":
        return "free_throw" if style == "free_throw" else "two"
    if court.distances(spot[None], np.array([Line.THREE_POINT]))[0][0] > 0:
        return "three"
    close = np.hypot(*(abs(spot) - court.basket[:2])) <= CLOSE_M
    return "two" if close and abs(spot[1]) <= court.lane_width_m / 2 else "mid_range"


def flight(
    release: Waypoint,
    basket: Floats,
    finish: Finish,
    angle_deg: float,
    dunked: bool,
    rng: np.random.Generator,
) -> tuple[list[Waypoint], float, float]:
    """The ball's path after the release, when it reaches the rim, and its entry angle."""
    path = [release]

    def go(seconds: float, to: Floats, carried: int | None = None) -> None:
        path.append(Waypoint(path[-1].time_s + seconds, to, carried))

    def arc(to: Floats) -> None:
        *across, rise = to - release.position
        lift = max(np.hypot(*across) * np.tan(np.radians(angle_deg)) + rise, 0.1)
        go(np.sqrt(2 * lift / GRAVITY_M_S2), to)

    def iron(turn_rad: float) -> Floats:
        edge = RIM_RADIUS_M * np.array([np.cos(turn_rad), np.sin(turn_rad), 0])
        return basket + edge + UP * BALL_RADIUS_M

    turn, clean = rng.uniform(0, 2 * np.pi), basket + rng.uniform(-0.04, 0.04, 3) * (1, 1, 0)
    aside = np.array([0, RIM_RADIUS_M + BALL_RADIUS_M + rng.uniform(0.05, 0.3), 0])
    aims = {"swish": clean, "bank": clean, "front": basket - aside, "behind": basket + aside}
    aim = aims.get(finish, iron(turn))
    if dunked:
        go(0.1, aim, NET)
    elif finish in ("bank", "bank_out"):
        side = unit((release.position - basket) * (1, 1, 0))[1]
        arc(basket + np.array([np.sign(basket[0]) * (BOARD_M - BALL_RADIUS_M), 0.25 * side, 0.42]))
        go(0.2, aim)
    else:
        arc(aim)
    rim_s, arriving = path[-1].time_s, velocity(*path[-2:])
    if finish in ("rattle", "rattle_out"):
        for hop in range(1, int(rng.integers(2, 4))):
            go(rng.uniform(0.2, 0.5), iron(turn + 2.8 * hop))
    if finish == "rattle":
        go(0.3, clean)
    if finish in MAKES:
        go(net_s := rng.uniform(0.16, 0.28), basket - UP * NET_M, NET)
        path.append(fall(path[-1], rng.normal(0, 0.25, 3) * (1, 1, 0) - UP * NET_M / net_s))
    elif finish in ("front", "behind"):
        path.append(fall(path[-1], arriving))
    return path[1:], rim_s, float(np.degrees(np.arctan2(-arriving[2], np.hypot(*arriving[:2]))))


def velocity(start: Waypoint, end: Waypoint) -> Floats:
    """The ball's as it gets to `end`."""
    seconds = end.time_s - start.time_s
    gained = UP * GRAVITY_M_S2 * seconds / 2 * (end.carried is None)
    return (end.position - start.position) / seconds - gained


def fall(start: Waypoint, speed: Floats) -> Waypoint:
    """Where a ball that leaves `start` at this (3,) velocity meets the floor."""
    drop = start.position[2] - BALL_RADIUS_M
    seconds = float(speed[2] + np.sqrt(speed[2] ** 2 + 2 * GRAVITY_M_S2 * drop)) / GRAVITY_M_S2
    spot = (start.position + speed * seconds) * (1, 1, 0)
    return Waypoint(start.time_s + seconds, spot + UP * BALL_RADIUS_M)
