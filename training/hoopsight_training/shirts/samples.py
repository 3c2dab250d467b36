"""Prints numbers on real torsos. The public set has only tight crops of numbers, and no torsos."""

import string
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np
from PIL import Image as Pictures
from PIL import ImageFont

from hoopsight_core.numbers import NUMBERS
from hoopsight_core.types import Floats, Image
from hoopsight_pose.shirts.torsos import HEIGHT, WIDTH
from hoopsight_training.photometry import degrade, log_uniform

MARGIN = 1.25
T = TypeVar("T")
Rng = np.random.Generator
RealNumber = tuple[Image, str]


@dataclass(frozen=True)
class Printer:
    """`torsos` are crops with `MARGIN`, and `blank` ones seldom show a number.

    `real` are upright, tight crops of real numbers.
    """

    torsos: Sequence[Image]
    blank: Sequence[Image]
    fonts: Sequence[Path]
    real: Sequence[RealNumber]

    def sample(self, rng: Rng) -> tuple[Image, str]:
        if rng.random() < 0.14:
            torso = _any(self.blank, rng)[:, :: rng.choice([-1, 1])]
            return degrade(_worn(np.ascontiguousarray(torso), rng), rng, 0.5), ""
        shirt = _wiped(_any(self.torsos, rng), rng)
        height, choice, number = log_uniform(rng, 10, 27), rng.random(), ""
        middle = np.array(shirt.shape[1::-1]) / 2 + rng.normal(0, (2.5, 3.5))
        ink = _contrasting(shirt, rng)
        if rng.random() < 0.6:  # a team's or a player's name
            word = "".join(rng.choice(list(string.ascii_uppercase), rng.integers(4, 10)))
            above = middle - (0, height / 2 + rng.uniform(3, 6))
            _print(
                shirt, self._text(word, rng), ink, above, (rng.uniform(18, 30), rng.uniform(3, 7))
            )
        if choice < 0.4:
            crop, number = _any(self.real, rng)
            print_real(shirt, crop, middle, 1.3 * height, rng.uniform(0.75, 1.2))
        elif choice < 0.9:
            number = NUMBERS[rng.integers(rng.choice([10, 56, len(NUMBERS)]))]
            mask = self._text(number, rng)
            size = height * mask.shape[1] / len(mask) * rng.uniform(0.5, 1.05), height
            if rng.random() < 0.4:
                outline = cv2.dilate(mask, np.ones((5, 5)))
                _print(shirt, outline, rng.uniform(0, 255, 3), middle, size)
            _print(shirt, mask, ink, middle, size)
        elif choice < 0.93:  # a logo, or a referee's stripes
            rough = rng.random((rng.choice([1, 6]), rng.integers(5, 12)))
            pattern = (cv2.resize(rough, (32, 32), interpolation=cv2.INTER_CUBIC) > 0.5).astype("f")
            _print(shirt, pattern, ink, middle, (1.4 * height,) * 2)
        if rng.random() < 0.4:  # an arm, or the shirt's edge, beside the number
            away = rng.choice([-1, 1]) * (0.5 * height + rng.uniform(4, 12)), 0
            ends = (middle + away + rng.normal(0, (4, 5), (2, 2)) + [(0, -30), (0, 25)]).astype(int)
            skin = np.array([1, 0.72, 0.58]) * rng.uniform(50, 235)
            cv2.line(
                shirt, ends[0].tolist(), ends[1].tolist(), skin.tolist(), int(rng.integers(5, 11))
            )
        if number and rng.random() < 0.05:  # half of a number is no number
            other, edge = _any(self.torsos, rng), round(middle[0])
            hidden = slice(edge) if rng.random() < 0.5 else slice(edge, None)
            shirt[:, hidden], number = cv2.medianBlur(other, 5)[:, hidden], ""
        return degrade(_worn(shirt.clip(0, 255).astype(np.uint8), rng), rng, 0.5), number

    def _text(self, text: str, rng: Rng) -> Image:
        font = _any(self.fonts, rng)
        glyphs = [np.pad(_glyph(font, letter), ((0, 0), (1, 1))) for letter in text]
        mask, weight = np.pad(np.hstack(glyphs), 3), int(rng.integers(1, 4))
        return cv2.dilate(mask, np.ones((weight, weight)))


