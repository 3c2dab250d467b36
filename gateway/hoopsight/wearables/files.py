"""Reads the CSV files that sensors' apps and loggers write."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from math import inf, isfinite, nan
from pathlib import Path

import numpy as np

from hoopsight.wearables import units
from hoopsight.wearables.cells import LineError, has_decimal_commas, read_number, read_time
from hoopsight.wearables.columns import AXES, Column, columns_of, has_samples
from hoopsight.wearables.recording import (
    MAX_ACCELERATION_G,
    MAX_ROTATION_DEG_S,
    Recording,
)
from hoopsight.wearables.times import seconds
from hoopsight_core.errors import InputError
from hoopsight_core.sheets import open_sheet
from hoopsight_core.types import Floats

MAX_BYTES, MAX_SENSORS = 150_000_000, 32
MIN_SAMPLES = 20
Rows = Iterator[tuple[int, list[str]]]


def read_recordings(files: Iterable[str | Path] | str | Path) -> list[Recording]:
    """Each is a path, or `PLAYER=PATH`. A file with a `sensor` column may hold several."""
    recordings: list[Recording] = []
    for given in [files] if isinstance(files, str | Path) else files:
        player, _, path = str(given).partition("=")
        if not path or Path(given).exists():
            player, path = "", str(given)
        recordings += _read(Path(path).expanduser(), player.strip())
    return recordings


def _read(path: Path, player: str) -> list[Recording]:
    line, header, rows = open_sheet(path, has_samples, "time, ax, ay, az", MAX_BYTES)
    with _naming(path, line):
        first = list(islice(rows, 200))
        has_units = first and sum(bool(units.unit_named(cell)) for cell in first[0][1]) >= 3
        columns = columns_of(header, first.pop(0)[1] if has_units else [])
        if not first:
            raise InputError("there are no samples")
        readings = [
            c for _, row in first for axis in AXES[:3] for c in row[columns[axis].place :][:1]
        ]
        number = partial(read_number, comma=has_decimal_commas(readings))
        clock: Callable[[str], float] = number
        if ":" in "".join(first[0][1][columns["time"].place :][:1]):
            clock, columns["time"] = read_time, columns["time"]._replace(unit="s")
        tables = _tables(chain(first, rows), columns, clock, number)
        if not tables:
            raise InputError("there are no samples")
        return [
            _recording(
                " ".join(filter(None, [path.stem, sensor or wearer])),
                player or wearer,
                table,
                columns,
            )
            for (sensor, wearer), table in tables.items()
        ]


@contextmanager
def _naming(path: Path, header_line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        if str(error).startswith(f"{path}, line"):
            raise
        raise InputError(f"{path}, line {getattr(error, 'line', header_line)}: {error}") from None


def _tables(
    rows: Rows,
    columns: dict[str, Column],
    clock: Callable[[str], float],
    number: Callable[[str], float],
) -> dict[tuple[str, str], Floats]:
    """For each sensor and player, (N, 8): the line, the time and six readings, as given."""
    width = max(column.place for column in columns.values()) + 1
    time, sensor, player, *axes = (
        columns[name].place if name in columns else -1
        for name in ("time", "sensor", "player", *AXES)
    )
    tables: dict[tuple[str, str], array[float]] = {}
    for line, cells in rows:
        cells += [""] * max(1, width + 1 - len(cells))  # so that place -1 is blank
        try:
            values = [number(cells[axis]) if cells[axis] else nan for axis in axes]
            if not isfinite(sum(values[:3])):  # another sensor's row, a note, or a last one cut off
                continue
            if not isfinite(when := clock(cells[time])):
                raise ValueError("the time is missing")
        except ValueError as error:
            raise LineError(line, str(error)) from None
        tables.setdefault((cells[sensor], cells[player]), array("d")).extend((line, when, *values))
        if len(tables) > MAX_SENSORS:
            raise LineError(line, f"a file may hold {MAX_SENSORS} sensors")
    return {key: np.array(table).reshape(-1, 8) for key, table in tables.items()}


def _recording(sensor: str, player: str, table: Floats, columns: dict[str, Column]) -> Recording:
    repeats = np.nan_to_num(table[:, 1:], nan=inf).view("V56").ravel()
    table = table[np.sort(np.unique(repeats, return_index=True)[1])]
    if len(table) < MIN_SAMPLES:
        raise InputError(
            f"{sensor!r} has {len(table)} of the {MIN_SAMPLES} samples that are needed"
        )
    lines, values = table[:, 0], table[:, 2:]
    values[np.isnan(values).any(1), 3:] = nan
    time_s = seconds(table[:, 1], lines, columns["time"])
    stated = [_stated(columns, axes) for axes in (AXES[:3], AXES[3:])]
    given = Recording.of(sensor, player, time_s, values.clip(-1e9, 1e9)).signal
    values[:, :3] *= units.ACCELERATION[units.acceleration_unit(given, stated[0])]
    if (np.abs(given.rotation_deg_s) > 0).any():
        values[:, 3:] *= units.ROTATION[stated[1] or units.rotation_unit(given)]
    else:  # some loggers write zeros for a gyroscope that is off
        values[:, 3:] = nan
    beyond = np.abs(values) > np.repeat([MAX_ACCELERATION_G, MAX_ROTATION_DEG_S], 3)
    for row, axis in np.argwhere(beyond)[:1]:
        raise LineError(lines[row], f"{columns[AXES[axis]].title!r} is beyond any sensor's range")
    return Recording.of(sensor, player, time_s, values)


def _stated(columns: dict[str, Column], axes: tuple[str, ...]) -> str | None:
    stated = {columns[axis].unit or "" for axis in axes if axis in columns} - {""}
    if len(stated) > 1:
        raise InputError(f"the axes of one sensor differ in unit: {', '.join(sorted(stated))}")
    return min(stated, default=None)
