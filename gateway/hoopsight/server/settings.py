"""The platform's settings, on top of those of the analysis."""

from pathlib import Path
from typing import Annotated, Self

from platformdirs import user_data_path
from pydantic import Field, FilePath, model_validator

from hoopsight.settings import Settings
from hoopsight_core.rpc.server import Listener
from hoopsight_core.video.frame import MAX_PIXELS

Port = Annotated[int, Field(ge=0, le=65535)]
Secret = Annotated[str, Field(repr=False)]


class ServerSettings(Settings):
    host: str = "127.0.0.1"
    http_port: Port = 8080
    grpc_port: Port | None = None
    metrics_port: Port | None = None
    tls_cert: FilePath | None = None
    tls_key: FilePath | None = None
    tls_ca: FilePath | None = None

    data_dir: Path = user_data_path("hoopsight")
    database_url: Secret = ""
    broker_url: Secret = ""
    storage_url: Secret = ""
    mqtt_url: Secret = ""
    retention_days: float | None = Field(default=None, gt=0, le=36_500)

    triton_models: str = ""
    triton_address: str = ""
    detector_address: str = ""
    pose_address: str = ""
    tracker_address: str = ""
    fusion_address: str = ""
    action_address: str = ""

    api_key: Secret = ""
    service_key: Secret = ""
    allowed_cameras: str = ""
    max_upload_mb: float = Field(default=100_000, gt=0)
    max_pixels: int = Field(default=MAX_PIXELS, gt=0, le=MAX_PIXELS)
    max_streams: int = Field(default=16, ge=0)
    max_waiting_jobs: int = Field(default=1000, ge=1)
    max_requests_per_s: int = Field(default=200, ge=1)

    workers: int = Field(default=1, ge=0, le=64)
    lease_s: float = Field(default=10.0, ge=2)

    @model_validator(mode="after")
    def _tls_is_whole(self) -> Self:
        if bool(self.tls_cert) != bool(self.tls_key):
            raise ValueError("tls_cert and tls_key go together")
        return self

    @property
    def max_upload_bytes(self) -> int:
        return round(self.max_upload_mb * 1e6)

    @property
    def stream_lease_s(self) -> float:
        """Shorter, so that a camera is taken over while the tracker still remembers its players."""
        return self.lease_s / 2

    def listener(self, port: int) -> Listener:
        return Listener(self.host, port, self.tls_cert, self.tls_key)

    def folder(self, name: str) -> Path:
        """A folder in the data directory that only this user can enter."""
        path = self.data_dir.resolve() / name
        path.mkdir(0o700, parents=True, exist_ok=True)
        return path
