"""Trains BPAN: each shot is matched to one query, and the others learn that there is none."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import cross_entropy

from hoopsight_action.footage import required
from hoopsight_action.plays import CLASSES
from hoopsight_action.plays.merging import NOBODY
from hoopsight_action.plays.windows import FPS, STRIDE, TRACKS, light_windows, pixel_windows
from hoopsight_core.assignment import best_pairs
from hoopsight_core.types import Floats
from hoopsight_training.loop import Schedule, fit, training_device
from hoopsight_training.plays.games import Game, varied
from hoopsight_training.plays.network import Architecture, Bpan

REACH_S = 1.05  # a window answers for the shots whose middle is this near to its own
SETTLING_S = 0.15  # the outcome shows after the rim
MAX_SHOTS, VARIANTS = 3, 4
NONE, UNTOLD = len(CLASSES), -100
NONE_WEIGHT, FOCUS = 0.5, 1.0
CACHE_BYTES = 2 << 30
# Windows, and (N, MAX_SHOTS, 4) of class, release, rim and the shooter's slot.
Lessons = tuple[np.ndarray, Floats]


def lessons_of(game: Game, shape: Architecture, rng: Generator) -> Lessons:
    if shape.backbone != "light":
        return _lessons(game, rng, shape.side)
    parts = [_lessons(varied(game, rng), rng) for _ in range(VARIANTS)]
    inputs, shots = map(np.concatenate, zip(*parts, strict=True))
    return inputs.astype(np.float16), shots


def train(
    network: Bpan, game: Callable[[int], Game], count: int, schedule: Schedule, folder: Path
) -> None:
    """`game` gives each of `count` games when it is first needed."""
    shape = network.shape
    game_bytes = 2**18 if shape.backbone == "light" else 400 * shape.side**2

    @lru_cache(CACHE_BYTES // game_bytes)
    def lessons(index: int) -> Lessons:
        return lessons_of(game(index), shape, np.random.default_rng([schedule.seed, index]))

    def draw_batch(rng: Generator) -> Lessons:
        drawn = []
        for inputs, shots in map(lessons, rng.integers(count, size=schedule.batch_size).tolist()):
            row = rng.integers(len(inputs))
            drawn.append((inputs[row], shots[row]))
        inputs, shots = map(np.array, zip(*drawn, strict=True))
        return inputs.astype(np.float32) if shape.backbone == "light" else inputs, shots

    def batch_loss(batch: Lessons) -> Tensor:
        inputs, shots = (torch.as_tensor(part, device=training_device()) for part in batch)
        classes, times, shooters = network(inputs)
        return proposal_loss(classes, times, shooters, shots)

    fit(network.train(), draw_batch, batch_loss, schedule, folder)


def proposal_loss(classes: Tensor, times: Tensor, shooters: Tensor, shots: Tensor) -> Tensor:
    """Focal loss on the class, generalised overlap and distance on the span."""
    kind, span, slot = shots[..., 0].long(), shots[..., 1:3], shots[..., 3].long()
    distance = (times[:, :, None] - span[:, None]).abs().sum(-1)
    merit = (100 - classes.softmax(-1)[..., NONE, None] * 2 - distance) * (kind != NONE)[:, None]
    pairs = [
        (window, query, shot)
        for window, merits in enumerate(merit.detach().cpu().numpy())
        for query, shot in zip(*best_pairs(merits), strict=True)
    ]
    window, query, shot = torch.tensor(pairs, dtype=torch.long).reshape(-1, 3).T
    wanted = torch.full(classes.shape[:2], NONE, device=classes.device)
    wanted[window, query] = kind[window, shot]
    surprise = cross_entropy(classes.transpose(1, 2), wanted, reduction="none")
    focal = (
        surprise * (1 - (-surprise).exp()) ** FOCUS * torch.where(wanted == NONE, NONE_WEIGHT, 1)
    )
    said, true = times[window, query], span[window, shot]
    shared = torch.minimum(said[:, 1], true[:, 1]) - torch.maximum(said[:, 0], true[:, 0])
    hull = torch.maximum(said[:, 1], true[:, 1]) - torch.minimum(said[:, 0], true[:, 0])
    placing = (1 - shared / hull.clamp(min=0.2)).sum() / 2 + distance[window, query, shot].sum()
    pointing = cross_entropy(shooters[window, query], slot[window, shot], reduction="sum")
    return (focal.sum() + placing + pointing / 2) / len(classes)


def _lessons(game: Game, rng: Generator, side: int = 0) -> Lessons:
    """Windows a whole number of samples apart, so that they share their pictures."""
    passage, step_s = game.passage, STRIDE / FPS * (6 if side else 4)
    time_s = np.arange(passage.time_s[0] - rng.uniform(0, step_s / 2), passage.time_s[-1], step_s)
    windows = light_windows(passage, time_s)
    if side:
        windows = pixel_windows(passage, required(game.footage, "plays"), windows, side)
    shots = np.full((len(time_s), MAX_SHOTS, 4), NONE, np.float32)
    for row, (middle_s, players) in enumerate(zip(time_s, windows.players, strict=True)):
        ids = np.append(passage.track_id, NOBODY)[players].tolist()
        near = [
            s
            for s in game.shots
            if abs((s.release_s + s.rim_s) / 2 + SETTLING_S - middle_s) <= REACH_S
        ]
        for place, shot in enumerate(near[:MAX_SHOTS]):
            slot = [*ids, shot.track_id].index(shot.track_id, 0, TRACKS + 1)
            times = shot.release_s - middle_s, shot.rim_s - middle_s
            shots[row, place] = shot.kind, *times, UNTOLD if shot.track_id == NOBODY else slot
    return windows.inputs, shots
