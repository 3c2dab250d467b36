"""The optimisation loop that every network shares: schedule, averaging and checkpoints."""

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel

log = logging.getLogger(__name__)

CHECKPOINT = "checkpoint.pt"
CHECKPOINT_EVERY = 50
Batch = TypeVar("Batch")


@dataclass(frozen=True)
class Schedule:
    """Warm-up, a plateau, then a linear fall. A resumed run may change `steps`."""

    steps: int
    learning_rate: float
    batch_size: int = 16
    seed: int = 0

    def rate(self, step: int) -> float:
        warm_up = (step + 1) / min(100, self.steps / 10 + 1)
        fall = (self.steps - step) / (0.5 * self.steps)
        return self.learning_rate * min(1.0, warm_up, fall)


def training_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def to_batch(images: list[np.ndarray]) -> Tensor:
    """(B, 3, H, W) floats in channels-last layout, from (H, W, 3) bytes."""
    return torch.from_numpy(np.stack(images)).to(training_device()).permute(0, 3, 1, 2).float()


def fit(
    network: nn.Module,
    draw_batch: Callable[[np.random.Generator], Batch],
    batch_loss: Callable[[Batch], Tensor],
    schedule: Schedule,
    folder: Path,
) -> None:
    """Trains `network` in place, continuing from the checkpoint in `folder` if there is one.

    Each step's random generator depends on the step alone, so a resumed run sees the same batches
    as an unbroken one. The network ends with the running average of its weights.
    """
    for filters in network.to(training_device()).parameters():
        if filters.ndim == 4:  # `Module.to` would try this on 3D filters too, and fail
            filters.data = filters.data.to(memory_format=torch.channels_last)
    tuned = [p for p in network.parameters() if p.requires_grad]
    groups = [
        {"params": [p for p in tuned if p.ndim > 1], "weight_decay": 0.03},
        {"params": [p for p in tuned if p.ndim <= 1], "weight_decay": 0.0},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    average = AveragedModel(network, avg_fn=_running_average, use_buffers=True)
    parts = {"network": network, "optimiser": optimiser, "average": average}

    checkpoint = folder / CHECKPOINT
    if checkpoint.exists():
        for name, state in torch.load(checkpoint, map_location=training_device()).items():
            parts[name].load_state_dict(state)  # type: ignore[attr-defined]
        log.info("Resuming at step %d", int(average.n_averaged))

    losses, started = [], time.monotonic()
    for step, batch in _batches(draw_batch, int(average.n_averaged), schedule):
        for group in optimiser.param_groups:
            group["lr"] = schedule.rate(step)
        loss = batch_loss(batch)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(tuned, 5.0)
        optimiser.step()
        average.update_parameters(network)
        losses.append(loss.item())
        if (step + 1) % CHECKPOINT_EVERY == 0 or step + 1 == schedule.steps:
            partial = checkpoint.with_suffix(".partial")
            torch.save({name: part.state_dict() for name, part in parts.items()}, partial)  # type: ignore[attr-defined]
            partial.replace(checkpoint)
            pace = (time.monotonic() - started) / len(losses)
            log.info("Step %d: loss %.3f, %.2f s a step", step + 1, np.mean(losses), pace)
            losses, started = [], time.monotonic()
    network.load_state_dict(average.module.state_dict())
    network.cpu().eval()


def _batches(
    draw: Callable[[np.random.Generator], Batch], first: int, schedule: Schedule
) -> Iterator[tuple[int, Batch]]:
    """Draws the next batch while the network learns from this one."""
    with ThreadPoolExecutor(1) as pool:

        def start(step: int) -> Future[Batch]:
            return pool.submit(draw, np.random.default_rng([schedule.seed, step]))

        following = start(first)
        for step in range(first, schedule.steps):
            batch, following = following.result(), start(step + 1)
            yield step, batch


def _running_average(mean: Tensor, value: Tensor, count: Tensor | int) -> Tensor:
    if not mean.is_floating_point():
        return value
    return mean.lerp(value, max(0.005, 10 / (10 + int(count))))
