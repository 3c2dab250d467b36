"""Reads any source as upright, correctly timed frames, one at a time."""

from collections.abc import Generator, Iterator
from contextlib import closing
from functools import cached_property
from itertools import chain, dropwhile, islice
from math import inf
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from hoopsight_core.errors import InputError
from hoopsight_core.types import Floats
from hoopsight_core.video.frame import MAX_PIXELS, Frame, Geometry
from hoopsight_core.video.recordings import LiveStream, Recording
from hoopsight_core.video.sources import ImageFolder, Source
from hoopsight_core.video.timing import REORDER_DEPTH, playback_times

PEEK_SLACK_S = 0.005  # a time that was typed is rounded
LIVE_SCHEMES = {"rtsp", "rtsps", "rtmp", "rtmps", "srt", "udp", "tcp"}


class Video:
    """An open video. A file can be read again, and a stream only once.

    `fps` is used only where there are no timestamps.
    """

    def __init__(
        self,
        where: str | Path | Source,
        fps: float | None = None,
        timeout_s: float = 10.0,
        patience_s: float = 30.0,
    ) -> None:
        self.source = choose_source(where, fps, timeout_s, patience_s)
        self._pictures = self.source.pictures()
        self._first = next(self._pictures, None)
        if self._first is None:
            raise InputError(f"{self.source.name} has no frame that decodes")
        self.geometry = Geometry.of(self._first[1], self.source.pixel_aspect)
        if self.geometry.width * self.geometry.height > MAX_PIXELS:
            self.close()
            raise InputError(f"{self.source.name} is larger than 8K")

    def __iter__(self) -> Iterator[Frame]:
        return self.between(0, inf)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def between(self, start_s: float, end_s: float) -> Generator[Frame, None, None]:
        """The frames from `start_s` to before `end_s`, timed as in the whole but counted from 0."""
        first, self._first = self._first, None
        origin = self._origin if start_s > 0 else None
        if origin is not None:
            first, self._pictures = None, self.source.pictures_from(origin + start_s)
        elif first is None and self.source.repeatable:
            self._pictures = self.source.pictures()
        with closing(self._pictures) as pictures:
            timed = playback_times(
                chain([first] if first else [], pictures), 1 / self.source.fps, origin
            )
            for index, (time_s, picture) in enumerate(dropwhile(lambda t: t[0] < start_s, timed)):
                if time_s >= end_s:
                    return
                yield Frame(index, time_s, self.geometry, picture)
                if self.source.stopped.is_set():
                    return

    def peek(self, time_s: float) -> Frame | None:
        """The frame at this time, without disturbing a reading. A stream has only its first."""
        if self.source.repeatable and (time_s > 0 or not self._first):
            with (
                Video(self.source) as again,
                closing(again.between(time_s - PEEK_SLACK_S, inf)) as frames,
            ):
                return next(frames, None)
        return Frame(0, 0.0, self.geometry, self._first[1]) if self._first and time_s == 0 else None

    def times(self) -> Floats | None:
        """About when each frame plays. None if the video can be read only from its start."""
        stamps = self.source.stamps()
        return None if stamps is None else stamps - self._origin

    def stop(self) -> None:
        """Ends the iteration as if the video ended here. Safe from any thread."""
        self.source.stopped.set()

    def close(self) -> None:
        self._pictures.close()

    @cached_property
    def _origin(self) -> float:
        """The stamp at which playback time is 0."""
        with closing(self.source.pictures()) as pictures:
            return min(stamp or 0.0 for stamp, _ in islice(pictures, REORDER_DEPTH + 1))


def choose_source(
    where: str | Path | Source, fps: float | None, timeout_s: float, patience_s: float
) -> Source:
    if isinstance(where, Source):
        return where
    if isinstance(where, str) and "://" in where:
        url = urlsplit(where)
        # Passwords and tokens stay out of messages and results.
        name = f"{url.scheme}://{url.netloc.rpartition('@')[2]}"
        if url.scheme in LIVE_SCHEMES:
            return LiveStream(where, name, timeout_s, patience_s)
        if url.scheme in ("http", "https"):
            return Recording(where, f"{name}/{Path(url.path).name}", fps, timeout_s)
        raise InputError(f"{url.scheme}:// addresses are not supported")
    path = Path(where)
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if path.is_dir():
        return ImageFolder(path, fps)
    return Recording(f"file:{path}", path.name, fps)
