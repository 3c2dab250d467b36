"""Writes a whole result folder from a stream of frame results."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from hoopsight.pipeline import FrameResult
from hoopsight.report import REPORT, Album, write_report
from hoopsight.results.drawing import Annotator, shown_size
from hoopsight.results.summary import SUMMARY, ModelUsed, Summary
from hoopsight.results.tables import SCHEMAS, Tables
from hoopsight.settings import Settings
from hoopsight_core.errors import InputError, OutputError
from hoopsight_core.files import new_folder
from hoopsight_core.video.reader import Video
from hoopsight_core.video.writer import VideoWriter

ANNOTATED = "annotated.mp4"
FILES = {SUMMARY, REPORT, ANNOTATED, *(f"{name}.parquet" for name in SCHEMAS)}


@contextmanager
def result_folder(out: Path, overwrite: bool) -> Iterator[Path]:
    """Only earlier results are ever overwritten. The user's own files beside them stay."""
    try:
        Summary.read(out)
    except InputError:
        holds_results = False
    else:
        holds_results = True
    if holds_results and not overwrite:
        raise OutputError(f"{out} holds earlier results: choose another folder, or --overwrite")
    with new_folder(out, (lambda entry: entry.name in FILES) if holds_results else None) as folder:
        yield folder


def write_results(
    results: Iterable[FrameResult],
    folder: Path,
    video: Video,
    settings: Settings,
    models: dict[str, ModelUsed],
    annotate: bool,
) -> Summary:
    width, height = video.geometry.width, video.geometry.height
    album, annotator = Album(), Annotator()
    frames, time_s, frame_s = 0, 0.0, 1 / video.source.fps
    with ExitStack() as closing:
        tables = Tables(folder, closing)
        if annotate:
            film = closing.enter_context(
                VideoWriter(folder / ANNOTATED, *shown_size(video.geometry), video.source.fps)
            )
        for result in results:
            tables.add(result)
            album.add(result)
            if annotate:
                film.write(annotator.draw(result), result.time_s)
            frames, time_s = frames + 1, result.time_s

    summary = Summary(
        source=video.source.name,
        frames=frames,
        duration_s=round(time_s + (time_s / (frames - 1) if frames > 1 else frame_s), 6),
        width=width,
        height=height,
        slow_motion=settings.slow_motion,
        quality=settings.quality,
        models=models,
        interpolated_share={name: w.interpolated_share for name, w in tables.writers.items()},
        warnings=video.source.warnings,
    )
    write_report(folder, summary, album, ANNOTATED if annotate else None)
    summary.write(folder)
    return summary
