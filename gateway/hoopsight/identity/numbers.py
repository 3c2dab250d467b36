"""Settles a person's shirt number from many doubtful readings."""

import numpy as np

from hoopsight_core.numbers import NUMBERS, UNREAD
from hoopsight_core.types import Ints

MIN_VOTES, MIN_MAJORITY = 3, 0.65
VOTES_PER_ROOT = 0.66  # a long track collects a few equal misreadings by chance
# An arm or a turn hides one digit of two, so "3" is a weak vote for "23", and none against it.
_PART_OF = np.array([[len(a) == 1 < len(b) and a in b for b in NUMBERS] for a in NUMBERS])


def vote_number(readings: Ints) -> str:
    """Empty when unsure."""
    votes = np.bincount(readings[readings != UNREAD], minlength=len(NUMBERS))
    parts = votes @ _PART_OF
    best = int((votes + np.minimum(parts, 1.5 * votes)).argmax())
    majority, chance = (
        MIN_MAJORITY * (votes.sum() - parts[best]),
        VOTES_PER_ROOT * len(readings) ** 0.5,
    )
    sure = votes[best] >= max(MIN_VOTES, majority, chance)
    return NUMBERS[best] if sure else ""
