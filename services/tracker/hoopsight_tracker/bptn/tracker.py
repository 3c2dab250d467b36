"""Turns the network's verdict on one frame into tracks."""

import io
from dataclasses import replace
from functools import partial
from math import isnan

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.assignment import best_pairs
from hoopsight_core.runtime.model import ModelUsed
from hoopsight_core.types import Detections, Floats, Ints, Tracks
from hoopsight_tracker import kalman
from hoopsight_tracker.appearance import looks
from hoopsight_tracker.bptn.buffer import Buffer, Candidates
from hoopsight_tracker.bptn.network import Architecture, judge
from hoopsight_tracker.bptn.postures import EarlierPoses, postures
from hoopsight_tracker.bptn.queries import View, describe, middle, unit_length
from hoopsight_tracker.layers import Arrays, TrackerModel, load_model
from hoopsight_tracker.matching import MAX_BOXES, jolt

MIN_SCORE, STRONG_SCORE = 0.15, 0.35
MAX_LOST = 16
FORGET_AFTER_S, COAST_S = 12.0, 0.6
# A track takes a box unless no track at all is this many times likelier.
MATCH_ODDS = 4.0
MIN_VISIBILITY, BIRTH_CONFIDENCE, COAST_CONFIDENCE = 0.5, 0.4, 0.6
MIN_DISTINCTIVENESS = 0.03
_OUTWARDS = np.array([-1, -1, 1, 1], np.float32)
_NOWHERE = -np.inf * _OUTWARDS


class BptnTracker:
    """Follows people. `model` is the shipped one unless another is given.

    `refine` returns the decoder's boxes in place of the detector's. `coast` adds the expected box
    of a person who is briefly hidden, marked as `interpolated`.
    """

    def __init__(
        self,
        model: TrackerModel | None = None,
        refine: bool = True,
        coast: bool = False,
    ) -> None:
        model = model or load_model()
        shape = Architecture(**model.architecture)
        self._on_boxes = self._on_pixels = partial(judge, model.layers, shape)
        if model.sighted:
            self._on_pixels = partial(judge, model.sighted, replace(shape, poses=True))
        self._refine, self._coast, self._used = refine, coast, model.used
        self._buffer, self._extent = Buffer.empty(), _NOWHERE
        self._time_s, self._next_id = np.nan, 0
        self.detection_rows: Ints = np.empty(0, int)
        """For each row that `update` last returned, its row of the detections; -1 if coasting."""

    def model_used(self) -> ModelUsed:
        return self._used

    def update(
        self,
        detections: Detections,
        time_s: float,
        appearance: Floats | None = None,
        camera_motion: Floats | None = None,
        cut: bool = False,
        poses: EarlierPoses | None = None,
    ) -> Tracks:
        """The detections that belong to a track, with its id and its kind.

        `appearance` (N, D) holds vectors that are compared by angle, NaN where unknown.
        `camera_motion` (2, 3) takes pixels of the previous update to this one's. After a `cut`
        no earlier track goes on. `poses` are those of earlier results, and count beside appearance.
        """
        dt = 0.0 if isnan(self._time_s) else float(time_s - self._time_s)
        if dt < 0:
            raise ValueError(f"Time ran backwards, from {self._time_s} s to {time_s} s")
        usable = _usable(detections)
        found = Candidates.among(detections, usable, looks(appearance, len(detections)))
        if cut or dt > FORGET_AFTER_S:
            self._buffer = Buffer.empty()
        if camera_motion is not None and not np.isfinite(camera_motion).all():
            camera_motion = None
        buffer = _follow_camera(self._buffer.after(dt), found, camera_motion, dt)
        self._extent = _stretch(self._extent, found)
        view = View(dt, self._extent, steadied=camera_motion is not None)
        queries = describe(buffer, found, view)
        if poses is not None:
            queries["postures"] = postures(poses, buffer.track_id, time_s)
        verdict = self._verdict(queries, buffer, usable, sighted=appearance is not None)

        rows, matches, fresh = _associate(verdict)
        missed = np.flatnonzero(np.bincount(rows, minlength=len(buffer)) == 0)
        seen = (buffer[rows] if len(missed) else buffer).observe(found[matches], dt)
        if len(fresh):
            seen = Buffer.concat([seen, Buffer.start(found[fresh], self._next_id)])
        shown = np.concatenate([matches, fresh])
        xyxy = found.xyxy[shown]
        if self._refine:
            xyxy[: len(rows)] = _boxes(buffer, rows, verdict["boxes"][rows, matches])
        kinds, observed = seen.votes.argmax(1), np.zeros(len(seen), bool)
        tracks = Tracks(xyxy, found.score[shown], kinds, observed, seen.track_id)
        if self._coast and len(missed):
            tracks = Tracks.concat([tracks, _coasting(buffer, missed, verdict)])

        if len(missed):
            lost = buffer[_worth_keeping(buffer, missed, verdict)]
            moved = _crowd_motion(buffer, rows, found.xyxy[matches], dt)
            seen = Buffer.concat([seen, lost.changed(drift=lost.drift + moved)])
        self._buffer, self._time_s, self._next_id = seen, time_s, self._next_id + len(fresh)
        self.detection_rows = np.full(len(tracks), -1)
        self.detection_rows[: len(shown)] = usable[shown]
        return tracks

    def snapshot(self) -> bytes:
        stream = io.BytesIO()
        state: Arrays = vars(self._buffer) | {"extent": self._extent}
        np.savez(stream, time_s=self._time_s, next_id=self._next_id, **state)
        return stream.getvalue()

    def restore(self, snapshot: bytes) -> None:
        state = dict(np.load(io.BytesIO(snapshot)))
        self._time_s, self._next_id = float(state.pop("time_s")), int(state.pop("next_id"))
        self._extent = state.pop("extent")
        self._buffer = Buffer(**state)

    def _verdict(self, queries: Arrays, buffer: Buffer, usable: Ints, sighted: bool) -> Arrays:
        """The network's outputs. Training overrides this to watch and to teach."""
        return (self._on_pixels if sighted else self._on_boxes)(queries)


