"""The networks that `train` and `evaluate` know. Their training code is imported on use."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import hoopsight_pose
from hoopsight.cli.watching import Watch, crop_watcher, game_watcher
from hoopsight.settings import Quality, Settings
from hoopsight.stages import local_actions, local_detector, local_model, local_plays, local_pose
from hoopsight_core.errors import InputError

Scores = Mapping[str, object]
ANALYZE = "hoopsight analyze VIDEO --out DIR"


class Trial(NamedTuple):
    """What `hoopsight evaluate` was asked for."""

    data: Path
    split: str
    settings: Settings
    tracks: Path | None


class Network(NamedTuple):
    job: str  # `module:function` in `hoopsight_training`, which takes a `jobs.Run`
    score: Callable[[Trial], Scores]
    setting: str  # the one that names its model folder
    use: str  # a command that runs the model in the folder `{}`
    has_switches: bool = False
    needs_fps: bool = False
    scoring_extra: str = "train"
    watcher: Callable[[Settings], Watch] | None = None  # for one that learns from videos


def _score_detector(trial: Trial) -> Scores:
    from hoopsight_training.detector.scoring import score_detector

    stage = local_detector(trial.settings)
    return score_detector(stage, trial.data, trial.split, trial.settings.threads)


def _score_pose(trial: Trial) -> Scores:
    from hoopsight_training.pose.scoring import score_pose

    stage, careful = local_pose(trial.settings), trial.settings.quality == Quality.BEST
    return score_pose(stage, trial.data, trial.split, trial.settings.threads, careful)


def _score_single_stage(trial: Trial) -> Scores:
    from hoopsight_training.yolo.scoring import score_bodies

    find = local_detector(trial.settings).detect_bodies
    return score_bodies(find, trial.data, trial.split, trial.settings.threads)


def _score_upper_limb(trial: Trial) -> Scores:
    if trial.settings.pose_model == hoopsight_pose.SHIPPED_MODEL:
        raise InputError("No upper-limb model is shipped: train one, and give it as --model")
    return _score_pose(trial)


def _score_tracker(trial: Trial) -> Scores:
    from hoopsight_training.tracker.scoring import score_files

    assert trial.tracks
    return score_files(trial.data, trial.tracks)


def _score_actions(trial: Trial) -> Scores:
    from hoopsight_training.actions.scoring import score_actions

    stage, watch = local_actions(trial.settings), crop_watcher(trial.settings)
    return score_actions(stage, trial.data, trial.split, watch)


def _score_plays(trial: Trial) -> Scores:
    from hoopsight_training.plays.scoring import score_plays

    stage, watch = local_plays(trial.settings), game_watcher(trial.settings)
    return score_plays(stage, trial.data, trial.split, watch)


_ACTIONS = Network(
    "actions.job:train_skeleton",
    _score_actions,
    "action_model",
    "HOOPSIGHT_ACTION_MODEL={} " + ANALYZE,
    watcher=crop_watcher,
)


def _score_fusion(trial: Trial) -> Scores:
    from hoopsight_training.fusion.scoring import score_fusion

    return score_fusion(local_model("fusion", trial.settings), trial.data, trial.split)


NETWORKS = {
    "detector": Network(
        "jobs:train_detector", _score_detector, "detector_model", ANALYZE + " --detector-model {}"
    ),
    "pose": Network("jobs:train_pose", _score_pose, "pose_model", ANALYZE + " --pose-model {}"),
    "yolov8-sp": Network(
        "yolo.train:train_yolo",
        _score_single_stage,
        "detector_model",
        ANALYZE + " --detector-model {} --single-stage",
        has_switches=True,
    ),
    "upper-limb": Network(
        "upper_limb.train:train_upper_limb",
        _score_upper_limb,
        "pose_model",
        ANALYZE + " --pose-model {}",
        has_switches=True,
    ),
    "tracker": Network(
        "jobs:train_tracker",
        _score_tracker,
        "tracker_model",
        "hoopsight track DET.txt ... --tracker-model {}",
        needs_fps=True,
        scoring_extra="metrics",
    ),
    "fusion": Network(
        "fusion.train:train_fusion",
        _score_fusion,
        "fusion_model",
        "hoopsight fuse DIR... --fusion-model {}",
        has_switches=True,
    ),
    "actions": _ACTIONS,
    "eitnet": _ACTIONS._replace(job="actions.job:train_eitnet", has_switches=True),
    "plays": Network(
        "plays.job:train_plays",
        _score_plays,
        "plays_model",
        "HOOPSIGHT_SHOT_FINDER=bpan HOOPSIGHT_PLAYS_MODEL={} " + ANALYZE,
        has_switches=True,
        watcher=game_watcher,
    ),
}
