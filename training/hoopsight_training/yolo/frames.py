"""Frames with boxes and joints. A pose model labels the people whom a data set does not."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np

from hoopsight_core import boxes
from hoopsight_core.images import GREY, resample
from hoopsight_core.skeleton import JOINTS, MIRRORED
from hoopsight_core.types import Bools, Image, Kind
from hoopsight_detector.bodies import Bodies
from hoopsight_detector.stage import frame_input
from hoopsight_pose import PoseEstimator
from hoopsight_training.detector.datasets import Example
from hoopsight_training.photometry import degrade, log_uniform
from hoopsight_training.pose.datasets import HIDDEN, UNLABELLED, VISIBLE, Person

CACHED_FRAMES = 1500
CROP = 192
TAUGHT_VISIBLE, TAUGHT_HIDDEN = 0.5, 0.2  # the teacher's scores


@dataclass(frozen=True)
class Frame:
    """The joints of `labels` carry the data sets' flags. `complete` is by `Kind`."""

    image: Image
    labels: Bodies
    complete: Bools


class Frames:
    """Draws random crops of frames, at the scale at which the detector stage shows them."""

    def __init__(
        self, examples: list[Example], people: list[Person], teacher: PoseEstimator
    ) -> None:
        self._examples, self._teacher = examples, teacher
        self._people: dict[Path, list[Person]] = defaultdict(list)
        for person in people:
            self._people[person.path].append(person)
        weights = np.array([example.weight for example in examples])
        self._chance = weights / weights.sum()
        self._load = lru_cache(CACHED_FRAMES)(self._read)

    def draw(self, rng: np.random.Generator) -> Frame:
        frame = self._load(int(rng.choice(len(self._examples), p=self._chance)))
        labels, zoom = frame.labels, log_uniform(rng, 0.8, 1.2)
        centre = rng.uniform(0, 1, 2) * frame.image.shape[1::-1]
        if len(labels) and rng.random() < 0.85:
            box = rng.choice(labels.xyxy)
            centre = boxes.centres(box) + rng.normal(0, CROP / 6, 2)
            zoom = min(zoom, 1.2 * CROP / boxes.sizes(box).max())
        to_crop = cv2.getRotationMatrix2D(centre.tolist(), rng.normal(0, 4), zoom).astype(float)
        to_crop[:, 2] -= centre
        keypoints = labels.keypoints.copy()
        if rng.random() < 0.5:
            to_crop[0] *= -1
            keypoints = keypoints[:, list(MIRRORED)]
        to_crop[:, 2] += CROP / 2
        # OpenCV counts from pixel centres; labels count from the image's corner.
        linear, shift = to_crop[:, :2].T, to_crop[:, 2] + 0.5 - to_crop[:, :2].sum(1) / 2
        keypoints[..., :2] = keypoints[..., :2] @ linear + shift
        beyond = (abs(keypoints[..., :2] - CROP / 2) > CROP / 2).any(2)
        keypoints[beyond, 2] = np.minimum(keypoints[beyond, 2], HIDDEN)
        centres = boxes.centres(labels.xyxy) @ linear + shift
        whole = boxes.around(centres, boxes.sizes(labels.xyxy) * zoom)
        moved = Bodies(boxes.clip(whole, CROP, CROP), labels.score, labels.kind, keypoints)
        image = cv2.warpAffine(frame.image, to_crop, (CROP, CROP), borderValue=GREY)
        shown = boxes.areas(moved.xyxy) > 0.3 * boxes.areas(whole)
        return Frame(degrade(image, rng, shrink_to=0.7), moved[shown], frame.complete)

    def _read(self, index: int) -> Frame:
        example = self._examples[index]
        image, labels = example.load()
        keypoints = np.zeros((len(labels), len(JOINTS), 3), np.float32)
        for person in self._people[example.path]:
            keypoints[boxes.iou(person.xyxy[None], labels.xyxy)[0] > 0.9] = person.keypoints
        lacking = (labels.kind <= Kind.REFEREE) & ~keypoints[..., 2].any(1)
        taught = self._teacher.estimate(image, labels.xyxy[lacking])
        sure = [taught[..., 2] > TAUGHT_VISIBLE, taught[..., 2] > TAUGHT_HIDDEN]
        taught[..., 2] = np.select(sure, [VISIBLE, HIDDEN], UNLABELLED)
        keypoints[lacking] = taught

        region, width, height = frame_input(image.shape[1], image.shape[0])
        zoom = width / region[2]
        scaled = Bodies(labels.xyxy * zoom, labels.score, labels.kind, keypoints * (zoom, zoom, 1))
        complete = np.isin(list(Kind), list(example.complete))
        return Frame(resample(image, region, width, height), scaled, complete)
