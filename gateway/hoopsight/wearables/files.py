"""Reads the CSV files that sensors' apps and loggers write."""

import re
from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from itertools import chain, islice
from math import inf, isfinite, nan
from pathlib import Path

import numpy as np

from hoopsight.wearables import units
from hoopsight.wearables.columns import AXES, Column, columns_of, has_samples
from hoopsight.wearables.recording import (
    MAX_ACCELERATION_G,
    MAX_ROTATION_DEG_S,
    MAX_SPAN_S,
    MIN_RATE_HZ,
    Recording,
)
from hoopsight_core.errors import InputError
from hoopsight_core.inertial import Signal
from hoopsight_core.sheets import open_sheet
from hoopsight_core.types import Floats

MAX_BYTES, MAX_SENSORS = 150_000_000, 32
MIN_SAMPLES = 20
BLANKS = {"", "nan", "na", "n/a", "#n/a", "null", "none", "-"}
Rows = Iterator[tuple[int, list[str]]]


class _LineError(InputError):
    def __init__(self, line: float, cause: str) -> None:
        super().__init__(cause)
        self.line = int(line)


def read_recordings(files: Iterable[str | Path]) -> list[Recording]:
    """Each is a path, or `PLAYER=PATH`. A file with a `sensor` column may hold several."""
    recordings: list[Recording] = []
    for given in files:
        player, _, path = str(given).partition("=")
        if not path or Path(given).exists():
            player, path = "", str(given)
        recordings += _read(Path(path).expanduser(), player.strip())
    return recordings


def _read(path: Path, player: str) -> list[Recording]:
    line, header, rows = open_sheet(path, has_samples, "time, ax, ay, az", MAX_BYTES)
    with _naming(path, line):
        first = list(islice(rows, 200))
        if first and any(map(units.unit_named, first[0][1])):  # a row of units under the names
            below = chain(first.pop(0)[1], [""] * len(header))
            header = [f"{a} ({b.strip('()[]')})" if b else a for a, b in zip(header, below)]  # noqa: B905
        columns = columns_of(header)
        if not first:
            raise InputError("there are no samples")
        cells = [c for _, row in first for c in row[columns["ax"].place :][:3]]
        comma = sum(bool(re.search(r",\d+(E.*)?$", c, re.I)) for c in cells) > sum(
            bool(re.search(r"\.\d+(E.*)?$", c, re.I)) for c in cells
        )
        number = partial(_number, comma=comma)
        clock: Callable[[str], float] = number
        if ":" in "".join(first[0][1][columns["time"].place :][:1]):
            clock, columns["time"] = _clock_time, columns["time"]._replace(unit="s")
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
            raise _LineError(line, str(error)) from None
        tables.setdefault((cells[sensor], cells[player]), array("d")).extend((line, when, *values))
        if len(tables) > MAX_SENSORS:
            raise _LineError(line, f"a file may hold {MAX_SENSORS} sensors")
    return {key: np.array(table).reshape(-1, 8) for key, table in tables.items()}


def _number(cell: str, comma: bool) -> float:
    """`comma` is whether the file's decimal mark is one. The other mark may group thousands."""
    if comma:
        text = cell.translate({ord(","): ".", ord("."): ","})
    try:
        value = float(text if comma else cell)
    except ValueError:
        text = (text if comma else cell).replace("\u2212", "-").lstrip("'")
        if text.lower() in BLANKS:
            return nan
        if re.fullmatch(r"[-+]?[1-9]\d{0,2}([, '\u2019]\d{3})+(\.\d*)?", text):
            text = re.sub("[, '\u2019]", "", text)
        try:
            value = float(text)
        except ValueError:
            value = inf
    if abs(value) == inf:
        mark = "comma" if comma else "point"
        raise ValueError(f"{cell[:40]!r} is not a number with a decimal {mark}")
    return value


