"""Where a ball comes to a hoop, in the hoop's own measure, which no pan or zoom changes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from hoopsight.analytics.shots.flight import Flight
from hoopsight_core import boxes
from hoopsight_core.court import GRAVITY_M_S2
from hoopsight_core.passage import Passage
from hoopsight_core.types import Bools, Floats, Ints

HOOP_WIDTH_M = 0.48  # of its box
BALL_SIZES = 0.27, 0.9  # in hoop widths. Any other ball is nearer to the camera, or further
LONGEST_NET = 1.35
NEAR_WIDTHS, UNDER_WIDTHS = 3.0, 2.0
LOST_S, PAN_GAP_S, REST_GAP_S = 1.5, 0.6, 8.0
AT_ONCE_S = 0.15
UNDER_RING, OVER_RING = 0.6, -0.1


@dataclass(frozen=True, eq=False)
class Visit:
    """Sightings of one ball near one hoop, in hoop widths from the middle of the ring's top."""

    ball: int
    rows: Ints
    time_s: Floats
    across: Floats
    down: Floats
    hoop: Floats  # (T, 4) its box on every frame of the passage
    net: float  # how far down the net ends
    flight: Flight | None = None
    usual_gravity: float = GRAVITY_M_S2 / HOOP_WIDTH_M

    def __getitem__(self, part: slice) -> "Visit":
        sightings = ("rows", "time_s", "across", "down")
        return replace(self, **{name: getattr(self, name)[part] for name in sightings})

    def overlaps(self, other: "Visit") -> bool:
        """Whether both are one arrival, at a hoop that was found twice or at one behind it."""
        during = other.rows[0] <= self.rows[self.arrival] < other.rows[-1]
        if self.ball == other.ball:
            return during or abs(self.rim_s - other.rim_s) < AT_ONCE_S
        hoops = (visit.hoop[visit.rows[visit.arrival], None] for visit in (self, other))
        return bool(abs(self.rim_s - other.rim_s) < AT_ONCE_S and boxes.intersections(*hoops).any())

    @cached_property
    def apart(self) -> Floats:
        return np.hypot(self.across, self.down)

    @cached_property
    def arrival(self) -> int:
        """The first sighting past the top of the flight that is at the ring, or at its height."""
        first = int(np.argmax(self.down <= max(OVER_RING, self.down.min())))
        down, apart = self.down[first:], self.apart[first:]
        fallen = down - np.minimum.accumulate(down)
        falling = fallen > 0.08
        bounces = np.append(np.diff(down) < -0.03, False) & (fallen > 0.2) & (apart < 1.3)
        there = (falling & ((apart < 0.6) | (down > OVER_RING))) | bounces
        return first + int(there.argmax() if there.any() else apart.argmin())

    @property
    def bounced(self) -> bool:
        """Whether it came down on the ring and went up again."""
        soon = self.time_s.searchsorted(self.time_s[self.arrival] + 0.35 * self.pace)
        down = self.down[self.arrival : soon]
        lowest = np.maximum.accumulate(down)
        fell = lowest - self.down[: self.arrival + 1].min() > 0.25
        return bool((fell & (lowest - down > 0.25) & (lowest < 0.3)).any())

    @cached_property
    def rim_s(self) -> float:
        at = self.arrival
        falls_past = at and self.down[at - 1] < OVER_RING < self.down[at]
        return self.when_at(OVER_RING, at - 1)[0] if falls_past else float(self.time_s[at])

    @property
    def gravity(self) -> float:
        """As the clip shows it, which may be slowed or sped up without saying so."""
        return self.flight.gravity if self.flight else self.usual_gravity

    @property
    def pace(self) -> float:
        """The clip's seconds for each real one."""
        return float(np.clip((GRAVITY_M_S2 / HOOP_WIDTH_M / self.gravity) ** 0.5, 0.3, 8))

    def when_at(self, down: float, after: int) -> tuple[float, float]:
        """When, and how far across, it passes this level between two sightings."""
        ends = slice(max(after, 0), after + 2)
        level = self.down[ends]
        return (
            float(np.interp(down, level, self.time_s[ends])),
            float(np.interp(down, level, self.across[ends])),
        )


def visits(passage: Passage) -> list[Visit]:
    found = list(_visits(passage))
    if fitted := [visit.flight.gravity for visit in found if visit.flight]:
        return [replace(visit, usual_gravity=float(np.median(fitted))) for visit in found]
    return found


