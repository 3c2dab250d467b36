"""The Python interface."""

from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from hoopsight.pipeline import FrameResult, Pipeline
from hoopsight.results.folder import result_folder, write_results
from hoopsight.results.summary import ModelUsed, Summary
from hoopsight.settings import Settings
from hoopsight.stages import local_stages
from hoopsight_core.video.reader import Video


def open_video(source: str | Path | Video, settings: Settings) -> Video:
    """Opens a file, a folder of images or a stream address."""
    if isinstance(source, Video):
        return source
    return Video(source, settings.fps, settings.stream_timeout_s, settings.stream_patience_s)


def frames(source: str | Path | Video, settings: Settings | None = None) -> Iterator[FrameResult]:
    """Yields each frame's tracks, objects and poses as soon as they are known. Writes nothing."""
    settings = settings or Settings.given()
    with open_video(source, settings) as video:
        yield from Pipeline(local_stages(settings), settings).run(video)


def analyze(
    source: str | Path | Video,
    out: str | Path,
    settings: Settings | None = None,
    *,
    video: bool = True,
    overwrite: bool = False,
    on_frame: Callable[[FrameResult], object] = lambda _: None,
) -> Summary:
    """Writes the result folder `out`, whole or not at all. `video` adds the annotated video."""
    settings = settings or Settings.given()

    def watched(results: Iterator[FrameResult]) -> Iterator[FrameResult]:
        for result in results:
            on_frame(result)
            yield result

    with open_video(source, settings) as opened, result_folder(Path(out), overwrite) as folder:
        stages = local_stages(settings)
        models = {
            "detector": ModelUsed.of(stages.detector.model),
            "pose": ModelUsed.of(stages.pose.model),
        }
        with closing(Pipeline(stages, settings).run(opened)) as results:
            return write_results(watched(results), folder, opened, settings, models, video)
