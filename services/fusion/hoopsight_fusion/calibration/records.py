"""Cameras from a calibration's parsed content, under whichever names a tool gives the parts."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import cv2
import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.types import Floats

Record = Mapping[str, Any]
KEYS = {
    "matrix": ("matrix", "k", "mtx", "cameramatrix", "intrinsicmatrix"),
    "rotation": ("rotation", "r", "rot", "rvec", "rvecs", "rotationmatrix", "rotationvector"),
    "translation": ("translation", "t", "tvec", "tvecs", "translationvector"),
    "distortion": (
        *("distortion", "distortions", "d", "dist", "distcoef", "distcoeff", "distcoeffs"),
        "distortioncoefficients",
    ),
    "size": ("size", "resolution", "imagesize"),
    "width": ("width", "imagewidth", "w"),
    "height": ("height", "imageheight", "h"),
    "name": ("name", "cameraname"),
    "fisheye": ("fisheye", "fisheyemodel"),
    "ignore": ("ignore",),
}
_PART = {key: part for part, keys in KEYS.items() for key in keys}
_SUFFIXED = re.compile(r"(k|dist|r|rot|t|h|w)_(.+)", re.IGNORECASE)


def find_records(content: Any, name: str) -> Iterator[Record]:
    """Each camera's parts, in the file's order."""
    if isinstance(content, list):
        for index, each in enumerate(content):
            yield from find_records(each, str(index)) if isinstance(each, dict) else ()
    if not isinstance(content, dict):
        return
    parts, lower = _parts(content), {key.lower(): value for key, value in content.items()}
    if {"m1", "m2", "r", "t"} <= lower.keys():  # OpenCV's stereo pair, in its first camera's axes
        at_origin = {"rotation": np.zeros(3), "translation": np.zeros(3)}
        for side, place in (("1", at_origin), ("2", {})):
            lens = {"matrix": lower[f"m{side}"], "distortion": lower.get(f"d{side}", ())}
            yield parts | place | lens | {"name": side}
    elif "matrix" in parts:
        if not parts.get("ignore"):
            yield {"name": name} | parts
    elif suffixed := [found for key in content if (found := _SUFFIXED.fullmatch(key))]:
        names = content.get("names") or dict.fromkeys(found[2] for found in suffixed)
        for each in map(str, names):
            own = {found[1]: content[found[0]] for found in suffixed if found[2] == each}
            yield _parts(own) | {"name": each}
    else:
        for key, each in content.items():
            yield from find_records(each, key)


def _parts(content: Record) -> dict[str, Any]:
    keys = {key: re.sub(r"[\W_]", "", key.lower()) for key in content}
    return {_PART[key]: content[given] for given, key in keys.items() if key in _PART}


def camera_of(record: Record) -> Camera:
    """Raises `ValueError` with the cause. The size is 0 x 0 where none is given."""
    matrix = _numbers(record, "matrix", 9).reshape(3, 3)
    if min(matrix[0, 0], matrix[1, 1]) <= 0 or not np.allclose(matrix[2], (0, 0, 1)):
        raise ValueError("its matrix is not [[fx, 0, cx], [0, fy, cy], [0, 0, 1]]")
    turn = _numbers(record, "rotation", 3, 9)
    rotation = cv2.Rodrigues(turn)[0].astype(float) if len(turn) == 3 else turn.reshape(3, 3)
    if not np.allclose(rotation @ rotation.T, np.eye(3), atol=0.01) or np.linalg.det(rotation) < 0:
        raise ValueError("its rotation is not a rotation")
    fisheye = str(record.get("fisheye")).lower() in ("true", "1", "1.0")
    lens = _numbers({"distortion": ()} | dict(record), "distortion", 0, 4, 5, 8, 12, 14)
    if fisheye and (len(lens) < 4 or lens[4:].any()):
        raise ValueError("a fisheye has four distortion coefficients")
    sides = {"size": (record.get("width", 0), record.get("height", 0))}
    width, height = (
        _numbers(sides | dict(record), "size", 2).clip(0, 1e6).round().astype(int).tolist()
    )
    return Camera(
        *(matrix, rotation, _numbers(record, "translation", 3), width, height),
        distortion=tuple(lens[: 4 if fisheye else None].tolist()),
        fisheye=fisheye,
        name=str(record.get("name", ""))[:80],
    )


def _numbers(record: Record, part: str, *counts: int) -> Floats:
    if part not in record:
        raise ValueError(f"it has no {part}")
    try:
        values = np.array(record[part], float).ravel()
    except (TypeError, ValueError, OverflowError):
        values = np.array([np.nan])
    if len(values) not in counts or not (abs(values) < 1e9).all():
        raise ValueError(f"its {part} is not {' or '.join(map(str, filter(None, counts)))} numbers")
    return values
