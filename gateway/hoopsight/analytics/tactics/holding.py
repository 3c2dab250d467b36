"""Who has the ball.

In one frame it may overlap anyone. The holder is whoever explains the whole passage best, given
that the ball changes hands seldom, and changes sides more seldom still.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from hoopsight.analytics.tactics.floor import Floor, norm
from hoopsight.results.events import Shot
from hoopsight_core.arrays import runs
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import NO_TEAM, Bools, Floats, Ints

WRISTS = [JOINT["left_wrist"], JOINT["right_wrist"]]
BODY_M = 1.85  # a box's height stands for this
HAND_M, REACH_M, FLOOR_REACH_M = 0.2, 0.55, 1.2
CARRIED_M_S, THROWN_M_S = 2.0, 5.0  # relative to the player
DRIBBLE_M, DRIBBLE_S = 0.3, 0.5
HIGHEST_M = 3.0
# Evidence is in seconds of plainly holding the ball.
CATCH_S, CHANGE_OF_SIDES_S = 0.14, 0.6
AGAINST, UNSEEN = -1.0, -0.05  # a second of the ball being elsewhere, and of it being lost
LONGEST_UNSEEN_S, AT_ONCE_S = 1.5, 1.0
FLIGHT_S = 0.8  # of a shot whose arrival was not seen


class Spell(NamedTuple):
    """One player has the ball from row `first` to row `last`, with this much evidence."""

    player: int
    first: int
    last: int
    evidence_s: float
    balls: slice  # the slots that were taken for one ball


def spells_by_ball(floor: Floor, shots: Sequence[Shot]) -> list[list[Spell]]:
    """There is one ball, whatever else was taken for one, unless several practise at once."""
    slots = floor.passage.balls.shape[1]
    if not floor.contested and slots > 1 and floor.passage.ball_m is None:
        each = [_spells(floor, slice(slot, slot + 1), shots) for slot in range(slots)]
        holding = np.zeros(floor.passage.posed.shape, bool)
        for spell in chain(*each):
            holding[spell.first : spell.last, spell.player] = True
        if floor.frame_s @ (holding.sum(1) > 1) > AT_ONCE_S:
            return each
    return [_spells(floor, slice(None), shots)]


def _spells(floor: Floor, balls: slice, shots: Sequence[Shot]) -> list[Spell]:
    time_s = floor.time_s
    if len(time_s) < 2 or not len(floor.team):
        return []
    if floor.passage.ball_m is None:
        slots = range(floor.passage.balls.shape[1])[balls]
        touches, sightings = map(
            np.array, zip(*(_in_picture(floor, s) for s in slots), strict=True)
        )
        touch = np.fmax.reduce(np.where(sightings[..., None], touches, np.nan))
        seen: Bools = np.logical_or.reduce(sightings)
    else:
        touch, seen = _on_floor(floor)
    touch = np.where(seen[:, None], np.nan_to_num(touch, nan=AGAINST).clip(AGAINST, 1), UNSEEN)
    flying = np.zeros(len(time_s), bool)
    for shot in shots:
        # Shots do not name their ball, so in a practice one holds up the shooter alone.
        shooter = floor.passage.track_id == shot.track_id
        rows = (time_s > shot.release_s) & (time_s < arrival_s(shot) + 0.15)
        touch[np.ix_(rows, shooter | floor.contested)] = 20 * AGAINST
        flying |= rows
        gathering = (time_s > shot.release_s - 0.5) & (time_s <= shot.release_s)
        touch[np.ix_(gathering & seen, shooter)] += 0.5
    for first, after in runs(~seen):
        if time_s[after - 1] - time_s[first] > LONGEST_UNSEEN_S:
            touch[first:after], flying[first:after] = AGAINST, True
    evidence = touch * floor.frame_s[:, None]
    sides = floor.team if floor.contested else np.full_like(floor.team, NO_TEAM)
    holder = _best_holders(evidence, sides, flying)
    found = []
    for player in np.unique(holder[holder >= 0]).tolist():
        for first, after in runs(holder == player):
            rows = first + np.flatnonzero(evidence[first:after, player] > 0)
            if len(rows) > 1:
                evidence_s = float(evidence[rows, player].sum())
                found.append(Spell(player, rows[0], rows[-1], evidence_s, balls))
    return sorted(found, key=lambda spell: spell.first)


def arrival_s(shot: Shot) -> float:
    return shot.release_s + FLIGHT_S if shot.rim_s is None else shot.rim_s


def _in_picture(floor: Floor, slot: int) -> tuple[Floats, Bools]:
    """(T, P) 1 for a ball in the hand and below 0 for one out of reach; and when it is seen."""
    passage = floor.passage
    box, xyxy = passage.balls[:, slot], passage.xyxy
    ball, width = (box[:, :2] + box[:, 2:]) / 2, (box[:, 2:] - box[:, :2]).min(1, keepdims=True)
    # A close-up cuts players off, and then the ball gives the scale.
    metre = np.maximum(xyxy[..., 3] - xyxy[..., 1], 5 * width) / BODY_M
    across, down = np.moveaxis(ball[:, None, None] - passage.keypoints[:, :, WRISTS, :2], -1, 0)
    # A dribbled ball drops far below the hand, but comes back to it, and is never below the feet.
    gap_m = np.hypot(across, down).min(2) / metre
    dribbled = (floor.around(gap_m < DRIBBLE_M, DRIBBLE_S) > 0)[..., None] & (down > 0)
    gap_m = np.hypot(across, np.where(dribbled, 0.2 * down, down)).min(2) / metre
    gap_m += 2 * np.maximum((ball[:, 1:] - xyxy[..., 3]) / metre - 0.1, 0)
    speed = abs(floor.rate(ball[:, :1] - (xyxy[..., 0] + xyxy[..., 2]) / 2, 0.07)) / metre
    touch = np.minimum(1 - (gap_m - HAND_M) / (REACH_M - HAND_M), 1.2) - _thrown(speed)
    on_head = norm(ball[:, None] - passage.keypoints[:, :, JOINT["nose"], :2]) < 0.3 * width
    return touch, passage.ball_seen[:, slot] & ~on_head.any(1)


def _on_floor(floor: Floor) -> tuple[Floats, Bools]:
    """The same, where the ball's place over the court is known."""
    ball = np.asarray(floor.passage.ball_m)
    offset = ball[:, None, :2] - floor.passage.court_m
    touch = np.minimum(2 - 2 * norm(offset) / FLOOR_REACH_M, 1.2)
    touch -= _thrown(norm(floor.rate(offset, 0.07)))
    return np.where(ball[:, 2:] > HIGHEST_M, AGAINST, touch), np.isfinite(ball[:, 0])


