"""Which of a calibration's cameras made each recording, going by names and picture sizes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

import numpy as np

from hoopsight_core.assignment import best_pairs
from hoopsight_core.camera import Camera
from hoopsight_core.errors import InputError
from hoopsight_fusion.offline.footage import Footage

PADDING_PX = 16  # encoders round a side up to a multiple of this


def choose(cameras: Sequence[Camera], footages: Sequence[Footage]) -> list[Camera]:
    """In the calibration's order if there are as many, and otherwise by name."""
    if len(cameras) == len(footages):
        return _shaped(list(cameras), footages)
    if len(cameras) > len(footages) and (named := by_name(cameras, footages)):
        return _shaped(named, footages)
    names = ", ".join(camera.name for camera in cameras[:8]) + ", ..." * (len(cameras) > 8)
    advice = f": give them all, or name each after its camera ({names})"
    counts = f"The calibration has {len(cameras)} cameras, but {len(footages)} are given"
    raise InputError(counts + advice * (len(cameras) > len(footages)))


def _shaped(cameras: list[Camera], footages: Sequence[Footage]) -> list[Camera]:
    """Some order of the cameras must fit the pictures' shapes."""
    fits = np.array([[bool(sized(camera, each)) for camera in cameras] for each in footages], float)
    if len(best_pairs(fits)[0]) < len(cameras):
        index = int(fits.diagonal().argmin())
        camera, footage = cameras[index], footages[index]
        raise InputError(
            f"{footage.name} is {' x '.join(map(str, footage.size or ()))}, but the camera "
            f"{camera.name} was calibrated at {camera.width} x {camera.height}, another shape"
        )
    return cameras


def by_name(cameras: Sequence[Camera], footages: Sequence[Footage]) -> list[Camera] | None:
    """`cam01.mp4`, `cam1_json` and `hd_00_01` name the cameras `cam_01`, `1` and `00_01`."""

    def key(name: str) -> tuple[int, ...] | str:
        return tuple(map(int, re.findall(r"\d+", name))) or name.lower()

    stems = [key(PurePath(footage.name).stem) for footage in footages]
    found = [[camera for camera in cameras if key(camera.name) == stem] for stem in stems]
    unique = all(len(each) == 1 for each in found) and len(set(stems)) == len(stems)
    return [camera for [camera] in found] if unique else None


def sized(camera: Camera, footage: Footage, zoom: float = 1.0) -> Camera | None:
    """The camera for the recording's pictures, or None if they have another shape.

    `zoom` counts only where either size is unknown.
    """
    if footage.size and camera.width:
        zoom = footage.size[0] / camera.width
        if (
            max(abs(footage.size[0] - camera.width), abs(footage.size[1] - camera.height))
            < PADDING_PX
        ):
            zoom = 1.0
        elif abs(camera.height * zoom - footage.size[1]) >= PADDING_PX:
            return None
    camera = camera.zoomed(zoom)
    return (
        replace(camera, width=footage.size[0], height=footage.size[1]) if footage.size else camera
    )
