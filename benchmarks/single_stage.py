"""Scores single-stage models beside the two-stage default, on a COCO keypoint file."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import typer

from hoopsight import Settings
from hoopsight.stages import local_detector, local_pose
from hoopsight_core.types import Image
from hoopsight_detector.bodies import Bodies
from hoopsight_training.yolo.scoring import score_bodies

MIN_SCORE = 0.3  # fainter people seldom become tracks, so the pipeline would not pose them


def report(name: str, find: Callable[[Image], Bodies], data: Path) -> None:
    spent_s = []

    def timed(image: Image) -> Bodies:
        started = time.process_time()
        found = find(image)
        spent_s.append(time.process_time() - started)
        return found[found.score >= MIN_SCORE]

    scores = score_bodies(timed, data, "all", threads=1)
    print(f"{name}: {1000 * np.median(spent_s):.0f} CPU ms a frame, {scores}")


def main(data: Path, models: list[Path]) -> None:
    detector, pose = local_detector(Settings(threads=1)), local_pose(Settings(threads=1))

    def two_stages(image: Image) -> Bodies:
        people = detector.detect(image).people
        people = people[people.score >= MIN_SCORE]
        return Bodies(**vars(people), keypoints=pose.estimate(image, people.xyxy))

    report("Two stages", two_stages, data)
    for model in models:
        single = local_detector(Settings(detector_model=model, threads=1))
        report(model.name, single.detect_bodies, data)


if __name__ == "__main__":
    typer.run(main)
