"""Describes tracks, candidates and their pairs to the network.

Lengths are in body heights and times in seconds, so neither resolution nor rate matters.
"""

from dataclasses import dataclass
from math import asinh, log

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.types import Bools, Floats, Kind
from hoopsight_tracker import kalman
from hoopsight_tracker.bptn.buffer import AGE, BOX, HIDDEN, SCORE, Buffer, Candidates
from hoopsight_tracker.layers import Array, Arrays

_REFEREE = int(Kind.REFEREE)  # NumPy is slow to read an enum


@dataclass(frozen=True)
class View:
    """What holds for a whole update. `extent` bounds all people so far: the picture's edges."""

    dt: float
    extent: Floats
    steadied: bool


def describe(buffer: Buffer, found: Candidates, view: View) -> Arrays:
    """`memory` (N, LONG, 13), `tracks` (N, 25), `candidates` (M, 16) and `pairs` (N, M, 21)."""
    expected, box = buffer.mean[..., 0].astype(np.float32), kalman.measure(found.xyxy)
    current = buffer.lost_s <= view.dt * 1.01
    # At this size each NumPy call costs more than its work, so like work is done in one.
    count, everyone = len(buffer), np.concatenate([expected, buffer.last_box, box])
    xyxy = kalman.corners(everyone)
    shared, area = boxes.intersections(xyxy, xyxy[2 * count :]), boxes.areas(xyxy)[:, None]
    iou = shared / (area + area[2 * count :].T - shared)
    overlap, inside = iou[:count], shared[2 * count :] / area[2 * count :]
    followed = np.flatnonzero(current & (overlap.max(1, initial=0) > 0.2))
    # What the surprises of all tracks share is the camera's doing.
    shift = np.zeros(2, np.float32)
    if len(followed) > 2:
        shift = middle(box[overlap[followed].argmax(1), :2] - expected[followed, :2])
    crowd = buffer.sightings[current, 0, : SCORE + 1]
    if not len(crowd):
        crowd = np.column_stack([box, found.score])
    typical = middle(crowd) if len(crowd) else np.ones(SCORE + 1)
    place = _place(everyone[count:], xyxy[count:], typical, view)
    rivals = np.array([iou[2 * count :], inside, inside.T])
    parts = {
        "memory": _memory(buffer, expected),
        "tracks": [*_tracks(buffer, current, shift, view), place[:count]],
        "candidates": [*_candidates(found, rivals, typical, current), place[count:]],
        "pairs": _pairs(buffer, found, expected, box, shift, iou),
    }
    return {
        name: np.ascontiguousarray(np.concatenate(p, -1) if len(p) > 1 else p[0], np.float32)
        for name, p in parts.items()
    }


def unit_length(buffer: Buffer) -> Floats:
    """(N, 1) pixels to one unit of each track's offsets."""
    return np.maximum(buffer.mean[:, 3, :1], 1).astype(np.float32)


