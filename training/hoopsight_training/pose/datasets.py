"""Keypoint labels from COCO files and the Leeds Sports Pose data set."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.io import loadmat

from hoopsight_core import boxes
from hoopsight_core.coco import Coco, CocoAnnotation, CocoCategory, CocoImage, read_coco
from hoopsight_core.errors import InputError
from hoopsight_core.images import list_images
from hoopsight_core.skeleton import COCO_JOINTS, JOINT, JOINTS
from hoopsight_core.types import Floats
from hoopsight_training.splits import coco_files, images_root

UNLABELLED, HIDDEN, VISIBLE = 0, 1, 2
LSP_TRAINING_IMAGES = 1000
LSP_JOINTS = (
    *("right_ankle", "right_knee", "right_hip", "left_hip", "left_knee", "left_ankle"),
    *("right_wrist", "right_elbow", "right_shoulder", "left_shoulder", "left_elbow", "left_wrist"),
    *("neck", "head"),
)


@dataclass(frozen=True)
class Person:
    """A box, and `keypoints` (J, 3): x, y and UNLABELLED, HIDDEN or VISIBLE."""

    path: Path
    xyxy: Floats
    keypoints: Floats
    weight: float = 1.0


def read_dataset(path: Path, split: str = "all") -> list[Person]:
    """Reads an LSP folder, a COCO keypoint file, or a folder of such files."""
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if (path / "joints.mat").exists():
        people = _from_lsp(path, split)
    else:
        people = [person for file in coco_files(path, split) for person in _from_coco(file)]
    if not people:
        raise InputError(f"{path} has no keypoint labels in split '{split}'")
    return people


def write_coco(people: list[Person], path: Path) -> None:
    """Writes one annotation per person. File names are absolute."""
    coco = Coco(images=[], categories=[CocoCategory(id=1, name="person", keypoints=list(JOINTS))])
    for index, person in enumerate(people):
        name = str(person.path.absolute())
        box, points = boxes.to_xywh(person.xyxy).tolist(), person.keypoints.ravel().tolist()
        coco.images.append(CocoImage(id=index, file_name=name, weight=person.weight))
        coco.annotations.append(
            CocoAnnotation(id=index, image_id=index, bbox=box, keypoints=points)
        )
    path.write_text(coco.model_dump_json())


def body_box(keypoints: Floats) -> Floats:
    """The box that a detector would draw: the joints' extent, plus room for hands and feet."""
    points = keypoints[keypoints[:, 2] != UNLABELLED, :2]
    low, high = points.min(0), points.max(0)
    return np.concatenate([low, high]) + (high - low).max() * np.array([-0.06, -0.02, 0.06, 0.06])


def _in_our_order(points: Floats, names: Iterable[str]) -> Floats:
    keypoints = np.zeros((len(JOINTS), 3), np.float32)
    for name, point in zip(names, points, strict=True):
        if (joint := JOINT.get(name.strip().lower().replace(" ", "_"))) is not None:
            keypoints[joint] = point
    return keypoints


def _from_lsp(folder: Path, split: str) -> list[Person]:
    joints = loadmat(folder / "joints.mat")["joints"].T
    joints[..., 2] = np.where(joints[..., 2], HIDDEN, VISIBLE)
    people = []
    for path, points in zip(list_images(folder / "images"), joints, strict=False):
        keypoints = _in_our_order(points, LSP_JOINTS)
        people.append(Person(path, body_box(keypoints), keypoints))
    if split == "all":
        return people
    return people[:LSP_TRAINING_IMAGES] if split == "train" else people[LSP_TRAINING_IMAGES:]


def _from_coco(path: Path) -> Iterable[Person]:
    coco = read_coco(path)
    root = images_root(path, coco)
    names = {category.id: category.keypoints for category in coco.categories}
    for image, annotations in coco.by_image():
        for annotation in annotations:
            joints = names.get(annotation.category_id) or COCO_JOINTS
            if len(annotation.keypoints) not in (0, 3 * len(joints)):
                raise InputError(
                    f"{path}: annotation {annotation.id} needs {len(joints)} keypoints"
                )
            if any(annotation.keypoints[2::3]) and min(annotation.bbox[2:]) > 0:
                keypoints = _in_our_order(np.reshape(annotation.keypoints, (-1, 3)), joints)
                xyxy = boxes.from_xywh(np.array(annotation.bbox))
                yield Person(root / image.file_name, xyxy, keypoints, image.weight)
