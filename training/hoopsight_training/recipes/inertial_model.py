"""Trains the shipped network that reads actions from a worn sensor."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import typer
from scipy.ndimage import maximum_filter1d

from hoopsight_action.inertial import ACTIONS
from hoopsight_action.inertial.features import ROTATION_FEATURES, WINDOW, features
from hoopsight_core.arrays import length
from hoopsight_core.inertial import RATE_HZ, Signal
from hoopsight_core.runtime.manifest import Manifest, ModelFile, Source, TensorSpec
from hoopsight_core.types import Floats
from hoopsight_training.inertial.fit import fit
from hoopsight_training.inertial.sensors import Body, Capture, middle, read_captures, worn
from hoopsight_training.inertial.utd import OURS, Trial, read_trials

CAPTURES = {
    "cmu": Source(name="CMU Graphics Lab Motion Capture Database", licence="free to use"),
    "ballplay_m": Source(name="BallPlay-M (wyhuai/SkillMimic)", licence="Apache-2.0"),
    "learning_to_ball": Source(name="xupei0610/basketball", licence="MIT; upstream unclear"),
}
REAL = Source(name="UTD-MHAD (Chen, Jafari and Kehtarnavaz), subjects 1, 3, 5 and 7")
CATEGORIES = {
    "basketball_dribble": "dribble",
    "basketball_pass": "pass",
    "basketball_shoot": "shoot",
    "basketball_layup": "shoot",
    "basketball_dribble_shoot": "shoot",
    "basketball_rebound": "jump",
    "basketball_defense": "defend",
    "jump": "jump",
    "run": "run",
    "walk": "walk",
    "referee_signal": "stand",
}
SITES = "trunk", "trunk", "right_wrist", "right_wrist", "left_wrist", "right_thigh", "left_ankle"
FRAMES_EACH = 12_000  # a class with fewer is worn again, at other speeds and angles
Windows = Iterator[tuple[Floats, str]]


def main(mocap: Path, utd: Path, out: Path, steps: int = 2500) -> None:
    """MOCAP is a folder with the three archives of motion capture, and UTD that set's archive."""
    rng, trials = np.random.default_rng(0), read_trials(utd)
    captures = [capture for name in CAPTURES for capture in read_captures(mocap / f"{name}.npz")]
    windows = [*_simulated(captures, rng), *list(_real([t for t in trials if t.subject % 2])) * 2]
    inputs = np.concatenate([described for described, _ in windows])
    labels = np.concatenate([[ACTIONS.index(a)] * len(d) for d, a in windows if len(d)])
    inputs[rng.random(len(inputs)) < 0.25, -ROTATION_FEATURES:] = np.nan
    network = fit(inputs, labels, steps)
    right = [
        ACTIONS[best] == action
        for described, action in _real([t for t in trials if t.subject % 2 == 0])
        for best in network(described).argmax(1)
    ]
    out.mkdir(parents=True, exist_ok=True)
    np.savez(out / "weights.npz", **network._asdict())
    Manifest(
        name="inertial",
        task="actions",
        licence="Apache-2.0",
        input=TensorSpec(name="features", dtype="float32", shape=[inputs.shape[1]]),
        outputs=[TensorSpec(name="likelihoods", dtype="float32", shape=[len(ACTIONS)])],
        files={"weights": [ModelFile.of(out / "weights.npz")]},
        architecture={"actions": ACTIONS, "window_s": WINDOW / RATE_HZ},
        training_data=[*CAPTURES.values(), REAL],
        quality={"utd_mhad_even_subjects_window_accuracy": round(float(np.mean(right)), 3)},
        folder=out,
    ).write()


def _simulated(captures: list[Capture], rng: np.random.Generator) -> Windows:
    for action in ACTIONS:
        theirs = [c for c in captures if CATEGORIES.get(c.category) == action]
        frames = 0
        while frames < FRAMES_EACH:
            capture = theirs[rng.integers(len(theirs))]
            fps, count = capture.fps * rng.uniform(0.85, 1.25), len(capture.body["left_hip"])
            time_s = np.arange(0, (count - 1) / fps, 1 / RATE_HZ)
            readings = worn(capture.body, fps, rng.choice(SITES), time_s, rng)[3:-3]
            # Many clips are shorter than a window. Mirrored in time, their motion carries on.
            readings = np.pad(readings, ((WINDOW // 3,) * 2, (0, 0)), "reflect")
            shown = np.flatnonzero(_shows(action, capture.body, fps))[::2]
            shown = rng.permutation(shown)[:40]
            signal = Signal(0, readings[:, :3], readings[:, 3:])
            frames += 2 * len(shown) + 1
            yield features(signal, shown / fps + (WINDOW // 3 - 3) / RATE_HZ)[0], action


def _real(trials: list[Trial]) -> Windows:
    for trial in trials:
        if action := OURS.get(trial.action):
            middles_s = trial.middles_s(3)
            shown = _shows(action, trial.body, RATE_HZ, travels=False)
            middles_s = middles_s[shown[(middles_s * RATE_HZ).astype(int)]]
            yield features(trial.signal, middles_s)[0], action


def _shows(action: str, body: Body, fps: float, travels: bool = True) -> np.ndarray:
    """The frames of a clip in which its action is under way."""
    hips = middle(body, "hip")
    speed = length(np.gradient(hips[:, :2], 1 / fps, axis=0))
    if action == "shoot":
        wrist = np.maximum(body["left_wrist"], body["right_wrist"])[:, 2]
        peak = wrist > middle(body, "shoulder")[:, 2] + 0.25
    elif action == "jump":
        feet = np.minimum(body["left_ankle"], body["right_ankle"])[:, 2]
        peak = feet > feet.min() + 0.15
    elif action == "stand":
        return speed < 0.3
    else:
        return (speed > 0.4) | (action not in ("walk", "run") or not travels)
    return maximum_filter1d(peak, round(0.4 * fps))


if __name__ == "__main__":
    typer.run(main)
