"""Every part of the platform in a process of its own, with real Triton and Postgres."""

import os
import signal
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tests.servers import Gateway, Part, free_port, postgres, program

SERVICES = "detector", "pose", "tracker", "action"


@dataclass
class Cluster:
    folder: Path
    gateway: Gateway
    workers: list
    parts: dict

    def kill(self, victim):
        """Kills it without warning, and has it come back as an orchestrator would."""
        if victim == "postgres":
            pid = (self.folder / "postgres" / "cluster" / "postmaster.pid").read_text().split()[0]
            kill_tree(int(pid))
        elif victim == "triton":
            for pid in children(self.parts["triton"].process.pid):
                kill_tree(pid)
        elif victim == "worker":
            for worker in self.workers:
                worker.restart()
        else:
            self.parts[victim].restart()


def children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for listed in lists for child in listed.read_text().split()]


def kill_tree(pid):
    for each in (pid, *children(pid)):
        with suppress(ProcessLookupError):
            os.kill(each, signal.SIGKILL)


@contextmanager
def cluster(folder, workers=2, **settings):
    program("tritonserver", "nvidia-pytriton")
    ports = {name: free_port() for name in ("triton", *SERVICES)}
    with ExitStack() as running:
        settings |= {f"{name}_address": f"127.0.0.1:{port}" for name, port in ports.items()}
        settings["database_url"] = running.enter_context(postgres(folder / "postgres"))
        parts = {
            name: Part(name, folder, grpc_port=port, metrics_port=free_port(), **settings)
            for name, port in ports.items()
        }
        parts["gateway"] = Gateway("gateway", folder, metrics_port=free_port(), **settings)
        crew = [Part("worker", folder, **settings) for _ in range(workers)]
        for part in [running.enter_context(part) for part in (*parts.values(), *crew)]:
            part.ready()
        yield Cluster(folder, parts["gateway"], crew, parts)
