"""Made or missed. From one camera a ball that falls past the net looks to be in it, so the test is
whether the net got hold of it: gravity alone neither slows a ball nor turns it."""

import numpy as np

from hoopsight.analytics.shots.hoops import Visit
from hoopsight.results.events import Outcome

RING = 0.15  # a ball that is further down than this no longer rests on the ring
NET_REACH = 0.8  # how far from the middle a net swings
HANG_S = 0.3


def judge(visit: Visit) -> tuple[Outcome, float | None]:
    """The outcome, and how sure it is, from 0.5 to 1."""
    after = visit[visit.arrival :]
    below = np.flatnonzero(after.down > visit.net + 0.1)
    leaving = visit.arrival + (below[0] if len(below) else len(after.rows))
    over = np.flatnonzero(visit.down[:leaving] < RING)
    entering = over[-1] + 1 if len(over) else 0
    inside = visit[entering:leaving]

    if not len(below):
        lasting = after[int(np.argmax(after.down > RING)) :]
        held = (abs(lasting.across) < 0.55) & (lasting.down > RING)
        if held.mean() > 0.6 and np.ptp(lasting.time_s[held]) > HANG_S * visit.pace:
            return "made", 0.85
        gone = abs(visit.across[-1]) > 1.3 and len(after.rows) > 1
        return ("missed", 0.9) if gone else ("unknown", None)

    _, out = visit.when_at(visit.net, leaving - 1)
    wide = abs(np.median(inside.across)) if len(inside.rows) else abs(out)
    evidence = 4 * min(0, 0.55 - wide) + 3 * min(0, NET_REACH - abs(out))
    evidence += _caught(visit, entering, leaving) if len(over) else 0.6
    sure = 1 / (1 + np.exp(-2.5 * abs(evidence)))
    return "made" if evidence > 0 else "missed", round(float(sure), 2)


def _caught(visit: Visit, entering: int, leaving: int) -> float:
    """Above 0 if the net slowed or turned the ball."""
    last = entering - 1
    depth = min(visit.net + 0.8, visit.down[leaving:].max())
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
    unseen = visit.rows[entering] - visit.rows[last] > 2
    print(
        "   ",
        round(entered_s, 2),
        "slowed %.2f turned %.2f entry %.2f exit %.2f g %.0f"
        % (slowed, turned, entry, exit, visit.gravity),
    ) if DEBUG else None
    return float(
        np.clip(3 * (slowed - 0.2), -1.5, 2.5)
        + np.clip(turned, -0.7, 0.7)
        + (2 if unseen else 6) * min(0, 0.4 - abs(entry))
    )


DEBUG = False
