"""Takes the frame-to-frame jitter out of boxes, which also steadies the crops for poses."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from hoopsight.pipeline.work import Work
from hoopsight_core.types import Floats, Tracks

REACH_S = 0.09
REACH_FRAMES = 4
_Boxes = dict[int, Floats]  # by track id


@dataclass(frozen=True)
class _Raw:
    """A frame's boxes as they were before steadying."""

    work: Work
    people: _Boxes
    rims: _Boxes


def steady_boxes(stream: Iterable[Work]) -> Iterator[Work]:
    """Averages each box with pairs of frames before and after it, so that it never lags."""
    ahead: deque[_Raw] = deque()
    behind: deque[tuple[float, _Boxes, _Boxes]] = deque(maxlen=REACH_FRAMES)

    def release() -> Work:
        now = ahead.popleft()
        people, rims = [], []
        for (before_s, people_before, rims_before), after in zip(behind, ahead, strict=False):
            weight = 1 - (after.work.real_s - before_s) / (2 * REACH_S)
            if weight > 0:
                people.append((weight, people_before, after.people))
                rims.append((weight, rims_before, after.rims))
        work = now.work
        work.people, work.rims = _average(work.people, people), _average(work.rims, rims)
        behind.appendleft((work.real_s, now.people, now.rims))  # without the frame's pixels
        return work

    for work in stream:
        ahead.append(_Raw(work, _by_id(work.people), _by_id(work.rims)))
        while len(ahead) > REACH_FRAMES or work.real_s - ahead[0].work.real_s >= 2 * REACH_S:
            yield release()
    while ahead:
        yield release()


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
