"""Man or zone: away from the ball, one defender goes where a man goes, and the other stays."""

import numpy as np

from hoopsight.analytics.tactics.floor import mean, norm
from hoopsight_core.assignment import best_pairs
from hoopsight_core.types import Floats

WINDOW_S = 4.0  # marks are matched anew this often, since defenders switch
SAG = 0.25  # of the way from the man to the basket
OFF_BALL_M, FURTHEST_M, LEAST_MOVEMENT_M = 2.5, 8.0, 0.3
# Metres that a defender moves for each metre that the man or the ball does.
MAN_LEAD, ZONE_SLIDE = 0.3, 0.15


def man_or_zone(
    time_s: Floats, attackers: Floats, defenders: Floats, ball: Floats, basket: Floats
) -> str | None:
    """None unless the play shows which. Players are (T, P, 2), the ball (T, 2)."""
    if (windows := int((time_s[-1] - time_s[0]) / WINDOW_S)) == 0:
        return None
    moves: list[Floats] = [np.empty((0, 3))]
    for rows in np.array_split(np.arange(len(time_s)), windows):
        posts = attackers[rows] + SAG * (basket - attackers[rows])
        gaps = mean(norm(posts[:, :, None] - defenders[rows, None]))
        for man, guard in zip(*best_pairs(np.nan_to_num(FURTHEST_M**2 - gaps**2)), strict=True):
            paths = np.stack([attackers[rows, man], ball[rows], defenders[rows, guard]], -1)
            off_ball = norm(paths[..., 0] - paths[..., 1]) > OFF_BALL_M
            paths = paths[off_ball & np.isfinite(paths).all((1, 2))]
            moves.append((paths - mean(paths)).reshape(-1, 3))
    moved = np.concatenate(moves)
    if not len(moved) or moved[:, 0].std() < LEAST_MOVEMENT_M:
        return None
    with_man, with_ball = np.linalg.lstsq(moved[:, :2], moved[:, 2], rcond=None)[0]
    if with_man - with_ball >= MAN_LEAD:
        return "man"
    return "zone" if with_ball >= max(with_man, ZONE_SLIDE) else None
