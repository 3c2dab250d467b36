"""The command that tracks anyone's detections."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from hoopsight_core.errors import InputError
from hoopsight_core.files import new_file
from hoopsight_tracker import SHIPPED_MODEL, load_model
from hoopsight_tracker.mot import read_detections, write_mot

MIN_FPS, MAX_FPS = 1, 1000


def track(
    detections: Annotated[Path, Argument(metavar="DET.txt", help="MOTChallenge detections.")],
    fps: Annotated[float, Option(help="The frame rate of their video.")],
    out: Annotated[Path, Option(help="The MOTChallenge file to write.")],
    online: Annotated[
        bool, Option("--online", help="Use no later frame, as on a live stream.")
    ] = False,
    players: Annotated[
        int | None,
        Option(min=1, max=300, help="How many the court holds.", show_default="the most in view"),
    ] = None,
    tracker_model: Annotated[
        Path | None, Option(help="A tracker folder from `hoopsight train`.")
    ] = None,
) -> None:
    """Give identities to anyone's boxes of people: MOTChallenge text in and out."""
    # SciPy is slow to load, and other commands need not wait for it.
    from hoopsight_tracker.sequences import track_offline, track_online

    check_fps(fps)
    if out.resolve() == detections.resolve():
        raise InputError(f"--out would replace the detections in {detections}")
    if online and players:
        raise InputError("--players guides the offline pass, which --online leaves out")
    rows, model = read_detections(detections), load_model(tracker_model or SHIPPED_MODEL)
    with new_file(out) as partial:
        partial.touch()  # so that a folder that cannot be written to fails before the work
        rows = (
            track_online(rows, fps, model) if online else track_offline(rows, fps, model, players)
        )
        write_mot(partial, rows)
    print(f"Wrote {len(rows)} boxes in {len(set(rows.track_id))} tracks to {out}")


def check_fps(fps: float | None) -> float:
    if fps is None or not MIN_FPS <= fps <= MAX_FPS:
        raise InputError(f"--fps must be the video's frame rate, from {MIN_FPS} to {MAX_FPS}")
    return fps
