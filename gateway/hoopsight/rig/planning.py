"""What can be checked of a rig before any frame is analysed."""

from collections.abc import Sequence
from pathlib import Path

from hoopsight.settings import Settings
from hoopsight_core.camera import Camera
from hoopsight_core.errors import InputError
from hoopsight_core.video.reader import Video
from hoopsight_fusion.calibration import read_cameras
from hoopsight_fusion.offline.fitting import check_offsets
from hoopsight_fusion.offline.footage import Footage
from hoopsight_fusion.offline.pairing import choose
from hoopsight_fusion.types import MAX_CAMERAS


def camera_settings(
    videos: Sequence[Video], settings: Settings, offsets_s: Sequence[float] | None = None
) -> list[Settings]:
    """For each video's segments. Refuses a rig that cannot work, whatever its videos show."""
    if not 1 <= len(videos) <= MAX_CAMERAS:
        raise InputError(f"A rig has 1 to {MAX_CAMERAS} videos")
    for video in videos:
        if not video.source.repeatable:
            raise InputError(f"{video.source.name} is a stream, and 3D here takes files")
    check_offsets(offsets_s, len(videos))
    if len(videos) == 1:
        return [settings]
    if cameras := calibrated_cameras(settings):
        sizes = [(video.geometry.width, video.geometry.height) for video in videos]
        named = zip(videos, sizes, strict=True)
        choose(cameras, [Footage(v.source.name, size, 1, lambda *_: ()) for v, size in named])
    points = _court_points(settings)
    stems = [Path(video.source.name).stem.lower() for video in videos]
    if stray := points.keys() - stems:
        raise InputError(f"{points[min(stray)]} is named after none of the videos")
    return [settings.model_copy(update={"calibration": points.get(stem)}) for stem in stems]


def calibrated_cameras(settings: Settings) -> list[Camera] | None:
    """None if the rig is to be calibrated from the court and its players."""
    if not settings.calibration or _court_points(settings):
        return None
    if settings.calibration.suffix.lower() == ".csv":
        raise InputError("Court points are for one video: give a folder with VIDEO.csv for each")
    return read_cameras(settings.calibration)


def _court_points(settings: Settings) -> dict[str, Path]:
    files = (
        settings.calibration.iterdir()
        if settings.calibration and settings.calibration.is_dir()
        else ()
    )
    return {file.stem.lower(): file for file in files if file.suffix.lower() == ".csv"}
