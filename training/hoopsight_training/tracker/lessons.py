"""Runs the real tracker over footage, and notes what the network saw and should have said.

The memories in a lesson are the tracker's own, mistakes included, so it learns to recover.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator

from hoopsight_core.types import Floats, Ints, Tracks
from hoopsight_tracker import kalman
from hoopsight_tracker.bptn.buffer import Buffer
from hoopsight_tracker.bptn.postures import POSE_LAG_S, POSTURE_SIZE, EarlierPoses
from hoopsight_tracker.bptn.queries import unit_length
from hoopsight_tracker.bptn.tracker import BptnTracker
from hoopsight_tracker.layers import Arrays, TrackerModel
from hoopsight_training.tracker.faults import Footage

# A track is whoever it has mostly shown over about this long.
IDENTITY_S = 0.3
EASY_SHARE = 0.12


def follow(tracker: BptnTracker, footage: Footage) -> Iterator[Tracks]:
    waiting, poses = deque[tuple[float, EarlierPoses]](), None
    for index, frame in enumerate(footage.frames):
        time_s = index / footage.fps
        while waiting and time_s - waiting[0][0] >= POSE_LAG_S:
            _, poses = waiting.popleft()
        tracks = tracker.update(
            frame,
            time_s,
            frame.appearance if footage.has_appearance else None,
            None if footage.camera_motion is None else footage.camera_motion[index],
            poses=poses,
        )
        if footage.keypoints:
            rows = tracker.detection_rows
            posed = footage.keypoints[index][rows], frame.xyxy[rows]
            waiting.append((time_s, EarlierPoses.of(tracks.track_id, time_s, *posed)))
        yield tracks


def gather(
    model: TrackerModel,
    draw: Callable[[], Footage],
    wanted: int,
    rng: Generator,
    taught: bool = False,
) -> list[Arrays]:
    lessons: list[Arrays] = []
    while len(lessons) < wanted:
        pupil = Pupil(model, draw(), rng, taught)
        pupil.study()
        lessons += pupil.lessons
    return lessons


class Pupil(BptnTracker):
    """A `taught` pupil follows the truth, with a few slips."""

    def __init__(
        self, model: TrackerModel, footage: Footage, rng: Generator, taught: bool = False
    ) -> None:
        super().__init__(model, refine=bool(rng.integers(2)))
        self._taught, self._footage, self._rng = taught, footage, rng
        people = footage.truth.shape[1]
        # The last place, which person -1 indexes, is for false boxes.
        self._shown: dict[int, Floats] = defaultdict(lambda: np.zeros(people + 1))
        self._frame = 0
        self.lessons: list[Arrays] = []

    def study(self) -> list[tuple[Tracks, Ints]]:
        """Fills `lessons`. Returns each frame's tracks and their rows of its detections."""
        results = []
        for tracks in follow(self, self._footage):
            weight = np.exp(self._frame / self._footage.fps / IDENTITY_S)
            people = self._footage.frames[self._frame].person[self.detection_rows]
            for track_id, person in zip(tracks.track_id.tolist(), people.tolist(), strict=True):
                self._shown[track_id][person] += weight
            results.append((tracks, self.detection_rows))
            self._frame += 1
        return results

    def _verdict(self, queries: Arrays, buffer: Buffer, usable: Ints, sighted: bool) -> Arrays:
        queries.setdefault("postures", np.zeros((len(buffer), POSTURE_SIZE), np.float32))
        owned, person = self._owned(buffer), self._footage.frames[self._frame].person[usable]
        truth = kalman.measure(self._footage.truth[self._frame, owned])
        target = (truth - buffer.mean[..., 0]) / unit_length(buffer)
        in_view = (owned >= 0) & ~np.isnan(target[:, 0])
        answers = {
            "match": (owned[:, None] == person) & (person >= 0),
            "real": person >= 0,
            "owner": owned >= 0,
            "in_view": in_view,
            "target": np.where(in_view[:, None], target, 0).clip(-20, 20),
        }
        if self._taught:
            verdict, doubt = self._hint(answers, queries), 0.3
        else:
            verdict = super()._verdict(queries, buffer, usable, sighted)
            visibility, new = verdict["candidate_scores"].T
            doubt = (visibility * (1 - np.maximum(verdict["match"].max(0, initial=0), new))).sum()
            doubt += 0.5 * (visibility * new).sum()
        # Chosen by the network's doubt and never by its error, which would skew its odds.
        if len(usable) and self._rng.random() < EASY_SHARE + 3 * doubt:
            self.lessons.append({k: v.astype(np.float16) for k, v in (queries | answers).items()})
        return verdict

    def _owned(self, buffer: Buffer) -> Ints:
        """The person of each track; -1 if it is false, or if another track has the better claim."""
        if not len(buffer):
            return np.empty(0, int)
        shown = np.array([self._shown[track_id] for track_id in buffer.track_id.tolist()])
        person = shown.argmax(1)
        claim = shown * (person[:, None] == np.arange(shown.shape[1]))
        best = claim.argmax(0)[person] == np.arange(len(buffer))
        return np.where(best & (person < shown.shape[1] - 1), person, -1)

    def _hint(self, answers: Arrays, queries: Arrays) -> Arrays:
        match, real = answers["match"], answers["real"]
        near = queries["pairs"][..., 14] > 1
        slips = near * (self._rng.random(match.shape) < 0.02)
        visibility = real | (self._rng.random(len(real)) < 0.01)
        kept = answers["owner"] | (self._rng.random(len(match)) < 0.9)
        return {
            "match": 0.5 * match + slips,
            "candidate_scores": np.column_stack([visibility, ~match.any(0)]).astype(float),
            "track_scores": np.column_stack([answers["in_view"], kept]).astype(float),
            "boxes": queries["pairs"][..., :4],
        }
