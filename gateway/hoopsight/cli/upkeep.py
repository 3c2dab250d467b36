"""Commands that migrate, back up and restore a server's data."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from hoopsight.cli.options import OverwriteOption, needing_extra
from hoopsight.cli.serving import DataOption
from hoopsight_core.errors import OutputError
from hoopsight_core.files import new_file

if TYPE_CHECKING:
    from hoopsight.server.store.database import Database
    from hoopsight.server.store.files import Files

PIPE = Path("-")


def migrate(data_dir: DataOption = None) -> None:
    """Bring the database up to this version. A server does the same as it starts."""
    with needing_extra("server"):
        from hoopsight.server.opening import open_database
        from hoopsight.server.settings import ServerSettings

    with open_database(ServerSettings.given(data_dir=data_dir), run_postgres=True):
        print("The database is up to date")


def backup(
    file: Annotated[Path, Argument(help="The archive to write, or - for standard output.")],
    data_dir: DataOption = None,
    overwrite: OverwriteOption = False,
) -> None:
    """Write the database, videos and results as one archive. The server may be running."""
    if file != PIPE and file.exists() and not overwrite:
        raise OutputError(f"{file} exists: add --overwrite to replace it")
    with _stores(data_dir) as stores:
        from hoopsight.server.store.backup import write_backup

        if file == PIPE:
            write_backup(*stores, sys.stdout.buffer)
            return
        with new_file(file) as partial, partial.open("wb") as out:
            partial.chmod(0o600)  # cameras' addresses are in it
            write_backup(*stores, out)


def restore(
    file: Annotated[Path, Argument(help="An archive from `backup`, or - for standard input.")],
    data_dir: DataOption = None,
) -> None:
    """Fill a server that has no jobs or streams from a backup."""
    opened = nullcontext(sys.stdin.buffer) if file == PIPE else file.open("rb")
    with opened as source, _stores(data_dir) as stores:
        from hoopsight.server.store.backup import restore_backup

        restore_backup(*stores, source)
    print("Restored")


@contextmanager
def _stores(data_dir: Path | None) -> Iterator[tuple["Database", "Files"]]:
    with needing_extra("server"):
        from hoopsight.server.opening import open_stores
        from hoopsight.server.settings import ServerSettings

    with open_stores(ServerSettings.given(data_dir=data_dir), run_postgres=True) as stores:
        yield stores[:2]
