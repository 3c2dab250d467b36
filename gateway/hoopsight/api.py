"""The Python interface that writes a result folder."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from hoopsight.identity.roster import Roster
from hoopsight.pipeline import FrameResult, likely_balls
from hoopsight.results.drawing import Look
from hoopsight.results.film import annotated_video
from hoopsight.results.folder import result_folder
from hoopsight.results.summary import Summary
from hoopsight.segments import analyse_segment, assemble, cut
from hoopsight.settings import Settings
from hoopsight.stages import local_stages
from hoopsight.streaming import open_video
from hoopsight.wearables import read_recordings
from hoopsight_core.tuning import unthreaded_libraries
from hoopsight_core.video.reader import Video


def analyze(
    source: str | Path | Video,
    out: str | Path,
    settings: Settings | None = None,
    *,
    video: bool = True,
    overwrite: bool = False,
    imu: Sequence[str | Path] = (),
    on_frame: Callable[[FrameResult], object] = lambda _: None,
    on_drawn: Callable[[], object] = lambda: None,
) -> Summary:
    """Writes the result folder `out`, whole or not at all. `video` adds the annotated video.

    `imu` are worn sensors' files, each a path or `PLAYER=PATH`.
    `on_frame` gets each result before the offline pass has settled who is who.
    """
    settings, indices = settings or Settings.given(), count()
    roster = Roster.read(settings.roster) if settings.roster else None
    worn = read_recordings(imu)
    with (
        unthreaded_libraries(),
        open_video(source, settings) as opened,
        result_folder(Path(out), overwrite) as folder,
        TemporaryDirectory(dir=folder) as scratch,
    ):
        stages, pieces, draw = local_stages(settings), list[Path](), None
        with ExitStack() as filming:
            if video and not opened.source.repeatable:  # it can be drawn on only as it passes
                draw = filming.enter_context(annotated_video(folder, opened))

            def watch(result: FrameResult) -> None:
                result = likely_balls(result)
                on_frame(replace(result, index=next(indices)))
                if draw:
                    draw(result.frame, result, Look(court=result.court))

            for segment in cut(opened, settings.segment_s, settings.slow_motion):
                pieces.append(Path(mkdtemp(dir=scratch)))
                analyse_segment(opened, segment, stages, settings, pieces[-1], watch)
                if opened.source.stopped.is_set():
                    break
        opened.source.stopped.clear()
        return assemble(
            pieces, opened, stages, settings, roster, folder, video and not draw, on_drawn, worn
        )
