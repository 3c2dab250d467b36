"""What clients do with jobs."""

import hashlib
import io
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any
from uuid import UUID

from psycopg.types.json import Jsonb

from hoopsight.resources import Job, JobOptions, JobPage, JobQuery, Submission, base_name
from hoopsight.server.jobs.queue import Queue
from hoopsight.server.options import check_files
from hoopsight.server.settings import ServerSettings
from hoopsight.server.store.catalogue import Catalogue
from hoopsight.server.store.database import Connection, Database, Row, lock_team, run
from hoopsight.server.store.files import Files, stored_video
from hoopsight_core.errors import ConflictError, InputError, LimitError, UnavailableError
from hoopsight_core.video.frame import check_size
from hoopsight_core.video.reader import Video
from hoopsight_core.video.recordings import Upload

# Analysing the segments is nine tenths of the work, and drawing the video the rest.
_COLUMNS = """*, CASE state WHEN 'done' THEN 1 ELSE least(0.99, coalesce((
    SELECT round(sum(frames * CASE step WHEN 'segment' THEN 0.9 ELSE 0.1 END) / expected_frames, 3)
    FROM tasks WHERE job = jobs.id), 0)) END AS progress"""


class Jobs:
    def __init__(
        self, database: Database, files: Files, queue: Queue, settings: ServerSettings
    ) -> None:
        self._database, self._files, self._queue, self._settings = database, files, queue, settings
        self._catalogue = Catalogue(database, "jobs", _COLUMNS)

    def submit(self, team: str, submission: Submission, *videos: Any) -> Job:
        """`videos` are binary files. Their job stays hidden until all are safely stored."""
        given = [submission.name, *(other.name for other in submission.other_videos)]
        names = [base_name(name) or "video" for name in given]
        self._check(submission.options, names, videos)
        job = {
            "team": team,
            "name": names[0],
            "other_names": names[1:],
            "options": Jsonb(submission.options.model_dump(mode="json")),
            "sha256": _digest(names, videos),
            "key": submission.idempotency_key or None,
        }
        with self._database.transaction() as connection:
            earlier = self._admit(connection, job)
        if earlier:
            return self.get(team, earlier)
        [new] = self._database.run(
            """INSERT INTO jobs
                (team, name, other_names, options, video_sha256, idempotency_key, purge_at)
            VALUES (%(team)s, %(name)s, %(other_names)s, %(options)s, %(sha256)s, %(key)s,
                now() + '1 day')
            RETURNING id""",
            **job,
        )
        for camera, video in enumerate(videos):
            self._files.put(stored_video(new["id"], camera), _rewound(video))
        with self._database.transaction() as connection:
            if earlier := self._admit(connection, job):
                run(connection, "UPDATE jobs SET purge_at = now() WHERE id = %(id)s", **new)
            else:
                run(connection, "UPDATE jobs SET purge_at = NULL WHERE id = %(id)s", **new)
                run(connection, "INSERT INTO tasks (job, step) VALUES (%(id)s, 'plan')", **new)
        return self._queued(team, earlier or new["id"])

    def get(self, team: str, id: str | UUID) -> Job:
        return Job(**self._catalogue.get(team, id))

    def page(self, team: str, query: JobQuery) -> JobPage:
        return JobPage(**self._catalogue.page(team, query, query.state))

    def finished(self, team: str, id: str) -> Row:
        """The record of a job that has results."""
        job = self._catalogue.get(team, id)
        if job["state"] != "done":
            raise ConflictError(f"The job is {job['state']}, so it has no results")
        return job

    def cancel(self, team: str, id: str) -> Job:
        self._database.run(
            """UPDATE jobs SET state = 'cancelled', finished_at = now()
            WHERE id = %(id)s AND state IN ('queued', 'running')""",
            id=self.get(team, id).id,
        )
        if (job := self.get(team, id)).state != "cancelled":
            raise ConflictError(f"The job is {job.state}, so it cannot be cancelled")
        return job

    def retry(self, team: str, id: str) -> Job:
        job = self.get(team, id)
        with self._database.transaction() as connection:
            if not run(
                connection,
                """UPDATE jobs SET state = 'queued', error = NULL, finished_at = NULL
                WHERE id = %(id)s AND state IN ('failed', 'cancelled') RETURNING id""",
                id=job.id,
            ):
                raise ConflictError(
                    f"The job is {job.state}: only a failed or cancelled one is retried"
                )
            run(
                connection,
                "UPDATE tasks SET attempts = 0, offer_at = now() WHERE job = %(id)s",
                id=job.id,
            )
        return self._queued(team, job.id)

    def delete(self, team: str, id: str) -> None:
        """It is gone from the API at once. Its rows follow as soon as no worker holds it."""
        job = self.get(team, id)
        self._database.run("UPDATE jobs SET purge_at = now() WHERE id = %(id)s", id=job.id)

    def _check(self, options: JobOptions, names: list[str], videos: Sequence[Any]) -> None:
        rig = []
        for name, video in zip(names, videos, strict=True):
            upload = Upload(partial(_rewound, video), name, options.fps)
            with suppress(InputError):  # a corrupt video on its own fails its job, with the cause
                check_size(name, *upload.stated_size(), self._settings.max_pixels)
            if options.in_3d(len(videos)):
                with Video(upload) as opened:
                    rig.append(opened)
        check_files(options, rig)

    def _admit(self, connection: Connection, job: Row) -> UUID | None:
        """The earlier job with this idempotency key, if there is one."""
        lock_team(connection, job["team"])
        visible = "FROM jobs WHERE team = %(team)s AND purge_at IS NULL"
        same = "options, video_sha256 = %(sha256)s AS same"
        for row in run(
            connection, f"SELECT id, {same} {visible} AND idempotency_key = %(key)s", **job
        ):
            # An option that is newer than the earlier job has its default there.
            if not row["same"] or JobOptions(**row["options"]) != JobOptions(**job["options"].obj):
                raise ConflictError(
                    "This idempotency key belongs to another video or other options"
                )
            return row["id"]
        [waiting] = run(connection, f"SELECT count(*) {visible} AND state = 'queued'", **job)
        if waiting["count"] >= self._settings.max_waiting_jobs:
            raise LimitError(f"A team may have {self._settings.max_waiting_jobs} jobs waiting")
        return None

    def _queued(self, team: str, id: UUID) -> Job:
        job = self.get(team, id)
        with suppress(UnavailableError):  # the gateway offers it again in a moment
            self._queue.offer()
        return job


def _digest(names: list[str], videos: Sequence[Any]) -> bytes:
    """A rig's names count too, since they pair its videos with their cameras."""
    digests = [hashlib.file_digest(_rewound(video), "sha256").digest() for video in videos]
    for index, digest in enumerate(digests):
        if (first := digests.index(digest)) < index:
            raise InputError(f"{names[first]} and {names[index]} are the same video")
    if len(digests) == 1:
        return digests[0]
    return hashlib.sha256(b"".join(digests) + "/".join(names).encode()).digest()


def _rewound(file: io.BufferedIOBase) -> Any:
    file.seek(0)
    return file
