"""Reads result tables as passages of play, a bounded stretch at a time."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import inf
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from hoopsight.results.summary import Summary
from hoopsight.results.tables import SCHEMAS, from_table, table_path
from hoopsight_core.court import COURTS, Court
from hoopsight_core.passage import Passage
from hoopsight_core.types import NO_TEAM, Ints, Kind

STRETCH_S, MARGIN_S = 60.0, 12.0


class Stretch(NamedTuple):
    """It owns what starts from `start_s` to before `end_s`. The rest of the passage is context."""

    passage: Passage
    start_s: float
    end_s: float

    def owns(self, time_s: float) -> bool:
        return self.start_s <= time_s < self.end_s


def stretches(folder: Path, summary: Summary) -> Iterator[Stretch]:
    """All of a result folder, in order and in real seconds."""
    slow, size = summary.slow_motion, (summary.width, summary.height)
    court = COURTS[summary.court] if summary.court else None
    for first_s, last_s in pairwise([0.0, *summary.cuts_s, summary.duration_s]):
        count = max(1, round((last_s - first_s) / slow / STRETCH_S))
        for start_s, end_s in pairwise(np.linspace(first_s, last_s, count + 1) - 1e-6):
            low, high = max(first_s - 1e-6, start_s - MARGIN_S * slow), end_s + MARGIN_S * slow
            tables = {n: _between(folder, n, low, min(high, last_s - 1e-6)) for n in SCHEMAS}
            if len(passage := to_passage(tables, size, court, slow)):
                owned = start_s if start_s > 0 else -inf, end_s
                yield Stretch(passage, *(float(time_s / slow) for time_s in owned))


def to_passage(
    tables: Mapping[str, pa.Table], size: tuple[int, int], court: Court | None, slow_motion: float
) -> Passage:
    """`tables` are the same frames of `tracks`, `poses` and `objects`."""
    people, poses, objects = (from_table(n, tables[n]) for n in ("tracks", "poses", "objects"))
    frames, times = (
        np.concatenate([tables[name][column].to_numpy() for name in ("tracks", "objects")])
        for column in ("frame", "time_s")
    )
    frame, first, when = np.unique(frames, return_index=True, return_inverse=True)
    playing = people.kind == Kind.PLAYER
    people_when, objects_when = when[: len(people)][playing], when[len(people) :]
    people, poses = people[playing], poses[playing]
    track_id, who = np.unique(people.track_id, return_inverse=True)
    team = np.full(len(track_id), NO_TEAM)
    team[who] = people.team

    def spread(values: np.ndarray, rows: Ints, slots: Ints, least: int = 0) -> np.ndarray:
        shape = len(frame), max(least, slots.max(initial=-1) + 1), *values.shape[1:]
        dense = np.full(shape, False if values.dtype == bool else np.nan, values.dtype)
        dense[rows, slots] = values
        return dense

    ball, rim = objects.kind == Kind.BALL, objects.kind == Kind.RIM
    balls, rims = ((objects_when[kind], _ranks(objects_when[kind])) for kind in (ball, rim))
    return Passage(
        size=size,
        court=court,
        time_s=times[first] / slow_motion,
        frame=frame,
        track_id=track_id,
        team=team,
        xyxy=spread(people.xyxy, people_when, who),
        keypoints=spread(poses.keypoints, people_when, who),
        posed=spread(~poses.interpolated, people_when, who),
        court_m=spread(people.court_m, people_when, who),
        balls=spread(objects.xyxy[ball], *balls, least=1),
        ball_seen=spread(~objects.interpolated[ball], *balls, least=1),
        rims=spread(objects.xyxy[rim], *rims),
    )


def _ranks(when: Ints) -> Ints:
    return np.arange(len(when)) - when.searchsorted(when)


def _between(folder: Path, name: str, start_s: float, end_s: float) -> pa.Table:
    within = [("time_s", ">=", start_s), ("time_s", "<", end_s)]
    return pq.read_table(table_path(folder, name), filters=within)
