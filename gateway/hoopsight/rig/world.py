"""Where the floor, the court and the rims are in a calibration's world."""

from collections.abc import Sequence
from itertools import combinations, product

import cv2
import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.court import COURTS, RIM_HEIGHT_M, Court
from hoopsight_core.court.view import CourtView
from hoopsight_core.types import Floats
from hoopsight_fusion.body import norm, unit
from hoopsight_fusion.offline.surveying import floor_points
from hoopsight_fusion.triangulation import triangulate

SAME_COURT_M, SAME_RIM_M = 0.6, 0.4
RIM_HEIGHTS_M = 2.4, 3.4


def levelling(floor: Floats | None) -> Floats:
    """(3, 4) the least turn that puts z up, and the floor at z = 0."""
    if floor is None:
        return np.eye(3, 4)
    axis = np.cross(floor[:3], (0, 0, 1))
    turn = unit(axis if axis.any() else np.array([1.0, 0, 0])) * np.arccos(floor[2].clip(-1, 1))
    return np.column_stack([cv2.Rodrigues(turn)[0], (0, 0, floor[3])]).round(9)


def on_floor(camera: Camera, pixels: Floats, to_court: Floats) -> Floats:
    """(N, 2) where pixels meet the floor. NaN above the horizon."""
    start = to_court @ np.append(camera.position, 1)
    rays = camera.rays(pixels) @ to_court[:, :3].T
    return start[:2] - rays[:, :2] * start[2] / np.where(rays[:, 2:] < 0, rays[:, 2:], np.nan)


def court_placing(
    cameras: Sequence[Camera], views: Sequence[CourtView | None], level: Floats
) -> Floats | None:
    """(3, 4) by the camera whose view of the lines fits best. A court's own world is kept."""
    placings = []
    for camera, view in zip(cameras, views, strict=True):
        if not view:
            continue
        metres, pixels = floor_points(view, camera.width, camera.height)
        here, there = on_floor(camera, pixels, level) @ (1, 1j), metres[:, :2] @ (1, 1j)
        here, there = here[np.isfinite(here)], there[np.isfinite(here)]
        if len(here) < 6:
            continue
        if min(np.median(abs(here - end * there)) for end in (1, -1)) < SAME_COURT_M:
            return level
        turn = np.exp(1j * np.angle(np.vdot(here - here.mean(), there - there.mean())))
        shift = np.mean(there - turn * here)
        placing = [[turn.real, -turn.imag, 0, shift.real], [turn.imag, turn.real, 0, shift.imag]]
        matrix = np.vstack([placing, (0, 0, 1, 0)]) @ np.vstack([level, (0, 0, 0, 1)])
        placings.append((np.median(abs(turn * here + shift - there)), matrix))
    miss_m, matrix = min(placings, key=lambda each: each[0], default=(np.inf, level))
    return matrix if miss_m < SAME_COURT_M else None


def find_rims(cameras: Sequence[Camera], seen: Sequence[Floats], to_court: Floats) -> Floats:
    """(R, 3) the rings' centres, from each camera's boxes of ring and net."""
    rays = []
    for camera, xyxy in zip(cameras, seen, strict=True):
        tops = np.column_stack([xyxy[:, ::2].mean(1), xyxy[:, 1]])
        # From above or below the ring is an ellipse, whose centre is under the box's top.
        tilt = abs(unit(camera.rays(tops)) @ to_court[2, :3])
        tops[:, 1] += tilt * (xyxy[:, 2] - xyxy[:, 0]) / 2
        rays.append([(camera.position, ray) for ray in unit(camera.rays(tops))])
    found: list[Floats] = []
    for pair in (each for views in combinations(rays, 2) for each in product(*views)):
        origins, directions = map(np.array, zip(*pair, strict=True))
        point, agree = triangulate(origins, directions, np.ones(2))
        point = to_court @ np.append(point, 1)
        if agree.all() and RIM_HEIGHTS_M[0] < point[2] < RIM_HEIGHTS_M[1]:
            found.append(point)
    points, rims = np.reshape(found, (-1, 3)), []
    while len(points):
        near = norm(points[:, None] - points) < SAME_RIM_M
        own = near[near.sum(1).argmax()]
        rims.append(np.median(points[own], 0))
        points = points[~own]
    return np.reshape(rims, (-1, 3))


def court_of_rims(rims: Floats) -> Court | None:
    """The court whose own world this is, if a rim is where that has one."""
    folded = rims * np.column_stack([np.sign(rims[:, 0]), np.ones((len(rims), 2))])
    apart = {
        kind: norm(folded - court.basket).min(initial=np.inf) for kind, court in COURTS.items()
    }
    return next((COURTS[kind] for kind in apart if apart[kind] < SAME_RIM_M / 2), None)


def with_court_rims(rims: Floats, court: Court | None) -> Floats:
    """A rim that two cameras do not see is where the court has it."""
    drawn = np.array([[end * court.basket[0], 0, RIM_HEIGHT_M] for end in (1, -1)] if court else [])
    unseen = [each for each in drawn if not (norm(rims - each) < 2).any()]
    return np.reshape([*rims, *unseen], (-1, 3))
