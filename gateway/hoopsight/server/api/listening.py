"""Opens the gateway's two ports."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn

from hoopsight import web
from hoopsight.server.api.rest import rest_app
from hoopsight.server.api.servicers import JobServicer, ResultServicer, StreamServicer
from hoopsight.server.corrections import rest as corrections
from hoopsight.server.corrections.servicer import CorrectionServicer
from hoopsight.server.gateway import Gateway
from hoopsight.server.rigs import rest as rigs
from hoopsight.server.rigs.servicer import RigServicer
from hoopsight.server.wearables import rest as wearables
from hoopsight.server.wearables.servicer import SEND_SAMPLES, WearableServicer
from hoopsight_core.errors import InputError
from hoopsight_core.rpc.server import GRACE_S, Listener, grpc_server


def bind(listener: Listener) -> socket.socket:
    family = socket.AF_INET6 if ":" in listener.host else socket.AF_INET
    try:
        bound = socket.create_server((listener.host, listener.port), family=family)
    except OSError as error:
        raise InputError(f"Cannot listen on {listener.address()}: {error.strerror}") from None
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound


@contextmanager
def grpc_api(gateway: Gateway, http_port: int) -> Iterator[int]:
    """Yields its port: the given one, or else the one after HTTP's, or else any that is free."""
    settings = gateway.settings
    kinds = JobServicer, ResultServicer, StreamServicer, WearableServicer, CorrectionServicer
    servicers = [kind(gateway) for kind in (*kinds, RigServicer)]
    port = settings.grpc_port
    if port is None:
        try:
            bind(settings.listener(port := (http_port + 1) % 65536)).close()
        except InputError:
            port = 0
    for_devices = {SEND_SAMPLES: gateway.authenticate_device}
    with grpc_server(servicers, settings.listener(port), gateway.authenticate, for_devices) as port:
        yield port


@contextmanager
def rest_api(gateway: Gateway, bound: socket.socket) -> Iterator[None]:
    app = rest_app(gateway)
    for part in (wearables, corrections, rigs, web):
        app.include_router(part.router)
    config = uvicorn.Config(
        app,
        ssl_certfile=gateway.settings.tls_cert,
        ssl_keyfile=gateway.settings.tls_key,
        timeout_graceful_shutdown=round(GRACE_S),
        log_config=None,
        access_log=False,
        server_header=False,
        lifespan="off",
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([bound],), daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join()
