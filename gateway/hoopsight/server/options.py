"""The files that come with a job or a stream."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from hoopsight.identity.roster import Roster
from hoopsight.resources import JobOptions
from hoopsight_core.court.points_file import read_points
from hoopsight_core.errors import InputError


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A message about a file in it names the file, and not the folder."""
    with TemporaryDirectory() as folder:
        try:
            yield Path(folder)
        except InputError as error:
            raise InputError(str(error).replace(f"{folder}/", "")) from None


def check_files(options: JobOptions) -> None:
    """As far as can be done without the video."""
    with scratch_folder() as scratch:
        files = options.files(scratch)
        if files["roster"]:
            Roster.read(files["roster"])
        if files["calibration"]:
            read_points(files["calibration"])
