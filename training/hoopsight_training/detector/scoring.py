"""Average precision, by COCO's own evaluator."""

import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from hoopsight_core import boxes
from hoopsight_core.types import Detections, Floats, Kind
from hoopsight_detector import Detector
from hoopsight_training.detector.datasets import Example, read_dataset

Rows = list[dict[str, object]]


def score_detector(detector: Detector, data: Path, split: str, threads: int) -> dict[str, float]:
    """AP50 and AP50:95 per kind, on the images in which that kind is fully labelled."""

    def run(example: Example) -> tuple[Detections, ...]:
        image, labels = example.load()
        found = detector.detect(image, ranking=True)
        return tuple(t[np.isin(t.kind, list(example.complete))] for t in (labels, found))

    examples = read_dataset(data, split)
    with ThreadPoolExecutor(threads) as pool:
        truth, found = zip(*pool.map(run, examples), strict=True)
    return {"images": len(examples)} | average_precision(list(truth), list(found))


def average_precision(truth: list[Detections], found: list[Detections]) -> dict[str, float]:
    by_kind = coco_precision(list(map(_rows, truth)), list(map(_rows, found)), "bbox")
    scores = {}
    for kind in Kind:
        precision = by_kind[:, :, kind]
        if precision.max() >= 0:
            scores[f"{kind.label}_ap50"] = round(float(precision[0].mean()), 4)
            scores[f"{kind.label}_ap"] = round(float(precision.mean()), 4)
    return scores


def coco_precision(truth: list[Rows], found: list[Rows], measure: str) -> Floats:
    """By threshold, recall and `Kind`, from each image's COCO annotations."""
    with redirect_stdout(io.StringIO()):
        evaluation = COCOeval(_as_coco(truth), _as_coco(found), measure)
        evaluation.evaluate()
        evaluation.accumulate()
    return evaluation.eval["precision"][..., 0, -1]


def _rows(image: Detections) -> Rows:
    return [
        {"category_id": kind, "bbox": box, "area": box[2] * box[3], "score": score}
        for box, kind, score in zip(
            boxes.to_xywh(image.xyxy).tolist(),
            image.kind.tolist(),
            image.score.tolist(),
            strict=True,
        )
    ]


def _as_coco(images: list[Rows]) -> COCO:
    rows = [row | {"image_id": index} for index, image in enumerate(images) for row in image]
    coco = COCO()
    coco.dataset = {
        "images": [{"id": index} for index in range(len(images))],
        "categories": [{"id": int(kind)} for kind in Kind],
        "annotations": [row | {"id": n, "iscrowd": 0} for n, row in enumerate(rows, 1)],
    }
    coco.createIndex()
    return coco
