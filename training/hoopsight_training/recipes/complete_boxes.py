"""Adds the labels that courtcast lacks, most often the ball handler's, with an early detector.

python -m hoopsight_training.recipes.complete_boxes BOXES.json MODEL OUT.json
"""

from dataclasses import replace
from pathlib import Path

import typer

from hoopsight_core import boxes
from hoopsight_core.runtime import Device, load_model
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.types import Detections, Kind
from hoopsight_detector import Detector, LocalDetector
from hoopsight_training.detector.datasets import Example, read_dataset, write_coco

ON_COURT = {Kind.PLAYER: 10, Kind.REFEREE: 3, Kind.BALL: 1, Kind.RIM: 1}
MIN_SCORE = {Kind.PLAYER: 0.42, Kind.REFEREE: 0.5, Kind.BALL: 0.55, Kind.RIM: 0.5}


def complete(example: Example, detector: Detector) -> Example:
    image, labels = example.load()
    found, known = detector.detect(image), set(example.complete)
    for kind, most in ON_COURT.items():
        rivals = labels.people if kind <= Kind.REFEREE else labels.of(kind)
        candidates = found.of(kind)
        apart = boxes.iou(candidates.xyxy, rivals.xyxy).max(1, initial=0) < 0.35
        apart &= boxes.coverage(candidates.xyxy, rivals.xyxy).max(1, initial=0) < 0.7
        added = candidates[apart & (candidates.score > MIN_SCORE[kind])]
        labels = Detections.concat([labels, added[: max(0, most - len(labels.of(kind)))]])
        if len(labels.of(kind)):
            known.add(kind)
    return replace(example, labels=labels, complete=frozenset(known))


def main(dataset: Path, model: Path, out: Path) -> None:
    detector = LocalDetector(load_model(Manifest.read(model, "boxes"), Device.AUTO, True, 1))
    examples = read_dataset(dataset)
    write_coco(
        [complete(e, detector) if e.path.name.startswith("courtcast") else e for e in examples], out
    )


if __name__ == "__main__":
    typer.run(main)