def _visits(passage: Passage) -> Iterator[Visit]:
    for hoop in hoops(passage):
        size = boxes.sizes(hoop)
        size[:, 0] = np.maximum(size[:, 0], size[:, 1] / LONGEST_NET)
        ring = np.column_stack([boxes.centres(hoop)[:, 0], hoop[:, 1]])
        for ball, xyxy in enumerate(passage.balls.swapaxes(0, 1)):
            rows = np.flatnonzero(passage.ball_seen[:, ball] & np.isfinite(hoop[:, 0]))
            across, down = ((boxes.centres(xyxy) - ring) / size[:, :1])[rows].T
            kept = ~_stray(across + 1j * down)
            rows, across, down = rows[kept], across[kept], down[kept]
            near = (abs(across) < NEAR_WIDTHS) & (down < 1.2 + UNDER_WIDTHS)
            for part in _runs(passage.time_s[rows], near, down):
                own = rows[part]
                net = float(np.median(size[own, 1] / size[own, 0]).clip(0.85))
                visit = Visit(ball, own, passage.time_s[own], across[part], down[part], hoop, net)
                # In the net, a ball's box swells.
                close = own[max(0, visit.arrival - 8) : visit.arrival + 2]
                ball_size = np.median(boxes.sizes(xyxy[close])[:, 0] / size[close, 0])
                if len(own) > 1 and BALL_SIZES[0] < ball_size < BALL_SIZES[1]:
                    way = slice(part.start + visit.arrival)
                    flight = Flight.ending(passage.time_s[rows[way]], across[way], down[way])
                    yield replace(visit, flight=flight)


def _stray(places: np.ndarray) -> Bools:
    """Lone sightings far from a path that goes on without them, and frames that are repeats."""
    stray, steps = np.zeros(len(places), bool), abs(np.diff(places))
    stray[1:-1] = np.minimum(steps[:-1], steps[1:]) > 1 + abs(places[2:] - places[:-2])
    stray[2:-1] |= 8 * steps[1:-1] < np.minimum(steps[:-2], steps[2:]) - 0.03
    return stray


def hoops(passage: Passage) -> Iterator[Floats]:
    """(T, 4) boxes, carried over the frames on which a hoop is hidden or missed."""
    for seen in passage.rims.swapaxes(0, 1):
        rows = np.flatnonzero(np.isfinite(seen[:, 0]))
        steps = np.hypot(*np.diff(boxes.centres(seen[rows]), axis=0).T)
        stays = steps < boxes.sizes(seen[rows[1:]])[:, 0]
        same = stays | ((np.diff(passage.time_s[rows]) < PAN_GAP_S) & (steps < passage.size[0] / 4))
        for own in np.split(rows, np.flatnonzero(~same) + 1):
            if len(own) >= 3:
                yield _carried(passage.time_s, own, seen[own])


def _carried(time_s: Floats, rows: Ints, seen: Floats) -> Floats:
    width = np.median(boxes.sizes(seen)[:, 0])
    rests = np.ptp(boxes.centres(seen), axis=0).max() < width and np.ptp(time_s[rows]) > 0.5
    reach_s = REST_GAP_S if rests else PAN_GAP_S / 2
    hoop = np.column_stack([np.interp(time_s, time_s[rows], edge) for edge in seen.T])
    hoop[(time_s < time_s[rows[0]] - reach_s) | (time_s > time_s[rows[-1]] + reach_s)] = np.nan
    return hoop


def _runs(time_s: Floats, near: Bools, down: Floats) -> Iterator[slice]:
    """A ball that rises over the ring from under it was sent up again, as in a tip-in."""
    start, lowest, been_over = None, 0, False
    for at in np.flatnonzero(near | np.roll(near, 1)).tolist():
        if start is not None and (not near[at] or time_s[at] - time_s[at - 1] > LOST_S):
            yield slice(start, at)
            start = None
        if start is None:
            start, lowest, been_over = at if near[at] else None, at, down[at] < OVER_RING
        elif down[at] < OVER_RING:
            if been_over and down[lowest] > UNDER_RING and lowest < at - 2:
                yield slice(start, lowest + 1)
                start = lowest
            lowest, been_over = at, True
        elif down[at] > down[lowest]:
            lowest = at
    if start is not None:
        yield slice(start, len(near))
