"""`analyze` for the videos of a rig."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from hoopsight.identity.roster import Roster
from hoopsight.pipeline import FrameResult
from hoopsight.results.folder import result_folder
from hoopsight.results.summary import Summary
from hoopsight.rig.assembly import assemble_rig
from hoopsight.rig.planning import camera_settings
from hoopsight.segments import analyse_segment, cut
from hoopsight.settings import Settings
from hoopsight.stages import local_stages
from hoopsight.streaming import open_video
from hoopsight.wearables import read_recordings
from hoopsight_core.tuning import unthreaded_libraries
from hoopsight_core.video.reader import Video


def analyze_rig(
    sources: Sequence[str | Path | Video],
    out: str | Path,
    settings: Settings | None = None,
    *,
    offsets_s: Sequence[float] | None = None,
    video: bool = True,
    overwrite: bool = False,
    imu: Sequence[str | Path] = (),
    on_frame: Callable[[FrameResult], object] = lambda _: None,
    on_drawn: Callable[[], object] = lambda: None,
) -> Summary:
    """Like `analyze`, for views of one scene. A single view is lifted to 3D, as an estimate.

    `offsets_s` say when each video began. They are found if they are not given.
    """
    settings = settings or Settings.given()
    roster = Roster.read(settings.roster) if settings.roster else None
    worn = read_recordings(imu)
    with unthreaded_libraries(), ExitStack() as opened:
        videos = [opened.enter_context(open_video(source, settings)) for source in sources]
        by_camera = camera_settings(videos, settings, offsets_s)
        folder = opened.enter_context(result_folder(Path(out), overwrite))
        scratch = opened.enter_context(TemporaryDirectory(dir=folder))
        stages, pieces = local_stages(settings), [list[Path]() for _ in videos]
        for each, own, its_pieces in zip(videos, by_camera, pieces, strict=True):
            for segment in cut(each, own.segment_s, own.slow_motion):
                its_pieces.append(Path(mkdtemp(dir=scratch)))
                analyse_segment(each, segment, stages, own, its_pieces[-1], on_frame)
        return assemble_rig(
            pieces, videos, stages, settings, roster, folder, video, on_drawn, worn, offsets_s
        )