def _thrown(speed_m_s: Floats) -> Floats:
    return 1.5 * np.nan_to_num((speed_m_s - CARRIED_M_S) / (THROWN_M_S - CARRIED_M_S)).clip(0, 1)


def _best_holders(evidence: Floats, sides: Ints, open_ball: Bools) -> Ints:
    """(T,) columns by Viterbi's algorithm, negative for nobody.

    A loose ball remembers its side, except where it is `open_ball`.
    """
    sides = np.append([0, 1], sides)
    catch = np.where(np.eye(len(sides)), 0, CATCH_S * (np.arange(len(sides)) > 1)[:, None])
    differ = np.where(np.minimum.outer(sides, sides) == NO_TEAM, 0.5, sides[:, None] != sides)
    differ[np.diag_indices(len(sides))] = 0
    costs = catch + CHANGE_OF_SIDES_S * differ * (sides[2:] != NO_TEAM).any(), catch
    gains = np.pad(evidence, ((0, 0), (2, 0)))
    total, states = -catch[:, 0], np.arange(len(sides))
    came_from = np.empty(gains.shape, int)
    for row, (gain, is_open) in enumerate(zip(gains, open_ball.tolist(), strict=True)):
        options = total - costs[is_open]
        came_from[row] = options.argmax(1)
        total = options[states, came_from[row]] + gain
    path = [total.argmax()]
    for before in came_from[:0:-1]:
        path.append(before[path[-1]])
    return np.array(path[::-1]) - 2
