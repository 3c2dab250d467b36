"""Videos and result files, in a folder or an S3-compatible bucket."""

import io
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import IO, Any
from uuid import UUID

import obstore
from obstore.exceptions import BaseError
from obstore.store import LocalStore, S3Store

from hoopsight_core.errors import InputError, NotFoundError, UnavailableError
from hoopsight_core.files import new_file

CHUNK_BYTES = 1 << 20
PART_BYTES = 16 << 20  # S3 takes 10,000 parts
_log = logging.getLogger(__name__)


def stored_video(job: UUID, camera: int) -> str:
    """Each begins as the first does, so one prefix names them all."""
    return f"jobs/{job}/video" + f"-{camera}" * bool(camera)


class Files:
    """A file appears whole or not at all."""

    def __init__(self, where: str) -> None:
        self._store: LocalStore | S3Store
        if where.startswith("s3://"):
            with _failures():
                retries: Any = {"max_retries": 3, "retry_timeout": timedelta(seconds=10)}
                self._store = S3Store.from_url(where, retry_config=retries)
        elif "://" in where:
            raise InputError("HOOPSIGHT_STORAGE_URL must be a folder or s3://BUCKET/PREFIX")
        else:
            self._store = LocalStore(where, automatic_cleanup=True, mkdir=True)

    def put(self, name: str, content: Path | IO[bytes]) -> None:
        with _failures():
            self._store.put(name, content, chunk_size=PART_BYTES, max_concurrency=2)

    def open(self, name: str) -> io.RawIOBase:
        """Fetches only the parts that are read."""
        with _failures():
            return _Reader(obstore.open_reader(self._store, name, buffer_size=4 * CHUNK_BYTES))

    def names(self, folder: str) -> list[str]:
        with _failures():
            return sorted(entry["path"] for entry in self._store.list(folder).collect())

    def delete(self, folder: str, keep: tuple[str, ...] = ()) -> None:
        names = [name for name in self.names(folder) if not name.startswith(keep)]
        with _failures():
            self._store.delete(names)

    def put_folder(self, folder: str, source: Path) -> None:
        for path in source.iterdir():
            self.put(f"{folder}/{path.name}", path)

    def get_folder(self, folder: str, target: Path, only: Callable[[str], bool] = bool) -> Path:
        target.mkdir(exist_ok=True)
        for name in self.names(folder):
            if only(own := Path(name).name):
                with new_file(target / own) as partial, partial.open("wb") as file:
                    file.writelines(chunks(self.open(name)))
        return target


def chunks(file: io.RawIOBase | IO[bytes], most: int = 2**63) -> Iterator[bytes]:
    with file:
        while chunk := file.read(min(most, CHUNK_BYTES)):
            most -= len(chunk)
            yield chunk


class _Reader(io.RawIOBase):
    """Raises our own errors, so that an outage cannot pass for the end of a video."""

    def __init__(self, file: Any) -> None:
        self._file = file

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def read(self, size: int = -1) -> bytes:
        left = max(0, self._file.size - self._file.tell())
        with _failures():
            return bytes(self._file.read(left if size < 0 else min(size, left))) if left else b""

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        start = {io.SEEK_SET: 0, io.SEEK_CUR: self._file.tell(), io.SEEK_END: self._file.size}
        return self._file.seek(max(0, start[whence] + offset))


@contextmanager
def _failures() -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise NotFoundError("There is no such file") from None
    except (BaseError, OSError) as error:
        _log.warning("Storage: %s", str(error).partition("\n")[0])
        raise UnavailableError("The storage is unavailable or full") from None
