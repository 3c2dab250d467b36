"""Scores game events on random scripted plays, seen through a panning camera with noise.

python benchmarks/tactics.py [FIRST_SEED [PLAYS]]. Seeds below 1000 were used to set thresholds.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterable

import numpy as np

from hoopsight.analytics.tactics import game_events
from hoopsight.analytics.tactics.attacks import spacing_m
from hoopsight.results.events import Event, Shot
from hoopsight_core.passage import Passage
from hoopsight_training.simulator import Noise, Play, following, observe, random_play

WITHIN_S = 0.7


def true_shots(play: Play) -> list[Shot]:
    return [
        Shot.model_validate(
            vars(shot) | {"outcome": "made" if shot.made else "missed", "track_id": shot.shooter}
        )
        for shot in play.shots
    ]


def score(cases: Iterable[tuple[Play, Passage]]) -> None:
    counts, errors = Counter[tuple[str, str]](), dict[str, list[float]]()
    cpu_s = frames = 0.0
    for play, passage in cases:
        started = time.process_time()
        events = game_events(passage, true_shots(play))
        cpu_s, frames = cpu_s + time.process_time() - started, frames + len(passage)
        for kind, true, found, right in _tallies(play, events, passage.time_s):
            counts.update({(kind, "true"): true, (kind, "found"): found, (kind, "right"): right})
        for name, error in _errors(play, events):
            errors.setdefault(name, []).append(abs(error))
    for kind in dict.fromkeys(kind for kind, _ in counts):
        true, found, right = (counts[kind, count] for count in ("true", "found", "right"))
        shares = f"recall {right / max(true, 1):.0%}, precision {right / max(found, 1):.0%}"
        print(f"{kind:18} {true} true, {found} found, {right} right: {shares}")
    for name, values in errors.items():
        print(f"{name:18} median error {np.median(values):.2f} m")
    print(f"{1000 * cpu_s / frames:.3f} ms of CPU a frame")


def _tallies(
    play: Play, events: list[Event], time_s: np.ndarray
) -> Iterable[tuple[str, int, int, int]]:
    """An event is right if it has the right people, about the right time, and the right detail."""
    true, found = np.full((2, len(time_s)), -1)
    for held in (e for e in play.events if e.kind == "possession"):
        true[(time_s >= held.time_s) & (time_s <= held.end_s)] = held.player
    for event in (e for e in events if e.kind == "possession"):
        found[(time_s >= event.time_s) & (time_s <= event.end_s)] = event.track_id
    yield "holder (frames)", sum(true >= 0), sum(found >= 0), sum((true == found) & (true >= 0))
    for kind in ("pass", "rebound", "turnover", "screen"):
        truths, calls = [e for e in play.events if e.kind == kind], _of(events, kind)
        right = sum(
            any(
                abs(call.time_s - e.time_s) < WITHIN_S
                and call.track_id == e.player
                and (
                    call.detail == e.detail if kind == "rebound" else call.other_track_id == e.other
                )
                for call in calls
            )
            for e in truths
        )
        yield kind, len(truths), len(calls), right
    for scheme in ("man", "zone"):
        spans = [e for e in play.events if e.detail == scheme]
        calls = [e for e in events if e.detail == scheme]
        hits = sum(any(_during(c, e.time_s, e.end_s) for c in calls) for e in spans)
        wrong = sum(not any(_during(c, e.time_s, e.end_s) for e in spans) for c in calls)
        yield scheme, len(spans), hits + wrong, hits
    for tempo in ("fast_break", "half_court"):
        # A put-back or a kick-out after an offensive rebound is in the half court too.
        ends = [(s.release_s, s.fast_break == (tempo == "fast_break")) for s in play.shots]
        calls = [e for e in events if e.detail == tempo]
        called = [is_so for at, is_so in ends if any(_during(c, at - 1, at) for c in calls)]
        yield tempo, sum(is_so for _, is_so in ends), len(called), sum(called)
    pairs = list(zip(play.shots, _of(events, "shot"), strict=True))
    named = [shot.defender == e.other_track_id for shot, e in pairs if e.other_track_id is not None]
    yield "nearest defender", len(pairs), len(named), sum(named)


def _errors(play: Play, events: list[Event]) -> Iterable[tuple[str, float]]:
    for shot, event in zip(play.shots, _of(events, "shot"), strict=True):
        if event.distance_m is not None and shot.defender_m is not None:
            yield "nearest defender", event.distance_m - shot.defender_m
    for event in _of(events, "spacing"):
        if event.distance_m is not None and event.end_s is not None:
            places = play.floor(np.linspace(event.time_s, event.end_s))[:, play.teams == event.team]
            yield "spacing", event.distance_m - spacing_m(places).mean()


def _of(events: list[Event], kind: str) -> list[Event]:
    return [event for event in events if event.kind == kind]


def _during(event: Event, start_s: float, end_s: float) -> bool:
    return min(event.end_s or 0, end_s) - max(event.time_s, start_s) > 0.2


if __name__ == "__main__":
    first, count = [*map(int, sys.argv[1:]), *(1000, 100)[len(sys.argv) - 1 :]]
    plays = map(random_play, range(first, first + count))
    score((play, observe(play, following(play), 25, Noise())) for play in plays)
