"""A finished job's files: one of them, all of them, or an export."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZipFile

from hoopsight.results.export import Format, export
from hoopsight.results.film import ANNOTATED
from hoopsight.results.folder import FILES
from hoopsight.server.store.files import Files
from hoopsight_core.errors import NotFoundError

ARCHIVE = "results.zip"
EXPORTS = {
    "tracks.mot.txt": Format.MOT,
    "coco.json": Format.COCO,
    "csv.zip": Format.CSV,
    "sportscode.xml": Format.SPORTSCODE,
}


def open_download(files: Files, results: str, name: str) -> io.RawIOBase | IO[bytes]:
    """`results` is where the job's result folder is stored."""
    if name in FILES:
        return files.open(f"{results}/{name}")
    if name != ARCHIVE and name not in EXPORTS:
        raise NotFoundError(f"A job's files are {', '.join([*sorted(FILES), ARCHIVE, *EXPORTS])}")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "results")
        files.get_folder(results, folder, skip=None if name == ARCHIVE else ANNOTATED)
        made = folder if name == ARCHIVE else export(folder, EXPORTS[name])
        # An open file outlives its folder.
        return (_zipped(made, Path(scratch, name)) if made.is_dir() else made).open("rb")


def _zipped(folder: Path, archive: Path) -> Path:
    with ZipFile(archive, "w") as file:
        for path in sorted(folder.iterdir()):
            file.write(path, path.name)
            path.unlink()
    return archive
