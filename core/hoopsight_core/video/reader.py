"""Reads any source as upright, correctly timed frames, one at a time."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Self

from hoopsight_core.errors import InputError
from hoopsight_core.video.frame import Frame, Geometry
from hoopsight_core.video.sources import choose_source
from hoopsight_core.video.timing import playback_times

MAX_PIXELS = 8192 * 4608


class Video:
    """An open video, to be iterated once. `fps` is used only where there are no timestamps."""

    def __init__(
        self,
        where: str | Path,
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
        first, self._first = self._first, None
        stamped = chain([first] if first else [], self._pictures)
        for index, (time_s, picture) in enumerate(playback_times(stamped, 1 / self.source.fps)):
            yield Frame(index, time_s, self.geometry, picture)
            if self.source.stopped.is_set():
                return

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def stop(self) -> None:
        """Ends the iteration as if the video ended here. Safe from any thread."""
        self.source.stopped.set()

    def close(self) -> None:
        self._pictures.close()
