"""Commands that work on videos and result folders."""

import signal
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from typer import Argument, Option

from hoopsight import api, rig
from hoopsight.cli.fusion import FusionOption, OffsetsOption, print_cameras
from hoopsight.cli.options import (
    DetectorOption,
    DeviceOption,
    OverwriteOption,
    PoseOption,
    QualityOption,
    SingleStageOption,
)
from hoopsight.report import REPORT
from hoopsight.results import export as exports
from hoopsight.results import highlights as reels
from hoopsight.results.summary import Summary
from hoopsight.settings import Settings
from hoopsight.streaming import open_video
from hoopsight_core.court import CourtKind
from hoopsight_core.errors import InputError
from hoopsight_core.files import new_folder
from hoopsight_core.video.reader import Video


def analyze(
    sources: Annotated[
        list[str],
        Argument(
            metavar="VIDEO...",
            help="A file, image folder or stream address. Several files are views of one scene.",
        ),
    ],
    out: Annotated[Path, Option(help="The result folder to write.")],
    video: Annotated[bool, Option(help="Write annotated.mp4.")] = True,
    quality: QualityOption = None,
    slow_motion: Annotated[
        float | None, Option(metavar="FACTOR", help="How many times slower than life it plays.")
    ] = None,
    fps: Annotated[float | None, Option(help="The frame rate of an image folder.")] = None,
    court: Annotated[
        CourtKind | None,
        Option(case_sensitive=False, help="The kind of court.", show_default="the best fit"),
    ] = None,
    calibration: Annotated[
        Path | None,
        Option(help="A CSV file of points on the court, or several cameras' calibration."),
    ] = None,
    offsets_s: OffsetsOption = None,
    lift: Annotated[bool, Option("--lift", help="Estimate 3D poses from a single view.")] = False,
    roster: Annotated[Path | None, Option(help="A CSV file of numbers and names.")] = None,
    imu: Annotated[
        list[str] | None,
        Option(metavar="[PLAYER=]FILE", help="A worn sensor's CSV file. May be repeated."),
    ] = None,
    device: DeviceOption = None,
    detector_model: DetectorOption = None,
    pose_model: PoseOption = None,
    fusion_model: FusionOption = None,
    single_stage: SingleStageOption = None,
    overwrite: OverwriteOption = False,
) -> None:
    """Follow players, ball and rims, with poses, teams, numbers and places on the court."""
    settings = Settings.given(
        quality=quality,
        slow_motion=slow_motion,
        fps=fps,
        court=court,
        calibration=calibration,
        roster=roster,
        device=device,
        detector_model=detector_model,
        pose_model=pose_model,
        fusion_model=fusion_model,
        single_stage=single_stage,
    )
    started = time.monotonic()
    opened, *others = videos = [open_video(source, settings) for source in sources]
    analyse: Callable[..., Summary] = partial(api.analyze, opened)
    if others or lift or offsets_s:
        analyse = partial(rig.analyze_rig, videos, offsets_s=offsets_s)
    elif opened.source.live:
        _finish_on_interrupt(opened)
    frames = sum(each.source.expected_frames or 0 for each in videos) or None
    with _progress() as progress:
        bar = progress.add_task("Analysing", total=frames)
        film = progress.add_task("Drawing", total=opened.source.expected_frames, visible=False)
        summary = analyse(
            out,
            settings,
            video=video,
            overwrite=overwrite,
            imu=imu or (),
            on_frame=lambda _: progress.advance(bar),
            on_drawn=lambda: progress.update(film, advance=1, visible=True),
        )
    for warning in summary.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    print_cameras(summary)
    rate = summary.frames / (time.monotonic() - started)
    for text in summary.unseen:
        print(f"{text}.")
    if outcomes := Counter(shot.outcome for shot in summary.shots):
        print(f"Shots: {', '.join(f'{count} {outcome}' for outcome, count in outcomes.items())}.")
    print(f"Analysed {summary.frames} frames at {rate:.0f} fps. Open {out / REPORT}")


def export(
    folder: Annotated[Path, Argument(help="A result folder.")],
    format: Annotated[exports.Format, Option(case_sensitive=False)],
    out: Annotated[
        Path | None, Option(help="Where to write.", show_default="in the folder")
    ] = None,
    overwrite: OverwriteOption = False,
) -> None:
    """Write a result folder as MOTChallenge, COCO, CSV, Sportscode, TRC, OpenSim or C3D."""
    print(exports.export(folder, format, out, overwrite))


def highlights(
    folder: Annotated[Path, Argument(help="A result folder.")],
    out: Annotated[Path, Option(help="The MP4 file to write.")],
    video: Annotated[
        Path | None, Option(help="The video that was analysed.", show_default="the annotated one")
    ] = None,
    player: Annotated[
        list[str] | None,
        Option(help="A shirt number, a name, or a label such as P3. May be repeated."),
    ] = None,
    event: Annotated[
        list[str] | None,
        Option(
            help=f"One of {', '.join(reels.CHOICES)}. May be repeated.",
            show_default=", ".join(reels.USUAL),
        ),
    ] = None,
    overwrite: OverwriteOption = False,
) -> None:
    """Cut a reel of a player's events, or of a kind of event."""
    clips = reels.highlights(folder, out, video, player or (), event or (), overwrite)
    print(f"Wrote {sum(end - start for start, end in clips):.0f} s of highlights to {out}")


def simulate(
    out: Annotated[Path, Option(help="The folder to write.")],
    seed: Annotated[int, Option(min=0)] = 0,
    seconds: Annotated[float, Option(min=0.1, max=7200)] = 12,
    fps: Annotated[float, Option(min=1, max=480)] = 30,
    camera: Annotated[
        list[str] | None,
        Option(
            help="broadcast, baseline, corner or phone. May be repeated.", show_default="broadcast"
        ),
    ] = None,
) -> None:
    """Render a simulated game, with its ground truth."""
    from hoopsight_training.simulator import CAMERAS, Game, film

    try:
        cameras = {name.lower(): CAMERAS[name.lower()] for name in camera or ["broadcast"]}
    except KeyError as error:
        raise InputError(f"Unknown camera {error}: choose from {', '.join(CAMERAS)}") from None
    with new_folder(out) as folder, _progress() as progress:
        progress.add_task("Rendering", total=None)
        film(Game(seed, seconds), cameras, fps, folder)
    print(*(out / f"{name}.mp4" for name in cameras), sep="\n")


def _progress() -> Progress:
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def _finish_on_interrupt(video: Video) -> None:
    """A camera never ends and cannot be read again, so the first Ctrl-C keeps what there is."""

    def finish(number: int, _: object) -> None:
        signal.signal(number, signal.default_int_handler)
        video.stop()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, finish)
    print("Reading a live stream. Press Ctrl-C to finish and save.", file=sys.stderr)
