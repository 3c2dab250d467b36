"""The shipped action model, alone and with the shipped sensor network, on UTD-MHAD's even subjects.

Neither was trained on them. There is no ball, and they jog and walk on the spot.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import typer
from wearables import film, flat

import hoopsight_action
from hoopsight_action.inertial import ACTIONS, fuse, sense
from hoopsight_action.inertial.features import WINDOW
from hoopsight_core.inertial import RATE_HZ
from hoopsight_core.runtime import Device, load_model
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_training.inertial.sensors import middle
from hoopsight_training.inertial.utd import OURS, read_trials

SHOT_S = 0.3  # a shot's windows are those this near its highest reach


def main(utd: Path) -> None:
    model = load_model(
        Manifest.read(hoopsight_action.SHIPPED_MODEL, "actions"), Device.CPU, False, 1
    )
    stage, rng = hoopsight_action.LocalActionRecogniser(model), np.random.default_rng(0)
    right: dict[str, list[np.ndarray]] = {action: [] for action in OURS.values()}
    for trial in read_trials(utd):
        if trial.subject % 2 or not (action := OURS.get(trial.action)):
            continue
        seconds = len(trial.readings) / RATE_HZ - 0.05
        passage = film([flat(trial.body)], np.zeros(1), seconds, rng).passage
        nothing = np.full((len(passage), 1, 4), np.nan)
        boxes = np.zeros_like(nothing)
        chances = stage.chances(
            replace(passage, xyxy=boxes, balls=nothing, court_m=nothing[..., :2])
        )
        kept = np.abs(chances.time_s - seconds / 2) < (seconds - WINDOW / RATE_HZ) / 2
        if action == "shoot":
            kept &= (
                np.abs(chances.time_s - middle(trial.body, "wrist")[:, 2].argmax() / RATE_HZ)
                < SHOT_S
            )
        seen, sensed = chances.values[kept, 0], sense(trial.signal, chances.time_s[kept])
        best = np.argmax([seen, sensed, fuse(seen, [sensed])], axis=-1)
        right[action].append(best == ACTIONS.index(action))
    for action, parts in right.items():
        video, sensor, both = np.hstack(parts).mean(1)
        print(f"{action}: video {video:.0%}, sensor {sensor:.0%}, both {both:.0%} of windows")


if __name__ == "__main__":
    typer.run(main)
