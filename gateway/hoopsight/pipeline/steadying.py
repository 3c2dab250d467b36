"""Takes the frame-to-frame jitter out of boxes, which also steadies the crops for poses."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

import numpy as np

from hoopsight.pipeline.work import Work
from hoopsight_core.types import Floats, Tracks

REACH_S = 0.09
REACH_FRAMES = 4
_Boxes = dict[int, Floats]  # by track id


def steady_boxes(stream: Iterable[Work]) -> Iterator[Work]:
    """Averages each box with pairs of frames before and after it, so that it never lags."""
    ahead: deque[tuple[Work, _Boxes, _Boxes]] = deque()
    behind: deque[tuple[float, _Boxes, _Boxes]] = deque(maxlen=REACH_FRAMES)
    for incoming in chain(stream, [None]):
        if incoming:
            ahead.append((incoming, _by_id(incoming.people), _by_id(incoming.rims)))
        while len(ahead) > (REACH_FRAMES if incoming else 0):
            work, people, rims = ahead.popleft()
            pairs = [
                (weight, before[1:], after[1:])
                for before, after in zip(behind, ahead, strict=False)
                if (weight := 1 - (after[0].real_s - before[0]) / (2 * REACH_S)) > 0
            ]
            work.people = _average(work.people, [(w, a[0], b[0]) for w, a, b in pairs])
            work.rims = _average(work.rims, [(w, a[1], b[1]) for w, a, b in pairs])
            behind.appendleft((work.real_s, people, rims))
            yield work


def _by_id(tracks: Tracks) -> _Boxes:
    return dict(zip(tracks.track_id.tolist(), tracks.xyxy, strict=True))


def _average(tracks: Tracks, pairs: list[tuple[float, _Boxes, _Boxes]]) -> Tracks:
    total, weights = tracks.xyxy.copy(), np.ones((len(tracks), 1))
    for row, track_id in enumerate(tracks.track_id.tolist()):
        for weight, before, after in pairs:
            if track_id in before and track_id in after:
                total[row] += weight * (before[track_id] + after[track_id])
                weights[row] += 2 * weight
    return replace(tracks, xyxy=total / weights)
