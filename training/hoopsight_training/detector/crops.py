"""Training crops: zoomed, stretched and degraded scenes with pasted, blurred balls."""

from dataclasses import dataclass, replace
from functools import lru_cache

import cv2
import numpy as np

from hoopsight_core import boxes
from hoopsight_core.images import GREY, resample
from hoopsight_core.types import Bools, Detections, Floats, Image, Kind
from hoopsight_training.detector.datasets import Example
from hoopsight_training.photometry import degrade, log_uniform, streak

FRAME_PIXELS = 768 * 448
CACHED_IMAGES = 600
SPRITE = 48
# Longest side in input pixels, and how often a crop is placed on each kind.
SIZE_RANGE = {
    Kind.PLAYER: (28, 520),
    Kind.REFEREE: (28, 400),
    Kind.BALL: (6, 90),
    Kind.RIM: (14, 130),
}
ATTENTION = np.array([0.35, 0.19, 0.32, 0.14])


@dataclass(frozen=True)
class Crop:
    """`complete` (H, W, 4) tells, per pixel and kind, whether no label means no object."""

    image: Image
    labels: Detections
    complete: Bools


class Cropper:
    """Draws random crops from labelled images."""

    def __init__(self, examples: list[Example]) -> None:
        self._count = len(examples)
        self._examples = examples
        weights = np.array([example.weight for example in examples])
        self._chance = weights / weights.sum()
        self._load = lru_cache(CACHED_IMAGES)(self._read)
        self._balls, self._decoys = self._cut_sprites()

    def draw(self, rng: np.random.Generator, width: int, height: int) -> Crop:
        # Labelling tools often squeeze a wide frame into a square.
        aspect = (
            log_uniform(rng, 0.5, 0.68) if rng.random() < 0.35 else log_uniform(rng, 0.82, 1.15)
        )
        stretch = np.array([aspect**0.5, aspect**-0.5])
        crop = self._scene(rng, width, height, stretch, depth=0)
        # Discs that are not balls are pasted too, or every crisp round edge would become a ball.
        for sprites, is_ball in ((self._balls, True), (self._decoys, False)):
            if sprites and rng.random() < 0.22:
                crop = _paste(crop, sprites[rng.integers(len(sprites))], is_ball, stretch, rng)
        for rim in crop.labels.of(Kind.RIM).xyxy:
            if rng.random() < 0.3:
                _obscure(crop.image, rim, rng)
        if rng.random() < 0.5:
            flipped = crop.labels.xyxy[:, [2, 1, 0, 3]] * (-1, 1, -1, 1) + (width, 0, width, 0)
            labels = replace(crop.labels, xyxy=flipped)
            crop = Crop(cv2.flip(crop.image, 1), labels, crop.complete[:, ::-1])
        return replace(crop, image=degrade(crop.image, rng))

    def _read(self, index: int) -> tuple[Image, Detections]:
        image, labels = self._examples[index].load()
        height, width = image.shape[:2]
        shrink = (1.5 * FRAME_PIXELS / (width * height)) ** 0.5
        if shrink < 0.7:
            image = cv2.resize(image, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
            labels = replace(labels, xyxy=labels.xyxy * shrink)
        return image, labels

    def _cut_sprites(self) -> tuple[list[Image], list[Image]]:
        """Clear, leather-coloured balls; and heads, limbs and shoes to be mistaken for them."""
        rng = np.random.default_rng(0)
        balls: list[Image] = []
        decoys: list[Image] = []
        for index in rng.permutation(self._count)[:2000]:
            if not len(self._examples[index].labels.of(Kind.BALL)):
                continue
            image, labels = self._load(index)
            xyxy, people = labels.of(Kind.BALL).xyxy, labels.people.xyxy
            size = boxes.sizes(xyxy)
            clear = boxes.coverage(xyxy, labels[labels.kind != Kind.BALL].xyxy).sum(1) < 0.3
            usable = clear & (size.min(1) >= 20) & (size.max(1) < 1.25 * size.min(1))
            cut = (resample(image, box, SPRITE, SPRITE) for box in boxes.grow(xyxy[usable], 0.85))
            balls += [s for s in cut if (s[..., 0] > 1.3 * s[..., 2]).mean() > 0.6]
            for box in people[:2]:
                depth = rng.choice([0.08, rng.random(), 0.95])
                centre = box[:2] + boxes.sizes(box) * (rng.uniform(0.35, 0.65), depth)
                part = boxes.around(centre, np.full(2, boxes.sizes(box)[1] / 7))
                if not boxes.intersections(part[None], xyxy).any():
                    decoys.append(resample(image, part, SPRITE, SPRITE))
        return balls, decoys

    def _scene(
        self, rng: np.random.Generator, width: int, height: int, stretch: Floats, depth: int
    ) -> Crop:
        """A view of one image. Where the image ends, another scene shows from behind it."""
        index = int(rng.choice(self._count, p=self._chance))
        image, labels = self._load(index)
        region = _choose_region(image, labels, np.array([width, height]), stretch, rng)
        origin, scale = np.tile(region[:2], 2), np.tile((width, height) / boxes.sizes(region), 2)
        labels = replace(labels, xyxy=(labels.xyxy - origin) * scale)
        inside = boxes.clip(labels.xyxy, width, height)
        shown = boxes.areas(inside) / boxes.areas(labels.xyxy)
        extent = boxes.clip((np.array([0, 0, *image.shape[1::-1]]) - origin) * scale, width, height)

        if depth < 2 and boxes.areas(extent) < 0.8 * width * height:
            behind = self._scene(rng, width, height, stretch, depth + 1)
        else:
            blank = np.full((height, width, 3), GREY if rng.random() < 0.7 else 0, np.uint8)
            behind = Crop(blank, Detections.empty(), np.ones((height, width, len(Kind)), bool))
        hidden = boxes.coverage(behind.labels.xyxy, extent[None])[:, 0] > 0.3
        _ignore(behind.complete, behind.labels[hidden])

        area = _slices(extent)
        behind.image[area] = resample(image, region, width, height)[area]
        if rng.random() < 0.25:
            for box in labels.of(Kind.REFEREE).xyxy[shown[labels.kind == Kind.REFEREE] > 0.9]:
                _stripe(behind.image, boxes.clip(box, width, height), rng)
        behind.complete[area] = [kind in self._examples[index].complete for kind in Kind]
        labels = replace(labels, xyxy=inside)
        usable = (shown > 0.3) & (boxes.sizes(inside).min(1) >= 3.5)
        _ignore(behind.complete, labels[~usable])
        return replace(behind, labels=Detections.concat([behind.labels[~hidden], labels[usable]]))


def _slices(box: Floats) -> tuple[slice, slice]:
    left, top, right, bottom = np.rint(box).astype(int)
    return slice(top, bottom), slice(left, right)


def _ignore(complete: Bools, labels: Detections) -> None:
    for box, kind in zip(labels.xyxy, labels.kind, strict=True):
        complete[(*_slices(box), kind)] = False


def _obscure(image: Image, rim: Floats, rng: np.random.Generator) -> None:
    """Fades a hoop as distance and glass do, or puts struts and netting in front of it."""
    size = boxes.sizes(rim).max()
    if rng.random() < 0.5:
        area = image[_slices(boxes.grow(rim, 3).clip(0))]
        area[:] = area + (np.median(area, (0, 1)) - area) * rng.uniform(0.3, 0.6)
        return
    for _ in range(rng.integers(1, 4)):
        middle, reach = rng.uniform(rim[:2], rim[2:]), rng.normal(0, 2 * size, 2)
        start, end = ((middle + sign * reach).astype(int).tolist() for sign in (-1, 1))
        thickness = max(1, round(size * rng.uniform(0, 0.1)))
        cv2.line(image, start, end, rng.integers(0, 200, 3).tolist(), thickness, cv2.LINE_AA)


def _stripe(image: Image, referee: Floats, rng: np.random.Generator) -> None:
    """Turns a grey shirt into the striped one of school and college games."""
    width, height = boxes.sizes(referee)
    shirt = image[
        _slices(
            np.tile(referee[:2], 2)
            + np.array([0.1 * width, 0.15 * height, 0.9 * width, 0.5 * height])
        )
    ]
    if shirt.size == 0:
        return
    low, high = shirt.min(2).astype(int), shirt.max(2).astype(int)
    grey = (high - low < 28) & (low > 50) & (high < 205)
    period = max(2.6, height * rng.uniform(0.028, 0.05))
    wave = np.sin(2 * np.pi * (np.arange(shirt.shape[1]) / period + rng.random()))
    gain = 1.05 + np.tanh(2 * wave) * min(0.85, period / 6)
    shirt[grey] = (shirt * gain[:, None]).clip(0, 255)[grey]


def _choose_region(
    image: Image, labels: Detections, size: Floats, stretch: Floats, rng: np.random.Generator
) -> Floats:
    extent = np.array(image.shape[1::-1], float)
    scale = (FRAME_PIXELS / extent.prod()) ** 0.5 * log_uniform(rng, 0.65, 1.45)
    centre: Floats = rng.uniform(0, extent)
    if len(labels) and rng.random() < 0.9:
        chance = ATTENTION[labels.kind] / np.bincount(labels.kind)[labels.kind]
        row = rng.choice(len(labels), p=chance / chance.sum())
        centre, longest = boxes.centres(labels.xyxy[row]), boxes.sizes(labels.xyxy[row]).max()
        low, high = SIZE_RANGE[Kind(labels.kind[row])]
        high = min(high, 1.1 * size[1])
        if size[1] > size[0] and rng.random() < 0.6:  # tall crops are there to teach close-ups
            scale = min(rng.uniform(0.4, 1) * high / longest, 4)
        elif labels.kind[row] == Kind.BALL and low <= longest * scale < 20 and rng.random() < 0.35:
            scale = rng.uniform(16, 28) / longest  # as the detector's second look sees it
        elif not low <= longest * scale <= high or rng.random() < 0.15:
            scale = min(
                log_uniform(rng, max(low, high / 5 if longest > high else 0), high) / longest, 3
            )
    span = size / (scale * stretch)
    corner = centre - span * rng.uniform(0.2, 0.8, 2)
    slack = extent - span
    corner = corner.clip(np.minimum(slack, 0), np.maximum(slack, 0))
    return np.concatenate([corner, corner + span])


def _paste(
    crop: Crop, sprite: Image, is_ball: bool, stretch: Floats, rng: np.random.Generator
) -> Crop:
    """Adds a disc in flight, sized as a ball for the people in the scene."""
    people = boxes.sizes(crop.labels.people.xyxy)[:, 1]
    typical = np.median(people) / stretch[1] / 7 if len(people) else log_uniform(rng, 7, 24)
    diameter = int(np.clip(typical * rng.uniform(0.8, 1.25), 6, 48))
    blur = diameter * rng.uniform(0, 0.9) * (rng.random() < 0.6)
    margin = int(blur / 2) + 2
    alpha = np.zeros((SPRITE, SPRITE), np.uint8)
    cv2.circle(alpha, (SPRITE // 2, SPRITE // 2), SPRITE // 2 - 1, 255, -1, cv2.LINE_AA)
    lit = np.rot90(sprite, int(rng.integers(4))) * rng.uniform(0.6, 1.1)
    layer: Image = np.dstack([lit, np.ones_like(alpha)]).astype(np.float32) * (
        alpha[..., None] / np.float32(255)
    )
    layer = cv2.resize(
        layer, np.rint(diameter * stretch).astype(int).tolist(), interpolation=cv2.INTER_AREA
    )
    layer = np.pad(layer, ((margin, margin), (margin, margin), (0, 0)))
    layer = cv2.GaussianBlur(cv2.filter2D(layer, -1, streak(rng, blur)), (3, 3), 0.5)

    corner = rng.integers(0, np.subtract(crop.image.shape[1::-1], layer.shape[1::-1]))
    place = np.concatenate([corner, corner + layer.shape[1::-1]]).astype(float)
    if (boxes.coverage(crop.labels.xyxy, place[None]) > 0.4).any():
        return crop
    area = _slices(place)
    crop.image[area] = (crop.image[area] * (1 - layer[..., 3:]) + layer[..., :3]).clip(0, 255)
    if not is_ball:
        return crop
    box = boxes.around(boxes.centres(place), stretch * (1.05 * diameter + blur / 5))
    ball = Detections(box, np.ones(1), np.array([Kind.BALL]))
    return replace(crop, labels=Detections.concat([crop.labels, ball]))
