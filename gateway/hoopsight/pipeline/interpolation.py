"""Fills the frames between two observations of a track. Nothing is ever extrapolated."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from hoopsight.pipeline.work import FrameResult, Work
from hoopsight_core import boxes
from hoopsight_core.types import Floats, Poses, Tracks

# A track that is lost for longer has a hole, as a straight line no longer tells where it was.
MAX_GAP_S = 0.42
MAX_GAP_FRAMES = 32


@dataclass(frozen=True)
class _Sighting:
    index: int
    real_s: float
    kind: int
    values: Floats  # x1, y1, x2, y2, score


class _BoxFiller:
    """Rows of one tracker, by frame, for as long as a later sighting may add to them."""

    def __init__(self) -> None:
        self._latest: dict[int, _Sighting] = {}
        self._rows: dict[int, dict[int, tuple[Floats, int, bool]]] = {}

    def add(self, tracks: Tracks, held: deque[Work]) -> None:
        work = held[-1]
        self._rows[work.frame.index] = {}
        self._latest = {i: s for i, s in self._latest.items() if _bridges(s.index, s.real_s, work)}
        observed = np.column_stack([tracks.xyxy, tracks.score])
        for track_id, kind, values in zip(
            tracks.track_id.tolist(), tracks.kind, observed, strict=True
        ):
            if last := self._latest.get(track_id):
                for between in islice(reversed(held), 1, work.frame.index - last.index):
                    share = (between.real_s - last.real_s) / (work.real_s - last.real_s)
                    blend = last.values + (values - last.values) * share
                    self._rows[between.frame.index][track_id] = blend, kind, True
            self._rows[work.frame.index][track_id] = values, kind, False
            self._latest[track_id] = _Sighting(work.frame.index, work.real_s, kind, values)

    def waits_for(self, index: int) -> bool:
        return any(sighting.index < index for sighting in self._latest.values())

    def take(self, index: int) -> Tracks:
        rows = self._rows.pop(index)
        if not rows:
            return Tracks.empty()
        ids = sorted(rows)
        values, kind, interpolated = map(np.array, zip(*map(rows.get, ids), strict=True))
        return Tracks(values[:, :4], values[:, 4], kind, interpolated, np.array(ids))


def _bridges(index: int, real_s: float, work: Work) -> bool:
    near = work.real_s - real_s <= MAX_GAP_S and work.frame.index - index <= MAX_GAP_FRAMES
    return near and not work.cut


def fill_boxes(stream: Iterable[Work]) -> Iterator[Work]:
    """Adds people and rims to frames that the detector skipped, or on which it missed them."""
    people, rims = _BoxFiller(), _BoxFiller()
    held: deque[Work] = deque()

    def release() -> Work:
        work = held.popleft()
        work.people, work.rims = people.take(work.frame.index), rims.take(work.frame.index)
        return work

    for work in stream:
        held.append(work)
        people.add(work.people, held)
        rims.add(work.rims, held)
        while held and not any(f.waits_for(held[0].frame.index) for f in (people, rims)):
            yield release()
    while held:
        yield release()


def in_box(keypoints: Floats, xyxy: Floats) -> Floats:
    """Keypoints relative to their boxes, so that interpolated ones move with the player."""
    xy = (keypoints[..., :2] - boxes.centres(xyxy)[:, None]) / boxes.sizes(xyxy)[:, None, 1:]
    return np.concatenate([xy, keypoints[..., 2:]], 2)


def in_frame(keypoints: Floats, xyxy: Floats) -> Floats:
    xy = keypoints[..., :2] * boxes.sizes(xyxy)[:, None, 1:] + boxes.centres(xyxy)[:, None]
    return np.concatenate([xy, keypoints[..., 2:]], 2)


def fill_poses(stream: Iterable[Work]) -> Iterator[FrameResult]:
    """Gives every tracked person a pose. The schedule measures both ends of every gap."""
    latest: dict[int, tuple[Work, Floats]] = {}
    held: deque[Work] = deque()
    for work in stream:
        for track_id, pose in work.poses.items():
            if track_id in latest:
                last, start = latest[track_id]
                for between in islice(reversed(held), work.frame.index - last.frame.index - 1):
                    share = (between.real_s - last.real_s) / (work.real_s - last.real_s)
                    between.poses[track_id] = _blend(start, pose, share)
        latest = {
            i: (work, work.poses[i]) if i in work.poses else latest[i]
            for i in work.people.track_id.tolist()
        }
        held.append(work)
        while held and len(held[0].poses) == len(held[0].people):
            yield _finish(held.popleft())


def _blend(start: Floats, end: Floats, share: float) -> Floats:
    """A joint that was seen at one end and guessed at the other stays nearer to what was seen."""
    pull, hold = share * (end[:, 2:] + 0.05), (1 - share) * (start[:, 2:] + 0.05)
    xy = (start[:, :2] * hold + end[:, :2] * pull) / (hold + pull)
    return np.column_stack([xy, start[:, 2] + (end[:, 2] - start[:, 2]) * share])


def _finish(work: Work) -> FrameResult:
    people = work.people
    if not len(people):
        return work.result(Poses.empty())
    relative = np.array([work.poses[track_id] for track_id in people.track_id.tolist()])
    return work.result(Poses(in_frame(relative, people.xyxy), ~work.pose_due, people.track_id))
