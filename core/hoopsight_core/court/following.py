"""Fuses sparse fits with the camera's motion into one view of the court for any time."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from hoopsight_core.court.fit import CourtFit, likeliest_kind
from hoopsight_core.court.markings import COURTS, Court
from hoopsight_core.court.view import CourtView, pixel_grid, transform, zoom
from hoopsight_core.types import Bools, Floats

NEIGHBOURS = 6  # fits on either side that have a say
MAX_DOUBT_M, AGREE_M, LEAST_DOUBT_M = 0.75, 0.8, 0.02
# How fast a fit goes stale: while the camera rests, while it moves, and by picture widths panned.
STILL_M_S, MOVING_M_S, PANNED_M = 0.01, 0.1, 0.9


@dataclass(frozen=True, eq=False)
class CourtKey:
    """What was measured on one key frame."""

    time_s: float
    motion: Floats | None  # from the key frame before, by `camera_motion`; None for a cut
    fit: CourtFit | None = None


@dataclass(frozen=True, eq=False)
class CourtTrack:
    court: Court | None  # None if it was never found
    time_s: Floats  # (N,) of the key frames
    to_court: Floats  # (N, 3, 3) homographies from pixels to metres, NaN where unknown
    cut: Bools  # (N,) whether a cut precedes the key frame

    def at(self, time_s: float) -> CourtView | None:
        """None outside the key frames' span, and between two that a cut separates."""
        after = int(np.searchsorted(self.time_s, time_s - 1e-9))
        if self.court is None or after == len(self.time_s):
            return None
        to_court = self.to_court[after]
        if self.time_s[after] > time_s + 1e-9:
            if after == 0 or self.cut[after]:
                return None
            share = np.interp(time_s, self.time_s[after - 1 : after + 1], (0, 1))
            to_court = share * to_court + (1 - share) * self.to_court[after - 1]
        known = np.isfinite(to_court).all()
        return CourtView(self.court, np.linalg.inv(to_court)) if known else None


def follow_court(
    keys: Sequence[CourtKey], width: int, height: int, court: Court | None = None
) -> CourtTrack:
    """`keys` are in order of time, and show one kind of court: `court`, or else the likeliest."""
    time_s = np.array([key.time_s for key in keys])
    cut = np.array([key.motion is None for key in keys], bool)
    to_court = np.full((len(keys), 3, 3), np.nan)
    if not (fits := [key.fit for key in keys if key.fit]):
        return CourtTrack(court, time_s, to_court, cut)
    court = court or COURTS[likeliest_kind(fits)]
    for first, stop in pairwise(sorted({0, *np.flatnonzero(cut), len(keys)})):
        if any(key.fit for key in keys[first:stop]):
            to_court[first:stop] = _Shot(keys[first:stop], court, width, height).fused()
    return CourtTrack(court, time_s, to_court, cut)


class _Shot:
    """The key frames between two cuts."""

    def __init__(self, keys: Sequence[CourtKey], court: Court, width: int, height: int) -> None:
        self._court, self._grid = court, pixel_grid(width, height, 12, 12)
        from_first, drift_m, centre = [np.eye(3)], [0.0], np.array([width, height]) / 2
        for before, key in pairwise(keys):
            assert key.motion is not None
            chained = key.motion @ from_first[-1]
            from_first.append(chained / np.cbrt(np.linalg.det(chained)))
            panned = np.linalg.norm(transform(key.motion, centre) - centre) / width
            rate = STILL_M_S if (key.motion == np.eye(3)).all() else MOVING_M_S
            drift_m.append(drift_m[-1] + rate * (key.time_s - before.time_s) + PANNED_M * panned)
        self._from_first, self._drift_m = np.array(from_first), np.array(drift_m)
        fits = {index: key.fit for index, key in enumerate(keys) if key.fit}
        self._keys = np.array(list(fits))
        self._doubt_m = np.array([max(fit.doubt_m, LEAST_DOUBT_M) for fit in fits.values()])
        views = np.array([fit.views[court.kind].homography for fit in fits.values()])
        # Every fit as a map from the pixels of the shot's first frame, so that they compare.
        self._maps = np.linalg.inv(views) @ self._from_first[self._keys]

    def fused(self) -> Floats:
        self._agree_on_ends()
        kept = np.flatnonzero([self._borne_out(fit) for fit in range(len(self._keys))])
        to_court = np.full_like(self._from_first, np.nan)
        if not len(kept):
            return to_court
        places = np.interp(np.arange(len(to_court)), self._keys[kept], np.arange(len(kept)))
        for key, place in enumerate(places):
            near = np.arange(max(int(place) - NEIGHBOURS + 1, 0), len(kept))[: 2 * NEIGHBOURS]
            doubts = self._doubts_m(kept[near], key)
            if doubts.min() < MAX_DOUBT_M:
                weights = (1 - abs(near - place) / NEIGHBOURS).clip(1e-9) / doubts**3
                maps = self._maps[kept[near]] @ np.linalg.inv(self._from_first[key])
                maps /= np.cbrt(abs(np.linalg.det(maps)))[:, None, None]
                to_court[key] = np.tensordot(weights / weights.sum(), maps, 1)
        return to_court

    def _doubts_m(self, fits: np.ndarray, key: int) -> Floats:
        return np.hypot(self._doubt_m[fits], self._drift_m[self._keys[fits]] - self._drift_m[key])

    def _gaps_m(self, fit: int, others: Floats) -> Floats:
        """How far each of the `others` maps is from this fit, on the court that it sees."""
        pixels = np.column_stack([self._grid, np.ones(len(self._grid))])
        in_first = pixels @ np.linalg.inv(self._from_first[self._keys[fit]]).T
        placed = np.concatenate([self._maps[fit, None], others]) @ in_first.T
        placed = placed[:, :2] / np.maximum(placed[:, 2:], 1e-12)
        seen = (abs(placed[0].T) < self._court.half).all(1)
        gaps = np.linalg.norm(placed[1:] - placed[0], axis=1)[:, seen]
        return gaps.sum(1) / max(seen.sum(), 1)

    def _agree_on_ends(self) -> None:
        """A camera behind a basket has no near side, so its fits may differ by half a turn."""
        turned = np.zeros(len(self._keys), bool)
        for fit in range(1, len(turned)):
            earlier = self._maps[max(fit - NEIGHBOURS, 0) : fit]
            same, other = (self._gaps_m(fit, maps).min() for maps in (earlier, zoom(-1) @ earlier))
            if other < min(same, 2 * AGREE_M):
                turned[fit], self._maps[fit] = True, zoom(-1) @ self._maps[fit]
        if np.average(turned, weights=self._doubt_m**-2) > 0.5:
            self._maps = zoom(-1) @ self._maps

    def _borne_out(self, fit: int) -> bool:
        """Whether the fits within reach that agree with it, itself included, have the majority."""
        near = np.arange(max(fit - NEIGHBOURS, 0), min(fit + NEIGHBOURS + 1, len(self._keys)))
        doubts = self._doubts_m(near, self._keys[fit])
        votes = (doubts < MAX_DOUBT_M) / self._doubt_m[near]
        agree = self._gaps_m(fit, self._maps[near]) < AGREE_M + doubts
        return bool(votes[agree].sum() > 0.6 * votes.sum())