def _clock_time(cell: str) -> float:
    """Seconds since 1970 for a date and time, in UTC unless it says; since 0:00 for a time."""
    text = cell.replace(",", ".")
    if parts := re.fullmatch(r"(?:(\d+):)?(\d+):(\d+(?:\.\d*)?)", text):
        return int(parts[1] or 0) * 3600 + int(parts[2]) * 60 + float(parts[3])
    try:
        moment = datetime.fromisoformat(text.replace("/", "-"))
    except ValueError:
        raise ValueError(f"{cell[:40]!r} is not a time like 2025-03-31 18:05:09.250") from None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def _recording(sensor: str, player: str, table: Floats, columns: dict[str, Column]) -> Recording:
    repeats = np.nan_to_num(table[:, 1:], nan=inf).view("V56").ravel()
    table = table[np.sort(np.unique(repeats, return_index=True)[1])]
    if len(table) < MIN_SAMPLES:
        raise InputError(f"{len(table)} samples are too few: a sensor needs {MIN_SAMPLES}")
    lines, values = table[:, 0], table[:, 2:]
    time_s = _seconds(table[:, 1], lines, columns["time"])
    stated = [_stated(columns, axes) for axes in (AXES[:3], AXES[3:])]
    given: Signal = Recording.of(sensor, player, time_s, values.clip(-1e9, 1e9)).signal
    values[:, :3] *= units.ACCELERATION[units.acceleration_unit(given, stated[0])]
    if (np.abs(given.rotation_deg_s) > 0).any():
        values[:, 3:] *= units.ROTATION[stated[1] or units.rotation_unit(given)]
    else:  # some loggers write zeros for a gyroscope that is off
        values[:, 3:] = nan
    beyond = np.abs(values) > np.repeat([MAX_ACCELERATION_G, MAX_ROTATION_DEG_S], 3)
    for row, axis in np.argwhere(beyond)[:1]:
        raise _LineError(lines[row], f"{columns[AXES[axis]].title!r} is beyond any sensor's range")
    return Recording.of(sensor, player, time_s, values)


def _stated(columns: dict[str, Column], axes: tuple[str, ...]) -> str | None:
    stated = {columns[axis].unit or "" for axis in axes if axis in columns} - {""}
    if len(stated) > 1:
        raise InputError(f"the axes of one sensor differ in unit: {', '.join(sorted(stated))}")
    return min(stated, default=None)


def _seconds(times: Floats, lines: Floats, column: Column) -> Floats:
    stamps, which, counts = np.unique(times, return_inverse=True, return_counts=True)
    if len(stamps) < 2:
        raise InputError(f"{column.title!r} never changes: it may have been rounded when saved")
    tick, sharing = float(np.median(np.diff(stamps))), float(np.median(counts))
    unit = column.unit if column.unit in units.TIME else units.time_unit(tick / counts.mean())
    scale = units.TIME[unit or "s"]
    _check_one_clock(times * scale, lines)
    if counts.mean() > 1.1:  # stamped by the packet or by a coarse clock, so spread over its tick
        if tick * scale > 1.01:
            raise InputError(f"{column.title!r} is too coarse: it may have been rounded when saved")
        rank = np.empty(len(times))
        rank[np.argsort(which, kind="stable")] = np.arange(len(times))
        rank -= (counts.cumsum() - counts)[which]
        rank[which == 0] += max(sharing - counts[0], 0)  # it began within its first tick
        room = np.minimum(np.diff(stamps, append=inf), 2 * tick)
        room[-1] = tick
        times = times + rank * (room / np.maximum(counts, sharing))[which]
    time_s = times * scale
    if (rate_hz := 1 / np.median(np.diff(np.unique(time_s)))) < 0.95 * MIN_RATE_HZ:
        raise InputError(f"{rate_hz:.3g} samples a second are too few: {MIN_RATE_HZ} are needed")
    if np.ptp(time_s) > MAX_SPAN_S:
        farthest = np.abs(time_s - np.median(time_s)).argmax()
        raise _LineError(lines[farthest], f"a recording may span {MAX_SPAN_S // 3600} hours")
    return time_s


def _check_one_clock(time_s: Floats, lines: Floats) -> None:
    """Late samples fill a hole. Those of a clock that has restarted fall among others."""
    steps = np.diff(time_s)
    back = steps.argmin()
    if steps[back] > -1 or (steps < 0).mean() > 0.02:
        return
    before, after = time_s[: back + 1], time_s[back + 1 :]
    low, high = max(before.min(), after[0]), min(before[-1], after.max())
    among = ((time_s >= low) & (time_s <= high)).sum()
    usual_s = np.median(steps[steps > 0]) * (steps > 0).mean()
    if high - low > 0.5 and among * usual_s > 1.6 * (high - low):
        raise _LineError(
            lines[back + 1],
            "the clock starts again: split the file here, or add a `sensor` column",
        )
