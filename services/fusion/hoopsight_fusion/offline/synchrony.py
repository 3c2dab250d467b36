"""When each recording began, from how its people move."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.types import Floats
from hoopsight_fusion.body import mean
from hoopsight_fusion.offline.epipolar import Pair
from hoopsight_fusion.offline.footage import Excerpt, Footage, spread

SEARCH_S, COARSE_S = 6.0, 1 / 15
PARTNERS = 3
MIN_OVERLAP = 0.2  # of the frames that the best overlap has
MIN_GAIN, MIN_SIGMAS = 0.012, 3.0  # for motion to overrule what was believed
PRECISE_HINTS = "sound", "timecode", "frame numbers"


@dataclass(frozen=True)
class Offset:
    """Add `seconds` to a recording's times. Without `by`, it is taken to start on time."""

    seconds: float = 0.0
    by: str | None = None

    @classmethod
    def believed(cls, footage: Footage) -> "Offset":
        return cls(footage.hint_s, footage.hint) if footage.hint in PRECISE_HINTS else cls()


def synchronise(
    cameras: Sequence[Camera], footages: Sequence[Footage], excerpts: Sequence[Excerpt]
) -> list[Offset]:
    """Each camera in turn is timed against the first few that are already on the clock."""
    sights = [(camera, each.rays(camera)) for camera, each in zip(cameras, excerpts, strict=True)]
    offsets = [Offset()]
    for index, footage in enumerate(footages[1:], 1):
        others = sorted(range(index), key=lambda other: not len(excerpts[other].peopled_s))
        partners = [
            (Pair.of(sights[index], sights[other]), excerpts[other], offsets[other].seconds)
            for other in others[:PARTNERS]
        ]
        offsets.append(_Search(excerpts[index], partners).best(footage))
    return offsets


@dataclass(frozen=True, eq=False)
class _Search:
    own: Excerpt
    partners: Sequence[tuple[Pair, Excerpt, float]]

    def best(self, footage: Footage) -> Offset:
        believed = Offset.believed(footage)
        step_s = min([self.own.step_s, *(other.step_s for _, other, _ in self.partners)])
        coarse_s = step_s * max(1, int(COARSE_S / step_s + 1e-6))
        around = np.arange(-(SEARCH_S // coarse_s), SEARCH_S // coarse_s + 1)
        shifts = np.union1d(around, around + round(footage.hint_s / coarse_s)) * coarse_s
        fits = self._fits(shifts, 48)
        counts = np.isfinite(fits).sum(1)
        if not counts.any():
            return believed
        # A short overlap fits well by chance more easily, so it is drawn towards the usual fit.
        merit = (np.nansum(fits, 1) + 6 * np.nanmean(fits)) / (counts + 6)
        peak_s = shifts[np.argmax(merit * (counts >= MIN_OVERLAP * counts.max()))]

        reach = int(3 * coarse_s / step_s + 0.5)
        shifts = peak_s + np.arange(-reach, reach + 1) * step_s
        # For someone who moves steadily, a camera that is a little off looks like one that is late.
        fits = self._fits(np.append(shifts, believed.seconds), 160, unbiased=True)
        merit = np.nan_to_num(mean(fits, np.ones(1), 1))
        best = int(merit[:-1].argmax())
        gains = fits[best] - fits[-1]
        gains = gains[np.isfinite(gains)]
        clear = len(gains) < 5 or gains.mean() > MIN_SIGMAS * gains.std() / len(gains) ** 0.5
        if not clear or merit[best] < merit[-1] * (1 + MIN_GAIN) + 0.002:
            return believed
        return Offset(float(shifts[best] + step_s * _summit(merit[:-1], best)), "motion")

    def _fits(self, shifts: Floats, most: int, unbiased: bool = False) -> Floats:
        """(shifts, samples)"""
        time_s = spread(self.own.peopled_s, most)
        frames = self.own.nearest(time_s)

        def fits(shift: float) -> Iterator[Floats]:
            for pair, other, offset_s in self.partners:
                both = frames, other.nearest(time_s + shift - offset_s)
                yield (pair.unbiased(*both) if unbiased and len(frames) else pair).fit(*both)

        return np.array([np.concatenate(list(fits(shift))) for shift in shifts])


def _summit(values: Floats, best: int) -> float:
    """How far from `best` a parabola through it and its neighbours peaks."""
    if not 0 < best < len(values) - 1:
        return 0.0
    before, top, after = values[best - 1 : best + 2]
    return float(np.clip((after - before) / (2 * (2 * top - before - after) + 1e-9), -0.45, 0.45))
