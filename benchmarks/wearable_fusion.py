"""Actions on UTD-MHAD, leaving out one subject at a time: the skeleton, the sensor, and both.

The sensor's features, its network and the rule that fuses are the product's. The set's ten actions
are not, so each fold trains that network anew, and the same one on the skeleton.
"""

from pathlib import Path

import numpy as np
import typer

from hoopsight_action.inertial import fuse
from hoopsight_action.inertial.features import WINDOW, features
from hoopsight_core.arrays import length
from hoopsight_core.inertial import RATE_HZ
from hoopsight_core.skeleton import COCO_JOINTS
from hoopsight_core.types import Floats
from hoopsight_training.inertial.fit import fit
from hoopsight_training.inertial.sensors import middle
from hoopsight_training.inertial.utd import Trial, read_trials

STEPS = 300


def skeleton_features(trial: Trial, axes: list[int]) -> Floats:
    """Each limb joint's course through each window, from the hips and in torso lengths."""
    hips = middle(trial.body, "hip")
    torso = np.median(length(middle(trial.body, "shoulder") - hips))
    joints = [trial.body[name] - hips for name in COCO_JOINTS[5:]] + [hips - hips[0]]
    poses = np.hstack([joint[:, axes] for joint in joints]) / torso
    first = np.rint(trial.middles_s() * RATE_HZ).astype(int) - WINDOW // 2
    windows = poses[first[:, None] + np.arange(WINDOW)]
    thirds = windows.reshape(len(first), 3, WINDOW // 3, -1).mean(2).reshape(len(first), -1)
    speed = np.abs(np.diff(windows[:, ::3], axis=1)).mean(1)
    return np.hstack([thirds, windows.min(1), windows.max(1), windows.std(1), speed])


def main(utd: Path, seed: int = 0) -> None:
    trials = read_trials(utd)
    trial = np.repeat(np.arange(len(trials)), [len(t.middles_s()) for t in trials])
    truth = np.unique([t.action for t in trials], return_inverse=True)[1]
    labels, subject = truth[trial], np.array([t.subject for t in trials])[trial]

    def held_out(described: list[Floats]) -> Floats:
        inputs, found = np.concatenate(described), np.empty((len(trial), truth.max() + 1))
        for left_out in np.unique(subject):
            rest = subject != left_out
            found[~rest] = fit(inputs[rest], labels[rest], STEPS, seed)(inputs[~rest])
        return found

    def show(name: str, found: Floats) -> None:
        totals = np.add.reduceat(np.log(found), trial.searchsorted(np.arange(len(trials))))
        right, whole = found.argmax(1) == labels, totals.argmax(1) == truth
        each = " ".join(f"{right[subject == s].mean():.1%}" for s in np.unique(subject))
        print(f"{name:22} windows {right.mean():.1%}, trials {whole.mean():.1%}; by subject {each}")

    print(f"{len(trial)} windows of {len(trials)} trials")
    show("Sensor", sensed := held_out([features(t.signal, t.middles_s())[0] for t in trials]))
    for name, axes in (("2D skeleton", [0, 2]), ("3D skeleton", [0, 1, 2])):
        show(name, seen := held_out([skeleton_features(t, axes) for t in trials]))
        show(f"{name} + sensor", fuse(seen, [sensed]))


if __name__ == "__main__":
    typer.run(main)
