"""Runs one stage's service, or Triton."""

import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hoopsight.server.background import kept_running
from hoopsight.server.settings import ServerSettings
from hoopsight.server.stages import served_model, service_key
from hoopsight.stages import chosen_manifests, new_tracker
from hoopsight_action.servicer import ActionServicer
from hoopsight_core.errors import AccessError, InputError
from hoopsight_core.rpc.server import CONNECTION_AGE_MS, GRACE_S, grpc_server
from hoopsight_core.runtime import Device
from hoopsight_core.runtime.model import Models
from hoopsight_core.triton.client import password
from hoopsight_core.triton.repository import Backend, write_repository
from hoopsight_detector.servicer import DetectorServicer
from hoopsight_fusion.servicer import FusionServicer
from hoopsight_pose.servicer import PoseServicer
from hoopsight_tracker.servicer import TrackerServicer

ALL_BUT_HEALTH = (
    "metadata,inference,shared-memory,model-config,model-repository,statistics,trace,logging"
)
PORTS = {
    "triton": 8001,
    "detector": 8091,
    "pose": 8092,
    "tracker": 8093,
    "action": 8094,
    "fusion": 8095,
}
# The servicer of each service that calls a back end, and its first model.
SERVICERS: dict[str, tuple[Callable[[Models], object], str]] = {
    "detector": (DetectorServicer, "detector"),
    "pose": (PoseServicer, "pose"),
    "action": (ActionServicer, "actions"),
    "fusion": (FusionServicer, "fusion"),
}


@contextmanager
def stage_service(name: str, settings: ServerSettings) -> Iterator[None]:
    key = service_key(settings)

    def authenticate(given: str) -> str:
        if not secrets.compare_digest(given.encode(), key.encode()):
            raise AccessError("The service key is missing or wrong: see HOOPSIGHT_SERVICE_KEY")
        return "platform"

    listener = settings.listener(_port(name, settings))
    with grpc_server([_servicer(name, settings)], listener, authenticate) as port:
        print(f"The {name} service is at {listener.address(port)}", flush=True)
        yield


@contextmanager
def triton(settings: ServerSettings) -> Iterator[None]:
    """Runs the `tritonserver` on the path, with our own back end in each instance of a model."""
    if not (program := shutil.which("tritonserver")):
        raise InputError(
            "`tritonserver` is not on the path: `make programs` puts one in .tools/bin"
        )
    on_gpu = settings.device == Device.GPU
    backend, instances = (Backend.GPU, 2) if on_gpu else (Backend.CPU, settings.threads)
    listener = settings.listener(_port("triton", settings))
    options: dict[str, object] = {
        "grpc-address": listener.host,
        "grpc-port": listener.port,
        "grpc-restricted-protocol": f"{ALL_BUT_HEALTH}:password={password(service_key(settings))}",
        "grpc-max-connection-age": CONNECTION_AGE_MS,
        "allow-http": "false",
        "allow-metrics": "false",
        "exit-timeout-secs": round(GRACE_S),
        "log-info": "false",
    }
    if settings.metrics_port is not None:
        options |= {"allow-metrics": "true", "allow-gpu-metrics": str(on_gpu).lower()}
        options |= {"metrics-address": listener.host, "metrics-port": settings.metrics_port}
    if settings.tls_cert:
        options |= {"grpc-use-ssl": "true", "grpc-server-cert": settings.tls_cert}
        options |= {"grpc-server-key": settings.tls_key}
    with TemporaryDirectory() as repository:
        models = chosen_manifests(settings, settings.triton_models.replace(",", " ").split())
        write_repository(Path(repository), models, backend, instances, settings.gpu_tuning)
        flags = [f"--{name}={value}" for name, value in options.items()]
        with kept_running([program, f"--model-repository={repository}", *flags], "TERM"):
            print(f"Triton is starting at {listener.address()}", flush=True)
            yield


def _port(name: str, settings: ServerSettings) -> int:
    return PORTS[name] if settings.grpc_port is None else settings.grpc_port


def _servicer(name: str, settings: ServerSettings) -> object:
    if name == "tracker":
        return TrackerServicer(partial(new_tracker, settings))
    models, (servicer, first) = partial(served_model, settings), SERVICERS[name]
    if not settings.triton_address:
        models(first, True, False)  # a bad model fails the start, and not the first call
    return servicer(models)
