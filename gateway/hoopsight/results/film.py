"""The annotated video."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from hoopsight.pipeline import FrameRows
from hoopsight.results.drawing import Annotator, Look, shown_size
from hoopsight_core.video.frame import Frame
from hoopsight_core.video.reader import Video
from hoopsight_core.video.writer import VideoWriter

ANNOTATED = "annotated.mp4"


@contextmanager
def annotated_video(
    folder: Path, video: Video
) -> Iterator[Callable[[Frame, FrameRows, Look], None]]:
    """Yields the function that draws the next frame."""
    annotator = Annotator()
    with VideoWriter(folder / ANNOTATED, *shown_size(video.geometry), video.source.fps) as film:
        yield lambda frame, rows, look: film.write(annotator.draw(frame, rows, look), frame.time_s)
