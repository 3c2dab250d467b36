"""Made or missed. From one camera a ball that falls past the net looks to be in it, so the test is
whether the net got hold of it: gravity alone neither slows a ball nor turns it."""

import numpy as np

from hoopsight.analytics.shots.hoops import Visit
from hoopsight.results.events import Outcome
from hoopsight_core.types import Bools

RING = 0.15  # a ball that is further down than this no longer rests on the ring
NET_REACH = 0.8  # how far from the middle a net swings
CLEAR = 0.8  # this far under the net, a ball has left it
HANG_S = 0.22


def judge(visit: Visit) -> tuple[Outcome, float | None]:
    """The outcome, and how sure it is, from 0.5 to 1."""
    after = visit[visit.arrival :]
    clear = visit.arrival + int(np.append(after.down > visit.net + CLEAR, True).argmax())
    leaving = max(visit.arrival, _after_last(visit.down[:clear] <= visit.net + 0.1))
    entering = _after_last(visit.down[:leaving] < RING)
    inside = visit[entering:leaving]
    held = inside.time_s[(abs(inside.across) < 0.7) & (inside.down > 2 * RING)]
    if len(held) > 2 and np.ptp(held) > HANG_S * visit.pace:
        return "made", 0.9
    if leaving == len(visit.rows):
        if entering and len(held) > 2 and abs(visit.across[-1]) < 0.4:
            return "made", 0.7
        away = abs(visit.across[-1]) > (0.7 if visit.bounced or visit.down[-1] > 0.5 else 1.3)
        return ("missed", 0.85) if away and len(after.rows) > 1 else ("unknown", None)

    _, out = visit.when_at(visit.net, leaving - 1)
    wide = abs(float(np.median(inside.across)) if len(inside.rows) else out)
    evidence = 4 * min(0, 0.55 - wide) + 3 * min(0, NET_REACH - abs(out))
    evidence += _caught(visit, entering, leaving) if entering else 0.6
    sure = 1 / (1 + np.exp(-2.5 * abs(evidence)))
    return "made" if evidence > 0 else "missed", round(float(sure), 2)


def _after_last(flags: Bools) -> int:
    return int(np.flatnonzero(flags).max(initial=-1)) + 1


def _caught(visit: Visit, entering: int, leaving: int) -> float:
    """Above 0 if the net slowed or turned the ball."""
    last = entering - 1
    depth = min(visit.net + CLEAR, visit.down[leaving:].max())
    passed_s, exit = visit.when_at(
        depth, leaving + int(np.argmax(visit.down[leaving:] >= depth)) - 1
    )
    entered_s, entry = visit.when_at(RING, last)

    # Where it would have gone from its last sightings over the ring.
    before = visit[max(0, last - 2) : entering + (visit.down[entering] < RING + 0.1)]
    speed = drift = 0.0
    if len(before.rows) > 1:
        lead_s = before.time_s - visit.time_s[last]
        speed = max(0, np.polyfit(lead_s, before.down - visit.gravity / 2 * lead_s**2, 1)[0])
        drift = np.polyfit(lead_s, before.across, 1)[0]
    drops = np.array([RING, depth]) - visit.down[last]
    due_s = (
        visit.time_s[last] + ((speed**2 + 2 * visit.gravity * drops) ** 0.5 - speed) / visit.gravity
    )
    slowed = np.log((passed_s - min(entered_s, due_s[0])) / (due_s[1] - due_s[0]))
    # A ball that glances off the ring is slowed as well, but it is then pushed outwards.
    turned = abs(entry + drift * (passed_s - entered_s)) - abs(exit)
    unseen_s = (visit.time_s[entering] - visit.time_s[last]) / visit.pace
    return float(
        np.clip(3 * (slowed - 0.2), -1.5, 2.5)
        + np.clip(turned, -0.7, 0.7)
        + np.interp(unseen_s, (0.07, 0.1, 0.25), (6, 2, 0)) * min(0, 0.4 - abs(entry))
        + 3 * max(0, 0.3 - max(abs(entry), abs(exit)))
    )
