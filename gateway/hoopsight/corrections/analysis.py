"""The model's output, of which each part is read when a correction first needs it."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow.parquet as pq

from hoopsight.identity.cast import groups
from hoopsight.results.rig import CALIBRATION, fused
from hoopsight.results.summary import SUMMARY, Summary
from hoopsight.results.tables import CORNERS, first_camera_groups, table_path
from hoopsight_core import boxes
from hoopsight_core.court.movement import Movement
from hoopsight_core.types import Floats, Ints

Row = dict[str, Any]


class Trail(NamedTuple):
    """Where one person was, in order of playback time."""

    time_s: Floats
    court_m: Floats
    xyxy: Floats

    def between(self, start_s: float, end_s: float) -> "Trail":
        rows = slice(*self.time_s.searchsorted([start_s, end_s]))
        return Trail(*(column[rows] for column in self))


class Analysis:
    """`fetch` puts the named files into a folder, if the result has them, and returns it."""

    def __init__(self, fetch: Callable[..., Path]) -> None:
        self.fetch, self.summary = fetch, Summary.read(fetch(SUMMARY))
        # By what they were worked out from, so that a correction costs only what it touches.
        self.movements: dict[object, Movement | None] = {}

    @cached_property
    def events(self) -> list[Row]:
        """Folders of older versions have none."""
        path = table_path(self.fetch("events.parquet"), "events")
        return pq.ParquetFile(path).read().to_pylist() if path.exists() else []

    @cached_property
    def fused(self) -> bool:
        calibrated = (self.fetch(CALIBRATION) / CALIBRATION).exists()
        return calibrated and fused(self.fetch("poses3d.parquet"))

    @cached_property
    def trails(self) -> dict[int, Trail]:
        """A calibrated rig places people itself, wherever any of its cameras sees them."""
        columns = "track_id", "time_s", "court_x_m", "court_y_m"
        found = _trails(*self._read("tracks", *columns, *CORNERS))
        if self.fused:
            solid = self._read("poses3d", *columns)
            found |= _trails(*solid, *[np.full(len(solid[0]), np.nan, "f")] * len(CORNERS))
        return found

    @cached_property
    def last_id(self) -> int:
        """The highest that any camera has."""
        file = pq.read_metadata(table_path(self.fetch("tracks.parquet"), "tracks"))
        column = file.schema.names.index("track_id")
        ids = (file.row_group(n).column(column) for n in range(file.num_row_groups))
        return max([0, *self.trails, *(each.statistics.max for each in ids if each.num_values)])

    def trail(self, track_id: int) -> Trail:
        return self.trails.get(track_id) or Trail(np.empty(0), np.empty((0, 2)), np.empty((0, 4)))

    @cached_property
    def rims(self) -> tuple[Floats, Floats]:
        """Their times, and their centres in pixels."""
        kind, time_s, *corners = self._read("objects", "kind", "time_s", *CORNERS)
        return time_s[kind == "rim"], boxes.centres(np.column_stack(corners)[kind == "rim"])

    def _read(self, name: str, *columns: str) -> list[np.ndarray]:
        """Of the first camera."""
        with pq.ParquetFile(table_path(self.fetch(f"{name}.parquet"), name)) as file:
            table = file.read_row_groups(range(first_camera_groups(file)), columns)
        return [column.to_numpy() for column in table.columns]


def _trails(track_id: Ints, time_s: Floats, *columns: Floats) -> dict[int, Trail]:
    values = np.column_stack(columns)
    taken = ((each, time_s[rows], values.take(rows, 0)) for each, rows in groups(track_id))
    return {each: Trail(times, own[:, :2], own[:, 2:]) for each, times, own in taken}
