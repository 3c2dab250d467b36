"""Outputs that appear whole or not at all."""

import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from hoopsight_core.errors import OutputError


def _beside(target: Path, suffix: str) -> Path:
    return target.with_name(f".{target.name[:100]}.{uuid.uuid4().hex[:8]}.{suffix}")


@contextmanager
def _naming(target: Path) -> Iterator[None]:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise OutputError(f"Cannot write {target}: {error.strerror or error}") from error


@contextmanager
def new_file(target: Path) -> Iterator[Path]:
    """Yields a temporary path, which replaces `target` if the block succeeds."""
    partial = _beside(target, "partial")
    with _naming(target):
        try:
            yield partial
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def new_folder(target: Path, replaces: Callable[[Path], bool] | None = None) -> Iterator[Path]:
    """Yields a temporary folder, which becomes `target` if the block succeeds.

    `target` must be absent or empty, unless `replaces` tells which of its entries may go. Its other
    entries move into the new folder.
    """
    target = target.resolve()
    with _naming(target):
        if target.exists() and not target.is_dir():
            raise OutputError(f"{target} is a file, not a folder")
        if target.exists() and not replaces and any(target.iterdir()):
            raise OutputError(f"{target} is not empty: choose another folder")
        # The working directory and a mounted volume cannot be renamed, so they are filled in place.
        in_place = target.is_mount() or target in (Path.cwd(), *Path.cwd().parents)
        partial = _beside(target / "new" if in_place else target, "partial")
        partial.mkdir()
        try:
            yield partial
            if in_place:
                _fill(target, partial, replaces)
            else:
                _swap(target, partial, replaces)
        finally:
            shutil.rmtree(partial, ignore_errors=True)


def _fill(target: Path, partial: Path, replaces: Callable[[Path], bool] | None) -> None:
    stale = [entry for entry in target.iterdir() if replaces and replaces(entry)]
    fresh = [entry.replace(target / entry.name) for entry in list(partial.iterdir())]
    for entry in set(stale) - set(fresh):
        entry.unlink()


def _swap(target: Path, partial: Path, replaces: Callable[[Path], bool] | None) -> None:
    if not target.exists() or not replaces:
        if target.exists():
            target.rmdir()  # fails if another run has filled it meanwhile
        partial.rename(target)
        return
    old = target.rename(_beside(target, "replaced"))
    try:
        partial.rename(target)
    except BaseException:
        old.rename(target)
        raise
    for entry in list(old.iterdir()):
        if not replaces(entry):
            entry.rename(target / entry.name)
    shutil.rmtree(old)
