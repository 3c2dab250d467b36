"""Sees a scene through a made-up detector. Each scene gets another, so that none is learnt."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from scipy import ndimage, special

from hoopsight_core import boxes
from hoopsight_core.assignment import best_pairs
from hoopsight_core.types import Bools, Detections, Floats, Ints, column
from hoopsight_tracker.appearance import SIZE, looks, unit
from hoopsight_training.tracker.scenes import PICTURE, Scene, wander

LOOK_SIZE = 16


@dataclass(frozen=True, eq=False)
class Sighted(Detections):
    """Detections with the `person` that each shows, or -1, and an `appearance` vector."""

    person: Ints = column(np.int64)
    appearance: Floats = column(np.float32, SIZE)


@dataclass(frozen=True, eq=False)
class Footage:
    """What a tracker is given on each frame, beside the truth (T, P, 4), NaN out of view."""

    fps: float
    frames: list[Sighted]
    truth: Floats
    has_appearance: bool
    camera_motion: Floats | None
    keypoints: list[Floats] | None = None  # of each frame's boxes


def detect(scene: Scene, rng: Generator) -> Footage:
    """Some detectors err afresh on each frame. Stubborn ones err for a while, as networks do."""
    stubborn = rng.random() < (0.85 if scene.fps < 15 else 0.35)
    in_view = ~np.isnan(scene.xyxy[..., 0])
    truth = np.where(in_view[..., None], scene.xyxy, (-900, -900, -890, -880))
    height = boxes.sizes(truth)[..., 1:]
    wobble = rng.uniform(0, 0.009) * np.array([1.4, 0.6, 1.4, 1])
    truth = truth + rng.normal(size=truth.shape) * height * wobble
    muddle = rng.uniform(0.2, 1) * stubborn
    hidden, front = _occlusion(truth, 0.75 * muddle)
    spell = scene.fps * rng.uniform(0.03, 0.25) * stubborn

    xyxy = _misplace(truth, hidden, front, spell, muddle, rng)
    score = _score(hidden, scene.fps, spell, rng)
    missing = rng.uniform(0, 0.025) + rng.uniform(0.5, 1) * hidden ** (
        rng.uniform(2.5, 5) / (1 + muddle)
    )
    found = in_view & (special.ndtr(wander(rng, hidden.shape, spell)) > missing)
    mistaken = wander(rng, hidden.shape, scene.fps * 0.2) > rng.uniform(1.2, 3.5)
    kind = (scene.kind ^ mistaken) * (stubborn or rng.random() < 0.3)
    person = np.broadcast_to(np.arange(hidden.shape[1]), hidden.shape)
    look = _looks(scene, hidden, front, rng)

    layers = [(found, xyxy, score, kind, person, look)]
    extras = [_ghosts(truth, in_view, rng)]
    if stubborn:
        extras += [_doubles(truth, hidden, front, in_view, score, spell, rng) for _ in range(2)]
        extras.append(_clutter(scene, rng))
    for there, false_xyxy, false_score in extras:
        like = np.arange(there.shape[1]) % look.shape[1]
        false_look = unit(look[:, like] + rng.normal(0, 0.15, (there.shape[1], LOOK_SIZE)))
        layers.append(
            (there, false_xyxy, false_score, kind[:, like], np.full(there.shape, -1), false_look)
        )
    there, *columns = (np.concatenate(part, 1) for part in zip(*layers, strict=True))
    columns[-1] = looks(columns[-1].reshape(-1, LOOK_SIZE), there.size).reshape(*there.shape, -1)
    frames = [Sighted(*(c[t, keep] for c in columns)) for t, keep in enumerate(there)]
    if stubborn:
        overlap = rng.uniform(0.55, 0.8)
        frames = [_adopt(_suppress(f, overlap), t) for f, t in zip(frames, truth, strict=True)]

    camera_motion = scene.camera_motion.copy()
    camera_motion[..., 2] += rng.normal(0, rng.uniform(0, 1.5), (len(frames), 2))
    truth[~in_view] = np.nan
    has_appearance, steadied = rng.random(2) < (0.55 if stubborn else 0.15)
    return Footage(scene.fps, frames, truth, has_appearance, camera_motion if steadied else None)


def _occlusion(xyxy: Floats, behind: float) -> tuple[Floats, Ints]:
    """(T, P) the most of each box that one other covers, and who that is.

    A person who stands further back counts by the share `behind`.
    """
    covered = np.array([boxes.coverage(frame, frame) for frame in xyxy]) * (
        1 - np.eye(xyxy.shape[1])
    )
    covered *= np.where(xyxy[:, None, :, 3] > xyxy[:, :, None, 3], 1, behind)
    return covered.max(2), covered.argmax(2)


def _of(values: Floats, person: Ints) -> Floats:
    return np.take_along_axis(values, person[..., None], 1)


def _misplace(
    truth: Floats, hidden: Floats, front: Ints, spell: float, muddle: float, rng: Generator
) -> Floats:
    spread = rng.uniform(0.004, 0.028) + rng.uniform(0.02, 0.06 + 0.04 * muddle) * hidden[..., None]
    size = np.tile(boxes.sizes(truth), 2)
    if not spell:
        noise = rng.normal(size=truth.shape) * spread * size
        if rng.random() < 0.6:
            return boxes.from_xywh(boxes.to_xywh(truth) + noise)
        return truth + noise
    noise = 0.8 * wander(rng, truth.shape, spell) + 0.6 * rng.standard_t(4, truth.shape)
    xyxy = truth + noise * spread * size * (1.8, 1, 1.8, 1)
    # Each edge may slide to that of whoever the box overlaps.
    lean = special.ndtr(2 * wander(rng, truth.shape, spell / 2) + 2.5 * hidden[..., None] - 3)
    xyxy += lean * muddle * (hidden[..., None] > 0.1) * (_of(truth, front) - truth)
    legless = wander(rng, hidden.shape, spell) + hidden > rng.uniform(2, 3.5)
    xyxy[..., 3] -= legless * size[..., 1] * rng.uniform(0.1, 0.4, hidden.shape[1])
    if rng.random() < 0.25:  # boxes that another tracker has already filtered
        steady = ndimage.gaussian_filter1d(xyxy - truth, 1.5, axis=0)
        xyxy = truth + steady
    return boxes.clip(xyxy, *PICTURE)


def _score(hidden: Floats, fps: float, spell: float, rng: Generator) -> Floats:
    if rng.random() < 0.06:
        return np.ones_like(hidden)
    level = rng.uniform(0.55, 0.95) if spell else rng.uniform(0.8, 0.98)
    score = level * (1 - rng.uniform(0.3, 0.75) * hidden ** rng.uniform(1.3, 2.5))
    if spell:
        faint = wander(rng, hidden.shape, fps * 0.5) + rng.normal(0, 0.7, hidden.shape[1])
        score *= 1 - rng.uniform(0.05, 0.3) * (faint - 0.3).clip(0, 2.5)
    return (score + rng.normal(0, rng.uniform(0.02, 0.07), hidden.shape)).clip(0.1, 1)


def _ghosts(truth: Floats, in_view: Bools, rng: Generator) -> tuple[Bools, Floats, Floats]:
    """Boxes of a person's size where nobody is, for one frame."""
    there = in_view & (rng.random(in_view.shape) < rng.uniform(0, 0.025))
    away = rng.normal(0, 0.6, (*there.shape, 2)) * boxes.sizes(truth)[..., 1:]
    return there, truth + np.tile(away, 2), rng.uniform(0.1, rng.uniform(0.4, 0.65), there.shape)


