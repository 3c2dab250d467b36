"""Where a video is cut. It depends on the video and the segments' length alone."""

from itertools import pairwise
from math import inf
from typing import NamedTuple

import numpy as np

from hoopsight_core.video.reader import Video

# Before its start a segment's tracker sees enough of everyone to be matched with the one before.
# After its end it reads as far as the pipeline looks ahead. Both are in seconds of real time.
LEAD_IN_S, LEAD_OUT_S = 1.5, 0.5


class Segment(NamedTuple):
    """It owns the frames from `start_s` to before `end_s`."""

    start_s: float
    end_s: float

    def with_overlap(self, slow_motion: float) -> "Segment":
        return Segment(
            self.start_s - LEAD_IN_S * slow_motion, self.end_s + LEAD_OUT_S * slow_motion
        )


def cut(video: Video, segment_s: float, slow_motion: float) -> list[Segment]:
    """A video that can be read only from its start is one segment."""
    times = video.times()
    if times is None:
        return [Segment(0, inf)]
    length_s = segment_s * max(1, slow_motion)
    seams = np.unique(times // length_s) * length_s
    seams = seams[(seams > 0) & (seams < times.max() - length_s / 2)]
    return [Segment(*ends) for ends in pairwise([0, *seams.tolist(), inf])]
