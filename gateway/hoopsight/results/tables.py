"""The Parquet tables, written in row groups so that memory stays flat."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from hoopsight.pipeline import FrameResult
from hoopsight_core.types import Kind, Objects, Poses, Tracks

FRAMES_PER_GROUP = 600
CORNERS = ("x1", "y1", "x2", "y2")
_WHEN = {"camera": pa.int32(), "frame": pa.int64(), "time_s": pa.float64()}
_BOX = dict.fromkeys((*CORNERS, "score"), pa.float32())
_WHO = {"team": pa.int32(), "number": pa.string()}
_WHERE = dict.fromkeys(("court_x_m", "court_y_m"), pa.float32())
_ID, _FLAG = {"track_id": pa.int64()}, {"interpolated": pa.bool_()}
SCHEMAS = {
    "tracks": pa.schema(_WHEN | _ID | {"role": pa.string()} | _BOX | _WHO | _WHERE | _FLAG),
    "objects": pa.schema(_WHEN | {"kind": pa.string()} | _BOX | _FLAG),
    "poses": pa.schema(_WHEN | _ID | {"keypoints": pa.list_(pa.float32())} | _FLAG),
}
_LABELS = np.array([kind.label for kind in Kind])


def table_path(folder: Path, name: str) -> Path:
    return folder / f"{name}.parquet"


def row_groups(folder: Path, name: str) -> Iterator[pa.Table]:
    """Group i of `poses` has the rows of group i of `tracks`, in the same order."""
    with pq.ParquetFile(table_path(folder, name)) as file:
        yield from map(file.read_row_group, range(file.num_row_groups))


class TableWriter:
    """Buffers one table's rows. Columns that no stage fills are null."""

    def __init__(self, folder: Path, name: str) -> None:
        self._schema = SCHEMAS[name]
        self._file = pq.ParquetWriter(
            table_path(folder, name),
            self._schema,
            use_dictionary=["role", "kind", "track_id", "camera"],
        )
        self._buffer: list[tuple[int, float, Any]] = []
        self._rows = self._interpolated = 0

    @property
    def interpolated_share(self) -> float | None:
        return round(self._interpolated / self._rows, 4) if self._rows else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        with self._file:
            if not failure:
                self._flush()

    def add(self, index: int, time_s: float, rows: Objects | Poses) -> None:
        if len(rows):
            self._buffer.append((index, time_s, rows))
        if len(self._buffer) == FRAMES_PER_GROUP:
            self._flush()

    def _flush(self) -> None:
        if not self._buffer:
            return
        frames, times, tables = zip(*self._buffer, strict=True)
        rows, counts = type(tables[0]).concat(tables), list(map(len, tables))
        columns = _columns(rows) | {
            "camera": np.zeros(len(rows), np.int32),
            "frame": np.repeat(frames, counts),
            "time_s": np.repeat(times, counts),
        }
        arrays = [columns.get(f.name, pa.nulls(len(rows), f.type)) for f in self._schema]
        self._file.write_table(pa.table(arrays, schema=self._schema))
        self._rows += len(rows)
        self._interpolated += int(rows.interpolated.sum())
        self._buffer.clear()


def _columns(rows: Objects | Poses) -> dict[str, Any]:
    if isinstance(rows, Poses):
        offsets = np.arange(len(rows) + 1, dtype=np.int32) * rows.keypoints[0].size
        return vars(rows) | {"keypoints": pa.ListArray.from_arrays(offsets, rows.keypoints.ravel())}
    label = "role" if isinstance(rows, Tracks) else "kind"
    return vars(rows) | dict(zip(CORNERS, rows.xyxy.T, strict=True)) | {label: _LABELS[rows.kind]}


class Tables:
    """Writes every frame's result into the three tables."""

    def __init__(self, folder: Path, closing: ExitStack) -> None:
        self.writers = {name: closing.enter_context(TableWriter(folder, name)) for name in SCHEMAS}

    def add(self, result: FrameResult) -> None:
        for name, writer in self.writers.items():
            writer.add(result.index, result.time_s, getattr(result, name))
