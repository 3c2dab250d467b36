"""Reads anyone's 2D keypoints: a folder of OpenPose JSON files, one for each frame."""

import json
import re
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path

import numpy as np

from hoopsight_core.errors import InputError
from hoopsight_core.skeleton import COCO_JOINTS, JOINT, JOINTS
from hoopsight_core.types import Floats
from hoopsight_fusion.calibration.files import natural
from hoopsight_fusion.offline.footage import Footage
from hoopsight_fusion.types import MAX_PEOPLE, UNTRACKED, View

MAX_BYTES = 5_000_000


class Skeleton(StrEnum):
    BODY_25 = "body_25"
    BODY_25B = "body_25b"
    COCO_17 = "coco_17"
    COCO_18 = "coco_18"
    HALPE_26 = "halpe_26"
    COCO_133 = "coco_133"
    HOOPSIGHT = "hoopsight"

    @classmethod
    def _missing_(cls, value: object) -> "Skeleton | None":
        plain = re.sub(r"[\W_]", "", str(value).lower())
        return next((each for each in cls if each.replace("_", "") == plain), None)


def _side(side: str, parts: str) -> list[str]:
    return [f"{side}_{part}" for part in parts.split()]


_ARMS = [*_side("right", "shoulder elbow wrist"), *_side("left", "shoulder elbow wrist")]
_LEGS = [*_side("right", "hip knee ankle"), *_side("left", "hip knee ankle")]
_FACE = ["right_eye", "left_eye", "right_ear", "left_ear"]
_FEET = [*_side("left", "toe - heel"), *_side("right", "toe - heel")]
_HAND = "- - - - thumb index - - - - - - - - - - - pinky - - -"
# A name that is not one of ours is a point that we do not keep.
LAYOUTS = {
    Skeleton.BODY_25: ["nose", "neck", *_ARMS, "-", *_LEGS, *_FACE, *_FEET],
    Skeleton.BODY_25B: [*COCO_JOINTS, "neck", "head", *_FEET],
    Skeleton.COCO_17: [*COCO_JOINTS],
    Skeleton.COCO_18: ["nose", "neck", *_ARMS, *_LEGS, *_FACE],
    Skeleton.HALPE_26: [
        *(*COCO_JOINTS, "head", "neck", "-"),
        *("left_toe", "right_toe", "-", "-", "left_heel", "right_heel"),
    ],
    Skeleton.COCO_133: [
        *COCO_JOINTS,
        *_FEET,
        *"-" * 68,
        *_side("left", _HAND),
        *_side("right", _HAND),
    ],
    Skeleton.HOOPSIGHT: [*JOINTS],
}


def in_our_order(points: Floats, skeleton: Skeleton | None = None) -> Floats:
    """(..., J, 3) of (..., points, 3). Without `skeleton`, the number of points tells it."""
    count = points.shape[-2]
    fitting = [
        LAYOUTS[s] for s in ([skeleton] if skeleton else LAYOUTS) if len(LAYOUTS[s]) == count
    ]
    if not fitting:
        raise ValueError(f"a person has {count} points, unlike {skeleton or 'any known skeleton'}")
    kept = [index for index, name in enumerate(fitting[0]) if name in JOINT]
    keypoints = np.zeros((*points.shape[:-2], len(JOINTS), 3), np.float32)
    keypoints[..., [JOINT[fitting[0][index]] for index in kept], :] = points[..., kept, :]
    return keypoints


def read_folder(folder: Path, fps: float, skeleton: Skeleton | None) -> tuple[Footage, range]:
    """The recording, and its frames. A file's last number is its frame, so gaps keep their time."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder of OpenPose JSON files")
    paths = [p for p in folder.iterdir() if p.suffix.lower() == ".json" and p.name[0] != "."]
    if not paths:
        raise InputError(f"{folder} holds no JSON files")
    files: dict[int, Path] = {}
    for path in sorted(paths, key=lambda path: natural(path.name)):
        if not (numbers := re.findall(r"\d{1,15}", path.stem)):
            raise InputError(f"{path} has no frame number in its name")
        if files.setdefault(int(numbers[-1]), path) != path:
            raise InputError(f"{path} and {files[int(numbers[-1])].name} are the same frame")
    frames = range(min(files), max(files) + 1)

    def views(start_s: float, end_s: float) -> Iterator[View]:
        for frame in sorted(files):
            if start_s <= (time_s := (frame - frames.start) / fps) < end_s:
                keypoints = _read_people(files[frame], skeleton)
                yield View(0, time_s, keypoints, np.full(len(keypoints), UNTRACKED))

    order = np.array(sorted(files))
    bulk = np.cumsum([0, *(files[frame].stat().st_size for frame in order.tolist())])
    busiest = order[np.argmax(bulk[order.searchsorted(order + 30 * fps)] - bulk[:-1])]
    return Footage(folder.resolve().name, None, fps, views, (busiest - frames.start) / fps), frames


def _read_people(path: Path, skeleton: Skeleton | None) -> Floats:
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_BYTES // 1_000_000} MB")
    try:
        listed = [
            person.get("pose_keypoints_2d", person.get("pose_keypoints"))
            for person in json.loads(path.read_bytes())["people"]
        ]
        people = [
            in_our_order(np.array(each, "f").reshape(-1, 3), skeleton) for each in listed if each
        ]
    except (KeyError, TypeError, AttributeError, RecursionError, OverflowError):
        raise InputError(f"{path} has no list of people with pose_keypoints_2d") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
    if len(people) > MAX_PEOPLE:
        raise InputError(f"{path} has over {MAX_PEOPLE} people")
    return np.reshape(people, (-1, len(JOINTS), 3))
