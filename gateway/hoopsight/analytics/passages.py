"""Reads result tables as passages of play, a bounded stretch at a time."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from hoopsight.analytics.ball.bridging import BALL_GAP_S
from hoopsight.analytics.chains import slots
from hoopsight.analytics.space import with_space
from hoopsight.results.rig import SOLID, fused
from hoopsight.results.summary import Summary
from hoopsight.results.tables import SCHEMAS, between, first_camera_groups, from_table, table_path
from hoopsight_core.court import COURTS, Court
from hoopsight_core.passage import Passage
from hoopsight_core.types import NO_TEAM, Ints, Kind

STRETCH_S, MARGIN_S = 60.0, 12.0
RIM_GAP_S = 0.5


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
    names = SCHEMAS | SOLID if fused(folder) else SCHEMAS
    for tables, start_s, end_s in stretch_tables(folder, summary, names):
        passage = to_passage(tables, size, court, slow)
        if summary.rig and "poses3d" in tables:
            passage = with_space(passage, tables, summary.rig, summary.players, slow)
        if len(passage):
            yield Stretch(passage, start_s / slow, end_s / slow)


def stretch_tables(
    folder: Path, summary: Summary, names: Iterable[str] = SCHEMAS
) -> Iterator[tuple[dict[str, pa.Table], float, float]]:
    """Each stretch's rows, and the playback times that it owns."""
    margin_s = MARGIN_S * summary.slow_motion
    # Cuts are rounded, and the frame at a cut belongs to what follows it.
    for first_s, last_s in pairwise(np.array([0, *summary.cuts_s, summary.duration_s]) - 1e-5):
        count = max(1, round((last_s - first_s) / summary.slow_motion / STRETCH_S))
        for start_s, end_s in pairwise(np.linspace(first_s, last_s, count + 1).tolist()):
            span = max(first_s, start_s - margin_s), min(last_s, end_s + margin_s)
            yield {name: _between(folder, name, *span) for name in names}, start_s, end_s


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

    def spread(values: np.ndarray, rows: Ints, slot: Ints, least: int = 0) -> np.ndarray:
        shape = len(frame), max(least, slot.max(initial=-1) + 1), *values.shape[1:]
        dense = np.full(shape, False if values.dtype == bool else np.nan, values.dtype)
        dense[rows, slot] = values
        return dense

    ball, rim = objects.kind == Kind.BALL, objects.kind == Kind.RIM
    time_s = times[first] / slow_motion
    balls, rims = (
        (objects_when[kind], slots(time_s[objects_when[kind]], objects.xyxy[kind], gap_s))
        for kind, gap_s in ((ball, BALL_GAP_S), (rim, RIM_GAP_S))
    )
    return Passage(
        size=size,
        court=court,
        time_s=time_s,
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


def _between(folder: Path, name: str, start_s: float, end_s: float) -> pa.Table:
    with pq.ParquetFile(table_path(folder, name)) as file:
        column = file.schema_arrow.get_field_index("time_s")
        spans = (
            file.metadata.row_group(i).column(column) for i in range(first_camera_groups(file))
        )
        wanted = [
            group
            for group, span in enumerate(spans)
            if span.num_values and span.statistics.max >= start_s and span.statistics.min < end_s
        ]
        return between(file.read_row_groups(wanted, use_threads=False), start_s, end_s)
