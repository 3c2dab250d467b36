"""Starts the whole platform, or one part of it, and runs it until it is told to stop."""

import gc
import logging
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from prometheus_client import start_http_server

from hoopsight.server.background import kept_running
from hoopsight.server.services import stage_service, triton
from hoopsight.server.settings import ServerSettings
from hoopsight_core.rpc.telemetry import export_traces
from hoopsight_core.tuning import unthreaded_libraries

WORKER_NICENESS = 10  # on a shared machine, live streams and requests go first


@unthreaded_libraries()
def serve(part: str, settings: ServerSettings) -> None:
    logging.basicConfig(level=logging.WARNING, format=f"%(asctime)s {part} %(message)s")
    logging.getLogger("hoopsight").setLevel(logging.INFO)
    logging.getLogger("psycopg.pool").setLevel(logging.ERROR)
    export_traces(f"hoopsight-{part}")
    if settings.metrics_port is not None and part != "triton":
        start_http_server(settings.metrics_port, settings.host)
    if part == "worker":
        _work(settings)
        return
    stop = threading.Event()
    with _started(part, settings):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, lambda *_: stop.set())
        gc.freeze()  # or each full collection, in the middle of a call, walks every module
        stop.wait()


def _started(part: str, settings: ServerSettings) -> AbstractContextManager[None]:
    if part in ("all", "gateway"):
        return _gateway(settings, settings.workers if part == "all" else 0)
    return triton(settings) if part == "triton" else stage_service(part, settings)


def _work(settings: ServerSettings) -> None:
    # Imported here and below, so that a restarted service does not wait for what it never uses.
    from hoopsight.server.jobs.worker import Worker
    from hoopsight.server.opening import open_stores

    with open_stores(settings, run_postgres=False) as stores:
        Worker(*stores, settings).serve()


@contextmanager
def _gateway(settings: ServerSettings, workers: int) -> Iterator[None]:
    from hoopsight.server.api.listening import bind, grpc_api, rest_api
    from hoopsight.server.gateway import Gateway
    from hoopsight.server.opening import open_stores

    listener = settings.listener(settings.http_port)
    with ExitStack() as running:
        http = running.enter_context(bind(listener))
        http_port = http.getsockname()[1]
        gateway = Gateway(
            *running.enter_context(open_stores(settings, run_postgres=True)), settings
        )
        for _ in range(workers):
            running.enter_context(_worker_process(settings))
        running.enter_context(gateway.chores())
        grpc_port = running.enter_context(grpc_api(gateway, http_port))
        if key := gateway.keys.set_first(settings.api_key):
            print(f"Your API key, which is shown only this once: {key}")
        running.enter_context(rest_api(gateway, http))
        secure = "s" * bool(settings.tls_cert)
        print(f"The web app and REST at http{secure}://{listener.address(http_port)}")
        print(f"gRPC at grpc{secure}://{listener.address(grpc_port)}", flush=True)
        yield


def _worker_process(settings: ServerSettings) -> AbstractContextManager[None]:
    given = settings.model_dump(mode="json", exclude_unset=True) | {"metrics_port": None}
    variables = {
        f"HOOPSIGHT_{name.upper()}": "" if v is None else str(v) for name, v in given.items()
    }
    command = [
        "nice",
        f"-n{WORKER_NICENESS}",
        sys.executable,
        "-Pm",
        "hoopsight",
        "serve",
        "worker",
    ]
    return kept_running(command, "TERM", env=os.environ | variables)
