"""Trains EITNet, on labelled clips or on drawn takes."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from hoopsight_action import ACTIONS, crops
from hoopsight_action.stage import View
from hoopsight_core import boxes
from hoopsight_core.types import Bools, Floats, Image
from hoopsight_training.actions import motion, scenes
from hoopsight_training.actions.eitnet import EitNet
from hoopsight_training.actions.motion import FPS, FRAMES, Take
from hoopsight_training.actions.repertoire import Repertoire
from hoopsight_training.actions.scoring import passage_of
from hoopsight_training.actions.train import either_loss
from hoopsight_training.loop import Schedule, fit, training_device

CACHE_BYTES = 2 << 30
MAX_TURN_DEG = 15
PIXELS_PER_M, PICTURE = 40, 160
STROKES = [[4, 2, 0, 1, 3, 5], [10, 8, 6, 7, 9, 11], [0, 6, 7, 1]]
# Opens one moment's views when they are needed; and the actions that its player may be doing.
Example = tuple[Callable[[], Sequence[View]], Bools]


def train(network: EitNet, examples: Sequence[Example], schedule: Schedule, folder: Path) -> None:
    shape = network.shape

    @lru_cache(CACHE_BYTES // (shape.views * shape.frames * shape.side**2 * 3))
    def cropped(index: int) -> list[Image]:
        return [
            next(
                crops.windows(
                    passage,
                    footage,
                    passage.time_s[len(passage) // 2, None],
                    shape.frames,
                    shape.side,
                )
            )[0]
            for passage, footage in examples[index][0]()
        ]

    def draw_batch(rng: Generator) -> tuple[Image, Floats]:
        picks = rng.integers(len(examples), size=schedule.batch_size).tolist()
        clips = [
            [_varied(views[v], rng) for v in np.resize(rng.permutation(len(views)), shape.views)]
            for views in map(cropped, picks)
        ]
        return np.array(clips), np.array([examples[pick][1] for pick in picks], np.float32)

    def batch_loss(batch: tuple[Image, Floats]) -> Tensor:
        clips, right = (torch.as_tensor(part, device=training_device()) for part in batch)
        return either_loss(network(clips), right)

    network.train().features.train(not shape.frozen)
    fit(network, draw_batch, batch_loss, schedule, folder)


def drawn_examples(count: int, views: int, rng: Generator) -> list[Example]:
    """Scripted moments, as stick figures seen from anywhere."""
    repertoire, examples = Repertoire([]), list[Example]()
    while len(examples) < count:
        action = len(examples) % len(ACTIONS)
        take = repertoire.draw(action, 0, rng)
        if len(frames := np.flatnonzero(take.label[12:-12] == action)):
            take = take.cut(12 + frames[len(frames) // 2] - FRAMES // 2)
            seen = [drawn(take, rng) for _ in range(views)]
            examples.append((seen.copy, np.arange(len(ACTIONS)) == action))
    return examples


def drawn(take: Take, rng: Generator) -> View:
    """The middle of a take, through a camera that follows the player."""
    points = np.hstack([take.joints, take.ball[:, None]])[FRAMES // 2 - 10 : FRAMES // 2 + 10]
    points = points - motion.pelvis(points)[:, None] * (1, 1, 0) - motion.UP
    points = motion.turned(points, rng.uniform(0, 2 * np.pi))[:, None, None]
    xy = scenes.project(points, rng.uniform(0, 0.4, 1), rng)[:, 0] * PIXELS_PER_M + PICTURE / 2
    joints = np.pad(xy[:, :, :-1], ((0, 0), (0, 0), (0, 0), (0, 1)), constant_values=1)
    passage = passage_of(
        np.arange(len(xy)) / FPS, joints, boxes.around(xy[:, :, -1], np.full(2, 10))
    )
    passage.xyxy[:] = boxes.grow(passage.xyxy, 1.2)
    floor, kit = rng.integers(130, 220, 3), rng.integers(0, 90, 3).tolist()

    def picture(time_s: float) -> Image:
        image, at = np.full((PICTURE, PICTURE, 3), floor, np.uint8), xy[round(time_s * FPS), 0]
        cv2.polylines(image, [at[stroke].astype(np.int32) for stroke in STROKES], False, kit, 4)
        if np.isfinite(at[-1]).all():
            cv2.circle(image, at[-1].astype(int).tolist(), 5, (250, 110, 20), -1)
        return image

    return passage, lambda times_s: map(picture, times_s)


def _varied(clip: Image, rng: Generator) -> Image:
    """Cropped, flipped and turned as in the paper, the same way in every frame."""
    side, turn = clip.shape[1], rng.uniform(-MAX_TURN_DEG, MAX_TURN_DEG)
    warp: np.ndarray = cv2.getRotationMatrix2D((side / 2, side / 2), turn, rng.uniform(0.95, 1.2))
    warp[:, 2] += rng.normal(0, 0.03 * side, 2)
    frames = [
        cv2.warpAffine(frame, warp, (side, side), borderMode=cv2.BORDER_REPLICATE) for frame in clip
    ]
    return np.array(frames)[:, :, :: rng.choice([-1, 1])]
