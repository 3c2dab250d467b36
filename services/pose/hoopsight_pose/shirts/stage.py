"""The shirt stage: poses in, and each shirt's colour and number out."""

from abc import ABC, abstractmethod

import cv2
import numpy as np

from hoopsight_core.numbers import UNREAD
from hoopsight_core.runtime.model import Model, ModelUsed
from hoopsight_core.types import Floats, Image, Ints
from hoopsight_pose.shirts.torsos import (
    HEIGHT,
    HIPS,
    SHOULDERS,
    WIDTH,
    breadths,
    spines,
    torso_crop,
)

MIN_JOINT_SCORE = 0.35
MIN_TORSO_PX, MIN_LEGIBLE_PX = 6, 26
MIN_BREADTH = 0.18  # of the torso's length; from the side no number shows
MIN_CHANCE = 0.72


class ShirtReader(ABC):
    """Stateless, and safe to call from several threads. Only `chances` needs the network."""

    @abstractmethod
    def model_used(self) -> ModelUsed: ...

    @abstractmethod
    def chances(self, crops: Image) -> Floats:
        """(N, 101) for each of `NUMBERS`. What is missing to 1 is the chance that none shows."""

    def read(self, image: Image, keypoints: Floats) -> tuple[Floats, Ints]:
        """(N, 3) CIELAB colours, NaN for a hidden torso, and (N,) indices of `NUMBERS`."""
        colours, numbers = np.full((len(keypoints), 3), np.nan), np.full(len(keypoints), UNREAD)
        length = np.linalg.norm(spines(keypoints)[1], axis=1)
        in_view = keypoints[:, SHOULDERS + HIPS, 2].mean(1) >= MIN_JOINT_SCORE
        rows = np.flatnonzero(in_view & (length >= MIN_TORSO_PX))
        if not len(rows):
            return colours, numbers
        crops = np.stack([torso_crop(image, keypoints[row]) for row in rows])
        colours[rows] = _colours(crops)
        legible = ((length >= MIN_LEGIBLE_PX) & (breadths(keypoints) >= MIN_BREADTH))[rows]
        if legible.any():
            chances = self.chances(crops[legible])
            numbers[rows[legible]] = np.where(
                chances.max(1) >= MIN_CHANCE, chances.argmax(1), UNREAD
            )
        return colours, numbers


class LocalShirtReader(ShirtReader):
    def __init__(self, model: Model) -> None:
        self.model = model

    def model_used(self) -> ModelUsed:
        return ModelUsed.of(self.model)

    def chances(self, crops: Image) -> Floats:
        return self.model(crops)["chances"]


def _colours(crops: Image) -> Floats:
    """The median leaves out the number, and an arm across the chest."""
    cloth = crops[:, HEIGHT // 8 :: 2, WIDTH // 4 : -WIDTH // 4 : 2].reshape(len(crops), -1, 3)
    lab = np.median(cv2.cvtColor(cloth, cv2.COLOR_RGB2LAB), 1)
    return (lab - (0, 128, 128)) * (100 / 255, 1, 1)