def _doubles(
    truth: Floats,
    hidden: Floats,
    front: Ints,
    in_view: Bools,
    score: Floats,
    spell: float,
    rng: Generator,
) -> tuple[Bools, Floats, Floats]:
    """A second box on a part of a body, or around two people."""
    there = in_view & (wander(rng, hidden.shape, spell) + 2 * hidden > rng.uniform(1.4, 2.8))
    slack = np.tile(boxes.sizes(truth), 2) * (0.3, 0.15, 0.3, 0.22)
    part = truth + wander(rng, truth.shape, 2 * spell) * slack
    other = _of(truth, front)
    both = np.concatenate(
        [np.minimum(truth, other)[..., :2], np.maximum(truth, other)[..., 2:]], -1
    )
    merged = (hidden > 0.1) & (wander(rng, hidden.shape, 2 * spell) > 0.3)
    share = rng.beta(2, 4, hidden.shape) * rng.uniform(0.7, 1.2)
    return there, np.where(merged[..., None], (both + part) / 2, part), score * share.clip(0, 0.95)


def _clutter(scene: Scene, rng: Generator) -> tuple[Bools, Floats, Floats]:
    """Faint boxes in the stands, which stay where they are and come and go."""
    count, frames = int(rng.integers(1, 16)), len(scene.xyxy)
    height = np.nanmedian(np.append(boxes.sizes(scene.xyxy)[..., 1], 100))
    centre = rng.random((count, 2)) ** (1, 2) * PICTURE
    size = height * rng.uniform(0.35, 1, (count, 1)) * rng.uniform((0.35, 1), (0.8, 1), (count, 2))
    centres = []
    for motion in scene.camera_motion:
        centre = (centre @ motion[:, :2].T + motion[:, 2]) % PICTURE
        centres.append(centre)
    xyxy = boxes.around(np.array(centres), size)
    xyxy += rng.normal(0, 0.05, xyxy.shape) * np.tile(size, 2)
    level = rng.normal(-1.95, 0.35, count) + 0.3 * wander(rng, (frames, count), scene.fps * 0.4)
    score = np.exp(level + rng.normal(0, 0.15, level.shape)).clip(0, 0.55)
    return score > 0.15, xyxy, score


def _looks(scene: Scene, hidden: Floats, front: Ints, rng: Generator) -> Floats:
    """Team mates look alike, a look changes as a person turns, and a covered box shows two."""
    shape = (*hidden.shape, LOOK_SIZE)
    kit = rng.normal(size=(scene.team.max() + 1, LOOK_SIZE))[scene.team] * rng.uniform(0.2, 1.2)
    own = rng.normal(size=shape[1:]) * rng.uniform(0.05, 0.6)
    look = kit + own + wander(rng, shape, scene.fps * rng.uniform(0.1, 1)) * rng.uniform(0.15, 0.6)
    look += (_of(look, front) - look) * (hidden * rng.uniform(0.5, 1))[..., None]
    shared = rng.normal(size=LOOK_SIZE) * rng.uniform(0, 2)
    return unit(look + shared + rng.normal(size=shape) * rng.uniform(0.1, 0.5))


def _adopt(frame: Sighted, truth: Floats) -> Sighted:
    """A stray box on a person who has none of their own is theirs."""
    fit = (boxes.iou(frame.xyxy, truth) - 0.45) * (frame.person < 0)[:, None]
    fit[:, frame.person[frame.person >= 0]] = 0
    rows, people = best_pairs(fit)
    frame.person[rows] = people
    return frame


def _suppress(frame: Sighted, overlap: float) -> Sighted:
    beaten = (boxes.iou(frame.xyxy, frame.xyxy) > overlap) & (frame.score > frame.score[:, None])
    return frame[beaten.sum(1) == 0]
