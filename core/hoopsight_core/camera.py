"""A camera and its lens."""

from dataclasses import dataclass, replace
from typing import Any, Self

import cv2
import numpy as np
from numpy.typing import ArrayLike

from hoopsight_core.types import Floats

# Five steps, the default, leave pixels of error in a wide lens's corners. OpenCV 5 renamed it.
_undistort = getattr(cv2, "undistortPointsIter", cv2.undistortPoints)
_UNTIL = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 50, 1e-7


@dataclass(frozen=True, eq=False)
class Camera:
    """Sees the world point X at the pixel K (R X + t), once its lens has bent the ray."""

    matrix: Floats  # K (3, 3)
    rotation: Floats  # R (3, 3)
    translation: Floats  # t (3,)
    width: int
    height: int
    distortion: tuple[float, ...] = ()  # as OpenCV has it, for a fisheye or an ordinary lens
    fisheye: bool = False
    name: str = ""

    @classmethod
    def looking_at(
        cls, position: ArrayLike, target: ArrayLike, fov_deg: float, width: int, height: int
    ) -> Self:
        """A level camera whose horizontal field of view is `fov_deg`."""
        forward = np.subtract(target, position)
        right = np.cross(forward, (0, 0, 1))
        if not right.any():
            right = np.array([1.0, 0, 0])
        axes = np.array([right, np.cross(forward, right), forward])
        rotation = axes / np.linalg.norm(axes, axis=1, keepdims=True)
        focal = width / 2 / np.tan(np.radians(fov_deg) / 2)
        matrix = np.array([[focal, 0, width / 2], [0, focal, height / 2], [0, 0, 1]])
        return cls(matrix, rotation, -rotation @ np.asarray(position), width, height)

    @property
    def position(self) -> Floats:
        return -self.rotation.T @ self.translation

    @property
    def floor_homography(self) -> Floats:
        """Takes points of the plane z = 0 to pixels, as if the lens did not distort."""
        return self.matrix @ np.column_stack([self.rotation[:, :2], self.translation])

    def project(self, points: Floats) -> Floats:
        """(..., 3) pixel x, pixel y and depth in metres, which is negative behind the camera."""
        seen = points @ self.rotation.T + self.translation
        flat = seen[..., :2] / seen[..., 2:]
        if self._bends(flat):
            rays, still = _homogeneous(flat).reshape(-1, 1, 3).astype(float), np.zeros(3)
            bend: Any = cv2.fisheye.projectPoints if self.fisheye else cv2.projectPoints
            bent = bend(rays, still, still, np.eye(3), np.array(self.distortion))[0]
            flat = bent.reshape(flat.shape)
        return np.concatenate([_homogeneous(flat) @ self.matrix[:2].T, seen[..., 2:]], -1)

    def rays(self, pixels: Floats) -> Floats:
        """(..., 3) world directions through (..., 2) pixels, one metre of depth long."""
        flat = _homogeneous(pixels) @ np.linalg.inv(self.matrix)[:2].T
        if self._bends(flat):
            lens = flat.reshape(-1, 1, 2).astype(float), np.eye(3), np.array(self.distortion)
            unbend: Any = cv2.fisheye.undistortPoints if self.fisheye else _undistort
            flat = unbend(*lens, R=None, P=None, criteria=_UNTIL).reshape(flat.shape)
        return _homogeneous(flat) @ self.rotation

    def zoomed(self, factor: float) -> Self:
        """The same camera, with `factor` times as many pixels along each side."""
        width, height = round(self.width * factor), round(self.height * factor)
        matrix = np.diag([factor, factor, 1.0]) @ self.matrix
        return replace(self, matrix=matrix, width=width, height=height)

    def _bends(self, points: Floats) -> bool:
        return bool(points.size) and (self.fisheye or any(self.distortion))


def _homogeneous(points: Floats) -> Floats:
    return np.concatenate([points, np.ones_like(points[..., :1])], -1)
