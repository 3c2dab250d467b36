"""All that the offline pass is told of a video."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from hoopsight.identity.stances import Stances
from hoopsight_core.court.panning import Panning
from hoopsight_core.types import Bools, Floats, Ints, Shirts, Tracks


@dataclass(frozen=True, eq=False)
class Sightings:
    """Every box that the tracker saw, and the shirts of some of them. Times are real seconds.

    `loose_balls` (B, 4) are the surest ball of each frame on which it is in nobody's reach.
    """

    time_s: Floats
    tracks: Tracks
    stances: Stances
    shirt_time_s: Floats
    shirts: Shirts
    cuts_s: Floats
    panning: Panning
    loose_ball_s: Floats = field(default_factory=lambda: np.empty(0))
    loose_balls: Floats = field(default_factory=lambda: np.empty((0, 4)))

    @cached_property
    def shirt_rows(self) -> Ints:
        """The box of each shirt."""
        keys = row_keys(self.tracks.track_id, self.time_s)
        order = np.argsort(keys, kind="stable")
        return order[keys[order].searchsorted(row_keys(self.shirts.track_id, self.shirt_time_s))]

    def only(self, rows: Bools) -> Self:
        """These boxes, with their shirts."""
        worn = rows[self.shirt_rows]
        return replace(
            self,
            time_s=self.time_s[rows],
            tracks=self.tracks[rows],
            stances=self.stances[rows],
            shirt_time_s=self.shirt_time_s[worn],
            shirts=self.shirts[worn],
        )


def row_keys(track_id: np.ndarray, time_s: Floats) -> np.ndarray:
    """Complex numbers sort by their real part and then by the other."""
    return track_id + 1j * time_s
