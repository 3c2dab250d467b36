"""How well two cameras' people fit together, whatever the calibration's unit of length."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.types import Floats, Ints
from hoopsight_fusion.body import apparent_range, mean, unit

MAX_BIAS_M = 0.2
FITS_WITHIN_M = 0.16  # at a person of ordinary size
Sight = tuple[Camera, tuple[Floats, Floats]]  # a camera, with its excerpt's rays and scores


@dataclass(frozen=True, eq=False)
class Pair:
    """Two views of one point lie in one plane through both cameras. Each part is (2,) by camera."""

    planes: list[Floats]  # (F, N, J) each ray's plane, as an angle about the baseline
    levers: list[Floats]  # (F, N) metres at the person for a radian of it
    scores: list[Floats]  # (F, N, J)

    @classmethod
    def of(cls, *sights: Sight) -> Self:
        baseline = unit(sights[1][0].position - sights[0][0].position + 1e-9)
        ahead = sights[0][0].rotation[2] + sights[1][0].rotation[2] + sights[0][0].rotation[1] / 2
        across = unit(np.cross(baseline, ahead))
        axes = np.array([np.cross(across, baseline), across], np.float32)
        planes, levers = [], []
        for _, (directions, scores) in sights:
            x, y = np.moveaxis(directions @ axes.T, -1, 0)
            off_axis = (np.hypot(x, y) * scores).sum(2) / (scores.sum(2) + 1e-6)
            planes.append(np.arctan2(y, x))
            levers.append(np.nan_to_num(off_axis * apparent_range(directions, scores, ()), nan=99))
        return cls(planes, [x.astype("f") for x in levers], [scores for _, (_, scores) in sights])

    def matches(self, first: Ints, second: Ints) -> Floats:
        """(frames, N, N) from 0 to 1, for everyone in the first's frames with the second's."""
        (a, b), (sure_a, sure_b), (lever_a, lever_b) = (
            (part[0][first][..., :, None, :], part[1][second][..., None, :, :])
            for part in (self.planes, self.scores, [x[..., None] for x in self.levers])
        )
        near = 1 - abs(a - b) * ((lever_a + lever_b) / (2 * FITS_WITHIN_M))
        weights = sure_a * sure_b
        fits = np.einsum("...j,...j->...", near.clip(-0.5), weights) / (weights.sum(-1) + 0.3)
        return fits.clip(0) ** 2

    def unbiased(self, first: Ints, second: Ints) -> Self:
        """Without these frames' steady miss, which a calibration that is a little off gives."""
        matches = self.matches(first, second)
        people = np.unravel_index(matches.reshape(len(first), -1).argmax(1), matches.shape[1:])
        a, b = (first, people[0]), (second, people[1])
        misses = mean(
            self.planes[0][a] - self.planes[1][b], self.scores[0][a] * self.scores[1][b], 1
        )
        misses = misses[abs(misses) * self.levers[0][a] < MAX_BIAS_M]
        bias = np.median(misses).astype("f") if len(misses) else 0
        return replace(self, planes=[self.planes[0] - bias, self.planes[1]])

    def fit(self, first: Ints, second: Ints) -> Floats:
        """From 0 to 1 for each pair of frames, and NaN where either shows nobody."""
        fits = self.matches(first, second)
        people = np.minimum(
            self.scores[0][first].any(2).sum(1), self.scores[1][second].any(2).sum(1)
        )
        matched = np.minimum(fits.max(-1).sum(-1), fits.max(-2).sum(-1))
        return matched / np.where(people > 0, people, np.nan)
