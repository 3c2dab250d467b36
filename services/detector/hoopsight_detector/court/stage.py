"""The court stage: scales a picture for the network, and fits courts to what it says."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

import numpy as np

from hoopsight_core.court import COURTS, Court
from hoopsight_core.court.alignment import Anchors, LinePoints
from hoopsight_core.court.fit import CourtFit
from hoopsight_core.court.view import zoom
from hoopsight_core.images import resample
from hoopsight_core.runtime.model import Model, ModelUsed
from hoopsight_core.types import Floats, Image
from hoopsight_detector.court.fitting import fit_courts

MIN_SCORE = 0.5


class CourtFinder(ABC):
    """Stateless, and safe to call from several threads. Only `points` needs the network."""

    @abstractmethod
    def model_used(self) -> ModelUsed: ...

    @abstractmethod
    def picture_size(self) -> tuple[int, int]:
        """Width and height."""

    @abstractmethod
    def points(self, picture: Image) -> tuple[Floats, Floats]:
        """(N, 5) points on lines and (M, 6) points on the floor, as `decode` takes them."""

    def find(self, image: Image, courts: Iterable[Court] = COURTS.values()) -> CourtFit | None:
        """How each of `courts` would lie in the picture, or None if that cannot be told."""
        width, height = self.picture_size()
        size = np.array(image.shape[1::-1])
        scale = float((size / (width, height)).max())
        region = np.array([0, 0, width, height]) * scale
        points, anchors = decode(*self.points(resample(image, region, width, height)), size / scale)
        fit = fit_courts(points, anchors, list(courts), size / scale)
        return fit and fit.moved(zoom(scale))


class LocalCourtFinder(CourtFinder):
    def __init__(self, model: Model) -> None:
        self.model = model

    def model_used(self) -> ModelUsed:
        return ModelUsed.of(self.model)

    def picture_size(self) -> tuple[int, int]:
        height, width, _ = self.model.manifest.input.shape
        return width, height

    def points(self, picture: Image) -> tuple[Floats, Floats]:
        output = self.model(picture[None])
        return output["lines"][0], output["floor"][0]


def decode(lines: Floats, floor: Floats, size: Floats) -> tuple[LinePoints, Anchors]:
    """The confident rows of the outputs: score, pixel x and y, error, then line or metres."""
    lines, floor = (
        rows[(rows[:, 0] > MIN_SCORE) & (rows[:, 1:3] < size).all(1)] for rows in (lines, floor)
    )
    return (
        LinePoints(lines[:, 1:3], lines[:, 4].astype(int), lines[:, 3]),
        Anchors(floor[:, 1:3], floor[:, 4:], floor[:, 3]),
    )
