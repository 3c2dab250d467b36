"""Percentage of correct parts: a limb counts if both ends are within half its length."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from hoopsight_core.errors import InputError
from hoopsight_core.images import read_image
from hoopsight_core.skeleton import JOINT, LIMBS
from hoopsight_core.types import Bools, Floats
from hoopsight_pose import PoseEstimator
from hoopsight_training.pose.datasets import HIDDEN, UNLABELLED, VISIBLE, Person, read_dataset

PARTS = ("upper_arm", "forearm", "thigh", "shin")
UPPER_BODY = (
    *LIMBS[:4],
    *((JOINT["neck"], JOINT[name]) for name in ("head", "left_shoulder", "right_shoulder")),
)


def score_pose(
    pose: PoseEstimator, data: Path, split: str, threads: int, careful: bool = False
) -> dict[str, float]:
    """PCP, and the mean score that visible and hidden joints receive."""

    def run(person: Person) -> Floats:
        return pose.estimate(read_image(person.path), person.xyxy[None], careful)[0]

    people = read_dataset(data, split)
    with ThreadPoolExecutor(threads) as pool:
        found = np.array(list(pool.map(run, people)))
    truth = np.array([person.keypoints for person in people])
    scores = {"people": len(people)} | limb_pcp(truth, found) | upper_body_pcp(truth, found)
    for name, flag in (("visible", VISIBLE), ("hidden", HIDDEN)):
        if (chosen := truth[..., 2] == flag).any():
            scores[f"{name}_joint_score"] = round(float(found[chosen, 2].mean()), 3)
    return scores


def limb_pcp(truth: Floats, found: Floats) -> dict[str, float]:
    """Both are (N, J, 3). Hidden joints count, and a swapped left and right is wrong."""
    correct, labelled = _correct(truth, found, LIMBS)
    if not labelled.any():
        raise InputError("No arm or leg has both of its ends labelled")
    part = np.arange(len(LIMBS)) // 2
    chosen = {"limb": labelled} | {name: labelled & (part == i) for i, name in enumerate(PARTS)}
    return {f"{name}_pcp": _percent(correct[c]) for name, c in chosen.items() if c.any()}


def upper_body_pcp(truth: Floats, found: Floats) -> dict[str, float]:
    """Over the upper-limb paper's seven parts, if the head and neck are labelled."""
    correct, labelled = _correct(truth, found, UPPER_BODY)
    return {"upper_body_pcp": _percent(correct[labelled])} if labelled.any(0).all() else {}


def _correct(truth: Floats, found: Floats, parts: Sequence[tuple[int, int]]) -> tuple[Bools, Bools]:
    ends = truth[:, parts]
    length = np.linalg.norm(ends[:, :, 0, :2] - ends[:, :, 1, :2], axis=2)
    correct = np.linalg.norm(found[:, parts, :2] - ends[..., :2], axis=3).max(2) <= length / 2
    return correct, (ends[..., 2] != UNLABELLED).all(2)


def _percent(correct: Bools) -> float:
    return round(100 * float(correct.mean()), 2)
