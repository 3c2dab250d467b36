"""What EITNet sees: a short run of square crops that follow one player."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from hoopsight_action.footage import Footage
from hoopsight_action.series import sample
from hoopsight_core import boxes
from hoopsight_core.images import GREY, resample
from hoopsight_core.passage import Passage
from hoopsight_core.types import Floats, Image

FRAME_S = 1 / 15
HOP = 4  # frames from one window to the next
MARGIN = 1.3  # room for the ball


def windows(
    passage: Passage, footage: Footage, time_s: Floats, frames: int, side: int
) -> Iterator[dict[int, Image]]:
    """For each time, `HOP` frames apart: (frames, side, side, 3) by the id of each track seen."""
    at_s = time_s[0] + (np.arange((len(time_s) - 1) * HOP + frames) - frames // 2) * FRAME_S
    at_s = at_s.clip(passage.time_s[0], passage.time_s[-1])
    xyxy = sample(passage.time_s, passage.xyxy, at_s)
    regions = boxes.around(boxes.centres(xyxy), boxes.sizes(xyxy).max(-1, keepdims=True) * MARGIN)
    blank = np.full((side, side, 3), GREY, np.uint8)
    recent = deque[dict[int, Image]](maxlen=frames)
    for index, (image, squares) in enumerate(zip(footage(at_s), regions, strict=True)):
        shown = np.flatnonzero(np.isfinite(squares[:, 0]))
        recent.append({passage.track_id[p]: resample(image, squares[p], side, side) for p in shown})
        if index + 1 >= frames and (index + 1 - frames) % HOP == 0:
            yield {
                track: np.stack([crops.get(track, blank) for crops in recent])
                for track in recent[frames // 2]
            }
