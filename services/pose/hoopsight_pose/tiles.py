"""Lets a whole-picture model such as YOLO-pose read crops, a dozen to a pass."""

from collections.abc import Callable

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.images import GREY
from hoopsight_core.runtime.joints import in_our_order
from hoopsight_core.types import Floats, Image, Kind

SMALLEST_TILE = 160, 208
MIN_SCORE = 0.05


class Tiles:
    def __init__(
        self, run: Callable[[Image], dict[str, Floats]], size: tuple[int, int], margin: float
    ) -> None:
        self._run, self._sheet, self._margin = run, size, margin
        self._grid = np.maximum(np.floor_divide(size, SMALLEST_TILE), 1)
        width, height = (size // self._grid).tolist()
        self.size: tuple[int, int] = width, height

    def __call__(self, crops: Image) -> dict[str, Floats]:
        count = int(self._grid.prod())
        sheets = np.split(crops, range(count, len(crops), count))
        return {"keypoints": np.concatenate([self._read(sheet) for sheet in sheets])}

    def _read(self, crops: Image) -> Floats:
        sheet = np.full((*self._sheet[::-1], 3), GREY, np.uint8)
        corners = np.column_stack(np.divmod(np.arange(len(crops)), self._grid[0])[::-1]) * self.size
        for (left, top), crop in zip(corners, crops, strict=True):
            sheet[top : top + self.size[1], left : left + self.size[0]] = crop
        found = {name: values[0] for name, values in self._run(sheet[None]).items()}
        # A tile's own person is at its centre, and fills it one way or the other.
        centres, score = corners + np.divide(self.size, 2), found["scores"][:, : Kind.BALL].sum(1)
        offset = np.linalg.norm(
            (boxes.centres(found["boxes"]) - centres[:, None]) / self.size, axis=2
        )
        fill = (boxes.sizes(found["boxes"]) / self.size).max(1) * self._margin
        fit = (1 - 4 * offset).clip(0) * (1 - abs(fill - 1)).clip(0) * (score >= MIN_SCORE)
        merit = fit**2 * score
        keypoints = in_our_order(found["keypoints"][merit.argmax(1)])
        keypoints[..., :2] -= corners[:, None]
        keypoints[merit.max(1) == 0] = *np.divide(self.size, 2), 0
        return keypoints
