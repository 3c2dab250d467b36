"""Shooting releases, from the skeleton alone.

A shot is told by its shape and hardly by its speed, so slowed and sped-up clips work too: the hands
come together, the legs drive, and an arm that was bent straightens above the head, once.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from hoopsight.analytics.body.bodies import SIDES, Bodies, angle_between, pair
from hoopsight.analytics.body.series import bridged, closed, ramp, running_median
from hoopsight.results.form import Hand
from hoopsight_core.arrays import length, spans
from hoopsight_core.passage import Passage
from hoopsight_core.types import Floats

LIKELY = 0.5
CHEST, RAISED, OVERHEAD = -0.35, 0.1, 0.3  # a wrist's height above its shoulder, in trunks
RELEASE_SHARE = 0.8  # of the elbow's extension, when the ball leaves
LEAST_PUSH_DEG, STALL_DEG = 20.0, 6.0
CONTEST_S, CONTESTING = 0.5, 0.45
LEAD_IN_S, DROPOUT_S, FOLLOW_S = 1.2, 0.14, 0.25


class Release(NamedTuple):
    """`confidence` is 0 to 1. It is a score, not a probability."""

    time_s: float
    track_id: int
    hand: Hand
    confidence: float


@dataclass(frozen=True)
class Stroke:
    """An arm's push, as places on the strip. It starts at the set point."""

    side: int
    start: int
    release: float
    end: int
    time_s: float  # of the release
    row: int  # its pose
    confidence: float


def releases(passage: Passage, least: float = LIKELY) -> list[Release]:
    """Every player's releases with at least this confidence, by time."""
    bodies = Bodies.of(passage)
    strip = bodies.strip
    found: list[tuple[Release, Floats]] = []
    for stroke in sorted(strokes(bodies), key=lambda s: (-s.confidence, s.time_s)):
        row, time_s = stroke.row, stroke.time_s
        box, confidence = passage.xyxy[strip.when[row], strip.who[row]], stroke.confidence
        # Of two who go up side by side, the less sure or the later is contesting the other's shot.
        for rival, beside in found:
            near = abs(box - beside).max() < box[3] - box[1]
            if near and abs(rival.time_s - time_s) < CONTEST_S and rival.confidence >= LIKELY:
                confidence *= CONTESTING
        track_id = int(passage.track_id[strip.who[row]])
        found.append((Release(time_s, track_id, SIDES[stroke.side], round(confidence, 3)), box))
    return sorted(release for release, _ in found if release.confidence >= least)


def strokes(bodies: Bodies) -> Iterator[Stroke]:
    """One for each time that a player has a hand overhead, however unlike a shot."""
    strip = bodies.strip
    heights = (bodies.part("wrist") - bodies.part("shoulder"))[..., -1] / bodies.trunk[:, None]
    highest = np.fmax(*heights.T)
    raised = closed(highest > RAISED, strip.count(DROPOUT_S))
    present = np.isfinite(bodies.score[:, 0]) & (bodies.score > 0).any(1)
    for span in spans(raised):
        if (highest[span] > OVERHEAD).sum() < max(2, strip.count(0.06)):
            continue
        # The lead-in stays within this player's own frames.
        first = max(0, span.start - strip.count(LEAD_IN_S))
        for absence in spans(~present[first : span.start])[::-1]:
            if absence.stop - absence.start > strip.count(3 * DROPOUT_S):
                first += absence.stop
                break
        arms = _Arms(bodies, slice(first, span.stop), span.start - first)
        if stroke := arms.stroke():
            yield stroke


