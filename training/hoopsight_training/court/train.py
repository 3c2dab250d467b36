"""Trains the court model."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from hoopsight_core.court import Line
from hoopsight_training.court.network import (
    FLOOR_PARTS,
    LINE_PARTS,
    PLACE_M,
    STEP_PX,
    CourtNet,
    cells,
)
from hoopsight_training.court.samples import Sample, Sampler
from hoopsight_training.loop import Schedule, fit, to_batch


def train(network: CourtNet, sampler: Sampler, schedule: Schedule, folder: Path) -> None:
    def draw_batch(rng: np.random.Generator) -> list[Sample]:
        return [sampler.draw(rng) for _ in range(schedule.batch_size)]

    def batch_loss(samples: list[Sample]) -> Tensor:
        # One picture at a time stays in the processor's cache.
        maps = [network.features(to_batch([sample.image])) for sample in samples]
        return court_loss(*network.decode(*map(torch.cat, zip(*maps, strict=True))), samples)

    fit(network.train(), draw_batch, batch_loss, schedule, folder)


def court_loss(lines: Tensor, floor: Tensor, samples: list[Sample]) -> Tensor:
    line, step, place = (
        torch.from_numpy(np.concatenate([getattr(s, name) for s in samples])).to(lines.device)
        for name in ("line", "step", "place")
    )
    logits, steps, step_error = cells(lines).flatten(0, 1).split(LINE_PARTS, 1)
    on_floor, right, places, place_error = cells(floor).flatten(0, 1).split(FLOOR_PARTS, 1)
    near, inside = line < len(Line), place[:, 0].isfinite()
    place = place[inside].float()
    folded = torch.stack([place[:, 0].abs(), place[:, 1]], 1)
    weights = logits.new_tensor([1.0] * len(Line) + [0.4])
    binary = functional.binary_cross_entropy_with_logits
    return (
        4 * functional.cross_entropy(logits, line, weights)
        + _with_error(steps[near] * STEP_PX - step[near].float(), step_error[near])
        + 0.5 * _with_error(places[inside] * PLACE_M - folded, place_error[inside])
        + binary(on_floor[:, 0], inside.float())
        + binary(right[inside, 0], (place[:, 0] > 0).float())
    )


def _with_error(miss: Tensor, log_error: Tensor) -> Tensor:
    """Laplace likelihood: the network says how far off it expects to be."""
    log_error = log_error[:, 0].clamp(-2, 3)
    return (miss.norm(dim=1) * (-log_error).exp() + log_error).mean()
