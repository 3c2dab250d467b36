"""A file's column of times, as seconds by one clock."""

from math import inf

import numpy as np

from hoopsight.wearables import units
from hoopsight.wearables.cells import LineError
from hoopsight.wearables.columns import Column
from hoopsight.wearables.recording import MAX_SPAN_S, MIN_RATE_HZ
from hoopsight_core.errors import InputError
from hoopsight_core.types import Floats


def seconds(times: Floats, lines: Floats, column: Column) -> Floats:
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
        raise LineError(lines[farthest], f"a recording may span {MAX_SPAN_S // 3600} hours")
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
        raise LineError(
            lines[back + 1],
            "the clock starts again: split the file here, or add a `sensor` column",
        )
