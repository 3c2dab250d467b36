"""The three steps of a job, which are those of `analyze`: plan, each segment, and finish.

A step writes its files under its lease's token, where no other attempt writes, and then records
its outcome in one transaction. So it may be cut off, or run twice, at any point.
"""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import zip_longest
from pathlib import Path

from psycopg.types.json import Jsonb

from hoopsight.identity.roster import Roster
from hoopsight.resources import JobOptions
from hoopsight.rig import assemble_rig, camera_settings
from hoopsight.segments import Segment, analyse_segment, assemble, cut
from hoopsight.server.jobs.leases import Lease
from hoopsight.server.settings import ServerSettings
from hoopsight.server.stages import pipeline_settings, served_stages
from hoopsight.server.store.database import run
from hoopsight.server.store.files import Files, stored_video
from hoopsight.server.store.rows import copy_folder
from hoopsight.stages import Stages
from hoopsight_core.rpc.calls import patiently
from hoopsight_core.video.frame import check_size
from hoopsight_core.video.reader import Video
from hoopsight_core.video.recordings import Upload


class Attempt:
    """One try at one task. `on_frame` is called as frames pass, and raises to give it up."""

    def __init__(
        self,
        lease: Lease,
        files: Files,
        settings: ServerSettings,
        scratch: Path,
        on_frame: Callable[[], None],
    ) -> None:
        self._lease, self._files, self._scratch, self._on_frame = lease, files, scratch, on_frame
        self._job = lease.begin()
        self._home, self._options = f"jobs/{lease.job}", JobOptions(**self._job["options"])
        self._server = settings
        self._settings = pipeline_settings(settings, self._options, scratch)

    def run(self) -> None:
        step = {"plan": self._plan, "segment": self._segment, "finish": self._finish}
        job = self._job
        names = [job["name"], *job["other_names"]]
        warnings = [job["warnings"], *job["other_warnings"]]
        with ExitStack() as opened:
            videos = []
            for camera, (name, its_warnings) in enumerate(zip_longest(names, warnings)):
                opener = partial(self._files.open, stored_video(job["id"], camera))
                video = opened.enter_context(Video(Upload(opener, name, self._options.fps)))
                size = video.geometry.width, video.geometry.height
                check_size(name, *size, self._server.max_pixels)
                for warning in its_warnings or ():  # as if this process had made the plan
                    video.source.warn(warning)
                videos.append(video)
            step[self._lease.step](videos)

    def _stages(self) -> Stages:
        return served_stages(self._server, self._options.quality, live=False)

    def _plan(self, videos: Sequence[Video]) -> None:
        settings = self._settings
        self._record_plan(
            videos, [cut(video, settings.segment_s, settings.slow_motion) for video in videos]
        )

    def _segment(self, videos: Sequence[Video]) -> None:
        camera, segment = self._lease.camera, Segment(self._lease.start_s, self._lease.end_s)
        settings = camera_settings(videos, self._settings, self._options.offsets_s)[camera]
        (piece := self._scratch / "piece").mkdir()
        analyse_segment(
            videos[camera], segment, self._stages(), settings, piece, lambda _: self._on_frame()
        )
        self._files.put_folder(f"{self._home}/pieces/{self._lease.token}", piece)
        self._record_segment()

    def _finish(self, videos: Sequence[Video]) -> None:
        tasks = self._lease.database.run(
            """SELECT camera, lease::text FROM tasks WHERE job = %(id)s AND step = 'segment'
            ORDER BY start_s""",
            id=self._lease.job,
        )
        pieces = [list[Path]() for _ in videos]
        for task in tasks:
            stored, here = f"{self._home}/pieces/{task['lease']}", self._scratch / task["lease"]
            pieces[task["camera"]].append(self._files.get_folder(stored, here))
        folder, results = self._scratch / "results", f"{self._home}/results/{self._lease.token}"
        folder.mkdir()
        roster = Roster.read(self._settings.roster) if self._settings.roster else None
        options = self._options
        rest = self._stages(), self._settings, roster, folder, options.annotate, self._on_frame
        if options.in_3d(len(videos)):
            assemble_rig(pieces, videos, *rest, offsets_s=options.offsets_s or None)
        else:
            assemble(pieces[0], videos[0], *rest)
        self._files.put_folder(results, folder)
        self._record_results(folder, results)
        self._files.delete(self._home, keep=(stored_video(self._lease.job, 0), results))

    @patiently
    def _record_plan(self, videos: Sequence[Video], cuts: Sequence[Sequence[Segment]]) -> None:
        job, (warnings, *others) = self._lease.job, [video.source.warnings for video in videos]
        frames = [video.source.expected_frames or 0 for video in videos]
        with self._lease.database.transaction() as connection:
            self._lease.complete(connection)
            connection.execute(
                """UPDATE jobs SET expected_frames = %s, warnings = %s, other_warnings = %s
                WHERE id = %s""",
                (sum(frames) if all(frames) else None, warnings, Jsonb(others), job),
            )
            connection.cursor().executemany(
                """INSERT INTO tasks (job, step, camera, start_s, end_s)
                VALUES (%s, 'segment', %s, %s, %s)""",
                [(job, camera, *each) for camera, own in enumerate(cuts) for each in own],
            )

    @patiently
    def _record_segment(self) -> None:
        with self._lease.database.transaction() as connection:
            self._lease.complete(connection)
            run(
                connection,
                """INSERT INTO tasks (job, step) SELECT %(id)s, 'finish'
                WHERE NOT EXISTS (SELECT FROM tasks WHERE job = %(id)s AND NOT done)""",
                id=self._lease.job,
            )

    @patiently
    def _record_results(self, folder: Path, results: str) -> None:
        with self._lease.database.transaction() as connection:
            copy_folder(connection, self._lease.job, folder)
            self._lease.complete(connection)
            run(
                connection,
                """UPDATE jobs SET state = 'done', results = %(results)s,
                finished_at = clock_timestamp() WHERE id = %(id)s""",
                id=self._lease.job,
                results=results,
            )
