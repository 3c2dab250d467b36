"""Finds a sensor's clock against the video's, from motion alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from hoopsight.wearables.matching import agreement, chance
from hoopsight.wearables.motion import RATE_HZ, Scene
from hoopsight_core.types import Floats

PROBES, PEAKS = 8, 3  # the scenes sought in the whole recording, and the places tried for each
PATIENCE = 30  # scenes in which a first match must find a second
MAX_DRIFT = 0.01
SLACK_S = 0.2
TIMING_S = 0.005  # no scene is timed better than this
DRIFT_PRECISION = 30e-6
SURE = 1.0  # agreement beyond chance
LEAD = 0.5  # over any other clock, for each root of its agreement, as noise grows so


@dataclass(frozen=True)
class Clock:
    """From the video's time to the time since the sensor's first sample."""

    offset_s: float
    drift: float | None = None

    def sensor_s(self, video_s: Any) -> Any:
        return self.offset_s + video_s * (1 + (self.drift or 0))

    def video_s(self, sensor_s: float) -> float:
        return (sensor_s - self.offset_s) / (1 + (self.drift or 0))


class _Match(NamedTuple):
    time_s: float
    offset_s: float
    score: float


def find_clock(scenes: Sequence[Scene], felt: Floats) -> Clock | None:
    """None unless one clock explains clearly more of the video than chance and any other."""
    duration_s = len(felt) / RATE_HZ
    seeds = [
        match
        for scene in _probes(scenes)
        for match in _peaks(scene, felt, -scene.end_s, duration_s - scene.start_s, PEAKS)
    ]
    found: list[tuple[float, Clock]] = []
    for seed in sorted(seeds, key=lambda match: -match.score):
        if seed.score > 0 and not any(_same(clock, seed) for _, clock in found):
            matches = _follow(seed, scenes, felt)
            clock = _fit(matches)
            if not any(_same(other, m) for _, other in found for m in matches):
                found.append((sum(match.score for match in matches), clock))
    if not found:
        return None
    found.sort(key=lambda pair: -pair[0])
    best, rival = found[0][0], found[1][0] if found[1:] else 0
    players = max(len(scene.track_id) for scene in scenes)
    needed = SURE + chance(players * min(len(scenes), PROBES), duration_s)
    return found[0][1] if best >= needed and best - rival >= LEAD * best**0.5 else None


def _probes(scenes: Sequence[Scene]) -> list[Scene]:
    """The liveliest scene of each part of the video."""
    liveliness = np.array([np.nansum(np.square(s.motion, dtype=np.float32)) for s in scenes])
    parts = np.array_split(np.arange(len(scenes)), PROBES)
    return [scenes[part[liveliness[part].argmax()]] for part in parts if len(part)]


def _peaks(scene: Scene, felt: Floats, low_s: float, high_s: float, count: int) -> list[_Match]:
    """The best offsets between these two."""
    first, last = (round((scene.start_s + offset_s) * RATE_HZ) for offset_s in (low_s, high_s))
    rows = np.arange(first - 1, last + 1 + len(scene.motion))
    inside = (rows >= 0) & (rows < len(felt))
    if not inside.any():
        return []
    part = np.where(inside[:, None], felt.take(rows, axis=0, mode="clip"), np.nan)
    scores = agreement(scene, part).max((1, 2))
    left, middle, right = scores[:-2], scores[1:-1], scores[2:]
    tops = np.flatnonzero((middle > left) & (middle >= right))
    tops = tops[np.argsort(-middle[tops])[:count]]
    between = (right - left)[tops] / (2 * (2 * middle - left - right)[tops] + 1e-9)
    offsets_s = (first + tops + between) / RATE_HZ - scene.start_s
    return [
        _Match(scene.middle_s, float(offset_s), float(score))
        for offset_s, score in zip(offsets_s, middle[tops], strict=True)
    ]


def _follow(seed: _Match, scenes: Sequence[Scene], felt: Floats) -> list[_Match]:
    """Outwards from one match, each scene is sought where those so far say that it should be."""
    matches, clock = [seed], Clock(seed.offset_s)
    outwards = sorted(scenes, key=lambda scene: abs(scene.middle_s - seed.time_s))[1:]
    for tried, scene in enumerate(outwards):
        times_s = np.array([match.time_s for match in matches])
        doubt = min(MAX_DRIFT, SLACK_S / (np.ptp(times_s) + 1e-9))
        slack_s = SLACK_S + doubt * np.abs(times_s - scene.middle_s).min()
        offset_s = clock.sensor_s(scene.middle_s) - scene.middle_s
        needed = chance(len(scene.track_id), 2 * slack_s)
        for match in _peaks(scene, felt, offset_s - slack_s, offset_s + slack_s, 1):
            if match.score > needed:
                matches.append(match._replace(score=match.score - needed))
                clock = _fit(matches)
        if len(matches) == 1 and tried > PATIENCE:
            break
    return matches


def _fit(matches: Sequence[_Match]) -> Clock:
    """A line that stray matches do not bend. Its slope counts if it is precise or plain to see."""
    time_s, offset_s, score = np.array(matches).T
    level = Clock(float(np.average(offset_s, weights=score)))
    if len(matches) < 3:
        return level
    weight, origin_s, time_s = score, time_s[0], time_s - time_s[0]
    for _ in range(4):
        slope, start_s = np.polyfit(time_s, offset_s, 1, w=np.sqrt(weight))
        errors_s = offset_s - start_s - slope * time_s
        scatter_s = max(TIMING_S, 1.5 * float(np.median(np.abs(errors_s))))
        weight = score / (1 + (errors_s / (2 * scatter_s)) ** 2)
    spread = np.cov(time_s, aweights=weight, ddof=0) * weight.sum() ** 2 / (weight**2).sum()
    doubt = scatter_s / np.sqrt(spread) * np.sqrt(len(matches) / (len(matches) - 2))
    sigmas = 3 + 6 / (len(matches) - 2)  # a few matches may line up by chance
    if doubt <= DRIFT_PRECISION or abs(slope) > sigmas * doubt:
        return Clock(float(start_s - slope * origin_s), float(slope))
    return Clock(float(np.average(offset_s, weights=weight)))


def _same(clock: Clock, match: _Match) -> bool:
    return abs(clock.sensor_s(match.time_s) - match.time_s - match.offset_s) < SLACK_S
