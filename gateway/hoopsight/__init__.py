"""Basketball video in; tracks, poses, shots and tactics out."""

from hoopsight.api import analyze, frames
from hoopsight.pipeline import FrameResult
from hoopsight.results.export import Format, export
from hoopsight.results.summary import Summary
from hoopsight.rig import analyze_rig, fuse
from hoopsight.settings import Quality, Settings
from hoopsight_core.errors import HoopsightError
from hoopsight_core.runtime import Device
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Kind, Objects, People, Poses, Tracks
from hoopsight_core.video.reader import Video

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
