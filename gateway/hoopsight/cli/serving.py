"""Commands that run and manage the platform."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from hoopsight.cli.options import DetectorOption, DeviceOption, PoseOption, needing_extra
from hoopsight.settings import Settings
from hoopsight.stages import chosen_manifests
from hoopsight_core.files import new_folder
from hoopsight_core.triton.repository import Backend, write_repository

if TYPE_CHECKING:
    from hoopsight.server.store.keys import Keys

DataOption = Annotated[
    Path | None,
    Option(help="Where the database and videos are kept.", show_default="the user's data folder"),
]
keys = Typer(no_args_is_help=True, help="Create, list and revoke API keys.")


class Part(StrEnum):
    ALL = "all"
    GATEWAY = "gateway"
    WORKER = "worker"
    DETECTOR = "detector"
    POSE = "pose"
    TRACKER = "tracker"
    ACTION = "action"
    FUSION = "fusion"
    TRITON = "triton"


def serve(
    service: Annotated[Part, Argument(case_sensitive=False)] = Part.ALL,
    host: Annotated[
        str | None, Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    http_port: Annotated[int | None, Option(show_default="8080")] = None,
    grpc_port: Annotated[int | None, Option(show_default="the next after HTTP's")] = None,
    metrics_port: Annotated[int | None, Option(help="Serve Prometheus metrics there.")] = None,
    data_dir: DataOption = None,
    workers: Annotated[
        int | None, Option(help="How many to run with `all`.", show_default="1")
    ] = None,
    triton_address: Annotated[str | None, Option(help="Run the models on this Triton.")] = None,
    device: DeviceOption = None,
) -> None:
    """Run the whole platform on this machine, or one service of it."""
    with needing_extra("server"):
        from hoopsight.server import launch
        from hoopsight.server.settings import ServerSettings

        settings = ServerSettings.given(
            host=host,
            http_port=http_port,
            grpc_port=grpc_port,
            metrics_port=metrics_port,
            data_dir=data_dir,
            workers=workers,
            triton_address=triton_address,
            device=device,
        )
        launch.serve(service, settings)


def triton_repository(
    out: Annotated[Path, Option(help="The folder to write.")],
    backend: Annotated[Backend, Option(case_sensitive=False)] = Backend.ONNXRUNTIME,
    model: Annotated[list[str] | None, Option(help="Only this one. May be repeated.")] = None,
    instances: Annotated[int, Option(min=1, help="Copies of each model, for each GPU.")] = 2,
    detector_model: DetectorOption = None,
    pose_model: PoseOption = None,
) -> None:
    """Generate Triton's model repository from the models' manifests."""
    settings = Settings.given(detector_model=detector_model, pose_model=pose_model)
    models = chosen_manifests(settings, model or ())
    with needing_extra("server"), new_folder(out) as folder:
        write_repository(folder, models, backend, instances, settings.gpu_tuning)
    print(out)


@keys.command()
def create(team: str, data_dir: DataOption = None) -> None:
    """Print a new key, which sees only this team's jobs and streams."""
    with _keys(data_dir) as stored:
        print(stored.create(team))


@keys.command("list")
def list_keys(data_dir: DataOption = None) -> None:
    """Print each key's id, date and team."""
    with _keys(data_dir) as stored:
        for key in stored.all():
            print(f"{key['id']:8}  {key['created_at']:%Y-%m-%d}  {key['team']}")


@keys.command()
def revoke(id: str, data_dir: DataOption = None) -> None:
    """Stop the key with this id from working."""
    with _keys(data_dir) as stored:
        stored.revoke(id)


@contextmanager
def _keys(data_dir: Path | None) -> Iterator["Keys"]:
    with needing_extra("server"):
        from hoopsight.server.opening import open_database
        from hoopsight.server.settings import ServerSettings
        from hoopsight.server.store.keys import Keys

    with open_database(ServerSettings.given(data_dir=data_dir), run_postgres=True) as database:
        yield Keys(database)
