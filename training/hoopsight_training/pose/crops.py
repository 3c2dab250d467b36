"""Training crops: loose boxes, tilt, cut-off bodies, and other people pasted in the way."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from hoopsight_core import boxes
from hoopsight_core.images import GREY, read_image, resample
from hoopsight_core.skeleton import BONES, JOINT, MIRRORED
from hoopsight_core.types import Floats, Image
from hoopsight_pose.crops import crop_regions
from hoopsight_training.photometry import degrade, log_uniform
from hoopsight_training.pose.datasets import HIDDEN, UNLABELLED, VISIBLE, Person
from hoopsight_training.pose.network import HEIGHT, WIDTH

CACHED_PEOPLE = 3000
PATCH = 320  # pixels kept around a person, who fills half of them
TORSO = [JOINT[name] for name in ("left_shoulder", "right_shoulder", "right_hip", "left_hip")]
ARMS = [[JOINT[f"{side}_shoulder"], JOINT[f"{side}_wrist"]] for side in ("left", "right")]
CUT_EDGES, DEEPEST_CUTS = (0.15, 0.1, 0.15, 0.6), (0.5, 0.2, 0.5, 0.55)  # left, top, right, bottom


@dataclass(frozen=True)
class Crop:
    """`keypoints` (J, 3) are in crop pixels, with the data sets' flags."""

    image: Image
    keypoints: Floats


class Cropper:
    """Draws random crops of labelled people."""

    def __init__(self, people: list[Person]) -> None:
        self._people = people
        weights = np.array([person.weight * (1 + _has_arm_raised(person)) for person in people])
        self._chance = weights / weights.sum()
        self._load = lru_cache(CACHED_PEOPLE)(self._read)

    def draw(self, rng: np.random.Generator) -> Crop:
        cut_off = rng.random() < 0.15
        crop = self._place(rng, cut_off, shift=0)
        hidden = np.zeros((HEIGHT, WIDTH), np.uint8)
        image = crop.image
        if rng.random() < 0.35:
            other = self._place(rng, False, shift=rng.choice([-1, 1]) * rng.uniform(0.2, 0.5))
            hidden = _silhouette(other.keypoints)
            if rng.random() < 0.4:  # behind the player
                hidden[_silhouette(crop.keypoints) > 0] = 0
            alpha = cv2.GaussianBlur(hidden, (5, 5), 0) / np.float32(255)
            image = cv2.blendLinear(other.image, image, alpha, 1 - alpha)
        elif rng.random() < 0.2:
            corners = rng.uniform(0, 1, 2) * (WIDTH, HEIGHT) + rng.uniform(-40, 40, (5, 2))
            cv2.fillConvexPoly(hidden, cv2.convexHull(corners.astype(np.int32)), 255)
            image[hidden > 0] = rng.integers(0, 256, 3)

        keypoints = crop.keypoints.copy()
        x, y = keypoints[:, :2].astype(int).clip(0, (WIDTH - 1, HEIGHT - 1)).T
        keypoints[(hidden[y, x] > 0) & (keypoints[:, 2] == VISIBLE), 2] = HIDDEN
        return Crop(degrade(image, rng, shrink_to=0.25), keypoints)

    def _read(self, index: int) -> tuple[Image, Floats, Floats]:
        person = self._people[index]
        side = 2 * boxes.sizes(person.xyxy).max()
        region = boxes.around(boxes.centres(person.xyxy), np.full(2, side))
        size = int(np.clip(side, 16, PATCH * 1.2))
        keypoints = person.keypoints.copy()
        keypoints[:, :2] = (keypoints[:, :2] - region[:2]) * size / side
        box = (person.xyxy - np.tile(region[:2], 2)) * size / side
        return resample(read_image(person.path), region, size, size), box, keypoints

    def _place(self, rng: np.random.Generator, cut_off: bool, shift: float) -> Crop:
        patch, box, keypoints = self._load(int(rng.choice(len(self._people), p=self._chance)))
        keypoints = keypoints.copy()
        if cut_off:
            patch, box = _cut_off(patch, box, keypoints, rng)
        region = crop_regions(box, WIDTH, HEIGHT)
        zoom = HEIGHT / boxes.sizes(region)[1] * log_uniform(rng, 0.8, 1.17)
        centre = boxes.centres(region) + rng.normal(0, 0.025, 2) * boxes.sizes(region)
        tilt = rng.normal(0, 9) if rng.random() < 0.8 else rng.normal(0, 35)
        to_crop = cv2.getRotationMatrix2D(centre.tolist(), tilt, zoom).astype(np.float64)
        to_crop[:, 2] -= centre
        to_crop[0] *= log_uniform(rng, 0.87, 1.15)
        if rng.random() < 0.5:
            to_crop[0] *= -1
            keypoints = keypoints[list(MIRRORED)]
        to_crop[:, 2] += (WIDTH * (0.5 + shift), HEIGHT * (0.5 + shift * rng.uniform(-0.7, 0.7)))
        # OpenCV counts from pixel centres; labels count from the image's corner.
        keypoints[:, :2] = (keypoints[:, :2] - 0.5) @ to_crop[:, :2].T + to_crop[:, 2] + 0.5
        return Crop(cv2.warpAffine(patch, to_crop, (WIDTH, HEIGHT), borderValue=GREY), keypoints)


def _has_arm_raised(person: Person) -> bool:
    """Such people are drawn twice as often: shots are rare in data sets, and matter most."""
    arms = person.keypoints[ARMS]
    lifted = arms[:, 0, 1] - arms[:, 1, 1] > 0.1 * boxes.sizes(person.xyxy)[1]
    return bool((lifted & (arms[..., 2] != UNLABELLED).all(1)).any())


def _cut_off(
    patch: Image, box: Floats, keypoints: Floats, rng: np.random.Generator
) -> tuple[Image, Floats]:
    """An edge of the frame hides part of the body, and the box ends there. Flags the joints."""
    edge = rng.choice(4, p=CUT_EDGES)
    axis, inwards = edge % 2, 1 if edge < 2 else -1
    patch, box = patch.copy(), box.copy()
    box[edge] += inwards * rng.uniform(0.1, DEEPEST_CUTS[edge]) * boxes.sizes(box)[axis]
    patch.swapaxes(0, 1 - axis)[(np.arange(len(patch)) - box[edge]) * inwards < 0] = GREY
    beyond = (keypoints[:, axis] - box[edge]) * inwards < 0
    keypoints[beyond & (keypoints[:, 2] == VISIBLE), 2] = HIDDEN
    return patch, box


def _silhouette(keypoints: Floats) -> Image:
    """A rough mask of the body, drawn from its skeleton."""
    mask = np.zeros((HEIGHT, WIDTH), np.uint8)
    points, known = keypoints[:, :2].astype(np.int32), keypoints[:, 2] != UNLABELLED
    for start, end in BONES:
        if known[start] and known[end]:
            cv2.line(mask, points[start], points[end], 255, 15)
    if known[TORSO].all():
        cv2.fillConvexPoly(mask, cv2.convexHull(points[TORSO]), 255)
    if known[JOINT["nose"]]:
        cv2.circle(mask, points[JOINT["nose"]], 13, 255, -1)
    return mask
