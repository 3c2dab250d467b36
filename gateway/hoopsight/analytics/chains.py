"""Links boxes from frame to frame by their motion alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, groupby
from math import log

import numpy as np

from hoopsight.identity.cast import groups
from hoopsight_core import boxes
from hoopsight_core.types import Floats, Ints

MAX_SIZES_PER_S = 80


@dataclass
class _End:
    """Where a chain has got to. Points are complex numbers."""

    chain: int
    time_s: float
    place: complex
    size: float
    velocity: complex | None = None

    def misfit(self, time_s: float, place: complex, size: float) -> float:
        """Under 1 for a box that could continue the chain."""
        waited_s, moved = time_s - self.time_s, (place - self.place) / self.size
        if self.velocity is None:
            off = 0.3 + abs(moved) / (1 + MAX_SIZES_PER_S * waited_s)
        else:
            step = self.velocity * waited_s / self.size
            bounced = abs(moved.real - step.real) + max(0, abs(moved.imag) - abs(step.imag)) + 0.5
            off = min(abs(moved - step), bounced) / (0.8 + 0.5 * abs(step) + 10 * waited_s)
        return off + abs(log(size / self.size)) + waited_s / 4


def chains(time_s: Floats, xyxy: Floats, max_gap_s: float) -> Ints:
    """The chain of each of N boxes, which are in order of time."""
    places = (boxes.centres(xyxy) @ np.array([1, 1j])).tolist()
    sizes, times = boxes.sizes(xyxy).mean(1).clip(1).tolist(), time_s.tolist()
    found, ends, numbers = [-1] * len(times), list[_End](), count()
    for now_s, group in groupby(range(len(times)), times.__getitem__):
        rows, ends = list(group), [end for end in ends if now_s - end.time_s <= max_gap_s]
        pairs = [
            (end.misfit(now_s, places[row], sizes[row]), row, index)
            for index, end in enumerate(ends)
            for row in rows
        ]
        for misfit, row, index in sorted(pairs):
            if misfit < 1.2 and found[row] < 0 and (end := ends[index]).time_s < now_s:
                velocity = (places[row] - end.place) / (now_s - end.time_s)
                if end.velocity is not None:  # a repeated frame is no halt
                    velocity = 0.7 * velocity + 0.3 * end.velocity
                size = (end.size + sizes[row]) / 2
                ends[index] = _End(end.chain, now_s, places[row], size, velocity)
                found[row] = end.chain
        for row in rows:
            if found[row] < 0:
                found[row] = next(numbers)
                ends.append(_End(found[row], now_s, places[row], sizes[row]))
    return np.array(found, int)


def members(chain: Ints) -> Iterator[Ints]:
    """Each chain's rows, in order."""
    return (rows for _, rows in groups(chain))


def threads(time_s: Floats, xyxy: Floats, max_gap_s: float) -> list[Ints]:
    """The rows of each object: unbroken chains, joined where one starts near to another's end."""
    centres, sizes = boxes.centres(xyxy), boxes.sizes(xyxy).mean(1).clip(1)
    steps = np.diff(np.unique(time_s))
    joined: list[list[Ints]] = []
    recent: list[list[Ints]] = []
    for rows in members(chains(time_s, xyxy, 1.5 * float(np.median(steps)) if len(steps) else 0)):
        first = rows[0]
        recent = [thread for thread in recent if time_s[first] - time_s[thread[-1][-1]] < max_gap_s]
        ends = np.array([thread[-1][-1] for thread in recent], int)
        waited_s = time_s[first] - time_s[ends]
        apart = np.hypot(*(centres[first] - centres[ends]).T) / sizes[first]
        possible = (waited_s > 0) & (apart < 2 + MAX_SIZES_PER_S * waited_s)
        if possible.any():
            recent[np.where(possible, apart + 5 * waited_s, np.inf).argmin()].append(rows)
        else:
            joined.append([rows])
            recent.append(joined[-1])
    return [np.concatenate(thread) for thread in joined]


def slots(time_s: Floats, xyxy: Floats, max_gap_s: float) -> Ints:
    """The lowest slot that is free throughout each box's thread. Long threads choose first."""
    slot, taken = np.zeros(len(time_s), int), list[list[tuple[float, float]]]()
    if np.diff(time_s).all():
        return slot
    for rows in sorted(threads(time_s, xyxy, max_gap_s), key=len, reverse=True):
        first_s, last_s = time_s[rows[[0, -1]]]
        clashes = [any(a <= last_s and first_s <= b for a, b in spans) for spans in taken]
        slot[rows] = free = [*clashes, False].index(False)
        taken += [[]] * (free == len(taken))
        taken[free].append((first_s, last_s))
    return slot
