"""Gathers lessons for BPTN, and fits it to them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from hoopsight_tracker.bptn.network import Architecture, logits
from hoopsight_tracker.layers import Arrays
from hoopsight_training.loop import Schedule, fit, training_device
from hoopsight_training.tracker.loss import bptn_loss
from hoopsight_training.tracker.weights import Trainable


def fit_bptn(
    net: Trainable, shape: Architecture, lessons: Sequence[Arrays], schedule: Schedule, folder: Path
) -> None:
    # Lessons of one size go together, so that little of a batch is padding.
    ranked = sorted(lessons, key=lambda each: (len(each["tracks"]) // 3, len(each["candidates"])))
    reach, last = max(schedule.batch_size, len(ranked) // 30), len(ranked) - 1

    def draw(rng: Generator) -> dict[str, Tensor]:
        chosen = rng.integers(len(ranked)) + rng.integers(-reach, reach, schedule.batch_size)
        return collate([ranked[i] for i in (last - abs(last - abs(chosen))).clip(0)])

    def loss(batch: dict[str, Tensor]) -> Tensor:
        return bptn_loss(logits(net, shape, batch), batch)

    loss(collate(ranked[-1:]))
    folder.mkdir(parents=True, exist_ok=True)
    fit(net, draw, loss, schedule, folder)


def collate(lessons: Sequence[Arrays]) -> dict[str, Tensor]:
    batch = {}
    for name in lessons[0]:
        shape = np.max([lesson[name].shape for lesson in lessons], 0).clip(1)
        padded = np.zeros((len(lessons), *shape), np.float16)
        for row, lesson in zip(padded, lessons, strict=True):
            row[tuple(map(slice, lesson[name].shape))] = lesson[name]
        batch[name] = torch.from_numpy(padded).to(training_device()).float()
    return batch
