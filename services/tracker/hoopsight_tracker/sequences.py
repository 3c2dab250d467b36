"""Tracks a whole sequence of anyone's detections."""

from dataclasses import replace

import numpy as np

from hoopsight_core.types import Detections, Kind
from hoopsight_tracker.bptn.tracker import BptnTracker
from hoopsight_tracker.layers import TrackerModel
from hoopsight_tracker.mot import MotRows
from hoopsight_tracker.motion_tracker import MotionTracker
from hoopsight_tracker.offline.linking import relink
from hoopsight_tracker.offline.smoothing import smooth

# A track that is both this short and this much fainter than most was never a person.
FLICKER_S, FLICKER_SCORE_SHARE = 0.2, 0.8


def follow(tracker: BptnTracker | MotionTracker, detections: MotRows, fps: float) -> MotRows:
    """Gives a tracker each frame that has boxes, in turn."""
    rows = detections[np.argsort(detections.frame, kind="stable")]
    people = Detections(rows.xyxy, rows.score, np.full(len(rows), Kind.PLAYER))
    frames, first, counts = np.unique(rows.frame, return_index=True, return_counts=True)
    results = []
    for frame, start, count in zip(frames, first, counts, strict=True):
        tracks = tracker.update(people[start : start + count], (frame - frames[0]) / fps)
        results.append(
            MotRows(np.full(len(tracks), frame), tracks.track_id, tracks.xyxy, tracks.score)
        )
    return MotRows.concat(results)


def track_online(detections: MotRows, fps: float, model: TrackerModel | None = None) -> MotRows:
    """Each frame's result depends on that frame and earlier ones alone. Ids count from 1."""
    rows = follow(BptnTracker(model, coast=True), detections, fps)
    return replace(rows, track_id=rows.track_id + 1)


def track_offline(
    detections: MotRows, fps: float, model: TrackerModel | None = None, players: int | None = None
) -> MotRows:
    """Tracks online, and then relinks, fills and smooths with hindsight. Ids count from 1."""
    rows = follow(BptnTracker(model, refine=False), detections, fps)
    if not len(rows):
        return rows
    columns = (
        rows.frame / fps,
        rows.track_id,
        rows.xyxy,
        rows.score,
        np.full(len(rows), Kind.PLAYER),
    )
    ids = relink(*columns, players=players, model=model)
    sightings = np.bincount(ids)
    faint = np.bincount(ids, rows.score) / sightings < FLICKER_SCORE_SHARE * np.median(rows.score)
    real = ~(faint & (sightings < FLICKER_S * fps))
    return smooth(replace(rows, track_id=real.cumsum()[ids])[real[ids]], fps)
