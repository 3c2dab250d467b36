"""The three steps of a job, which are those of `analyze`: plan, each segment, and finish.

A step writes its files under its lease's token, where no other attempt writes, and then records
its outcome in one transaction. So it may be cut off, or run twice, at any point.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

from hoopsight.identity.roster import Roster
from hoopsight.resources import JobOptions
from hoopsight.segments import Segment, analyse_segment, assemble, cut
from hoopsight.server.jobs.leases import Lease
from hoopsight.server.settings import ServerSettings
from hoopsight.server.stages import pipeline_settings, served_stages
from hoopsight.server.store.database import run
from hoopsight.server.store.files import Files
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
        name, stored = self._job["name"], f"{self._home}/video"
        with Video(Upload(lambda: self._files.open(stored), name, self._options.fps)) as video:
            check_size(name, video.geometry.width, video.geometry.height, self._server.max_pixels)
            for warning in self._job["warnings"]:  # as if this process had made the plan
                video.source.warn(warning)
            step[self._lease.step](video)

    def _stages(self) -> Stages:
        return served_stages(self._server, self._options.quality, live=False)

    def _plan(self, video: Video) -> None:
        segments = cut(video, self._settings.segment_s, self._settings.slow_motion)
        self._record_plan(segments, video.source.expected_frames, video.source.warnings)

    def _segment(self, video: Video) -> None:
        segment = Segment(self._lease.start_s, self._lease.end_s)
        (piece := self._scratch / "piece").mkdir()
        analyse_segment(
            video, segment, self._stages(), self._settings, piece, lambda _: self._on_frame()
        )
        self._files.put_folder(f"{self._home}/pieces/{self._lease.token}", piece)
        self._record_segment()

    def _finish(self, video: Video) -> None:
        tasks = self._lease.database.run(
            """SELECT lease::text FROM tasks WHERE job = %(id)s AND step = 'segment'
            ORDER BY start_s""",
            id=self._lease.job,
        )
        pieces = [
            self._files.get_folder(
                f"{self._home}/pieces/{task['lease']}", self._scratch / task["lease"]
            )
            for task in tasks
        ]
        folder, results = self._scratch / "results", f"{self._home}/results/{self._lease.token}"
        folder.mkdir()
        roster = Roster.read(self._settings.roster) if self._settings.roster else None
        assemble(
            pieces,
            video,
            self._stages(),
            self._settings,
            roster,
            folder,
            self._options.annotate,
            self._on_frame,
        )
        self._files.put_folder(results, folder)
        self._record_results(folder, results)
        self._files.delete(self._home, keep=(f"{self._home}/video", results))

    @patiently
    def _record_plan(
        self, segments: Sequence[Segment], frames: int | None, warnings: list[str]
    ) -> None:
        job = self._lease.job
        with self._lease.database.transaction() as connection:
            self._lease.complete(connection)
            connection.execute(
                "UPDATE jobs SET expected_frames = %s, warnings = %s WHERE id = %s",
                (frames, warnings, job),
            )
            connection.cursor().executemany(
                "INSERT INTO tasks (job, step, start_s, end_s) VALUES (%s, 'segment', %s, %s)",
                [(job, *segment) for segment in segments],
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
