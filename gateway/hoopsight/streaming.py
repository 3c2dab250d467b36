"""The Python interface that yields results as frames pass."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from hoopsight.pipeline import FrameResult, KnownView, Pipeline, labelled, likely_balls
from hoopsight.settings import Settings
from hoopsight.stages import local_stages
from hoopsight_core.tuning import unthreaded_libraries
from hoopsight_core.video.reader import Video


def open_video(source: str | Path | Video, settings: Settings) -> Video:
    """Opens a file, a folder of images or a stream address."""
    if isinstance(source, Video):
        return source
    return Video(source, settings.fps, settings.stream_timeout_s, settings.stream_patience_s)


def frames(source: str | Path | Video, settings: Settings | None = None) -> Iterator[FrameResult]:
    """Yields each frame's tracks, objects and poses as soon as they are known. Writes nothing."""
    settings = settings or Settings.given()
    with open_video(source, settings) as video, unthreaded_libraries():
        stages = local_stages(settings)
        known = KnownView.of(video.geometry, video.peek, stages, settings)
        with closing(Pipeline(stages, settings, known).run(video)) as results:
            yield from map(likely_balls, labelled(results))
