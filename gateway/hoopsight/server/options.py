"""The files that come with a job or a stream."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from hoopsight.identity.roster import Roster
from hoopsight.resources import JobOptions
from hoopsight.rig import camera_settings
from hoopsight.settings import Settings
from hoopsight_core.court.points_file import read_points
from hoopsight_core.errors import InputError
from hoopsight_core.video.reader import Video


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A message about a file in it names the file, and not the folder."""
    with TemporaryDirectory() as folder:
        try:
            yield Path(folder)
        except InputError as error:
            raise InputError(str(error).replace(f"{folder}/", "")) from None


def check_files(options: JobOptions, rig: Sequence[Video] = ()) -> None:
    """As far as can be done without analysing anything. Only a `rig` needs its videos for that."""
    if options.calibration_files and (options.calibration or len(rig) < 2):
        raise InputError("calibration_files: they are for several videos, in place of calibration")
    with scratch_folder() as scratch:
        files = options.files(scratch)
        if files["roster"]:
            Roster.read(files["roster"])
        points = [files["calibration"]]
        if rig:
            settings = Settings().model_copy(update=files)
            points = [own.calibration for own in camera_settings(rig, settings, options.offsets_s)]
        for file in filter(None, points):
            read_points(file)
