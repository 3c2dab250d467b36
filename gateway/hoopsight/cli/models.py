"""Commands that run, train and score single models."""

import json
import logging
from enum import StrEnum
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated, Literal

from typer import Argument, Option

from hoopsight import predict as stills
from hoopsight.cli.networks import NETWORKS, Trial
from hoopsight.cli.options import (
    DetectorOption,
    DeviceOption,
    PoseOption,
    QualityOption,
    SingleStageOption,
    needing_extra,
)
from hoopsight.cli.tracking import check_fps
from hoopsight.settings import Settings
from hoopsight_core.errors import InputError
from hoopsight_core.files import new_file

NetworkName = StrEnum("NetworkName", list(NETWORKS))  # type: ignore[misc]
NetworkArgument = Annotated[NetworkName, Argument(case_sensitive=False, metavar="|".join(NETWORKS))]
DATA_HELP = (
    "A COCO file, a YOLO data.yaml, MOTChallenge truth, or a folder that holds one. For actions "
    "and plays: a folder of clips by class, motion capture, or 'simulated'. "
    "For fusion: an .npz file."
)


def predict(
    annotations: Annotated[Path, Argument(metavar="COCO.json", help="Lists the images.")],
    images: Annotated[Path, Option(help="The folder that its file names start from.")],
    out: Annotated[Path, Option(help="The COCO results file to write.")],
    task: Annotated[Literal["boxes", "keypoints"], Option(case_sensitive=False)] = "boxes",
    quality: QualityOption = None,
    device: DeviceOption = None,
    detector_model: DetectorOption = None,
    pose_model: PoseOption = None,
    single_stage: SingleStageOption = None,
) -> None:
    """Run the models of `analyze` on still images, and write COCO results."""
    if out.resolve() == annotations.resolve():
        raise InputError(f"--out would replace the annotations in {annotations}")
    settings = Settings.given(
        quality=quality,
        device=device,
        detector_model=detector_model,
        pose_model=pose_model,
        single_stage=single_stage,
    )
    with new_file(out) as partial:
        results = stills.predict(annotations, images, task, settings)
        partial.write_text(json.dumps(results))
    print(f"Wrote {len(results)} results to {out}")


def train(
    network: NetworkArgument,
    data: Annotated[list[Path], Argument(help=DATA_HELP)],
    out: Annotated[Path, Option(help="The model folder. An unfinished run in it is resumed.")],
    steps: Annotated[int, Option(min=1)] = 1000,
    batch_size: Annotated[int, Option(min=2)] = 16,
    learning_rate: Annotated[float, Option(min=0)] = 4e-4,
    start: Annotated[
        str | None,
        Option(
            help="A model folder; or 'imagenet' for the detector, a BlazePose .tflite for pose, "
            "a Kinetics MViT .pth for plays, or 'scratch'.",
            show_default="the shipped model",
        ),
    ] = None,
    seed: Annotated[int, Option(min=0)] = 0,
    fps: Annotated[float | None, Option(help="For the tracker: the truth's frame rate.")] = None,
    switch: Annotated[
        list[str] | None,
        Option(metavar="NAME=VALUE", help="Change the architecture. May be repeated."),
    ] = None,
) -> None:
    """Fine-tune a model on the training split of your own data sets."""
    known, pairs = NETWORKS[network], (text.partition("=") for text in switch or ())
    switches = {name.strip().lower().replace("-", "_"): value.strip() for name, _, value in pairs}
    if switches and not known.has_switches:
        raise InputError(f"The {network} network has no switches")
    if known.needs_fps:
        check_fps(fps)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("hoopsight_training").setLevel(logging.INFO)
    with needing_extra("train"):
        from hoopsight_training.jobs import Run
        from hoopsight_training.loop import Schedule

        job = resolve_name(f"hoopsight_training.{known.job}")
        watcher = known.watcher(Settings.given()) if known.watcher else None
    schedule = Schedule(steps, learning_rate, batch_size, seed)
    job(Run(str(network), data, start, schedule, out, fps, switches, watcher))
    print(f"Trained. Use it with: {known.use.format(out)}")


def evaluate(
    network: NetworkArgument,
    data: Annotated[Path, Argument(help=DATA_HELP)],
    split: Annotated[Literal["train", "val", "test", "all"], Option(case_sensitive=False)] = "val",
    model: Annotated[
        Path | None, Option(help="A model folder.", show_default="the shipped model")
    ] = None,
    quality: QualityOption = None,
    device: DeviceOption = None,
    tracks: Annotated[
        Path | None, Option(help="For the tracker: the MOTChallenge file or folder to score.")
    ] = None,
) -> None:
    """Print scores as JSON: AP for boxes, PCP for poses, HOTA for tracks, or a confusion matrix."""
    if (network == "tracker") != bool(tracks) or (tracks and model):
        raise InputError("Score tracks with: hoopsight evaluate tracker TRUTH --tracks RESULT")
    if network == "eitnet" and not model:
        raise InputError("EITNet ships no weights: give --model a folder from `hoopsight train`")
    known = NETWORKS[network]
    settings = Settings.given(quality=quality, device=device, **{known.setting: model})
    with needing_extra(known.scoring_extra):
        print(json.dumps(known.score(Trial(data, split, settings, tracks)), indent=2))
