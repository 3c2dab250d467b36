"""Cuts backdrops and people out of the detector's training pictures."""

import cv2
import numpy as np

from hoopsight_core.types import Floats, Image
from hoopsight_training.court.network import WIDTH
from hoopsight_training.court.scenes import Props
from hoopsight_training.detector.datasets import Example

PICTURES = 700
PERSON_PX = 64


def cut_props(examples: list[Example]) -> Props:
    props = Props([], [])
    for index in np.random.default_rng(0).permutation(len(examples))[:PICTURES]:
        image, labels = examples[index].load()
        top = image[: int(0.28 * len(image))]
        scale = WIDTH / image.shape[1]
        props.backdrops.append(
            cv2.resize(top, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        )
        people = (_cut_out(image, box) for box in labels.people.xyxy[:5])
        props.people.extend(person for person in people if person is not None)
    return props


def _cut_out(image: Image, box: Floats) -> Image | None:
    """What differs from the colour of the box's sides, if that is about a person's share of it."""
    left, top, right, bottom = box.clip(0).astype(int)
    crop = image[top:bottom, left:right]
    if not 10 < crop.shape[1] < 0.8 * len(crop):
        return None
    size = max(2, PERSON_PX * crop.shape[1] // len(crop)), PERSON_PX
    crop = cv2.resize(crop, size, interpolation=cv2.INTER_AREA)
    floor = np.median(crop[:, [0, -1]], (0, 1))
    alpha = ((np.linalg.norm(crop - floor, axis=2) - 25) / 25).clip(0, 1)
    return np.dstack([crop, (255 * alpha).astype(np.uint8)]) if 0.3 < alpha.mean() < 0.62 else None
