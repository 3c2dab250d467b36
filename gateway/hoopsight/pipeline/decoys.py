"""Tells what only looks like a ball by its never moving: a logo, a lamp, a ball on a rack."""

from dataclasses import dataclass

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.court.view import transform
from hoopsight_core.types import Bools, Detections, Floats, Tracks

SAME_PLACE = 0.4  # diameters
ARRIVAL = 1.5  # diameters from where something was a moment ago
# A ball that flew here may hang at its apex in slow motion, or in the net.
STILL_S, ARRIVED_STILL_S = 0.18, 1.5
MEMORY_S, DECOY_MEMORY_S = 0.35, 4.0


@dataclass
class _Spot:
    """A logo on the screen stays at `fixed`, and one in the hall moves with it, as `carried`."""

    fixed: Floats
    carried: Floats
    since_s: float
    seen_s: float
    patience_s: float
    decoy: bool = False


class Decoys:
    def __init__(self) -> None:
        self._spots: list[_Spot] = []
        self._last_s = -np.inf

    def among(
        self, balls: Detections, people: Tracks, motion: Floats | None, now_s: float
    ) -> Bools:
        """Takes one key frame's candidates, and the camera's motion since the last."""
        spots = [
            spot
            for spot in self._spots
            if now_s - spot.seen_s < (DECOY_MEMORY_S if spot.decoy else MEMORY_S)
        ]
        places = np.reshape([(spot.fixed, spot.carried) for spot in spots], (-1, 2, 2))
        if motion is not None:
            places[:, 1] = np.nan_to_num(transform(motion, places[:, 1]), nan=-1e6)
        for spot, place in zip(spots, places, strict=True):
            spot.carried = place[1]

        centres, diameters = boxes.centres(balls.xyxy), boxes.sizes(balls.xyxy).mean(1)
        gaps = np.linalg.norm(centres[:, None, None] - places, axis=3).min(2) / diameters[:, None]
        left = [
            row
            for row, spot in enumerate(spots)
            if not spot.decoy
            and spot.seen_s == self._last_s
            and gaps[:, row].min(initial=1) >= SAME_PLACE
        ]
        held = boxes.coverage(balls.xyxy, boxes.grow(people.xyxy, 1.2)).max(1, initial=0) > 0.3
        decoy, self._spots, self._last_s = np.zeros(len(balls), bool), [*spots], now_s
        for row, centre in enumerate(centres):
            if gaps[row].min(initial=1) >= SAME_PLACE:
                arrived = gaps[row, left].min(initial=np.inf) < ARRIVAL
                patience_s = ARRIVED_STILL_S if arrived else STILL_S
                self._spots.append(_Spot(centre, centre, now_s, now_s, patience_s))
                continue
            spot = spots[gaps[row].argmin()]
            spot.seen_s = now_s
            if spot.decoy:
                spot.carried = centre  # the camera's measured motion drifts
            elif held[row]:
                spot.since_s, spot.patience_s = now_s, 2 * STILL_S
            spot.decoy |= now_s - spot.since_s >= spot.patience_s
            decoy[row] = spot.decoy
        return decoy