class _Arms:
    """Both arms of one player, from before they rise at `risen` until they come down."""

    def __init__(self, bodies: Bodies, places: slice, risen: int) -> None:
        self.strip, self.first, self.risen = bodies.strip, places.start, risen
        joints = [pair(name) for name in ("shoulder", "elbow", "wrist", "hip", "ankle")]
        points = bodies.points[places][:, joints] / np.median(bodies.trunk[places])
        shoulder, elbow, wrist, hip, ankle = bridged(points, len(points)).swapaxes(0, 1)
        self.score = np.nan_to_num(bodies.score[places][:, joints[:3]].min(1))
        self.hand = self._steady(wrist - shoulder)
        self.height = self.hand[..., -1]
        self.elbow = self._steady(angle_between(shoulder - elbow, wrist - elbow))
        self.apart = self._steady(length(wrist[:, 0] - wrist[:, 1]))
        self.hips = self._steady(hip[..., -1].mean(1))
        self.legs = self._steady((hip - ankle)[..., -1].mean(1))
        self.upright = angle_between((shoulder - hip).mean(1), np.eye(points.shape[-1])[-1])

    def _steady(self, values: Floats) -> Floats:
        return running_median(values, self.strip.count(0.035))

    def stroke(self) -> Stroke | None:
        pushes = {side: push for side in (0, 1) if (push := self._push(side))}
        if not pushes:
            return None
        last = max(release for _, release, _ in pushes.values())
        side = max(pushes, key=lambda side: self._lead(side, *pushes[side], last))
        start, release, end = pushes[side]
        confidence = self._confidence(side, start, release, end)
        start, release, end = self.first + start, self.first + release, self.first + end
        time_s, row = self.strip.time_at(release), self.strip.row(release)
        return Stroke(side, start, release, end, time_s, row, confidence)

    def _push(self, side: int) -> tuple[int, float, int] | None:
        """The first large extension that ends overhead; failing that, the hand's own rise."""
        elbow, height = self.elbow[:, side], self.height[:, side]
        top = height[self.risen :].max()
        if not top > OVERHEAD or np.isnan(elbow).any():
            return None
        high = max(OVERHEAD, 0.65 * top)
        rises = [
            (start, end)
            for start, end in _rises(elbow, STALL_DEG, self.strip.count(0.1))
            if end >= self.risen and height[start : end + 1].max() >= high
            # An arm also straightens as it drops.
            if height[end] >= high or height[end] > height[start]
        ]
        gains = [elbow[end] - elbow[start] for start, end in rises]
        for (start, end), gain in zip(rises, gains, strict=True):
            # Lifting the ball to the set point opens the elbow too, but not all the way.
            fully = elbow[end] >= max(elbow[last] for _, last in rises) - 30
            if fully and gain >= max(LEAST_PUSH_DEG, 0.55 * max(gains)):
                reached = start + _crossing(elbow[start:], elbow[start] + RELEASE_SHARE * gain)
                # From the front an arm looks straight early, while its hand is still rising.
                peak = height[start : end + self.strip.count(0.15)].max()
                lifted = start + _crossing(height[start:], max(high, RELEASE_SHARE * peak))
                return start, max(reached, lifted), max(end, int(np.ceil(lifted)))
        release = self.risen + _crossing(height[self.risen :], 0.9 * top)
        return self.risen, release, int(np.ceil(release))

    def _lead(self, side: int, start: int, release: float, end: int, last: float) -> float:
        """The shooting arm pushes further and finishes higher. A hidden arm is partly a guess."""
        since = int(min(last, release + self.strip.count(0.5)))
        after = slice(since, since + self.strip.count(FOLLOW_S))
        push = self.elbow[end, side] - self.elbow[start, side]
        finish = self.height[after, side].mean() + self.elbow[after, side].mean() / 180
        return float(finish + push / 180 + 0.5 * self.score[start : after.stop, side].mean())

    def _confidence(self, side: int, start: int, release: float, end: int) -> float:
        elbow, height = self.elbow[:, side], self.height[:, side]
        at, push = round(release), slice(start, end + 1)
        # While the ball hides the arms, the pose model may put them down by the sides.
        low = ~closed(height > CHEST, self.strip.count(DROPOUT_S))
        lifting = np.arange(np.flatnonzero(low[:at]).max(initial=-1) + 1, at + 1)
        bent = ramp(elbow[lifting].min(), 140, 110)
        # An arm that swings up to jump or block is straight before it is high.
        pushed = 0.4 + 0.6 * ramp(elbow[end] - elbow[max(start, lifting[0])], 5, 30)
        straightened = ramp(elbow[at : end + self.strip.count(FOLLOW_S)].max(), 110, 135)
        overhead = ramp(height[at : end + self.strip.count(FOLLOW_S)].max(), 0.2, 0.65)
        both = lifting[self.height[lifting].min(1) > CHEST]
        gathered = ramp(np.percentile(self.apart[both], 40), 0.95, 0.6) if len(both) > 1 else 0.0
        # One-handed practice shots have no gather, but rest at the set point.
        poised = ((height > RAISED) & (elbow < 115))[lifting].sum() * self.strip.step_s
        held = max(gathered, 0.8 * ramp(poised, 0.25, 0.5))
        rise = np.fmax(*(v[at : end + 2].max() - v[: at + 1].min() for v in (self.hips, self.legs)))
        driven = ramp(rise, 0.03, 0.15)
        # A waving hand goes to and fro. A shooting one goes up, forward and down.
        up = self.hand[height > OVERHEAD, side, :-1]
        swings = max((len(_swings(axis, 0.3)) for axis in up.T), default=0)
        once = ramp(swings, 4, 2)
        seen = ramp(self.score[push, side].mean(), 0.25, 0.5) * ramp(self.upright[at], 55, 35)
        arm = bent * pushed * straightened * overhead
        return arm * once * seen * (0.2 + 0.8 * held) * (0.4 + 0.6 * driven)


def _crossing(values: Floats, level: float) -> float:
    """When the values first reach the level, between samples."""
    after = int(np.argmax(values >= level))
    if after == 0:
        return 0.0
    return after - float((values[after] - level) / (values[after] - values[after - 1]))


def _swings(values: Floats, least: float) -> list[tuple[int, int]]:
    """From each turning point to the next, ignoring moves back of less than `least`."""
    series = values.tolist()
    turns, low, high, direction = [], 0, 0, 0
    for at, value in enumerate(series):
        low, high = at if value <= series[low] else low, at if value > series[high] else high
        if direction <= 0 and value - series[low] >= least:
            turns.append(low)
            direction, high = 1, at
        elif direction >= 0 and series[high] - value >= least:
            turns.append(high)
            direction, low = -1, at
    return list(pairwise([*turns, high if direction > 0 else low]))


def _rises(values: Floats, least: float, reach: int) -> Iterator[tuple[int, int]]:
    """Each rise, without the slow creep before and after it."""
    for start, end in _swings(values, least):
        if values[end] <= values[start]:
            continue
        rise, step = values[start : end + 1], min(reach, end - start)
        gains = rise[step:] - rise[:-step]
        steepest = int(gains.argmax())
        brisk = next(s for s in spans(gains >= 0.3 * gains.max()) if s.start <= steepest < s.stop)
        yield start + brisk.start, start + brisk.stop - 1 + step
