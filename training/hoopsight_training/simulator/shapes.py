"""People, ball and baskets, modelled as coloured capsules."""

from dataclasses import dataclass

import numpy as np

from hoopsight_core.court import BALL_RADIUS_M, RIM_RADIUS_M, Court
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Floats, Table, column
from hoopsight_training.simulator.body import UP

WHITE, BLACK, ORANGE = (238, 238, 235), (28, 28, 32), (225, 80, 30)
Colour = tuple[int, int, int] | Floats


@dataclass(frozen=True, eq=False)
class Capsules(Table):
    """`ends` (N, 2, 3) and `radii` (N, 2) in metres, and RGB `colour` (N, 3)."""

    ends: Floats = column(np.float64, 2, 3)
    radii: Floats = column(np.float64, 2)
    colour: Floats = column(np.float64, 3)


@dataclass(frozen=True)
class Kit:
    shirt: Colour
    shorts: Colour
    skin: Colour
    shoes: Colour
    referee: bool


def _capsules(rows: list[tuple[Floats, Floats, float, float, Colour]]) -> Capsules:
    return Capsules(
        *(np.array(c) for c in zip(*((r[:2], r[2:4], r[4]) for r in rows), strict=True))
    )


def person(joints: Floats, kit: Kit) -> Capsules:
    at = dict(zip(JOINT, joints, strict=True))
    pelvis, skull = (at["left_hip"] + at["right_hip"]) / 2, (at["left_ear"] + at["right_ear"]) / 2
    chest, back = at["neck"] + (pelvis - at["neck"]) * 0.27, (skull - at["nose"]) * 0.25
    leg, sleeve = (kit.shorts, kit.shirt) if kit.referee else (kit.skin, kit.skin)
    rows = [
        (at["neck"] - UP * 0.03, skull, 0.06, 0.05, kit.skin),
        (skull - UP * 0.04 - back, skull + UP * 0.01, 0.075, 0.092, kit.skin),
        (skull + UP * 0.045 + back, skull + back * 1.3, 0.088, 0.075, BLACK),
    ]
    for side in ("left", "right"):
        shoulder, elbow, wrist, hand, hip, knee, ankle, heel, toe, eye = (
            at[f"{side}_{part}"]
            for part in (
                "shoulder",
                "elbow",
                "wrist",
                "index",
                "hip",
                "knee",
                "ankle",
                "heel",
                "toe",
                "eye",
            )
        )
        hem, calf, sock = (
            hip + (knee - hip) * 0.68,
            knee + (ankle - knee) * 0.3,
            knee + (ankle - knee) * 0.75,
        )
        rows += [
            (
                chest + (shoulder - at["neck"]) * 0.35,
                (hip + pelvis) / 2 + UP * 0.1,
                0.13,
                0.115,
                kit.shirt,
            ),
            (shoulder + (at["neck"] - shoulder) * 0.4, chest, 0.055, 0.1, kit.shirt),
            (shoulder, elbow, 0.063, 0.045, sleeve),
            (elbow, wrist, 0.047, 0.03, kit.skin),
            (wrist, hand, 0.032, 0.04, kit.skin),
            (hip, hem, 0.105, 0.1, kit.shorts),
            (hem + (knee - hem) * 0.4, knee, 0.07, 0.06, leg),
            (knee, calf, 0.058, 0.066, leg),
            (calf, sock, 0.066, 0.044, leg),
            (sock, ankle, 0.044, 0.04, leg if kit.referee else WHITE),
            (heel, toe, 0.052, 0.04, kit.shoes),
            (eye, eye, 0.012, 0.012, BLACK),
        ]
    return _capsules(rows)


def ball(centre: Floats, spin_rad: float) -> Capsules:
    rows: list[tuple[Floats, Floats, float, float, Colour]] = [
        (centre, centre, BALL_RADIUS_M, BALL_RADIUS_M, (205, 105, 50))
    ]
    tilted = np.array([np.cos(spin_rad), 0, np.sin(spin_rad)])
    for across in (np.array([0, 1.0, 0]), np.cross(tilted, (0, 1, 0))):
        seam = centre + _ring(BALL_RADIUS_M * 0.96, 12)[:, :2] @ np.array([tilted, across])
        rows += [
            (a, b, 0.003, 0.003, (90, 45, 25))
            for a, b in zip(seam, np.roll(seam, 1, 0), strict=True)
        ]
    return _capsules(rows)


def hoop(basket: Floats) -> Capsules:
    """Ring and net."""
    ring, waist, tail = (
        basket + _ring(RIM_RADIUS_M * width, 12, turn) - UP * drop
        for width, drop, turn in ((1, 0, 0), (0.68, 0.21, 0.5), (0.52, 0.44, 0))
    )
    rows: list[tuple[Floats, Floats, float, float, Colour]] = []
    for i in range(12):
        rows.append((ring[i], ring[i - 1], 0.016, 0.016, ORANGE))
        rows += [
            (row[i] - UP * 0.02, waist[i - k], 0.004, 0.004, WHITE)
            for row in (ring, tail)
            for k in (0, 1)
        ]
    return _capsules(rows)


def stand(court: Court, end: int) -> Capsules:
    """The glass backboard's markings and the post that holds it."""
    basket, behind = court.basket * (end, 1, 1), np.array([end, 0, 0])
    board, post = basket + behind * 0.375, basket + behind * 3
    rows: list[tuple[Floats, Floats, float, float, Colour]] = [
        (basket + behind * RIM_RADIUS_M, board - UP * 0.05, 0.03, 0.05, ORANGE),
        (board + behind * 0.1 + UP * 0.2, post, 0.06, 0.09, (190, 190, 195)),
        (post, post * (1, 1, 0), 0.1, 0.3, (40, 60, 120)),
    ]
    for half, low, high in ((0.9, -0.15, 0.9), (0.295, 0, 0.45)):
        corners = board + np.array(
            [(0, -half, low), (0, half, low), (0, half, high), (0, -half, high)]
        )
        rows += [(corners[i], corners[i - 1], 0.02, 0.02, WHITE) for i in range(4)]
    return _capsules(rows)


def _ring(radius: float, count: int, turn: float = 0) -> Floats:
    angles = (np.arange(count) + turn) * 2 * np.pi / count
    return radius * np.column_stack([np.cos(angles), np.sin(angles), np.zeros(count)])
