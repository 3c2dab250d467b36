"""Calibrates a rig with no checkerboard: each camera from the court, then all from the players."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.court.view import FOCAL_LENGTHS, CourtView, lens_skews, pixel_grid
from hoopsight_core.errors import InputError
from hoopsight_core.types import Floats
from hoopsight_fusion.body import norm, unit
from hoopsight_fusion.offline.evidence import Evidence
from hoopsight_fusion.offline.fitting import Fitted, Trial, verified
from hoopsight_fusion.offline.footage import Footage
from hoopsight_fusion.triangulation import intersect, offsets

SLACKS, MOST_JOINTS = (4, 2.5, 1.5, 1), 800
COURT_M, JOINT_M = 0.3, 0.05  # how far off a point of a court's view, and a joint's ray, may be
# The same for the turn, the place, the log of the focal length and the radial distortion.
LIBERTY = np.array([0.2, 0.2, 0.2, 3, 3, 3, 0.2, 0.1])


def survey_rig(
    views: Sequence[CourtView],
    footages: Sequence[Footage],
    offsets_s: Sequence[float] | None = None,
) -> Fitted:
    """The world is the court, as the first camera has it."""
    trial, views, cameras = Trial(footages, offsets_s), list(views), list[Camera]()
    for index, footage in enumerate(footages):
        # Both ends of a court look alike, so only the players tell which way a camera faces.
        ways = [views[index], views[index].turned()][: 2 if index else 1]
        rigs = [[*cameras, camera_from_court(way, footage)] for way in ways]
        way = int(np.argmax([trial.fit(rig, trial.offsets(rig)) for rig in rigs])) if index else 0
        views[index], cameras = ways[way], rigs[way]
    first = cameras
    for slack in SLACKS:
        evidence = Evidence.of(cameras, trial.moments(trial.offsets(cameras)), slack)
        cameras = _adjusted(first, cameras, views, evidence) if len(evidence.joints) else cameras
    try:
        return replace(verified(Fitted(cameras, trial.offsets(cameras)), trial), floor=None)
    except InputError:
        raise InputError(
            "The court and the players do not calibrate these cameras: give --calibration"
        ) from None


def camera_from_court(view: CourtView, footage: Footage) -> Camera:
    """With square pixels and no distortion, looking at the picture's centre."""
    assert footage.size
    size = np.array(footage.size, float)
    focal = FOCAL_LENGTHS[abs(lens_skews(view.homography, size)).argmin()] * size.max()
    matrix = np.array([[focal, 0, size[0] / 2], [0, focal, size[1] / 2], [0, 0, 1]])
    floor, pixels = floor_points(view, *footage.size)
    if len(floor) < 6:
        raise InputError(f"{footage.name} shows too little of the court: give --calibration")
    _, turn, place = cv2.solvePnP(floor, pixels, matrix, np.zeros(4), flags=cv2.SOLVEPNP_SQPNP)
    rotation, translation = cv2.Rodrigues(turn)[0].astype(float), place.ravel().astype(float)
    return Camera(matrix, rotation, translation, *footage.size, name=footage.name)


def floor_points(view: CourtView, width: int, height: int) -> tuple[Floats, Floats]:
    """(N, 3) points of the court that are in the picture, and their (N, 2) pixels."""
    pixels = pixel_grid(width, height, 12, 12)
    metres = view.to_court(pixels, 0.5)
    on_court = np.isfinite(metres[:, 0])
    return np.pad(metres[on_court], ((0, 0), (0, 1))), pixels[on_court]


def _adjusted(
    first: Sequence[Camera], cameras: Sequence[Camera], views: Sequence[CourtView], seen: Evidence
) -> list[Camera]:
    """Bundle adjustment. The joints are triangulated anew at each step, so only cameras vary."""
    from scipy.optimize import least_squares

    known = np.isfinite(seen.joints[..., 0])
    every = slice(None, None, 1 + known.sum() // MOST_JOINTS)
    joints, along, weights = (x[known][every] for x in (seen.joints, seen.directions, seen.weights))
    pixels = [
        np.where(weights[:, i, None] > 0, camera.project(camera.position + along[:, i])[:, :2], 0)
        for i, camera in enumerate(cameras)
    ]
    anchors = [
        floor_points(view, c.width, c.height) for view, c in zip(views, cameras, strict=True)
    ]

    ranges = norm(joints[:, None] - np.array([camera.position for camera in cameras]))

    def varied(changes: Floats) -> list[Camera]:
        return list(map(_varied, first, changes.reshape(-1, len(LIBERTY)) * LIBERTY))

    def misses(changes: Floats) -> Floats:
        rig = varied(changes)
        origins = np.array([camera.position for camera in rig])
        rays = unit(np.stack([c.rays(seen) for c, seen in zip(rig, pixels, strict=True)], 1))
        met = intersect(origins, rays, weights, joints)[:, None]
        # Misses count as angles, since a smaller scene would have smaller ones in metres.
        gaps = (unit(met - origins) - rays) * (ranges * np.sqrt(weights))[..., None] / JOINT_M
        floors = [
            offsets(floor, camera.position, unit(camera.rays(shown))).ravel() / COURT_M
            for camera, (floor, shown) in zip(rig, anchors, strict=True)
        ]
        return np.concatenate([gaps[weights > 0].ravel(), *floors, changes])

    start = np.zeros(len(first) * len(LIBERTY))
    return varied(least_squares(misses, start, loss="soft_l1", max_nfev=12).x)


def _varied(camera: Camera, change: Floats) -> Camera:
    rotation = cv2.Rodrigues(change[:3])[0] @ camera.rotation
    zoom = np.exp(change[6])
    return replace(
        camera,
        matrix=camera.matrix * [zoom, zoom, 1],
        rotation=rotation,
        translation=-rotation @ (camera.position + change[3:6]),
        distortion=(float(change[7]), 0.0, 0.0, 0.0),
    )
