"""Drops tracks that a little hindsight shows to be a flicker, a spectator or a poster.

Looking ahead, rather than keeping new tracks on probation, costs a real player none of their
first frames.
"""

import json
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from hoopsight.pipeline.work import Checkpoint, Work
from hoopsight_core.types import Tracks

HINDSIGHT_S, HINDSIGHT_FRAMES = 0.35, 24
MIN_LIFE_S = 0.18
MIN_MEAN_SCORE, MIN_MEAN_RIM_SCORE = 0.45, 0.35
MEAN_OVER_S = 0.6
FORGET_AFTER_S = 15.0  # longer than the tracker remembers


@dataclass
class _Record:
    born_s: float
    seen_s: float
    mean_score: float
    kind: int
    sightings: int = 0
    number: int | None = None


class _Judge:
    """Judges one tracker's tracks, and numbers those that pass without gaps."""

    def __init__(self, min_mean_score: float, snapshot: str = "") -> None:
        self._min_mean_score = min_mean_score
        self._next_number, records = json.loads(snapshot or "[0, {}]")
        self._records = {int(i): _Record(**record) for i, record in records.items()}

    def snapshot(self) -> str:
        return json.dumps([self._next_number, self._records], default=vars)

    def watch(self, tracks: Tracks, now_s: float) -> None:
        columns = (column.tolist() for column in (tracks.track_id, tracks.score, tracks.kind))
        for track_id, score, kind in zip(*columns, strict=True):
            record = self._records.setdefault(track_id, _Record(now_s, now_s, score, kind))
            record.sightings += 1
            share = max(1 / record.sightings, min(now_s - record.seen_s, 0.1) / MEAN_OVER_S)
            record.mean_score += share * (score - record.mean_score)
            record.seen_s, record.kind = now_s, kind

    def keep(self, tracks: Tracks, at_s: float, now_s: float) -> Tracks:
        """The credible rows of an earlier frame, with the kind that they have turned out to be."""
        rows, kinds, numbers = [], [], []
        for row, track_id in enumerate(tracks.track_id.tolist()):
            record = self._records[track_id]
            # A track that is still there when hindsight runs out has not had time to last.
            lasts = record.seen_s - record.born_s >= MIN_LIFE_S or record.seen_s == now_s
            if lasts and record.mean_score >= self._min_mean_score:
                if record.number is None:
                    record.number, self._next_number = self._next_number, self._next_number + 1
                rows.append(row)
                kinds.append(record.kind)
                numbers.append(record.number)
        self._records = {i: r for i, r in self._records.items() if at_s - r.seen_s < FORGET_AFTER_S}
        return replace(
            tracks[np.array(rows, int)], kind=np.array(kinds), track_id=np.array(numbers)
        )


def vet_tracks(stream: Iterable[Work], resume: Checkpoint | None = None) -> Iterator[Work]:
    people = _Judge(MIN_MEAN_SCORE, resume.judge if resume else "")
    rims = _Judge(MIN_MEAN_RIM_SCORE)
    held: deque[Work] = deque()
    now_s = 0.0

    def release() -> Work:
        work = held.popleft()
        if work.key:
            work.people = people.keep(work.people, work.real_s, now_s)
            work.rims = rims.keep(work.rims, work.real_s, now_s)
        if work.checkpoint:
            work.checkpoint = replace(work.checkpoint, judge=people.snapshot())
        return work

    for work in stream:
        held.append(work)
        if work.key:
            now_s = work.real_s
            people.watch(work.people, now_s)
            rims.watch(work.rims, now_s)
        while now_s - held[0].real_s >= HINDSIGHT_S or len(held) > HINDSIGHT_FRAMES:
            yield release()
    while held:
        yield release()
