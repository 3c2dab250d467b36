"""Opens the database, the files and the queue that the settings name."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from hoopsight.server.jobs.queue import Queue
from hoopsight.server.settings import ServerSettings
from hoopsight.server.store.database import Database
from hoopsight.server.store.files import Files
from hoopsight.server.store.postgres import private_postgres

STALE_SCRATCH_S = 2 * 86_400


@contextmanager
def open_database(settings: ServerSettings, run_postgres: bool) -> Iterator[Database]:
    given = settings.database_url
    postgres = (
        nullcontext(given) if given else private_postgres(settings.folder("postgres"), run_postgres)
    )
    with postgres as url, Database(url) as database:
        yield database


@contextmanager
def open_stores(
    settings: ServerSettings, run_postgres: bool
) -> Iterator[tuple[Database, Files, Queue]]:
    _use_scratch(settings.folder("scratch"))
    files = Files(settings.storage_url or str(settings.folder("files")))
    with open_database(settings, run_postgres) as database:
        yield database, files, Queue(database, settings.broker_url)


def _use_scratch(folder: Path) -> None:
    """An upload can be larger than the system's own folder, which is often in memory."""
    tempfile.tempdir = str(folder)
    for entry in folder.iterdir():  # what killed processes have left
        with suppress(OSError):
            if time.time() - entry.stat().st_mtime > STALE_SCRATCH_S:
                shutil.rmtree(entry)
