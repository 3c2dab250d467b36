"""A worker's hold on a task. Only the holder of the lease can complete the task, and only once."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal, Self
from uuid import UUID

from hoopsight.server.store.database import Connection, Database, Row, run

# A game's later segments rank as if they had been submitted later, so a short clip need not wait.
_CLAIM = """
UPDATE tasks SET lease = gen_random_uuid(), leased_until = now() + %(length)s, offer_at = now(),
    attempts = attempts + 1, frames = 0
WHERE id = (
    SELECT tasks.id FROM tasks JOIN jobs ON jobs.id = job
    WHERE tasks.id IN (SELECT id FROM waiting_tasks) AND NOT done AND leased_until <= now()
    ORDER BY extract(epoch FROM created_at) + start_s, camera
    LIMIT 1 FOR UPDATE OF tasks SKIP LOCKED)
RETURNING id, job, step, camera, start_s, end_s, attempts, lease AS token"""
_OPEN_JOB = "jobs.id = %(job)s AND state IN ('queued', 'running') AND purge_at IS NULL"
_HELD = "tasks.id = %(id)s AND lease = %(token)s AND NOT done"


class LeaseLostError(Exception):
    """The job has ended, another worker has the task, or this one is stopping."""


@dataclass
class Lease:
    database: Database
    length: timedelta
    id: int
    job: UUID
    step: Literal["plan", "segment", "finish"]
    camera: int
    start_s: float
    end_s: float
    attempts: int
    token: UUID
    frames: int = 0
    lost: bool = False

    @classmethod
    def claim(cls, database: Database, length_s: float) -> Self | None:
        length = timedelta(seconds=length_s)
        claimed = database.run(_CLAIM, length=length)
        return cls(database, length, **claimed[0]) if claimed else None

    def begin(self) -> Row:
        """The job's record."""
        for job in self._run(f"UPDATE jobs SET state = 'running' WHERE {_OPEN_JOB} RETURNING *"):
            return job
        raise LeaseLostError

    def renew(self) -> None:
        self.lost = not self._run(
            f"""UPDATE tasks SET leased_until = now() + %(length)s, frames = %(frames)s FROM jobs
            WHERE {_HELD} AND {_OPEN_JOB} RETURNING 1"""
        )

    def release(self, pause_s: float = 0, blamed: bool = False) -> None:
        """Leaves the task to the next worker. Only a `blamed` attempt counts against it."""
        self._run(
            f"""UPDATE tasks SET lease = NULL, leased_until = now() + %(pause)s, offer_at = now(),
            attempts = greatest(0, attempts - %(pardon)s), frames = 0 WHERE {_HELD}""",
            pause=timedelta(seconds=pause_s),
            pardon=int(not blamed),
        )

    def fail(self, cause: str) -> None:
        self._run(
            f"""UPDATE jobs SET state = 'failed', error = %(cause)s, finished_at = now()
            WHERE {_OPEN_JOB} AND EXISTS (SELECT FROM tasks WHERE {_HELD})""",
            cause=cause,
        )
        self.release()

    def complete(self, connection: Connection) -> None:
        """Makes the transaction the task's outcome. The job stays locked until it ends."""
        run(connection, "SELECT FROM jobs WHERE id = %(job)s FOR NO KEY UPDATE", job=self.job)
        done = "UPDATE tasks SET done = true, frames = %(frames)s FROM jobs"
        if not run(connection, f"{done} WHERE {_HELD} AND {_OPEN_JOB} RETURNING 1", **vars(self)):
            raise LeaseLostError

    def _run(self, statement: str, **values: Any) -> list[Row]:
        return self.database.run(statement, **vars(self), **values)
