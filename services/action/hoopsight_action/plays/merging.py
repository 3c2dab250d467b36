"""Merges what overlapping windows propose into one proposal for each shot."""

from dataclasses import dataclass

import numpy as np

from hoopsight_core.types import Floats, Ints, Table, column

ZONES = ("two", "three", "free_throw", "mid_range")
OUTCOMES = ("missed", "made")
CLASSES = tuple(f"{zone}{made}" for zone in ("2p", "3p", "ft", "mp") for made in (0, 1))
NOBODY = -1
OPEN_SCORE, JOIN_SCORE = 0.7, 0.25
SAME_SHOT_S = 0.6


@dataclass(frozen=True, eq=False)
class Proposals(Table):
    """Shots, with a `score` that each is one, and (N, 8) `chances` of `CLASSES` if it is."""

    release_s: Floats = column(np.float64)
    rim_s: Floats = column(np.float64)
    track_id: Ints = column(np.int64)  # the shooter, or `NOBODY`
    score: Floats = column(np.float32)
    chances: Floats = column(np.float32, len(CLASSES))


def merge(proposals: Proposals) -> Proposals:
    """Hysteresis: only a sure proposal opens a shot, and a doubtful one can still join it.

    Those that join are averaged by their confidence. A shot that only one window sees is dropped.
    """
    left, shots = proposals[proposals.score >= JOIN_SCORE], []
    while len(left) and left.score.max() >= OPEN_SCORE:
        middle_s = (left.release_s + left.rim_s) / 2
        joins = abs(middle_s - middle_s[left.score.argmax()]) <= SAME_SHOT_S
        group, left = left[joins], left[~joins]
        if len(group) > 1:
            shots.append(_average(group))
    merged = Proposals.concat(shots)
    return merged[merged.release_s.argsort()]


def _average(group: Proposals) -> Proposals:
    weight = group.score / group.score.sum()
    votes = (group.track_id[:, None] == group.track_id) @ weight * (group.track_id != NOBODY)
    # A window that saw no release or no rim is unsure of the class, and should have less say in it.
    say = weight * group.chances.max(1) ** 2
    return Proposals(
        weight @ group.release_s,
        weight @ group.rim_s,
        group.track_id[votes.argmax()],
        weight @ group.score,
        say @ group.chances / say.sum(),
    )
