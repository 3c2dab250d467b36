"""Moves a view of the court until its lines pass through points seen in a picture."""

from dataclasses import dataclass

import numpy as np

from hoopsight_core.court.view import CourtView, lens_skews, transform
from hoopsight_core.types import Floats, Ints, Table, column

MISS_PX = 1e3  # stands for a distance that cannot be measured
LENS_SKEW, RESHAPED_SKEW = 0.007, 0.25  # usual, and of a picture stretched or cropped after filming
ASTRAY_M, MAX_STEP_M = 20.0, 3.0


@dataclass(frozen=True, eq=False)
class LinePoints(Table):
    """`pixels` (N, 2) that lie on a `line` (N,) of `Line`, to within `error_px` (N,)."""

    pixels: Floats = column(np.float64, 2)
    line: Ints = column(np.int64)
    error_px: Floats = column(np.float64)


@dataclass(frozen=True, eq=False)
class Anchors(Table):
    """`pixels` (N, 2) that show the points `metres` (N, 2), to within `error_m` (N,)."""

    pixels: Floats = column(np.float64, 2)
    metres: Floats = column(np.float64, 2)
    error_m: Floats = column(np.float64)


@dataclass(frozen=True, eq=False)
class Alignment:
    view: CourtView
    information: Floats  # (8, 8) inverse covariance of a `_warp` of the court

    def doubt_m(self, metres: Floats) -> Floats:
        """The standard error of positions at these (N, 2) points."""
        slopes = _warp_slopes(metres)
        return np.sqrt((slopes @ np.linalg.inv(self.information) * slopes).sum((1, 2)))


def misses_px(view: CourtView, points: LinePoints) -> Floats:
    """How far each point lies from its line in the picture."""
    _, off_m, _, px_per_m = _against_lines(view, points)
    return np.nan_to_num(abs(off_m) * px_per_m, nan=MISS_PX)


def align(
    view: CourtView,
    points: LinePoints,
    anchors: Anchors,
    tolerances: tuple[float, ...],
    size: Floats | None = None,
) -> Alignment:
    """One Gauss-Newton step per tolerance, beyond which, in its own errors, a point fades out.

    With the picture's `size`, views that a real camera could have are preferred, which settles
    the part of the floor where no line shows.
    """
    information = np.eye(8)
    for tolerance in tolerances:
        metres, off_m, normals, px_per_m = _against_lines(view, points)
        precision = (px_per_m / points.error_px) ** 2
        weights = precision / (1 + off_m**2 * precision / tolerance**2) ** 2
        slopes = np.einsum("ni,nij->nj", normals, _warp_slopes(metres))

        anchored = transform(np.linalg.inv(view.homography), anchors.pixels)
        astray = anchored - anchors.metres
        holds = 1 / (anchors.error_m**2 + (astray**2).sum(1))

        slopes = np.vstack([slopes, _warp_slopes(anchored).reshape(-1, 8)])
        off_m, weights = np.append(off_m, astray), np.append(weights, holds.repeat(2))
        if size is not None:
            skew, slope = _skew(view, size)
            slopes, off_m = np.vstack([slopes, slope]), np.append(off_m, skew)
            weights = np.append(weights, (LENS_SKEW * (1 + (skew / RESHAPED_SKEW) ** 2)) ** -2)
        known = np.isfinite(weights) & (abs(off_m) < ASTRAY_M)
        weighted = slopes[known].T * weights[known]
        information = weighted @ slopes[known]
        information += (1e-3 + 1e-12 * information.trace()) * np.eye(8)
        step = np.linalg.solve(information, -weighted @ off_m[known])
        step /= max(1.0, float(np.linalg.norm(step)) / MAX_STEP_M)
        view = CourtView(view.court, view.homography @ np.linalg.inv(_warp(step)))
    return Alignment(view, information)


def _against_lines(view: CourtView, points: LinePoints) -> tuple[Floats, Floats, Floats, Floats]:
    """Each point in metres, its distance and direction from its line, and the scale across that."""
    inverse = np.linalg.inv(view.homography)
    metres = transform(inverse, points.pixels)
    off_m, normals = view.court.distances(metres, points.line)
    across = normals @ inverse[:2, :2] - (normals * metres).sum(1, keepdims=True) * inverse[2, :2]
    scale = points.pixels @ inverse[2, :2] + inverse[2, 2]
    return metres, off_m, normals, scale / (np.hypot(*across.T) + 1e-12)


def _skew(view: CourtView, size: Floats) -> tuple[float, Floats]:
    """The view's skew that no focal length removes, and how a small `_warp` changes it."""
    skews = lens_skews(view.homography @ _NUDGED, size)
    focal = int(abs(skews[-1, 1:-1]).argmin()) + 1
    along = skews[-1, focal + 1] - skews[-1, focal - 1]
    across = (skews[:, focal] * np.exp(-1j * np.angle(along))).imag
    return float(across[-1]), (across[:-1] - across[-1]) / _NUDGE


# Makes all eight parameters of a warp move points by about a metre.
_UNITS = np.array([0.1, 0.1, 1, 0.1, 0.1, 1, 0.01, 0.01])


def _warp(step: Floats) -> Floats:
    return np.eye(3) + np.append(step * _UNITS, 0).reshape(3, 3)


_NUDGE = 1e-4
_NUDGED = np.array([_warp(-_NUDGE * step) for step in np.eye(9, 8)])  # the last is the identity


def _warp_slopes(metres: Floats) -> Floats:
    """(N, 2, 8): how a small `_warp` moves each point."""
    slopes = np.zeros((len(metres), 2, 8))
    slopes[:, 0, :2] = slopes[:, 1, 3:5] = metres
    slopes[:, 0, 2] = slopes[:, 1, 5] = 1
    slopes[:, :, 6:] = -metres[:, :, None] * metres[:, None]
    return slopes * _UNITS