def print_real(shirt: Image, crop: Image, middle: Floats, height: float, stretch: float) -> None:
    """Dyes the shirt to the crop's cloth, and blends the crop in at its edges."""
    cloth = np.median(np.concatenate([crop[0], crop[-1], crop[:, 0], crop[:, -1]]), 0)
    shirt += (cloth - _cloth(shirt)) * _oval(*shirt.shape[:2], 1.5)
    size = max(4, round(height * crop.shape[1] / len(crop) * stretch)), round(height)
    edges = [np.minimum(np.arange(n) + 0.5, np.arange(n)[::-1] + 0.5).clip(0, 2) / 2 for n in size]
    small = cv2.resize(crop, size, interpolation=cv2.INTER_AREA)
    mask, pixels = (_placed(layer, shirt, middle) for layer in (np.outer(*edges[::-1]), small))
    shirt += mask[..., None] * (pixels - shirt)


def _any(choices: Sequence[T], rng: Rng) -> T:
    return choices[int(rng.integers(len(choices)))]


@cache
def _glyph(font: Path, letter: str) -> Image:
    bitmap = ImageFont.truetype(font, 44).getmask(letter)
    pixels = np.array(Pictures.frombytes("L", bitmap.size, bytes(bitmap)), np.float32) / 255
    pixels = pixels[:, pixels.any(0)]
    return cv2.resize(pixels, (max(2, pixels.shape[1] * 32 // len(pixels)), 32))


@cache
def _oval(height: int, width: int, reach: float) -> Image:
    y, x = np.ogrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    return (
        (4 - 4 * ((abs(x / 0.75) ** 3 + abs(y / 0.85) ** 3) ** (1 / 3)) / reach)
        .clip(0, 1)[..., None]
        .astype("f")
    )


def _cloth(shirt: Image) -> Image:
    y, x = len(shirt) // 2, shirt.shape[1] // 2
    return np.median(shirt[y - 14 : y + 18 : 3, x - 7 : x + 8 : 2].reshape(-1, 3), 0)


def _wiped(torso: Image, rng: Rng) -> Image:
    """The torso without its own number, with folds in its place."""
    shirt = torso[:, :: rng.choice([-1, 1])].astype(np.float32)
    folds = cv2.resize(
        rng.normal(1, 0.06, (rng.integers(3, 9), rng.integers(3, 9))), shirt.shape[1::-1]
    )
    plain = _cloth(shirt) * folds[..., None].astype(np.float32)
    return shirt + (plain - shirt) * _oval(*shirt.shape[:2], rng.uniform(0.85, 1.1))


def _contrasting(shirt: Image, rng: Rng) -> Image:
    cloth = _cloth(shirt)
    choices = np.vstack([rng.uniform(0, 255, (2, 3)), np.full(3, rng.uniform(0, 255))])
    ink = choices[abs((choices - cloth) @ (0.3, 0.6, 0.1)).argmax()]
    return ink if abs((ink - cloth).mean()) > 35 else np.full(3, 230 if cloth.mean() < 128 else 30)


def _print(shirt: Image, mask: Image, ink: Floats, middle: Floats, size: Sequence[float]) -> None:
    small = cv2.resize(mask, [max(3, round(side)) for side in size], interpolation=cv2.INTER_AREA)
    shirt += _placed(small, shirt, middle)[..., None] * (ink - shirt)


def _placed(layer: Image, shirt: Image, middle: Floats) -> Image:
    shift = np.column_stack([np.eye(2), np.rint(middle - np.array(layer.shape[1::-1]) / 2)])
    return cv2.warpAffine(layer.astype(np.float32), shift, shirt.shape[1::-1])


def _worn(shirt: Image, rng: Rng) -> Image:
    """Leaning, turned and a little off centre, as a pose would cut it."""
    axes = np.eye(2) * rng.uniform(0.9, 1.1) + rng.normal(0, [[0.05, 0.1], [0.13, 0.04]])
    corner = (
        np.array(shirt.shape[1::-1]) / 2 + rng.normal(0, 1.5, 2) - axes @ (WIDTH / 2, HEIGHT / 2)
    )
    flags, border = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, cv2.BORDER_REPLICATE
    return cv2.warpAffine(
        shirt, np.column_stack([axes, corner]), (WIDTH, HEIGHT), None, flags, border
    )
