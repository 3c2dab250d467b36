"""A side's attack: fast break or half court, its spacing, and the defence that it met."""

from collections.abc import Iterator, Sequence

import numpy as np

from hoopsight.analytics.tactics.defence import man_or_zone
from hoopsight.analytics.tactics.exchanges import shot_between
from hoopsight.analytics.tactics.floor import Floor, known, mean, norm
from hoopsight.analytics.tactics.holding import Spell
from hoopsight.results.events import Event, Shot
from hoopsight_core.court import Court
from hoopsight_core.types import NO_TEAM, Floats

LONGEST_LOOSE_S = 3.0
BREAK_S, BREAK_M_S = 8.0, 2.8
SET_S, SET_M_S, SET_WITHIN_M = 1.5, 1.5, 11.0


def attack_events(
    floor: Floor, court: Court, held: Sequence[Spell], shots: Sequence[Shot]
) -> Iterator[Event]:
    drift = abs(mean(floor.rate(floor.place_m[..., 0], 0.4), 1))
    for attack in _attacks(floor, held, shots):
        team, rows = int(floor.team[attack[0].player]), slice(attack[0].first, attack[-1].last + 1)
        time_s, frame_s, places = floor.time_s[rows], floor.frame_s[rows], floor.place_m[rows]
        ball = _ball_m(floor, attack, time_s)
        zones = [shot.zone for shot in shots if abs(shot.release_s - time_s[-1]) < 1]
        if ball is None or "free_throw" in zones:
            continue
        basket = court.basket[:2] * np.sign(ball[-1, 0])
        attackers, defenders = places[:, floor.team == team], places[:, floor.team == 1 - team]
        depths = [mean(norm(side - basket), 1) for side in (defenders, attackers)]
        counts = np.minimum(*(np.isfinite(side[..., 0]).sum(1) for side in (attackers, defenders)))
        is_set = (depths[0] < depths[1]) & (norm(ball - basket) < SET_WITHIN_M)
        is_set &= (drift[rows] < SET_M_S) & (counts >= min(floor.side, 4))
        span = {"time_s": time_s[0], "end_s": time_s[-1]}
        if zones and _is_break(time_s, ball, basket):
            tempo, counted = "fast_break", counts >= min(floor.side, 4)
        elif frame_s @ is_set >= SET_S:
            tempo, counted = "half_court", is_set
            sides = attackers[is_set], defenders[is_set]
            if call := man_or_zone(time_s[is_set], *sides, ball[is_set], basket):
                yield Event(kind="defence", team=1 - team, detail=call, **span)
        else:
            continue
        x, y = map(known, mean(mean(attackers[counted], 1)))
        yield Event(
            kind="spacing",
            team=team,
            detail=tempo,
            court_x_m=x,
            court_y_m=y,
            distance_m=known(mean(spacing_m(attackers[counted]))),
            **span,
        )


def spacing_m(places: Floats) -> Floats:
    """(T,) how far (T, P, 2) players are from their nearest team-mate, on average."""
    gaps = norm(places[:, :, None] - places[:, None])
    return mean(np.fmin.reduce(np.where(np.eye(places.shape[1]), np.nan, gaps), 2), 1)


def _attacks(floor: Floor, held: Sequence[Spell], shots: Sequence[Shot]) -> list[list[Spell]]:
    attacks: list[list[Spell]] = []
    for spell in (spell for spell in held if floor.team[spell.player] != NO_TEAM):
        last = attacks[-1][-1] if attacks else None
        if (
            last is None
            or floor.rivals(last.player, spell.player)
            or floor.time_s[spell.first] - floor.time_s[last.last] > LONGEST_LOOSE_S
            or shot_between(floor, last, spell, shots)
        ):
            attacks.append([])
        attacks[-1].append(spell)
    return attacks


def _ball_m(floor: Floor, attack: Sequence[Spell], time_s: Floats) -> Floats | None:
    """(T, 2) its holders' places, joined by straight lines."""
    times = np.concatenate([floor.time_s[s.first : s.last + 1] for s in attack])
    places = np.concatenate([floor.place_m[s.first : s.last + 1, s.player] for s in attack])
    if not (placed := np.isfinite(places[:, 0])).any():
        return None
    return np.column_stack([np.interp(time_s, times[placed], axis) for axis in places[placed].T])


def _is_break(time_s: Floats, ball: Floats, basket: Floats) -> bool:
    """Whether the ball was rushed from the back court to where it ends, soon after it was won."""
    gained_m, taken_s = norm(ball - basket) - norm(ball[-1] - basket), time_s[-1] - time_s
    rushed = (ball[:, 0] * basket[0] < 0) & (gained_m > BREAK_M_S * taken_s)
    return bool(taken_s[0] <= BREAK_S and rushed.any() and norm(ball[-1] - basket) < SET_WITHIN_M)
