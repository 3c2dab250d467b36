"""Who had the ball, what they did with it, and how the teams stood."""

from collections.abc import Sequence
from itertools import chain

from hoopsight.analytics.tactics.attacks import attack_events
from hoopsight.analytics.tactics.exchanges import exchanges, rebounds, shot_event
from hoopsight.analytics.tactics.floor import Floor
from hoopsight.analytics.tactics.holding import spells_by_ball
from hoopsight.analytics.tactics.screens import screens
from hoopsight.results.events import Event, Shot
from hoopsight_core.passage import Passage


def game_events(passage: Passage, shots: Sequence[Shot]) -> list[Event]:
    """In order of time, which is in real seconds, as that of `shots` is."""
    floor, shots = Floor(passage), sorted(shots, key=lambda shot: shot.release_s)
    events = [shot_event(floor, shot) for shot in shots]
    by_ball = spells_by_ball(floor, shots)
    events += [event for held in by_ball for event in exchanges(floor, held, shots)]
    held = sorted(chain(*by_ball), key=lambda spell: spell.first)
    events += rebounds(floor, held, shots)
    if floor.contested and passage.court:
        events += attack_events(floor, passage.court, held, shots)
        events += screens(floor, passage.court, held)
    return sorted(events, key=lambda event: event.time_s)
