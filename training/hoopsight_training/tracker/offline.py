"""Teaches the link scorer on tracks that are true but for slips where people meet."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from hoopsight_core import boxes
from hoopsight_core.types import Ints
from hoopsight_tracker.layers import Arrays, Layers
from hoopsight_tracker.offline.ends import Chains, link_logits
from hoopsight_tracker.offline.linking import ROUNDS, arrange, choose, join
from hoopsight_tracker.offline.splitting import split
from hoopsight_tracker.offline.timeline import starts
from hoopsight_training.loop import Schedule, fit, training_device
from hoopsight_training.tracker.faults import Footage, Sighted
from hoopsight_training.tracker.weights import Trainable

# A few hopeless pairs stay in, or the next scorer would forget that they are.
HOPELESS, HOPELESS_SHARE = -5.0, 0.1


def link_lessons(footage: Footage, scorer: Layers | None, rng: Generator) -> list[Arrays]:
    """The pairs of an early round of linking and of two late ones, with the true links.

    An earlier `scorer` decides which links are made between rounds, and drops most hopeless pairs.
    """
    frames = [frame[(frame.person >= 0) | (frame.score > 0.5)] for frame in footage.frames]
    rows = Sighted.concat(frames)
    if len(rows) < 2:
        return []
    time_s = np.repeat(np.arange(len(frames)) / footage.fps, list(map(len, frames)))
    track_id = _slipping_ids(frames, footage, rng)
    timeline, order = arrange(time_s, track_id, rows.xyxy, rows.score, rows.kind, None)
    piece = split(timeline, [])
    shown = np.zeros((piece[-1] + 1, footage.truth.shape[1] + 1))
    np.add.at(shown, (piece, rows.person[order]), 1)
    who = shown.argmax(1)

    lessons = []
    chain: Ints = np.arange(len(who))
    for max_gap_s, margin in ROUNDS[::2]:
        chains = Chains(timeline, chain[piece], None)
        earlier, later = chains.pairs(max_gap_s)
        person = who[piece[chains.first.row]]
        # A chain's true successor is the next one of the same person.
        by_person = np.lexsort([timeline.time_s[chains.first.row], person])
        successor = np.full(len(person), -1)
        successor[by_person[:-1]] = np.where(starts(person[by_person])[1:], -1, by_person[1:])
        true = (successor[earlier] == later) & (person[later] < shown.shape[1] - 1)
        features = chains.describe(earlier, later)
        odds = link_logits(scorer, features) if scorer else rng.normal(12 * true - 7, 3)
        taken = choose(earlier, later, odds, margin - rng.uniform(0, 1.4) * (1 + (margin > 2)))
        taken = taken[true[taken]]
        kept = true | (odds > HOPELESS) | (rng.random(len(true)) < HOPELESS_SHARE)
        if kept.any():
            lesson = {"features": features.astype(np.float16), "earlier": earlier, "later": later}
            lessons.append({name: rows[kept] for name, rows in (lesson | {"true": true}).items()})
        chain = join(chain, earlier[taken], later[taken])
    return lessons


def _slipping_ids(frames: Sequence[Sighted], footage: Footage, rng: Generator) -> Ints:
    """Two people swap ids now and then while their boxes nearly coincide."""
    current = np.arange(footage.truth.shape[1])
    rate, ids = rng.uniform(0, 4) / footage.fps, []
    for frame, truth in zip(frames, footage.truth, strict=True):
        close = np.triu(boxes.iou(truth, truth) > 0.6, 1)
        for pair in np.argwhere(close & (rng.random(close.shape) < rate)):
            current[pair] = current[pair[::-1]]
        ids.append(np.where(frame.person < 0, -1, current[frame.person]))
    track_id = np.concatenate(ids)
    return np.where(track_id < 0, -1 - np.arange(len(track_id)), track_id)


def fit_linker(net: Trainable, lessons: Sequence[Arrays], schedule: Schedule, folder: Path) -> None:
    def draw(rng: Generator) -> list[Arrays]:
        return [lessons[i] for i in rng.integers(len(lessons), size=schedule.batch_size)]

    def loss(batch: list[Arrays]) -> Tensor:
        def stacked(columns: list[np.ndarray]) -> Tensor:
            return torch.from_numpy(np.concatenate(columns)).to(training_device())

        logits = link_logits(net, stacked([lesson["features"] for lesson in batch]).float())
        total = -2 * logits[stacked([lesson["true"] for lesson in batch])].sum()
        # Each end chooses one link or none, so the logits are odds against no link.
        for side in ("earlier", "later"):
            ends = stacked([lesson[side] * len(batch) + i for i, lesson in enumerate(batch)])
            ends = ends.unique(return_inverse=True)[1]
            none = logits.new_zeros(int(ends.max()) + 1)
            top = none.scatter_reduce(0, ends, logits.detach(), "amax")
            odds = (-top).exp().index_add(0, ends, (logits - top[ends]).exp())
            total = total + (odds.log() + top).sum()
        return total / len(batch) / 50

    loss([lessons[0]])
    folder.mkdir(parents=True, exist_ok=True)
    fit(net, draw, loss, schedule, folder)
