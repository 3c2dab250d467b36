"""What results hold of a rig of cameras, and of the scene in 3D."""

from pathlib import Path

import numpy as np
import pyarrow as pa
from pydantic import BaseModel

from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Floats

CALIBRATION = "calibration.toml"
AXES = "x_m", "y_m", "z_m"
_WHEN = {"frame": pa.int64(), "time_s": pa.float64()}
SOLID = {
    "poses3d": pa.schema(
        _WHEN
        | {"track_id": pa.int64(), "keypoints": pa.list_(pa.float32())}
        | {"views": pa.list_(pa.uint8()), "estimated": pa.bool_()}
        | dict.fromkeys(("court_x_m", "court_y_m"), pa.float32())
    ),
    "ball3d": pa.schema(_WHEN | dict.fromkeys(AXES, pa.float32())),
}


class RigCamera(BaseModel):
    """`offset_s` takes its own times to the first camera's. `name` is the calibration's."""

    source: str
    name: str
    width: int
    height: int
    offset_s: float
    synchronised_by: str | None
    reprojection_error_px: float | None


class Arc(BaseModel):
    """A flight onto a rim, where it comes down through the ring's plane.

    `depth_m` is beyond the ring's centre, and `left_right_m` to the shooter's right of it.
    """

    rim_s: float
    apex_m: float
    entry_angle_deg: float
    entry_speed_m_s: float
    depth_m: float
    left_right_m: float


class RigSummary(BaseModel):
    """`to_court` (3, 4) takes the calibration's world to the court's, or at least turns z up."""

    cameras: list[RigCamera]
    to_court: list[list[float]] = np.eye(3, 4).tolist()
    rims_m: list[list[float]] = []
    arcs: list[Arc] = []

    def levelled(self, points: Floats) -> Floats:
        matrix = np.array(self.to_court, points.dtype)
        return points @ matrix[:, :3].T + matrix[:, 3]


def fused(folder: Path) -> bool:
    """Whether its people were placed by a calibrated rig."""
    return all((folder / name).exists() for name in (CALIBRATION, "poses3d.parquet"))


def joints_of(poses: pa.Table) -> Floats:
    """(N, J, 3) of `poses3d` or `poses`."""
    return poses["keypoints"].combine_chunks().flatten().to_numpy().reshape(-1, len(JOINTS), 3)


def balls_of(ball3d: pa.Table) -> Floats:
    """(N, 3)"""
    return np.column_stack([ball3d[axis].to_numpy() for axis in AXES])
