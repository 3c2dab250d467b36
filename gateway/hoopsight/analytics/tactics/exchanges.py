"""How the ball went from hand to hand: possessions, passes, turnovers, shots and rebounds."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from hoopsight.analytics.tactics.floor import Floor, known, norm
from hoopsight.analytics.tactics.holding import BODY_M, Spell, arrival_s
from hoopsight.results.events import Event, Shot
from hoopsight_core.types import NO_TEAM

LONGEST_PASS_S, SHORTEST_PASS_M = 2.0, 1.2
LONGEST_STEAL_S, CONTROL_S = 1.5, 0.8
LONGEST_REBOUND_S, LONGEST_LOST_S = 4.0, 1.2
TAKE_OFF_S = 0.3  # before the release. In the air a player seems further from the camera
SURE_S, TIP_S = 0.5, 0.5


def exchanges(floor: Floor, held: Sequence[Spell], shots: Sequence[Shot]) -> Iterator[Event]:
    time_s = floor.time_s
    for spell in held:
        yield floor.event(
            "possession", spell.first, spell.player, end_s=time_s[spell.last], score=_score(spell)
        )
    for index, (old, new) in enumerate(pairwise(held), 1):
        gap_s = time_s[new.first] - time_s[old.last]
        if old.player == new.player or shot_between(floor, old, new, shots):
            continue
        if _reached_rim(floor, old, new):
            continue
        score, rows = min(_score(old), _score(new)), [old.last, new.first]
        if not floor.rivals(old.player, new.player):
            if gap_s <= LONGEST_PASS_S and _apart(floor, old, new):
                ends = floor.place_m[rows, [old.player, new.player]]
                more = {"end_s": time_s[new.first], "distance_m": known(norm(ends[1] - ends[0]))}
                yield floor.event("pass", old.last, old.player, new.player, score=score, **more)
        elif floor.contested and gap_s <= LONGEST_STEAL_S:
            sides = held[index - 1 :: -1], held[index:]
            if min(_control_s(floor, side) for side in sides) >= CONTROL_S:
                yield floor.event("turnover", new.first, old.player, new.player, score=score)


def rebounds(floor: Floor, held: Sequence[Spell], shots: Sequence[Shot]) -> Iterator[Event]:
    passage, time_s = floor.passage, floor.time_s
    # A touch that someone else's follows at once is a tip, or a ball that went past.
    tips = {
        old.first
        for old, new in pairwise(held)
        if old.evidence_s < SURE_S and time_s[new.first] - time_s[old.last] < TIP_S
    }
    held = [spell for spell in held if spell.first not in tips]
    for shot, next_s in zip(shots, [*(s.release_s for s in shots[1:]), np.inf], strict=False):
        start_s = arrival_s(shot)
        end_s = min(start_s + LONGEST_REBOUND_S, next_s)
        spell = next((s for s in held if start_s <= floor.time_s[s.first] <= end_s), None)
        if shot.outcome != "missed" or spell is None:
            continue
        rows = slice(floor.row(start_s), spell.first)
        lost_s = floor.frame_s[rows] @ ~passage.ball_seen[rows, spell.balls].any(1)
        # Someone else may have had it meanwhile, or this may be another ball.
        if passage.ball_m is None and lost_s > LONGEST_LOST_S:
            continue
        event = floor.event("rebound", spell.first, spell.player, score=_score(spell))
        event.other_track_id, shooting = shot.track_id, shot_event(floor, shot).team
        if floor.contested and None not in (shooting, event.team):
            event.detail = "offensive" if shooting == event.team else "defensive"
        yield event


def shot_between(floor: Floor, old: Spell, new: Spell, shots: Sequence[Shot]) -> bool:
    start_s, end_s = floor.time_s[[old.last, new.first]]
    return any(start_s - TAKE_OFF_S <= shot.release_s <= end_s for shot in shots)


def shot_event(floor: Floor, shot: Shot) -> Event:
    event = Event(
        kind="shot",
        time_s=shot.release_s,
        end_s=shot.rim_s,
        detail=shot.outcome,
        **shot.model_dump(include={"track_id", "team", "zone", "court_x_m", "court_y_m", "score"}),
    )
    for shooter in np.flatnonzero(floor.passage.track_id == shot.track_id):
        if (team := int(floor.team[shooter])) == NO_TEAM:
            continue
        event.team = team
        if floor.contested:
            places = floor.place_m[floor.row(shot.release_s - TAKE_OFF_S)]
            gaps = np.where(floor.team == 1 - team, norm(places - places[shooter]), np.nan)
            if np.isfinite(gaps).any():
                event.other_track_id = int(floor.passage.track_id[np.nanargmin(gaps)])
                event.distance_m = known(np.nanmin(gaps))
    return event


def _score(spell: Spell) -> float:
    return round(1 - 0.5 ** (2 * spell.evidence_s / SURE_S), 2)


def _control_s(floor: Floor, held: Sequence[Spell]) -> float:
    """The evidence for the first spell's side, until the other side has the ball."""
    total = 0.0
    for spell in held:
        if floor.rivals(held[0].player, spell.player):
            break
        total += spell.evidence_s
    return total


def _apart(floor: Floor, old: Spell, new: Spell) -> bool:
    """Whether these are two people, not one with a new id, or two who overlap."""
    pair = np.ix_([old.last, new.first], [old.player, new.player])
    xyxy, places = floor.passage.xyxy[pair], floor.place_m[pair]
    feet = np.stack([(xyxy[..., 0] + xyxy[..., 2]) / 2, xyxy[..., 3]], -1)
    metre = (xyxy[..., 3] - xyxy[..., 1]).mean(1) / BODY_M
    gaps = np.fmax(norm(feet[:, 0] - feet[:, 1]) / metre, norm(places[:, 0] - places[:, 1]))
    return bool(np.fmin.reduce(gaps) >= SHORTEST_PASS_M)


def _reached_rim(floor: Floor, old: Spell, new: Spell) -> bool:
    """A shot that went unnoticed is neither a pass nor a turnover."""
    rows, passage = slice(old.last, new.first), floor.passage
    balls, rims = passage.balls[rows, old.balls, None], passage.rims[rows, None]
    return bool(((balls[..., :2] < rims[..., 2:]) & (balls[..., 2:] > rims[..., :2])).all(-1).any())
