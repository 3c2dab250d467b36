"""Builds the pose training set: LSP's labels, completed and extended by BlazePose heavy.

python -m hoopsight_training.recipes.public_poses LSP BOXES.json HEAVY.tflite OUT.json
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import typer

from hoopsight_core import boxes
from hoopsight_core.images import read_image
from hoopsight_core.skeleton import JOINT, JOINTS
from hoopsight_core.types import Floats
from hoopsight_training.detector import datasets as box_sets
from hoopsight_training.pose.blazepose import Teacher
from hoopsight_training.pose.datasets import (
    HIDDEN,
    LSP_JOINTS,
    UNLABELLED,
    VISIBLE,
    Person,
    read_dataset,
    write_coco,
)

AGREEMENT = 0.05  # of the person's size
_ANCHORS = {"heel": "ankle", "toe": "ankle", "index": "wrist", "pinky": "wrist", "thumb": "wrist"}
EXTREMITIES = [JOINT[name] for name in JOINTS if name.partition("_")[2] in _ANCHORS]
LIMB_JOINTS = [JOINT[name] for name in LSP_JOINTS[:12]]


def anchor(name: str) -> int:
    """The labelled joint on which the teacher must be right for `name` to be believed."""
    side, _, part = name.partition("_")
    return JOINT[f"{side}_{_ANCHORS[part]}" if part in _ANCHORS else "left_shoulder"]


def close(a: Floats, b: Floats, xyxy: Floats, tolerance: float = AGREEMENT) -> np.ndarray:
    return np.linalg.norm(a[:, :2] - b[:, :2], axis=1) < tolerance * boxes.sizes(xyxy).max()


def with_flags(guess: Floats, believed: np.ndarray) -> Floats:
    flags = np.where(guess[:, 2] > 0.5, VISIBLE, HIDDEN) * believed
    return np.column_stack([guess[:, :2], flags])


def complete(person: Person, teacher: Teacher) -> Person:
    """Adds face, hands and feet next to the labelled joints that the teacher gets right."""
    truth = person.keypoints
    known = truth[:, 2:] != UNLABELLED
    guess = teacher.from_pose(read_image(person.path), np.where(known, truth[:, :2], np.nan))
    right = close(guess, truth, person.xyxy, 1.3 * AGREEMENT)
    anchors = [anchor(name) for name in JOINTS]
    added = with_flags(guess, right[anchors])
    added[EXTREMITIES, 2] = np.minimum(added[:, 2], truth[anchors, 2])[EXTREMITIES]
    return replace(person, keypoints=np.where(known, truth, added), weight=4.0)


def game_people(dataset: Path, teacher: Teacher, count: int) -> Iterator[Person]:
    """Players on whom the teacher agrees with itself in a mirror, joint by joint."""
    rng = np.random.default_rng(0)
    candidates = []
    for example in box_sets.read_dataset(dataset):
        xyxy = example.labels.people.xyxy
        covered = boxes.coverage(xyxy, xyxy).sum(1) - 1
        usable = (boxes.sizes(xyxy)[:, 1] > 85) & (covered < 0.5)
        if not example.path.name.startswith("athletes"):
            candidates += [(example.path, box) for box in rng.permutation(xyxy[usable])[:3]]
    for index in rng.permutation(len(candidates))[:count]:
        path, box = candidates[index]
        image = read_image(path)
        first = teacher.from_box(image, box)
        second = teacher.from_pose(image, first[:, :2], mirror=True)
        guess, roomy = (first + second) / 2, boxes.grow(box, 1.15)
        inside = ((guess[:, :2] > roomy[:2]) & (guess[:, :2] < roomy[2:])).all(1)
        believed = close(first, second, box) & inside
        believed[[JOINT["neck"], JOINT["head"]]] = False
        if believed[LIMB_JOINTS].sum() >= 8:
            yield Person(path, box, with_flags(guess, believed))


def main(lsp: Path, box_set: Path, heavy: Path, out: Path, count: int = 4000) -> None:
    teacher = Teacher(heavy)
    people = [complete(person, teacher) for person in read_dataset(lsp, "train")]
    write_coco([*people, *game_people(box_set, teacher, count)], out)


if __name__ == "__main__":
    typer.run(main)
