"""3D poses from one uncalibrated camera, which are an estimate."""

from dataclasses import replace

import numpy as np

from hoopsight.results.rig import RigSummary
from hoopsight.results.summary import Summary
from hoopsight.rig.recording import Recording
from hoopsight.rig.solid import SolidWriter, rig_cameras
from hoopsight.stages import Stages
from hoopsight_core.camera import Camera
from hoopsight_fusion import Fused, Rig
from hoopsight_fusion.offline.fitting import Fitted
from hoopsight_fusion.offline.footage import fuse_footage
from hoopsight_fusion.offline.synchrony import Offset

FOCAL_LENGTH = 1.0  # in lengths of the picture
ESTIMATE = "The 3D poses are estimated from one view, for people of 1.8 m, around the camera"


def lift(recording: Recording, stages: Stages, summary: Summary) -> Summary:
    """The camera is the origin, and looks along y with z up in its picture."""
    size, footage = (summary.width, summary.height), recording.footage()
    fov_deg = np.degrees(2 * np.arctan(size[0] / 2 / (FOCAL_LENGTH * max(size))))
    camera = Camera.looking_at((0, 0, 0), (0, 1, 0), fov_deg, *size)
    rig = RigSummary(cameras=rig_cameras(Fitted([camera], [Offset()]), [footage], 1))
    with stages.new_fusion(Rig((camera,), footage.fps)) as fusion:
        moments = map(_as_tracked, fuse_footage(fusion, [footage], [0]))
        SolidWriter(rig, recording.times, summary.slow_motion, False).write(
            recording.folder, moments
        )
        used = fusion.model_used()
    update = {
        "models": summary.models | {"fusion": used},
        "analyses": [*summary.analyses, "poses3d"],
        "warnings": [*summary.warnings, ESTIMATE],
        "rig": rig,
    }
    return summary.model_copy(update=update)


def _as_tracked(moment: Fused) -> Fused:
    """With the camera's own ids."""
    _, rows, links = np.intersect1d(moment.bodies.track_id, moment.links.track_id, True, True)
    return replace(moment, bodies=replace(moment.bodies[rows], track_id=moment.links.source[links]))