def _usable(detections: Detections) -> Ints:
    """Rows worth a look, in an order that does not depend on the detector's."""
    xyxy, score = detections.xyxy, detections.score
    order = np.lexsort([*xyxy.T, -score])
    whole = np.isfinite(xyxy).all(1) & (xyxy[:, 2] > xyxy[:, 0]) & (xyxy[:, 3] > xyxy[:, 1])
    return order[(whole & (score >= MIN_SCORE))[order]][:MAX_BOXES]


def _follow_camera(buffer: Buffer, found: Candidates, motion: Floats | None, dt: float) -> Buffer:
    if motion is None:
        recent = kalman.to_xyxy(buffer.mean[buffer.lost_s <= dt * 1.01])
        shift = jolt(recent, found.xyxy[found.score >= STRONG_SCORE])
        if not shift.any():
            return buffer
        motion = np.column_stack([np.eye(2), shift])
    return buffer.warped(np.asarray(motion, float))


def _stretch(extent: Floats, found: Candidates) -> Floats:
    sure = found.xyxy[found.score >= 0.8 * found.score[:1]]  # the best comes first
    corners = np.concatenate([sure, extent[None]])
    return np.maximum.reduce(corners * _OUTWARDS) * _OUTWARDS


def _associate(verdict: Arrays) -> tuple[Ints, Ints, Ints]:
    """Tracks that go on, their candidates, and the candidates that start a track."""
    visibility, distinctiveness = verdict["candidate_scores"].T
    confidence = visibility * distinctiveness
    odds = visibility * verdict["match"] / (1 - visibility + confidence + 1e-4)
    rows, matches = _pairs(MATCH_ODDS * odds)
    new = (visibility >= MIN_VISIBILITY) & (confidence >= BIRTH_CONFIDENCE)
    new[matches] = False
    return rows, matches, np.flatnonzero(new)


def _pairs(odds: Floats) -> tuple[Ints, Ints]:
    """One to one. Mostly no two tracks want the same box, and there is nothing to solve."""
    rows = np.flatnonzero((odds > 1).any(1))
    wanted = odds[rows].argmax(1) if len(rows) else rows
    if len(set(wanted.tolist())) == len(rows):
        return rows, wanted
    return best_pairs(np.log(odds.astype(float) + 1e-9))


def _boxes(buffer: Buffer, rows: Ints, offsets: Floats) -> Floats:
    return kalman.corners(buffer.mean[rows, :, 0] + offsets * unit_length(buffer)[rows])


def _coasting(buffer: Buffer, missed: Ints, verdict: Arrays) -> Tracks:
    confidence = verdict["track_scores"].prod(1)
    rows = missed[(confidence[missed] >= COAST_CONFIDENCE) & (buffer.lost_s[missed] <= COAST_S)]
    xyxy, kinds = _boxes(buffer, rows, verdict["expected"][rows]), buffer.votes[rows].argmax(1)
    return Tracks(xyxy, confidence[rows], kinds, np.ones(len(rows), bool), buffer.track_id[rows])


def _worth_keeping(buffer: Buffer, missed: Ints, verdict: Arrays) -> Ints:
    distinctiveness = verdict["track_scores"][missed, 1]
    alive = (distinctiveness >= MIN_DISTINCTIVENESS) & (buffer.lost_s[missed] <= FORGET_AFTER_S)
    best = np.argsort(-distinctiveness / (1 + buffer.lost_s[missed]), kind="stable")
    return missed[best[alive[best]][:MAX_LOST]]


def _crowd_motion(buffer: Buffer, rows: Ints, xyxy: Floats, dt: float) -> Floats:
    steps = (boxes.centres(xyxy) - buffer.last_box[rows, :2])[buffer.lost_s[rows] <= dt * 1.01]
    return middle(steps) if len(steps) else np.zeros(2)
