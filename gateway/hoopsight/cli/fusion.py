"""The command that fuses anyone's keypoints."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from hoopsight import rig
from hoopsight.cli.options import DeviceOption, OverwriteOption
from hoopsight.report import REPORT
from hoopsight.results.summary import Summary
from hoopsight.settings import Settings
from hoopsight_core.errors import InputError
from hoopsight_fusion.openpose import Skeleton

OffsetsOption = Annotated[
    list[float] | None,
    Option("--offset", help="When a camera began, in seconds. One for each.", show_default="found"),
]
FusionOption = Annotated[Path | None, Option(help="A fusion model folder from `hoopsight train`.")]


def fuse(
    folders: Annotated[
        list[Path], Argument(metavar="DIR...", help="OpenPose JSON: a folder for each camera.")
    ],
    calibration: Annotated[Path, Option(help="The cameras' calibration: a file or a folder.")],
    fps: Annotated[list[float], Option(help="The frame rate. May be repeated for each camera.")],
    out: Annotated[Path, Option(help="The result folder to write.")],
    skeleton: Annotated[
        str | None, Option(help=f"{', '.join(Skeleton)}.", show_default="by the number of points")
    ] = None,
    offsets_s: OffsetsOption = None,
    fusion_model: FusionOption = None,
    device: DeviceOption = None,
    overwrite: OverwriteOption = False,
) -> None:
    """Make 3D poses and joint angles from 2D keypoints seen by calibrated cameras."""
    try:
        layout = Skeleton(skeleton) if skeleton else None
    except ValueError:
        raise InputError(
            f"Unknown skeleton {skeleton!r}: choose from {', '.join(Skeleton)}"
        ) from None
    settings = Settings.given(fusion_model=fusion_model, device=device)
    summary = rig.fuse(
        folders,
        calibration,
        fps,
        out,
        settings,
        skeleton=layout,
        offsets_s=offsets_s,
        overwrite=overwrite,
    )
    for warning in summary.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    print_cameras(summary)
    print(f"Fused {summary.frames} frames. Open {out / REPORT}")


def print_cameras(summary: Summary) -> None:
    for camera in summary.rig.cameras if summary.rig else ():
        if (error_px := camera.reprojection_error_px) is not None:
            print(f"{camera.source}: offset {camera.offset_s:+.3f} s, reprojection {error_px} px")
