"""Who had the ball, what they did with it, and how the teams stood."""

from collections.abc import Sequence

from hoopsight.analytics.tactics.attacks import attack_events
from hoopsight.analytics.tactics.exchanges import exchanges, rebounds, shot_event
from hoopsight.analytics.tactics.floor import Floor
from hoopsight.analytics.tactics.holding import spells
from hoopsight.analytics.tactics.screens import screens
from hoopsight.results.events import Event, Shot
from hoopsight_core.passage import Passage


def game_events(passage: Passage, shots: Sequence[Shot]) -> list[Event]:
    """In order of time, which is in real seconds, as that of `shots` is."""
    floor, shots = Floor(passage), sorted(shots, key=lambda shot: shot.release_s)
    events = [shot_event(floor, shot) for shot in shots]
    # A game has one ball, whatever else was taken for one. A practice may have many.
    each = [slice(slot, slot + 1) for slot in range(passage.balls.shape[1])]
    held = []
    for balls in [slice(None)] if floor.contested or passage.ball_m is not None else each:
        held += (with_this := spells(floor, balls, shots))
        events += exchanges(floor, with_this, shots)
    events += rebounds(floor, sorted(held, key=lambda spell: spell.first), shots)
    if floor.contested and passage.court:
        events += attack_events(floor, passage.court, held, shots)
        events += screens(floor, passage.court, held)
    return sorted(events, key=lambda event: event.time_s)
