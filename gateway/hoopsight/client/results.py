"""The gateway's rows as the tables that the rest of Hoopsight uses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pyarrow as pa
from google.protobuf.json_format import MessageToDict

from hoopsight.pipeline import FrameRows
from hoopsight.results.events import Shot
from hoopsight.results.tables import SCHEMAS, STORED, from_table
from hoopsight_core.v1.results_pb2 import ListRowsResponse
from hoopsight_core.v1.streams_pb2 import FrameResult


@dataclass(frozen=True)
class LiveResult(FrameRows):
    """`index` counts dropped frames too, and `dropped_frames` is their number so far."""

    stream_id: str
    dropped_frames: int
    latency_s: float
    shots: list[Shot]  # these three were decided at this frame
    events: pa.Table
    actions: pa.Table

    @classmethod
    def of(cls, stream_id: str, result: FrameResult) -> Self:
        tables = {
            name: from_table(name, arrow_table(name, getattr(result, name))) for name in SCHEMAS
        }
        return cls(
            result.frame,
            result.time_s,
            stream_id=stream_id,
            dropped_frames=result.dropped_frames,
            latency_s=result.latency_s,
            shots=[Shot(**MessageToDict(shot)) for shot in result.shots],
            events=arrow_table("events", result.events),
            actions=arrow_table("actions", result.actions),
            **tables,
        )


def arrow_table(name: str, rows: Sequence[Any]) -> pa.Table:
    def column(field: Any) -> list[Any]:
        key = field.name
        if field.is_repeated:
            return [np.asarray(getattr(row, key)) for row in rows]
        if field.has_presence:
            return [getattr(row, key) if row.HasField(key) else None for row in rows]
        return [getattr(row, key) for row in rows]

    fields: Any = ListRowsResponse.DESCRIPTOR.fields_by_name[name].message_type
    return pa.table({field.name: column(field) for field in fields.fields}, STORED[name])
