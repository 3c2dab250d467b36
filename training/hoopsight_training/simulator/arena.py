"""The empty hall as one camera sees it: a wooden court between four walls of seats."""

import cv2
import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.court import Court
from hoopsight_core.types import Floats, Image

HALL_M = np.array([19.0, 11.5])  # half its length and width
WALL_HEIGHT_M = 12.0
TEXELS_PER_M = 60


def _texels(metres: Floats) -> np.ndarray:
    return np.rint(metres * TEXELS_PER_M).astype(np.int32)


def _floor(court: Court, rng: np.random.Generator) -> Image:
    width, height = _texels(2 * HALL_M)
    planks = (
        rng.normal(1, 0.035, (height // 5, width // 70, 1))
        * (214, 170, 118)
        * rng.uniform(0.85, 1.1)
    )
    wood = cv2.resize(
        planks.clip(0, 255).astype(np.uint8), (width, height), interpolation=cv2.INTER_NEAREST
    )
    paint = rng.integers(20, 150, 3)
    floor = np.full_like(wood, paint)
    half = np.array([court.length_m, court.width_m]) / 2
    (left, top), (right, bottom) = _texels(HALL_M - half), _texels(HALL_M + half)
    floor[top:bottom, left:right] = wood[top:bottom, left:right]
    lane = (
        np.array([half[0] - court.lane_length_m, -court.lane_width_m / 2]),
        np.array([half[0], court.lane_width_m / 2]),
    )
    for end in (1, -1):
        near, far = (_texels(HALL_M + end * corner).tolist() for corner in lane)
        cv2.rectangle(floor, near, far, paint.tolist(), cv2.FILLED)
    lines = [_texels(HALL_M + line) for line in court.lines()]
    return cv2.polylines(floor, lines, False, (245, 245, 240), 3, cv2.LINE_AA)


def _wall(rng: np.random.Generator) -> Image:
    """Rows of spectators above a hoarding. Row 0 is at the floor."""
    width, height = _texels(np.array([2 * HALL_M[0], WALL_HEIGHT_M]))
    wall = np.full((height, width, 3), rng.integers(25, 45, 3), np.uint8)
    for y in range(height - 60, 50, -34):
        for x in range(int(rng.integers(20)), width, 33):
            if rng.random() < 0.75:
                shirt = rng.integers(20, 120) + rng.integers(0, 50, 3)
                skin = np.array([170, 125, 100]) * rng.uniform(0.4, 1)
                centre = x + int(rng.integers(-5, 5))
                cv2.ellipse(wall, (centre, y), (13, 19), 0, 0, 360, shirt.tolist(), cv2.FILLED)
                cv2.circle(wall, (centre, y + 23), 7, skin.tolist(), cv2.FILLED)
    for x in range(0, width, 240):
        wall[:55, x : x + 236] = rng.integers(20, 130, 3)
    return cv2.GaussianBlur(wall, (0, 0), 1.5)


def draw_arena(court: Court, camera: Camera, rng: np.random.Generator) -> Image:
    """Casts a ray through each pixel to the floor or to the far side of the hall."""
    pixels = np.mgrid[: 2 * camera.height, : 2 * camera.width][::-1].transpose(1, 2, 0)
    rays = camera.rays((pixels + 0.5) / 2).astype(np.float32)
    rays[rays == 0] = 1e-9
    origin = camera.position.astype(np.float32)
    to_walls = (np.sign(rays[..., :2]) * HALL_M.astype(np.float32) - origin[:2]) / rays[..., :2]
    to_floor = np.where(rays[..., 2] < 0, -origin[2] / rays[..., 2], np.inf)
    to_wall = np.minimum(to_walls[..., 0], to_walls[..., 1])
    x, y, z = np.moveaxis(origin + rays * np.minimum(to_floor, to_wall)[..., None], 2, 0)
    along = np.where(to_walls[..., 0] < to_walls[..., 1], y, x)

    def sample(texture: Image, u: Floats, v: Floats) -> Image:
        columns, rows = ((axis * TEXELS_PER_M).astype(np.float32) for axis in (u, v))
        return cv2.remap(texture, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)

    floor = sample(_floor(court, rng), x + HALL_M[0], y + HALL_M[1])
    view = np.where(
        (to_floor < to_wall)[..., None], floor, sample(_wall(rng), along + HALL_M[0], z)
    )
    return cv2.resize(view, (camera.width, camera.height), interpolation=cv2.INTER_AREA)
