"""Chores that repeat, and child processes that are kept running."""

import logging
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE, Popen, TimeoutExpired
from typing import Any

from hoopsight_core.errors import UnavailableError

STOP_S = 20
# The child gets its signal when its input closes, which happens even if this process is killed.
_TETHER = 'exec 3<&0; (read _ <&3; kill -s "$0" $$; exit 0) & exec "$@" 3<&-'
_log = logging.getLogger(__name__)


@contextmanager
def every(interval_s: float, chore: Callable[[], object]) -> Iterator[None]:
    """Runs a chore on a thread of its own. One that fails is tried again at its next turn."""
    stopped = threading.Event()

    def repeat() -> None:
        while not stopped.wait(interval_s):
            try:
                chore()
            except UnavailableError as error:
                _log.warning("%s", error)
            except Exception:
                _log.exception("A background chore failed")

    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join(STOP_S)


@contextmanager
def kept_running(command: Sequence[str | Path], stop: str, **options: Any) -> Iterator[None]:
    """Starts a child, and again whenever it ends. On leaving it gets the signal named `stop`."""

    def start() -> Popen[bytes]:
        tethered = ["/bin/sh", "-c", _TETHER, stop, *command]
        # In a group of its own it does not hear Ctrl-C, so things stop in order.
        return Popen(tethered, stdin=PIPE, process_group=0, **options)

    child = start()

    def bury() -> None:
        with suppress(ProcessLookupError, PermissionError), child:
            os.killpg(child.pid, signal.SIGKILL)

    def revive() -> None:
        nonlocal child
        if child.poll() is not None:
            _log.warning("Starting %s again", " ".join(map(str, command)))
            bury()
            child = start()

    try:
        with every(1, revive):
            yield
    finally:
        with suppress(TimeoutExpired):
            child.communicate(timeout=STOP_S)
        bury()
