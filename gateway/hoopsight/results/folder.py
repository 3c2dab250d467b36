"""Where a result folder may be written."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hoopsight.report import REPORT
from hoopsight.results.film import ANNOTATED
from hoopsight.results.rig import CALIBRATION
from hoopsight.results.summary import SUMMARY, Summary
from hoopsight.results.tables import ALL_SCHEMAS
from hoopsight_core.errors import InputError, OutputError
from hoopsight_core.files import new_folder

FILES = {SUMMARY, REPORT, ANNOTATED, CALIBRATION, *(f"{name}.parquet" for name in ALL_SCHEMAS)}


@contextmanager
def result_folder(out: Path, overwrite: bool) -> Iterator[Path]:
    """Only earlier results are ever overwritten. The user's own files beside them stay."""
    try:
        Summary.read(out)
    except InputError:
        holds_results = False
    else:
        holds_results = True
    if holds_results and not overwrite:
        raise OutputError(f"{out} holds earlier results: choose another folder, or --overwrite")
    with new_folder(out, (lambda entry: entry.name in FILES) if holds_results else None) as folder:
        yield folder
