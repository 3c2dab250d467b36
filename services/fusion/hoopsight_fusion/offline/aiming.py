"""Turns back a camera that has been nudged since it was calibrated."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.types import Floats
from hoopsight_fusion.body import norm, unit
from hoopsight_fusion.offline.evidence import Evidence
from hoopsight_fusion.offline.footage import Excerpt
from hoopsight_fusion.triangulation import intersect

SLACK, MIN_JOINTS = 2.5, 100
NUDGED_M = 0.08  # the steady miss at the people, beyond what a pose model's habits explain
MAX_TURN_RAD = np.radians(1)


def reaimed(
    cameras: Sequence[Camera], moments: Sequence[Excerpt]
) -> dict[int, tuple[Camera, float]]:
    """The cameras that the others clearly put right, with each turn in degrees. Most must stay."""
    cameras, turned = list(cameras), dict[int, tuple[Camera, float]]()
    for _ in range((len(cameras) - 1) // 2 if len(cameras) > 3 else 0):
        seen = Evidence.of(cameras, moments, SLACK)
        origins = np.array([camera.position for camera in cameras])
        slips = {i: _slip(origins, seen, i) for i in range(len(cameras)) if i not in turned}
        worst = max(slips, key=lambda index: slips[index][0])
        miss_m, turn = slips[worst]
        if miss_m < NUDGED_M or norm(turn) > MAX_TURN_RAD:
            break
        rotation = cameras[worst].rotation @ cv2.Rodrigues(turn)[0].T
        cameras[worst] = replace(
            cameras[worst], rotation=rotation, translation=-rotation @ origins[worst]
        )
        turned[worst] = cameras[worst], float(np.degrees(norm(turn)))
    return turned


def _slip(origins: Floats, seen: Evidence, index: int) -> tuple[float, Floats]:
    """How far the camera's rays steadily miss the others' joints, and the turn that mends it."""
    others = seen.weights * (np.arange(len(origins)) != index)
    known = (seen.weights[..., index] > 0) & ((others > 0).sum(2) > 1)
    if known.sum() < MIN_JOINTS:
        return 0.0, np.zeros(3)
    rays = seen.directions[known].astype(float)
    away = intersect(origins, rays, others[known], seen.joints[known]) - origins[index]
    turn = np.median(np.cross(rays[:, index], unit(away)), 0)
    return float(norm(turn) * np.median(norm(away))), turn
