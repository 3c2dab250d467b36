"""Teams, numbers and court positions from what has been seen so far. A file's are settled later."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from hoopsight.identity.numbers import vote_number
from hoopsight.identity.teams import Kits, vote_team
from hoopsight.pipeline.work import FrameResult
from hoopsight_core.court import COURTS
from hoopsight_core.court.fit import CourtFit, likeliest_kind
from hoopsight_core.court.following import CourtKey, CourtTrack, follow_court
from hoopsight_core.types import NO_TEAM, Kind, Shirts

REMEMBERED_SURVEYS, SURVEYS_PER_KITS = 150, 5
REMEMBERED_KEYS, REMEMBERED_FITS = 80, 120


def label_shirts(stream: Iterable[FrameResult]) -> Iterator[FrameResult]:
    surveys = deque[tuple[float, Shirts]](maxlen=REMEMBERED_SURVEYS)
    labels: dict[int, tuple[int, str]] = {}
    kits, count = None, 0
    for result in stream:
        people = result.tracks
        if result.clues and len(shirts := result.clues.shirts):
            playing = people.of(Kind.PLAYER).track_id
            surveys.append((result.time_s, shirts[np.isin(shirts.track_id, playing)]))
            times, parts = zip(*surveys, strict=True)
            seen = Shirts.concat(parts)
            if count < SURVEYS_PER_KITS or count % SURVEYS_PER_KITS == 0:
                kits = (
                    Kits.among(np.repeat(times, list(map(len, parts))), seen.track_id, seen.colour)
                    or kits
                )
            labels, count = (
                {i: _label(seen[seen.track_id == i], kits) for i in playing.tolist()},
                count + 1,
            )
        known = [labels.get(i, (NO_TEAM, "")) for i in people.track_id.tolist()]
        team, number = (np.array([label[part] for label in known]) for part in (0, 1))
        yield replace(result, tracks=replace(people, team=team, number=number))


def _label(shirts: Shirts, kits: Kits | None) -> tuple[int, str]:
    colours = shirts.colour[np.isfinite(shirts.colour[:, 0])]
    return vote_team(kits.teams(colours)) if kits else NO_TEAM, vote_number(shirts.number)


def label_positions(stream: Iterable[FrameResult]) -> Iterator[FrameResult]:
    """Holds frames until the next key frame tells how the camera moved."""
    keys, fits = deque[CourtKey](maxlen=REMEMBERED_KEYS), deque[CourtFit](maxlen=REMEMBERED_FITS)
    held: list[FrameResult] = []
    track = follow_court([], 1, 1)
    for result in stream:
        held.append(result)
        if not result.clues:
            continue
        key, geometry = result.clues.court, result.frame.geometry
        keys.append(key)
        fits.extend([key.fit] if key.fit else [])
        if result.clues.court_sought or key.motion is None:
            court = COURTS[likeliest_kind(fits)] if fits else None
            track = follow_court(list(keys), geometry.width, geometry.height, court)
        else:
            moved = np.stack([track.to_court[-1], track.to_court[-1] @ np.linalg.inv(key.motion)])
            track = CourtTrack(
                track.court, np.array([track.time_s[-1], key.time_s]), moved, np.zeros(2, bool)
            )
        for each in held:
            view = track.at(each.real_s)
            metres = (
                view.positions(each.tracks.xyxy, geometry.height) if view else each.tracks.court_m
            )
            yield replace(each, tracks=replace(each.tracks, court_m=metres), court=track.court)
        held = []


def labelled(stream: Iterable[FrameResult]) -> Iterator[FrameResult]:
    return label_positions(label_shirts(stream))