def middle(rows: Floats) -> Floats:
    """The median of each column, at a tenth of the cost of `np.median`."""
    ranked = np.sort(rows, 0)
    return (ranked[len(rows) // 2] + ranked[(len(rows) - 1) // 2]) / 2


def _arcsinh(x: Floats) -> Floats:
    """On thousands of values, NumPy's own takes five times as long."""
    return np.copysign(np.log(abs(x) + np.sqrt(x * x + 1)), x)


def _memory(buffer: Buffer, expected: Floats) -> list[Array]:
    # Features lead, so that NumPy's inner loops are long.
    seen, unit = buffer.sightings.transpose(2, 0, 1).copy(), unit_length(buffer)
    filled, age = seen[SCORE] > 0, seen[AGE] - seen[AGE, :, :1]
    offset = (seen[BOX] - expected.T[..., None]) / unit
    pace = (offset[:2] - offset[:2, :, :1]) / (age + 0.04)
    rate = buffer.mean[:, :2, 1].T[..., None].astype(np.float32) / unit
    motion = np.concatenate([offset * 8, (offset[:2] + seen[AGE] * rate) * 12, pace])
    timing = np.array([np.log(age + 0.03) / 2 + 1, np.exp(-8 * age), filled], np.float32)
    features = np.concatenate([_arcsinh(motion), seen[SCORE : HIDDEN + 1], timing]) * filled
    return [features.transpose(1, 2, 0)]


def _tracks(buffer: Buffer, current: Bools, shift: Floats, view: View) -> list[Array]:
    unit = unit_length(buffer)
    whole = [log(view.dt + 0.01) + 3, view.steadied, np.count_nonzero(current) / 10]
    return [
        np.log(buffer.lost_s[:, None] + 0.02) / 2 + 1,
        current[:, None],
        np.log(np.minimum(buffer.watched_s[:, None], 10) + 0.05) / 2,
        np.arcsinh(buffer.mean[:, :2, 1] / unit),
        np.log(buffer.covariance[:, :2, 0, 0] / unit**2 + 1e-6) / 4 + 1,
        np.arcsinh(buffer.drift / unit * 2),
        np.arcsinh(shift / unit * 12),
        buffer.votes[:, _REFEREE, None] / buffer.votes.sum(1, keepdims=True),
        buffer.sightings[:, 0, SCORE : HIDDEN + 1],
        np.full((len(buffer), len(whole)), whole),
    ]


def _candidates(found: Candidates, rivals: Floats, typical: Floats, current: Bools) -> list[Array]:
    better = found.score > found.score[:, None]
    return [
        np.array([found.score * 4 - 2, (found.score - typical[SCORE]) * 4, found.hidden]).T,
        (rivals * better).max(2, initial=0).T,
        found.kind[:, None] == _REFEREE,
        np.full(
            (len(found), 1), asinh(np.count_nonzero(found.score > 0.5) - np.count_nonzero(current))
        ),
    ]


def _place(box: Floats, xyxy: Floats, typical: Floats, view: View) -> Floats:
    """A box's shape, and where it stands in the picture and among the others."""
    height = np.maximum(box[:, 3:], 1)
    parts = [
        np.log(np.maximum(box[:, 2:3], 1) / height * 2) * 2,
        np.log(height / max(typical[3], 1)) * 2,
        np.arcsinh((box[:, :2] - typical[:2]) / height),
        np.arcsinh((xyxy - view.extent) / height * 4) / 2,
    ]
    return np.concatenate(parts, 1)


def _pairs(
    buffer: Buffer, found: Candidates, expected: Floats, box: Floats, shift: Floats, iou: Floats
) -> list[Array]:
    count, unit = len(buffer), unit_length(buffer)
    # Features lead here too.
    offset, from_last = (
        (box.T[:, None] - before.T[..., None]) / unit for before in (expected, buffer.last_box)
    )
    steadied = offset[:2] - shift[:, None, None] / unit
    edges = (kalman.CORNERS.T @ from_last.reshape(4, -1)).reshape(offset.shape)
    apart = (from_last[:2] - buffer.drift.T[..., None] / unit) / 3
    moves = _arcsinh(np.concatenate([steadied, edges, apart, from_last[2:]]) * 12)
    moves[:-2] /= 2
    features: list[Array] = [
        np.minimum(np.maximum(offset, -20), 20),
        moves,
        iou[: 2 * count].reshape(2, count, len(box)) * 2,
        [buffer.votes.argmax(1)[:, None] != found.kind],
        _likeness(buffer, found),
    ]
    return [np.concatenate(features, dtype=np.float32).transpose(1, 2, 0)]


def _likeness(buffer: Buffer, found: Candidates) -> Floats:
    """(4, N, M) distances in appearance, as ratios, so that any kind of vector will do."""
    if not found.look.any():
        return np.zeros((4, len(buffer), len(found)), np.float32)
    known: Array = buffer.look[:, 1:].any(2) & found.look.any(1)
    distance = np.maximum(1 - buffer.look @ found.look.T, 0) + 1e-3
    quick, slow = distance[:, 0], distance[:, 1]
    strangers = float(slow[known].sum()) / max(int(np.count_nonzero(known)), 1) + 1e-9
    own = buffer.look_spread[:, None]
    likeness = np.ones((4, *known.shape), np.float32)
    likeness[:3] = quick / strangers, slow / strangers, slow / (own + 0.02 * strangers)
    likeness[:3] = np.minimum(np.maximum(np.log(likeness[:3]), -4), 4)
    return likeness * known
