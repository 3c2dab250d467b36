"""Scores boxes and joints together, as the paper does: average precision over OKS."""

from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.images import read_image
from hoopsight_core.skeleton import COCO_JOINTS, JOINTS
from hoopsight_core.types import Image, Kind
from hoopsight_detector.bodies import Bodies
from hoopsight_training.detector.scoring import Rows, coco_precision
from hoopsight_training.pose.datasets import Person, read_dataset
from hoopsight_training.pose.scoring import limb_pcp


def score_bodies(
    find: Callable[[Image], Bodies], data: Path, split: str, threads: int
) -> dict[str, float]:
    """Keypoint AP, and limb PCP in which a person who is not found has every limb wrong."""
    by_image: dict[Path, list[Person]] = defaultdict(list)
    for person in read_dataset(data, split):
        by_image[person.path].append(person)
    with ThreadPoolExecutor(threads) as pool:
        found = list(pool.map(lambda path: find(read_image(path)).people, by_image))
    truth = [_as_bodies(people) for people in by_image.values()]
    matched = [seen.joints_of(labels.xyxy) for seen, labels in zip(found, truth, strict=True)]
    joints, hit = map(np.concatenate, zip(*matched, strict=True))
    joints[~hit] = np.inf
    precision = coco_precision(list(map(_rows, truth)), list(map(_rows, found)), "keypoints")
    return {
        "images": len(truth),
        "people_found": round(float(hit.mean()), 4),
        "keypoint_ap50": round(float(precision[0, :, Kind.PLAYER].mean()), 4),
        "keypoint_ap": round(float(precision[:, :, Kind.PLAYER].mean()), 4),
    } | limb_pcp(Bodies.concat(truth).keypoints, joints)


def _as_bodies(people: list[Person]) -> Bodies:
    keypoints = np.reshape([person.keypoints for person in people], (-1, len(JOINTS), 3))
    xyxy, count = np.array([person.xyxy for person in people]), len(people)
    return Bodies(xyxy, np.ones(count), np.full(count, Kind.PLAYER), keypoints)


def _rows(people: Bodies) -> Rows:
    return [
        {
            "category_id": int(Kind.PLAYER),
            "bbox": box,
            "area": box[2] * box[3],
            "score": score,
            "keypoints": points.ravel().tolist(),
            "num_keypoints": int(np.count_nonzero(points[:, 2])),
        }
        for box, score, points in zip(
            boxes.to_xywh(people.xyxy).tolist(),
            people.score.tolist(),
            people.keypoints[:, : len(COCO_JOINTS)],
            strict=True,
        )
    ]
