"""How the pose model errs: `python -m hoopsight_training.fusion.errors DATA` measures it."""

import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import hoopsight_pose
from hoopsight_core.images import read_image
from hoopsight_core.runtime import Device, load_model
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_fusion.body import ARMS, FORESHORTENING, LEGS, MAIN, OTHER_SIDE, norm, size_of
from hoopsight_training.pose.datasets import HIDDEN, VISIBLE, read_dataset

LEVELS = 0.0, 0.05, 0.25, 0.5, 0.75, 1.0


@dataclass(frozen=True)
class ErrorPattern:
    """Scores are quantiles at LEVELS. The log of an error in metres is linear in the score."""

    visible_scores: tuple[float, ...]
    hidden_scores: tuple[float, ...]
    log_error: tuple[float, ...]  # at the scores 0 and 1, and its spread
    swaps: tuple[float, ...]  # the shares of poses with arms only, legs only, and both swapped


# On Leeds Sports Pose 1001-1500, which the pose model was not trained on.
SHIPPED_POSE = ErrorPattern(
    visible_scores=(0.0, 0.378, 0.795, 0.941, 0.975, 0.997),
    hidden_scores=(0.0, 0.134, 0.297, 0.535, 0.74, 0.99),
    log_error=(-1.216, -3.696, 0.83),
    swaps=(0.02, 0.018, 0.006),
)


def measure(pose: hoopsight_pose.PoseEstimator, data: Path) -> ErrorPattern:
    people = read_dataset(data, "val")
    found = np.array([pose.estimate(read_image(p.path), p.xyxy[None])[0, MAIN] for p in people])
    truth = np.array([person.keypoints[MAIN] for person in people])
    scale = size_of(truth[..., :2])[:, None] / FORESHORTENING
    straight, crossed = (
        norm(found[..., :2] - truth[:, order, :2]) / scale for order in (slice(None), OTHER_SIDE)
    )
    swapped = []
    for group in (ARMS, LEGS):
        swapped.append(crossed[:, group].sum(1) < 0.6 * straight[:, group].sum(1))
        straight[:, group] = np.where(swapped[-1][:, None], crossed[:, group], straight[:, group])
    (arms, legs), flag, score = swapped, truth[..., 2], found[..., 2]
    scores, log_error = score[flag > 0], np.log(straight[flag > 0] + 1e-3)
    line = np.polyfit(scores, log_error, 1)
    figures = (
        np.quantile(score[flag == VISIBLE], LEVELS),
        np.quantile(score[flag == HIDDEN], LEVELS),
        [*np.polyval(line, [0, 1]), (log_error - np.polyval(line, scores)).std()],
        np.mean([arms & ~legs, legs & ~arms, arms & legs], 1),
    )
    return ErrorPattern(*(tuple(round(float(x), 3) for x in each) for each in figures))


if __name__ == "__main__":
    model = load_model(
        Manifest.read(hoopsight_pose.SHIPPED_MODEL, "keypoints"), Device.CPU, False, 1
    )
    print(measure(hoopsight_pose.LocalPoseEstimator(model), Path(sys.argv[1])))
