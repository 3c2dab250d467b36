"""A Celery worker, which runs one task at a time on all its threads."""

import logging
import threading
import warnings
from contextlib import suppress

from celery import signals
from celery.exceptions import SecurityWarning

from hoopsight.server.background import every
from hoopsight.server.jobs.leases import Lease, LeaseLostError
from hoopsight.server.jobs.queue import RUN_NEXT_TASK, Queue
from hoopsight.server.jobs.steps import Attempt
from hoopsight.server.options import scratch_folder
from hoopsight.server.settings import ServerSettings
from hoopsight.server.store.database import Database
from hoopsight.server.store.files import Files
from hoopsight_core.errors import HoopsightError, InputError, TooLargeError, UnavailableError
from hoopsight_core.rpc.telemetry import observed

MAX_ATTEMPTS = 5
PAUSE_S = 2
_log = logging.getLogger(__name__)


class Worker:
    def __init__(
        self, database: Database, files: Files, queue: Queue, settings: ServerSettings
    ) -> None:
        self._database, self._files, self._queue, self._settings = database, files, queue, settings
        self._stopping = threading.Event()

    def serve(self) -> None:
        """Until SIGTERM or SIGINT, at which the task in hand is left to another worker."""
        celery = self._queue.celery
        celery.task(self.run_next_task, name=RUN_NEXT_TASK, typing=False)
        signals.worker_shutting_down.connect(lambda **_: self._stopping.set(), weak=False)
        signals.setup_logging.connect(lambda **_: None, weak=False)
        warnings.simplefilter("ignore", SecurityWarning)  # about root, but no message is unpickled
        alone = {"without_mingle": True, "without_gossip": True, "without_heartbeat": True}
        celery.Worker(pool_cls="solo", concurrency=1, quiet=True, **alone).start()

    def run_next_task(self) -> None:
        if self._stopping.is_set():
            return
        with suppress(UnavailableError):  # the lease runs out, and the task is offered again
            if lease := Lease.claim(self._database, self._settings.lease_s):
                with observed(f"task/{lease.step}", {}) as outcome:
                    outcome.status = self._settle(lease)
                task = f"{lease.step} of video {lease.camera} at {lease.start_s:g} s"
                _log.info("Job %s: %s: %s", lease.job, task, outcome.status)
                self._queue.offer()

    def _settle(self, lease: Lease) -> str:
        """The video's faults fail the job at once. An outage fails none, however long it lasts."""
        if lease.attempts > MAX_ATTEMPTS:
            lease.fail(f"Workers stopped {MAX_ATTEMPTS} times while they ran it")
            return "FAILED"
        try:
            self._attempt(lease)
        except LeaseLostError:
            lease.release()
            return "ABANDONED"
        except UnavailableError as error:
            _log.warning("%s", error)
            lease.release(PAUSE_S)
            return "UNAVAILABLE"
        except (InputError, TooLargeError) as error:
            lease.fail(str(error))
            return "FAILED"
        except Exception as error:
            _log.exception("Job %s", lease.job)
            if lease.attempts < MAX_ATTEMPTS:
                lease.release(PAUSE_S, blamed=True)
            else:
                lease.fail(_cause(error))
            return "INTERNAL"
        return "OK"

    def _attempt(self, lease: Lease) -> None:
        def on_frame() -> None:
            lease.frames += 1
            if lease.lost or self._stopping.is_set():
                raise LeaseLostError

        renewing = every(min(1, self._settings.lease_s / 5), lease.renew)
        with renewing, scratch_folder() as scratch:
            Attempt(lease, self._files, self._settings, scratch, on_frame).run()


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"The worker could not read or write a file: {error.strerror}"
    return str(error) if isinstance(error, HoopsightError) else "An internal error has been logged"
