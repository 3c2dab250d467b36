"""Trains the shipped skeleton-and-ball model, and measures the recipe on what it holds out."""

import json
import logging
from collections.abc import Sequence
from copy import deepcopy
from functools import cache, partial
from pathlib import Path
from typing import Any

import torch
import typer

import hoopsight_detector
import hoopsight_pose
from hoopsight_action import LocalActionRecogniser
from hoopsight_core.runtime import Device, load_model
from hoopsight_core.runtime.manifest import Manifest, Source
from hoopsight_core.runtime.model import Model
from hoopsight_core.video.reader import Video
from hoopsight_training.actions.clips import Clip, meanings, read_clips
from hoopsight_training.actions.job import SCRIPTED, export_actions
from hoopsight_training.actions.mocap import read_mocap
from hoopsight_training.actions.motion import Take
from hoopsight_training.actions.scenes import ALL_ROUND, Sectors
from hoopsight_training.actions.scoring import Watch, confusion, score_clips, score_takes
from hoopsight_training.actions.skeleton import Architecture, SkeletonNet
from hoopsight_training.actions.train import train
from hoopsight_training.actions.watching import watch_crop
from hoopsight_training.loop import Schedule

MOCAP = {
    "cmu": Source(
        name="CMU motion capture (mocap.cs.cmu.edu, NSF EIA-0196217)", licence="free to use"
    ),
    "ballplay_m": Source(name="BallPlay-M (wyhuai/SkillMimic)", licence="Apache-2.0"),
    "learning_to_ball": Source(
        name="Learning to Ball (xupei0610/basketball)", licence="MIT, with unclear upstream rights"
    ),
    "trento_free_throws": Source(name="Free throws (edofiore/TraBasT-SportTech)"),
}
CROPS = Source(name="Player crops (jennycs0830/basketball_action_dataset)")
HELD_OUT = {"ballplay", "unstated", "02", "08", "12", "13"}  # between them they do every action
SEEN_SECTORS = (-30, 30), (60, 120), (150, 210), (240, 300)
SEEN_DEG, UNSEEN_DEG = (0, 90, 180), (45, 135)
BASE, FOLD, FINAL = (
    Schedule(4200, 3e-3, 24),
    Schedule(300, 1.5e-3, 24, 1),
    Schedule(1600, 2e-3, 24, 2),
)


def main(mocap: Path, crops: Path, out: Path) -> None:
    """The model is written to OUT/final, and the confusion matrices to OUT/figures.json."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    detector = hoopsight_detector.LocalDetector(
        _load(Manifest.read(hoopsight_detector.SHIPPED_MODEL, "boxes"))
    )
    pose = hoopsight_pose.LocalPoseEstimator(
        _load(Manifest.read(hoopsight_pose.SHIPPED_MODEL, "keypoints"))
    )
    make(mocap, crops, out, cache(partial(watch_crop, detector=detector, pose=pose)))


def make(mocap: Path, crops: Path, out: Path, watch: Watch) -> None:
    takes = [take for name in MOCAP for take in read_mocap(mocap / f"{name}.npz")]
    seen, unseen = (
        [t for t in takes if (t.performer in HELD_OUT) == held] for held in (False, True)
    )
    clips = read_clips(crops, "all")
    meaning, venues = meanings({clip.name for clip in clips}), list(map(venue, clips))

    def taught(
        network: SkeletonNet,
        name: str,
        takes: Sequence[Take],
        clips: Sequence[Clip],
        schedule: Schedule,
        sectors: Sectors = ALL_ROUND,
    ) -> LocalActionRecogniser:
        (out / name).mkdir(parents=True, exist_ok=True)
        examples = [(watch(clip.views[0]), meaning[clip.name]) for clip in clips]
        train(network, takes, examples, schedule, out / name, sectors)
        return LocalActionRecogniser(
            _load(export_actions(network, [SCRIPTED, *MOCAP.values(), CROPS], out / name))
        )

    torch.manual_seed(0)
    base = SkeletonNet(Architecture())
    stage = taught(base, "base", seen, [], BASE, SEEN_SECTORS)
    figures: dict[str, Any] = {
        "across_subjects": score_takes(stage, unseen, SEEN_DEG),
        "across_subjects_without_ball": score_takes(stage, unseen, (90,), with_ball=False),
        "across_views": score_takes(stage, seen, UNSEEN_DEG),
        "crops_untaught": score_clips(stage, clips, watch),
    }
    final = taught(deepcopy(base), "final", takes, clips, FINAL).model.manifest
    pairs = []
    for held in sorted(set(venues)):
        taken, kept = (
            [c for c, v in zip(clips, venues, strict=True) if (v == held) == side]
            for side in (False, True)
        )
        scores = score_clips(taught(deepcopy(base), held, takes, taken, FOLD), kept, watch)
        pairs += [
            (true, said)
            for true, row in scores["confusion"].items()
            for said, n in row.items()
            for _ in range(n)
        ]
    figures["crops_across_venues"] = confusion(pairs, list(meaning))
    (out / "figures.json").write_text(json.dumps(figures, indent=2))
    final.licence = "Apache-2.0"
    final.quality = {f"recipe_{name}": scores["accuracy"] for name, scores in figures.items()}
    final.write()


def venue(clip: Clip) -> str:
    """The set does not say where a clip is from, but its gyms differ in colour."""
    with Video(clip.views[0]) as video:
        red, _, blue = next(iter(video)).image().mean((0, 1))
    return "blue" if blue > red else "bright" if red > 140 else "brown"


def _load(manifest: Manifest) -> Model:
    return load_model(manifest, Device.CPU, True, 1)


if __name__ == "__main__":
    typer.run(main)
