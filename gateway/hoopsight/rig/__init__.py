"""Several cameras, one game. Each video's segments are analysed apart, and then assembled once."""

from hoopsight.rig.assembly import assemble_rig
from hoopsight.rig.keypoints import fuse
from hoopsight.rig.planning import camera_settings
from hoopsight.rig.videos import analyze_rig

__all__ = ["analyze_rig", "assemble_rig", "camera_settings", "fuse"]
