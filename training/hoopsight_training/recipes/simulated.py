"""Renders a small labelled set from random cameras, for both models.

python -m hoopsight_training.recipes.simulated OUT
"""

from pathlib import Path

import numpy as np
import typer

from hoopsight_core import boxes
from hoopsight_core.camera import Camera
from hoopsight_core.images import encode_jpeg
from hoopsight_core.types import Detections, Kind
from hoopsight_training.detector import datasets as box_sets
from hoopsight_training.pose import datasets as pose_sets
from hoopsight_training.simulator import Game, Renderer

FIRST_SEED = 1000  # demos and tests use the seeds below


def random_camera(rng: np.random.Generator) -> Camera:
    bearing, distance = rng.uniform(0.3, 1.7) * np.pi, rng.uniform(11, 21)
    position = 9 + distance * np.cos(bearing), distance * np.sin(bearing), rng.uniform(1.6, 9)
    fov_deg = np.degrees(2 * np.arctan(rng.uniform(7, 10) / distance))
    return Camera.looking_at(position, (9, 0, 1.3), fov_deg, 1024, 576)


def main(out: Path, games: int = 24, frames: int = 6) -> None:
    out.mkdir(parents=True)
    examples, people = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        rng = np.random.default_rng(seed)
        renderer = Renderer(Game(seed, 20), random_camera(rng))
        for index, time_s in enumerate(rng.uniform(0, 20, frames)):
            view, path = renderer.view(time_s), out / f"simulated_{seed}_{index}.jpg"
            path.write_bytes(encode_jpeg(view.image))
            truth = view.truth
            labels = Detections(truth.xyxy, truth.score, truth.kind)
            examples.append(box_sets.Example(path, labels, frozenset(Kind), weight=1.2))
            bodies = truth.people
            bodies = bodies[boxes.coverage(bodies.xyxy, bodies.xyxy).sum(1) < 1.3]
            for xyxy, points in zip(bodies.xyxy, view.keypoints[bodies.track_id], strict=True):
                flagged = np.column_stack([points, np.full(len(points), pose_sets.VISIBLE)])
                people.append(pose_sets.Person(path, xyxy, flagged, weight=0.3))
    box_sets.write_coco(examples, out / "boxes.json")
    pose_sets.write_coco(people, out / "poses.json")


if __name__ == "__main__":
    typer.run(main)
