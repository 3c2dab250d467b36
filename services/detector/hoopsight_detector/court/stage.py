"""The court stage: scales a picture for the network, and fits courts to what it says."""

from collections.abc import Iterable

import numpy as np

from hoopsight_core.court import COURTS, Court
from hoopsight_core.court.alignment import Anchors, LinePoints
from hoopsight_core.court.fit import CourtFit
from hoopsight_core.court.view import zoom
from hoopsight_core.images import resample
from hoopsight_core.runtime.model import Model
from hoopsight_core.types import Floats, Image
from hoopsight_detector.court.fitting import fit_courts

MIN_SCORE = 0.5


class CourtFinder:
    """Stateless, and safe to call from several threads."""

    def __init__(self, model: Model) -> None:
        self.model = model

    def find(self, image: Image, courts: Iterable[Court] = COURTS.values()) -> CourtFit | None:
        """How each of `courts` would lie in the picture, or None if that cannot be told."""
        height, width = self.model.manifest.input.shape[:2]
        size = np.array(image.shape[1::-1])
        scale = float((size / (width, height)).max())
        region = np.array([0, 0, width, height]) * scale
        output = self.model(resample(image, region, width, height)[None])
        points, anchors = decode(output["lines"][0], output["floor"][0], size / scale)
        fit = fit_courts(points, anchors, list(courts), size / scale)
        return fit and fit.moved(zoom(scale))


def decode(lines: Floats, floor: Floats, size: Floats) -> tuple[LinePoints, Anchors]:
    """The confident rows of the outputs: score, pixel x and y, error, then line or metres."""
    lines, floor = (
        rows[(rows[:, 0] > MIN_SCORE) & (rows[:, 1:3] < size).all(1)] for rows in (lines, floor)
    )
    return (
        LinePoints(lines[:, 1:3], lines[:, 4].astype(int), lines[:, 3]),
        Anchors(floor[:, 1:3], floor[:, 4:], floor[:, 3]),
    )
