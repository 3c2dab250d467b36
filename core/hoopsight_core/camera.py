"""A pinhole camera."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from hoopsight_core.types import Floats


@dataclass(frozen=True, eq=False)
class Camera:
    """Sees the world point X at the pixel K (R X + t)."""

    matrix: Floats  # K (3, 3)
    rotation: Floats  # R (3, 3)
    translation: Floats  # t (3,)
    width: int
    height: int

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
        """Takes points of the plane z = 0 to pixels."""
        return self.matrix @ np.column_stack([self.rotation[:, :2], self.translation])

    def project(self, points: Floats) -> Floats:
        """(..., 3) pixel x, pixel y and depth in metres, which is negative behind the camera."""
        seen = (points @ self.rotation.T + self.translation) @ self.matrix.T
        return np.concatenate([seen[..., :2] / seen[..., 2:], seen[..., 2:]], -1)

    def rays(self, pixels: Floats) -> Floats:
        """(..., 3) world directions through (..., 2) pixels, one metre of depth long."""
        homogeneous = np.concatenate([pixels, np.ones_like(pixels[..., :1])], -1)
        return homogeneous @ np.linalg.inv(self.matrix).T @ self.rotation
