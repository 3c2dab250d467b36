"""Screens on the ball: a team-mate stands against the holder's defender, and the holder goes by."""

from collections.abc import Iterator, Sequence

import numpy as np

from hoopsight.analytics.tactics.floor import Floor, known, norm
from hoopsight.analytics.tactics.holding import Spell
from hoopsight.results.events import Event
from hoopsight_core.court import Court
from hoopsight_core.types import NO_TEAM

CONTACT_M, GUARDING_M, BRUSH_M = 1.2, 2.5, 2.0
STANDING_M_S, USING_M_S = 1.3, 1.5
OUTSIDE_M = 4.0  # nearer the basket, everyone is in contact
COMING_S, COMING_M, LEFT_BEHIND_M = 2.5, 1.5, 1.5
APPROACH_S, SHORTEST_S, APART_S = 0.7, 0.15, 2.0


def screens(floor: Floor, court: Court, held: Sequence[Spell]) -> Iterator[Event]:
    places, time_s = floor.place_m, floor.time_s
    speeds = norm(floor.rate(places, 0.25))
    for spell in held:
        user, rows = spell.player, np.arange(spell.first, spell.last + 1)
        if (team := floor.team[user]) == NO_TEAM:
            continue
        earlier = places[floor.row(time_s[rows] - APPROACH_S)]
        to_rivals = np.where(floor.team == 1 - team, norm(earlier - earlier[:, [user]]), np.nan)
        guard = np.nan_to_num(to_rivals, nan=np.inf).argmin(1)
        using = (np.fmin.reduce(to_rivals, 1) < GUARDING_M) & (speeds[rows, user] > USING_M_S)
        using &= norm(abs(places[rows, user]) - court.basket[:2]) > OUTSIDE_M
        contact, brush = (norm(places[rows] - places[rows, who, None]) for who in (guard, user))
        setting = (contact < CONTACT_M) & (brush < BRUSH_M) & (speeds[rows] < STANDING_M_S)
        setting &= using[:, None] & (floor.team == team) & (np.arange(len(floor.team)) != user)
        # The screener came to set it, and the defender is left behind.
        came, later = (places[floor.row(time_s[rows] + s)] for s in (-COMING_S, APPROACH_S))
        setting &= ~(norm(places[rows] - came) < COMING_M)
        behind = norm(later[np.arange(len(rows)), guard] - later[:, user])
        setting &= (behind > LEFT_BEHIND_M)[:, None]
        for screener in np.flatnonzero(setting.any(0)).tolist():
            when = rows[setting[:, screener]]
            for one in np.split(when, np.flatnonzero(np.diff(time_s[when]) > APART_S) + 1):
                if floor.frame_s[one].sum() >= SHORTEST_S:
                    gap = known(contact[one - spell.first, screener].min())
                    end_s = time_s[one[-1]]
                    yield floor.event("screen", one[0], screener, user, end_s=end_s, distance_m=gap)
