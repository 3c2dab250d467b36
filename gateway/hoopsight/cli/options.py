"""Options that several commands share. One that is not given falls back on its variable."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Option

from hoopsight.settings import Quality
from hoopsight_core.errors import InputError
from hoopsight_core.runtime import Device

QualityOption = Annotated[
    Quality | None,
    Option(
        case_sensitive=False,
        help="'best' runs unquantised models on every frame, and poses everyone with care.",
        show_default="fast",
    ),
]
DeviceOption = Annotated[
    Device | None, Option(case_sensitive=False, help="Where the models run.", show_default="auto")
]
DetectorOption = Annotated[
    Path | None, Option(help="A folder from `hoopsight train`, or a YOLO .onnx file.")
]
PoseOption = Annotated[
    Path | None,
    Option(help="A folder from `hoopsight train`, or an RTMPose or YOLO-pose .onnx file."),
]
SingleStageOption = Annotated[
    bool | None,
    Option("--single-stage", help="Take joints from --detector-model: YOLOv8-SP or YOLO-pose."),
]
OverwriteOption = Annotated[bool, Option("--overwrite", help="Replace earlier output.")]


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(f"{error.name} is missing: install Hoopsight's `{extra}` extra") from None
