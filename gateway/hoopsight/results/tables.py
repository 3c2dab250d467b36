"""The Parquet tables, written in row groups so that memory stays flat."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import fields
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from hoopsight.pipeline import FrameRows
from hoopsight.results.events import FINDINGS
from hoopsight.results.rig import SOLID
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import NO_TEAM, Kind, Objects, People, Poses, Table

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
ALL_SCHEMAS = SCHEMAS | FINDINGS | SOLID
# What a server can be asked for by the row. Angles are too many, and are a file only.
STORED = {name: schema for name, schema in ALL_SCHEMAS.items() if name != "angles"}
_TYPES: dict[str, type[Table]] = {"tracks": People, "objects": Objects, "poses": Poses}
_LABELS = np.array([kind.label for kind in Kind])


def table_path(folder: Path, name: str) -> Path:
    return folder / f"{name}.parquet"


def row_groups(folder: Path, name: str, every_camera: bool = False) -> Iterator[pa.Table]:
    """Group i of `poses` has the rows of group i of `tracks`, in the same order."""
    with pq.ParquetFile(table_path(folder, name)) as file:
        count = file.num_row_groups if every_camera else first_camera_groups(file)
        yield from map(file.read_row_group, range(count))


def first_camera_groups(file: pq.ParquetFile) -> int:
    """A rig's cameras follow one another, each in row groups of its own."""
    groups = map(file.metadata.row_group, range(file.num_row_groups))
    if file.schema.names[0] != "camera":
        return file.num_row_groups
    return sum(not group.num_rows or not group.column(0).statistics.max for group in groups)


def interpolated_share(folder: Path, name: str) -> float | None:
    with pq.ParquetFile(table_path(folder, name)) as file:
        filled = file.read(["interpolated"])["interpolated"].to_numpy()
    return round(float(filled.mean()), 4) if len(filled) else None


def table_writer(folder: Path, name: str) -> pq.ParquetWriter:
    repeated = ["role", "kind", "track_id", "camera", "joint", "action"]
    return pq.ParquetWriter(table_path(folder, name), ALL_SCHEMAS[name], use_dictionary=repeated)


@contextmanager
def rewriter(folder: Path, name: str) -> Iterator[Callable[[pa.Table], None]]:
    """Writes the first camera's rows anew. Until that is done, the old one can be read."""
    with TemporaryDirectory(dir=folder) as scratch:
        with table_writer(Path(scratch), name) as writer:
            yield lambda rows: writer.write_table(rows) if len(rows) else None
            with pq.ParquetFile(table_path(folder, name)) as old:
                for group in range(first_camera_groups(old), old.num_row_groups):
                    writer.write_table(old.read_row_group(group))
        table_path(Path(scratch), name).replace(table_path(folder, name))


def to_table(name: str, frames: Sequence[FrameRows]) -> pa.Table:
    """These frames' part of one table."""
    parts = [getattr(frame, name) for frame in frames]
    rows, counts = _TYPES[name].concat(parts), list(map(len, parts))
    columns = _columns(rows) | {
        "camera": np.zeros(len(rows), np.int32),
        "frame": np.repeat([frame.index for frame in frames], counts),
        "time_s": np.repeat([frame.time_s for frame in frames], counts),
    }
    return pa.table(columns, SCHEMAS[name])


def with_columns(table: pa.Table, **columns: Any) -> pa.Table:
    return pa.table(
        {name: columns.get(name, table[name]) for name in table.column_names}, table.schema
    )


def with_rows(table: pa.Table, rows: Table, schema: pa.Schema | None = None) -> pa.Table:
    """The table's frames and times, with these rows' columns."""
    return pa.table({name: table[name] for name in _WHEN} | _columns(rows), schema or table.schema)


def between(table: pa.Table, start_s: float, end_s: float) -> pa.Table:
    first, end = table["time_s"].to_numpy().searchsorted([start_s, end_s])
    return table.slice(first, end - first)


def _columns(rows: Any) -> dict[str, Any]:
    if isinstance(rows, Poses):
        offsets = np.arange(len(rows) + 1, dtype=np.int32) * len(JOINTS) * 3
        return vars(rows) | {"keypoints": pa.ListArray.from_arrays(offsets, rows.keypoints.ravel())}
    columns = vars(rows) | dict(zip(CORNERS, rows.xyxy.T, strict=True))
    if not isinstance(rows, People):
        return columns | {"kind": _LABELS[rows.kind]}
    return columns | {
        "role": _LABELS[rows.kind],
        "team": pa.array(rows.team, pa.int32(), rows.team == NO_TEAM),
        "number": pa.array(rows.number, pa.string(), rows.number == ""),
        **{
            name: pa.array(m, from_pandas=True)
            for name, m in zip(_WHERE, rows.court_m.T, strict=True)
        },
    }


def from_table(name: str, table: pa.Table) -> Any:
    """The reverse of `to_table`, without the frames' numbers and times."""
    columns = {key: table[key].to_numpy() for key in table.column_names if key != "keypoints"}
    if name == "poses":
        columns["keypoints"] = table["keypoints"].combine_chunks().flatten().to_numpy()
    else:
        columns["xyxy"] = np.column_stack([columns[corner] for corner in CORNERS])
        labels = table["role" if name == "tracks" else "kind"]
        columns["kind"] = pc.index_in(labels, pa.array(_LABELS)).to_numpy()
    if name == "tracks":
        columns["team"] = table["team"].fill_null(NO_TEAM).to_numpy()
        columns["number"] = table["number"].fill_null("").to_numpy()
        columns["court_m"] = np.column_stack([columns[axis] for axis in _WHERE])
    return _TYPES[name](**{field.name: columns[field.name] for field in fields(_TYPES[name])})


class Tables:
    """Writes every frame's rows into the three tables."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._buffer: list[FrameRows] = []

    def __enter__(self) -> Self:
        with ExitStack() as files:
            self._writers = {n: files.enter_context(table_writer(self._folder, n)) for n in SCHEMAS}
            self._files = files.pop_all()
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        with self._files:
            if not failure:
                self._flush()

    def add(self, rows: FrameRows) -> None:
        self._buffer.append(rows.without_pixels())
        if len(self._buffer) == FRAMES_PER_GROUP:
            self._flush()

    def _flush(self) -> None:
        for name, writer in self._writers.items():
            if any(len(getattr(rows, name)) for rows in self._buffer):
                writer.write_table(to_table(name, self._buffer))
        self._buffer.clear()


class Playback:
    """Reads a result folder's rows at rising times, a row group at a time."""

    def __init__(self, folder: Path) -> None:
        self._groups = {name: row_groups(folder, name) for name in SCHEMAS}
        self._current: dict[str, Any] = dict.fromkeys(SCHEMAS, (np.array([-np.inf]), None))

    def at(self, index: int, time_s: float) -> FrameRows:
        return FrameRows(index, time_s, **{name: self._rows(name, time_s) for name in SCHEMAS})

    def _rows(self, name: str, time_s: float) -> Any:
        times, rows = self._current[name]
        if times[-1] < time_s:
            later = (g for g in self._groups[name] if g["time_s"][-1].as_py() >= time_s)
            if (group := next(later, None)) is None:
                return _TYPES[name].empty()
            times, rows = self._current[name] = group["time_s"].to_numpy(), from_table(name, group)
        return rows[times.searchsorted(time_s) : times.searchsorted(time_s, "right")]
