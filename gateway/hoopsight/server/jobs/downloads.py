"""A finished job's files, with its corrections: one of them, all of them, or an export."""

import io
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZipFile

from hoopsight.corrections.folder import correct_folder
from hoopsight.corrections.game import Game
from hoopsight.report import REPORT
from hoopsight.report.anew import write_report_anew
from hoopsight.results.export import Format, export
from hoopsight.results.film import ANNOTATED
from hoopsight.results.folder import FILES
from hoopsight.results.summary import SUMMARY
from hoopsight.server.corrections.films import ENCODED, ORIGINAL, Films, is_film
from hoopsight.server.corrections.log import Corrections
from hoopsight.server.store.database import Row
from hoopsight.server.store.files import Files
from hoopsight_core.errors import NotFoundError
from hoopsight_core.video.reader import Video

ARCHIVE = "results.zip"
EXPORTS = {
    "tracks.mot.txt": Format.MOT,
    "coco.json": Format.COCO,
    "csv.zip": Format.CSV,
    "sportscode.xml": Format.SPORTSCODE,
    "trc.zip": Format.TRC,
    "opensim.zip": Format.OPENSIM,
    "c3d.zip": Format.C3D,
}
# The rest need every table.
_MADE_FROM = {
    "tracks.mot.txt": {"tracks.parquet"},
    "sportscode.xml": {"events.parquet", "actions.parquet"},
    **{name: {name} for name in FILES - {REPORT}},
}


class Downloads:
    def __init__(self, files: Files, corrections: Corrections, films: Films) -> None:
        self._files, self._corrections, self._films = files, corrections, films

    def open(self, job: Row, name: str) -> io.RawIOBase | IO[bytes]:
        if is_film(name):
            return self._films.open(job, name)
        if name not in {*FILES, ARCHIVE, *EXPORTS}:
            names = [*sorted(FILES), ARCHIVE, *EXPORTS, ORIGINAL, ENCODED, "highlights.mp4"]
            raise NotFoundError(f"A job's files are {', '.join(names)}")
        game = self._corrections.corrected(job)
        if name in FILES and not game:
            return self._files.open(f"{job['results']}/{name}")
        with TemporaryDirectory() as scratch:
            folder = self._gather(job, name, game, Path(scratch, "results"))
            if name in EXPORTS:
                made = export(folder, EXPORTS[name])
            elif not (made := folder if name == ARCHIVE else folder / name).exists():
                raise NotFoundError("There is no such file")
            # An open file outlives its folder.
            return (_zipped(made, Path(scratch, name)) if made.is_dir() else made).open("rb")

    def _gather(self, job: Row, name: str, game: Game | None, folder: Path) -> Path:
        """As much of the result folder as the named file is made from."""
        needed = _MADE_FROM.get(name, FILES - {ANNOTATED}) | {SUMMARY}
        self._files.get_folder(job["results"], folder, needed.__contains__)
        film = ANNOTATED if job["options"].get("annotate", True) else None
        if game:
            correct_folder(game, folder)
            if name in (REPORT, ARCHIVE):
                with Video(self._films.footage(job)) as video:
                    write_report_anew(folder, game.summary, video, film)
        if film and name == ARCHIVE:
            with self._films.open(job, film) as stored, (folder / film).open("wb") as copy:
                copyfileobj(stored, copy)
        return folder


def _zipped(folder: Path, archive: Path) -> Path:
    with ZipFile(archive, "w") as file:
        for path in sorted(folder.iterdir()):
            file.write(path, path.name)
            path.unlink()
    return archive
