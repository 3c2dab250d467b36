"""Basketball video in; tracks, poses, shots and tactics out."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from hoopsight.pipeline import FrameResult
from hoopsight.settings import Quality, Settings
from hoopsight.streaming import frames
from hoopsight_core.errors import HoopsightError
from hoopsight_core.runtime import Device
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Kind, Objects, People, Poses, Tracks
from hoopsight_core.video.reader import Video

if TYPE_CHECKING:
    from hoopsight.api import analyze
    from hoopsight.results.export import Format, export
    from hoopsight.results.summary import Summary
    from hoopsight.rig import analyze_rig, fuse

# These take a third of a second to import, for which the first of `frames` need not wait.
_ON_DEMAND = {
    "analyze": "api",
    "analyze_rig": "rig",
    "export": "results.export",
    "Format": "results.export",
    "fuse": "rig",
    "Summary": "results.summary",
}


def __getattr__(name: str) -> Any:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module 'hoopsight' has no attribute {name!r}")
    return getattr(import_module(f"hoopsight.{_ON_DEMAND[name]}"), name)


__all__ = [
    "JOINTS",
    "Device",
    "Format",
    "FrameResult",
    "HoopsightError",
    "Kind",
    "Objects",
    "People",
    "Poses",
    "Quality",
    "Settings",
    "Summary",
    "Tracks",
    "Video",
    "analyze",
    "analyze_rig",
    "export",
    "frames",
    "fuse",
]
