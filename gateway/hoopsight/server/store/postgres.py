"""A private Postgres in the data directory, which listens only on a socket there."""

import fcntl
import os
import pwd
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from psycopg.conninfo import make_conninfo

from hoopsight.server.background import kept_running
from hoopsight_core.errors import InputError

_INSTALLED = "usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin"


@contextmanager
def private_postgres(home: Path, run: bool) -> Iterator[str]:
    """Yields its connection string. `run` starts it, unless another process is running it."""
    cluster = home / "cluster"
    cluster.mkdir(0o700, exist_ok=True)
    with ExitStack() as held:
        path, handles = held.enter_context(_shortcut(cluster))
        with suppress(Timeout):
            if run:
                held.enter_context(FileLock(home / "lock", blocking=False))
                held.enter_context(_running(cluster, path, handles))
        yield make_conninfo(host=path, port=5432, user="hoopsight", dbname="postgres")


@contextmanager
def _shortcut(folder: Path) -> Iterator[tuple[str, list[int]]]:
    """A path that is short enough for a socket, and passes no folder that only root may enter."""
    if sys.platform != "linux":
        yield str(folder), []
        return
    opened = os.open(folder, os.O_RDONLY)
    handle = fcntl.fcntl(opened, fcntl.F_DUPFD_CLOEXEC, 20)  # clear of those that shells use
    os.close(opened)
    try:
        yield f"/proc/self/fd/{handle}", [handle]
    finally:
        os.close(handle)


@contextmanager
def _running(cluster: Path, path: str, handles: list[int]) -> Iterator[None]:
    unfinished = cluster.with_name("unfinished")
    if unfinished.exists():  # the remains of an interrupted first start hold no data
        for entry in cluster.iterdir():
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
    programs, log = _programs(cluster), cluster.with_name("postgres.log")
    with log.open("a") as output:
        options: dict[str, Any] = {
            "pass_fds": handles,
            "cwd": "/",
            "stdout": output,
            "stderr": output,
        }
        options |= _unprivileged(cluster)
        if not (cluster / "PG_VERSION").exists():
            if not any(cluster.iterdir()):
                unfinished.touch()
            choices = "--username=hoopsight", "--auth=trust", "--encoding=UTF8", "--locale=C"
            if subprocess.call([programs / "initdb", "-D", path, *choices], **options):
                raise InputError(f"Postgres could not be set up: see {log}")
            unfinished.unlink()
        command = [str(programs / "postgres"), "-D", path, "-k", path, "-p", "5432", "-h", ""]
        with kept_running(command, "INT", **options):
            yield


def _unprivileged(cluster: Path) -> dict[str, Any]:
    """Postgres refuses to run as root."""
    if os.geteuid():
        return {}
    user = pwd.getpwnam("nobody")
    if cluster.stat().st_uid != user.pw_uid:
        for entry in (*cluster.rglob("*"), cluster):
            os.lchown(entry, user.pw_uid, user.pw_gid)
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


def _programs(cluster: Path) -> Path:
    """Data opens only in the major version that made it."""
    stamp = cluster / "PG_VERSION"
    version = stamp.read_text().strip() if stamp.exists() else ""
    on_path = [Path(found).resolve().parent for found in [shutil.which("postgres")] if found]
    installed = [folder for pattern in _INSTALLED for folder in sorted(Path("/").glob(pattern))]
    for folder in (*on_path, *reversed(installed)):
        program = folder / "postgres"
        if program.exists() and f") {version}" in subprocess.check_output(
            [program, "-V"], text=True
        ):
            return folder
    raise InputError(
        f"PostgreSQL {version}".strip() + " is not installed: install the package `postgresql` "
        "from your system or conda-forge, or set HOOPSIGHT_DATABASE_URL"
    )
