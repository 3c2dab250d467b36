"""Places, bystanders, teams and numbers from what has been seen so far. A file's come later."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from hoopsight.identity.numbers import vote_number
from hoopsight.identity.sidelines import beside_play
from hoopsight.identity.stances import Stances
from hoopsight.identity.teams import Kits, vote_team
from hoopsight.pipeline.ball import credible
from hoopsight.pipeline.work import FrameResult
from hoopsight_core.court import COURTS
from hoopsight_core.court.fit import CourtFit, likeliest_kind
from hoopsight_core.court.following import CourtKey, CourtTrack, follow_court
from hoopsight_core.court.panning import Panning
from hoopsight_core.types import NO_TEAM, Ints, Kind, Shirts, Tracks

REMEMBERED_SURVEYS, SURVEYS_PER_KITS = 150, 5
REMEMBERED_KEYS, REMEMBERED_FITS = 80, 120
REMEMBERED_S, JUDGING_INTERVAL_S = 45.0, 0.75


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
            yield replace(
                each, tracks=replace(each.tracks, court_m=metres), court=track.court, view=view
            )
        held = []


def leave_out_bystanders(stream: Iterable[FrameResult]) -> Iterator[FrameResult]:
    """Judges by the recent past, so someone on the bench is there for their first seconds."""
    past = deque[tuple[CourtKey, Tracks, Stances]]()
    beside, judged_s = np.empty(0, int), -np.inf
    for result in stream:
        people, clues = result.tracks, result.clues
        if clues:
            seen, height = ~people.interpolated, result.frame.geometry.height
            balls = credible(result.objects).xyxy
            bodies = people.xyxy[seen], result.poses.keypoints[seen]
            past.append(
                (clues.court, people[seen], Stances.of(*bodies, balls, result.view, height))
            )
            while result.real_s - past[0][0].time_s > REMEMBERED_S:
                past.popleft()
            if result.real_s - judged_s >= JUDGING_INTERVAL_S:
                beside, judged_s = _beside_now(past), result.real_s
            worn = clues.shirts[~np.isin(clues.shirts.track_id, beside)]
            clues = replace(clues, shirts=worn)
        rows = ~np.isin(people.track_id, beside)
        yield replace(result, tracks=people[rows], poses=result.poses[rows], clues=clues)


def _beside_now(past: Iterable[tuple[CourtKey, Tracks, Stances]]) -> Ints:
    keys, frames, stances = zip(*past, strict=True)
    time_s = np.repeat([key.time_s for key in keys], list(map(len, frames)))
    tracks = Tracks.concat(frames)
    beside = beside_play(time_s, tracks, Stances.concat(stances), Panning.of(keys))
    ids, latest = np.unique(tracks.track_id[::-1], return_index=True)
    return ids[beside[::-1][latest]]


def labelled(stream: Iterable[FrameResult]) -> Iterator[FrameResult]:
    return label_shirts(leave_out_bystanders(label_positions(stream)))
