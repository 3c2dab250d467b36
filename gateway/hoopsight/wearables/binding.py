"""Tells who wears a sensor, and where, once its clock is known."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from hoopsight.wearables.clock import Clock
from hoopsight.wearables.matching import agreement
from hoopsight.wearables.motion import RATE_HZ, SITES, Scene
from hoopsight_core.inertial import resample
from hoopsight_core.types import Floats

LEAD = 0.8  # a wearer's agreement beyond that of anyone in view at the same time
SITE_LEAD = 0.2  # the share by which one body part must beat the others to be named


@dataclass(frozen=True)
class Binding:
    """The wearer's tracks, surest first, with the spans in which each moves with the sensor."""

    spans: dict[int, list[tuple[float, float]]] = field(default_factory=dict)
    site: str | None = None


def bind(scenes: Sequence[Scene], felt: Floats, clock: Clock) -> Binding:
    sensor_s = np.arange(len(felt)) / RATE_HZ
    scores = []
    for scene in scenes:
        at_s = clock.sensor_s(scene.start_s + np.arange(len(scene.motion)) / RATE_HZ)
        near = slice(*sensor_s.searchsorted([at_s[0] - 1, at_s[-1] + 1]))
        scores.append(agreement(scene, resample(sensor_s[near], felt[near], at_s, RATE_HZ))[0])
    by_site = np.sum([score.max(0).clip(0) for score in scores], axis=0)
    leads, spans = defaultdict[int, float](float), defaultdict(list)
    for scene, score in zip(scenes, scores, strict=True):
        seen = np.isfinite(scene.motion).sum((2, 3))
        together = (seen.T @ seen > 0) & ~np.eye(len(score), dtype=bool)
        own, best = score[:, by_site.argmax()], score.max(1)
        rival = (together * best).max(1).clip(0)
        for track_id, lead in zip(scene.track_id.tolist(), own - rival, strict=True):
            leads[track_id] += lead
            if lead > -LEAD / 2:
                spans[track_id].append((scene.start_s, scene.end_s))
    wearers = sorted((t for t in leads if leads[t] >= LEAD), key=lambda t: -leads[t])
    second, first = np.sort(by_site)[-2:]
    plain = wearers and second < (1 - SITE_LEAD) * first
    site = list(SITES)[by_site.argmax()] if plain else None
    return Binding({track_id: spans[track_id] for track_id in wearers}, site)
