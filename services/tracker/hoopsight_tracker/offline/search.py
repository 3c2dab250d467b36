"""Deals pieces out to people in order of time, and keeps the likeliest stories until the end.

Linking ends two at a time cannot see past the scraps of a pile. Here each piece is held against
all that is known of a person, so whoever comes out of the pile decides what happened in it.
"""

import numpy as np

from hoopsight_core.types import Floats, Ints
from hoopsight_tracker.offline.traits import Traits

STORIES, HOPELESS = 48, 15.0
ABSENT_PEOPLE = 10  # who are remembered beside those in view


def likeliest_links(
    begun_s: Floats, ended_s: Floats, earlier: Ints, later: Ints, odds: Floats, traits: Traits
) -> tuple[Ints, Ints]:
    """Of the links from `earlier` to `later` pieces, with their `odds` by motion, those to make."""
    count, order = len(begun_s), np.argsort(begun_s, kind="stable")
    in_view = np.arange(1, count + 1) - np.sort(ended_s).searchsorted(begun_s[order])
    by_later = np.argsort(later, kind="stable")
    bounds = later[by_later].searchsorted(np.arange(count + 1))
    # The last place of these two, which piece -1 indexes, is for nobody.
    ended_s, by_motion = np.append(ended_s, -np.inf), np.full(count + 1, -np.inf)
    alone = traits.merit(traits.sums)

    # By story and person: their latest piece, the sum of their pieces, and its merit.
    latest = np.full((1, in_view.max() + ABSENT_PEOPLE), -1)
    sums = np.zeros((*latest.shape, traits.sums.shape[1]), np.float32)
    merit, score, steps = np.zeros(latest.shape), np.zeros(1), []
    for piece in order:
        links = by_later[bounds[piece] : bounds[piece + 1]]
        by_motion[earlier[links]] = odds[links]
        gain = by_motion[latest]
        by_motion[earlier[links]] = -np.inf
        story, person = np.nonzero(gain > -np.inf)
        joined = traits.merit(sums[story, person] + traits.sums[piece])
        gain = gain[story, person] + joined - merit[story, person] - alone[piece]
        # In each story the piece may also be a newcomer, who replaces the longest absent.
        scores = np.append(score[story] + gain, score)
        best = np.argsort(-scores, kind="stable")[:STORIES]
        best = best[scores[best] > scores[best[0]] - HOPELESS]
        goes_on = best < len(story)
        story = np.append(story, np.arange(len(score)))[best]
        at = np.arange(len(best)), np.append(person, ended_s[latest].argmin(1))[best]
        joined = np.append(joined, np.full(len(score), alone[piece]))[best]
        latest, sums, merit, score = latest[story], sums[story], merit[story], scores[best]
        steps.append(np.array([story, np.where(goes_on, latest[at], -1)], np.int32))
        latest[at], merit[at] = piece, joined
        sums[at] = sums[at] * goes_on[:, None] + traits.sums[piece]

    before, winner = np.empty(count, int), 0
    for piece, step in zip(order[::-1], reversed(steps), strict=True):
        winner, before[piece] = step[:, winner]
    return before[before >= 0], np.flatnonzero(before >= 0)
