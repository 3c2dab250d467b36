"""Runs the pipeline's own models on still images, and gives COCO results."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from hoopsight.settings import Quality, Settings
from hoopsight.stages import local_detector, local_pose
from hoopsight_core import boxes
from hoopsight_core.coco import CocoAnnotation, CocoCategory, CocoImage, kind_named, read_coco
from hoopsight_core.errors import InputError
from hoopsight_core.images import read_image
from hoopsight_core.runtime.manifest import Task
from hoopsight_core.skeleton import COCO_JOINTS
from hoopsight_core.types import Detections, Floats, Image, Kind

Results = list[dict[str, Any]]
Labelled = tuple[CocoImage, list[CocoAnnotation]]
Detect = Callable[[Image], Detections]
Estimate = Callable[[Image, Floats], Floats]


def predict(annotations: Path, images: Path, task: Task, settings: Settings) -> Results:
    coco = read_coco(annotations)
    if task == "boxes":
        run = partial(_boxes, _detect(settings), _category_ids(coco.categories), images)
    else:
        run = partial(_keypoints, _estimate(settings), images)
    pool = ThreadPoolExecutor(settings.threads)
    try:
        return [row for rows in pool.map(run, coco.by_image()) for row in rows]
    finally:
        pool.shutdown(cancel_futures=True)


def _detect(settings: Settings) -> Detect:
    detector = local_detector(settings)
    if settings.single_stage:
        return detector.detect_bodies
    return partial(detector.detect, ranking=True)


def _estimate(settings: Settings) -> Estimate:
    if not settings.single_stage:
        return partial(local_pose(settings).estimate, careful=settings.quality == Quality.BEST)
    detector = local_detector(settings)
    return lambda image, xyxy: detector.detect_bodies(image).joints_of(xyxy)[0]


def _category_ids(categories: list[CocoCategory]) -> dict[Kind, int]:
    """A kind's own name wins over another word for it."""
    ranked = sorted(categories, key=lambda c: (c.name.strip().upper() in Kind.__members__, c.id))
    ids = {kind: c.id for c in ranked if (kind := kind_named(c.name)) is not None}
    if not ids:
        raise InputError("No category is named player, referee, ball or rim")
    return ids


def _boxes(detect: Detect, ids: dict[Kind, int], folder: Path, labelled: Labelled) -> Results:
    image, _ = labelled
    found = detect(read_image(folder / image.file_name))
    xywh = boxes.to_xywh(found.xyxy.astype(float)).round(2).tolist()
    return [
        {"image_id": image.id, "category_id": ids[kind], "bbox": bbox, "score": round(score, 5)}
        for bbox, score, kind in zip(xywh, found.score.tolist(), found.kind, strict=True)
        if kind in ids
    ]


def _keypoints(estimate: Estimate, folder: Path, labelled: Labelled) -> Results:
    image, annotations = labelled
    xyxy = boxes.from_xywh(np.reshape([annotation.bbox for annotation in annotations], (-1, 4)))
    found = estimate(read_image(folder / image.file_name), xyxy)[:, : len(COCO_JOINTS)]
    return [
        {
            "image_id": image.id,
            "category_id": annotation.category_id,
            "annotation_id": annotation.id,
            "keypoints": points.round(3).ravel().tolist(),
            "score": round(points[:, 2].mean(), 5),
        }
        for annotation, points in zip(annotations, found.astype(float), strict=True)
    ]
