"""Every player's frames laid end to end, so that one array operation treats them all."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from hoopsight_core.passage import Passage
from hoopsight_core.types import Floats, Ints

BLANK_S = 0.7  # between two players, and for a longer absence: no filter reaches across it
USUAL_STEP_S, LEAST_STEP_S = 1 / 30, 1 / 1000


@dataclass(frozen=True, eq=False)
class Strip:
    """N evenly timed places, of which M hold a pose: that of player `who` in frame `when`."""

    step_s: float
    when: Ints  # (M,)
    who: Ints  # (M,)
    place: Ints  # (M,)
    time_s: Floats  # (N,)

    @classmethod
    def of(cls, passage: Passage) -> Self:
        steps = np.diff(passage.time_s)
        step_s = max(float(np.median(steps)), LEAST_STEP_S) if len(steps) else USUAL_STEP_S
        tick = np.cumsum(np.r_[0, np.rint(steps / step_s).clip(1)]).astype(int)
        present = np.isfinite(passage.keypoints[:, :, 0, 0]) | np.isfinite(passage.xyxy[..., 0])
        if passage.joints_m is not None:
            present |= np.isfinite(passage.joints_m[..., 0]).any(2)
        who, when = np.nonzero(present.T)
        blank = max(2, round(BLANK_S / step_s))
        strides = np.diff(tick[when], prepend=0).clip(max=blank)
        place = np.cumsum(np.where(np.diff(who, prepend=-1), blank, strides))
        places = np.arange(place.max(initial=0) + blank)
        time_s = np.interp(places, place, passage.time_s[when]) if len(place) else places * step_s
        return cls(step_s, when, who, place, time_s)

    def __len__(self) -> int:
        return len(self.time_s)

    def count(self, seconds: float) -> int:
        """How many places last this long: at least one."""
        return max(1, round(seconds / self.step_s))

    def lay(self, values: np.ndarray) -> np.ndarray:
        """(N, ...) from a passage's (T, P, ...). Blank places are NaN or False."""
        flags = values.dtype == bool
        shape = len(self), *values.shape[2:]
        laid = np.zeros(shape, bool) if flags else np.full(shape, np.nan, np.float32)
        laid[self.place] = values[self.when, self.who]
        return laid

    def unlay(self, laid: Floats, values: Floats) -> Floats:
        """A copy of a passage's (T, P, ...) `values`, with what was laid from them put back."""
        changed = values.copy()
        changed[self.when, self.who] = laid[self.place]
        return changed

    def row(self, place: float) -> int:
        """The pose nearest to a place."""
        after = min(int(self.place.searchsorted(place)), len(self.place) - 1)
        return min(max(after - 1, 0), after, key=lambda row: abs(self.place[row] - place))

    def time_at(self, place: float) -> float:
        first = int(place)
        return float(np.interp(place - first, [0, 1], self.time_s[[first, first + 1]]))
