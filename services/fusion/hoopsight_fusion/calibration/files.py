"""Reads Pose2Sim, Anipose, Caliscope, OpenCV, EasyMocap, Panoptic and Qualisys calibrations."""

import json
import re
import tomllib
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import cv2
import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.errors import InputError
from hoopsight_fusion.calibration.records import Record, camera_of, find_records

MAX_BYTES, MAX_FILES, MAX_DEPTH = 2_000_000, 600, 12
SUFFIXES = ".toml", ".json", ".yml", ".yaml", ".xml"
PAIRS = ("intri", "extri"), ("intrinsics", "extrinsics")
SUBPIXELS = 64  # Qualisys's unit on the sensor


def read_cameras(path: Path) -> list[Camera]:
    """From a file, or a folder with a file for each camera. Lengths are as the file has them."""
    cameras = []
    for files in _documents(path):
        content: Any = {}
        for file in files:
            parsed = _parse(file)
            content = content | parsed if isinstance(parsed, dict) else parsed
        try:
            records = list(find_records(content, files[-1].stem))
        except (TypeError, RecursionError):
            records = []
        for record in records:
            try:
                cameras.append(camera_of(record))
            except ValueError as error:
                raise InputError(f"{files[-1]}, camera {record['name']!r:.40}: {error}") from None
    if not cameras:
        raise InputError(f"{path} holds no camera with a matrix, a rotation and a translation")
    return cameras


def write_cameras(path: Path, cameras: Sequence[Camera]) -> None:
    """As TOML, which Pose2Sim and Anipose read too."""
    lines = []
    for index, camera in enumerate(cameras):
        values = {
            "name": camera.name,
            "size": [camera.width, camera.height],
            "matrix": camera.matrix.tolist(),
            "distortions": list(camera.distortion or [0.0] * 4),
            "rotation": cv2.Rodrigues(camera.rotation)[0].ravel().tolist(),
            "translation": camera.translation.tolist(),
            "fisheye": camera.fisheye,
        }
        pairs = (
            f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in values.items()
        )
        lines += [f"[cam_{index:02}]", *pairs, ""]
    path.write_text("\n".join(lines), "utf-8", "replace")


def natural(name: str) -> list[tuple[int, str]]:
    """Sorts `cam2` before `cam10`."""
    return [(int(digits or -1), text) for digits, text in re.findall(r"(\d+)|(\D+)", name.lower())]


def _documents(path: Path) -> list[list[Path]]:
    """Lenses and places may be in two files, which are read as one."""
    if not path.exists():
        raise InputError(f"{path} does not exist")
    folder = path if path.is_dir() else path.parent
    files = [f for f in folder.iterdir() if f.suffix.lower() in SUFFIXES and f.name[0] != "."]
    by_stem = {file.stem.lower(): file for file in files}
    for pair in PAIRS:
        if set(pair) <= by_stem.keys() and (path == folder or path.stem.lower() in pair):
            return [[by_stem[stem] for stem in pair]]
    if path == folder and len(files) > MAX_FILES:
        raise InputError(f"{path} holds over {MAX_FILES} files, so it is no calibration")
    return (
        [[f] for f in sorted(files, key=lambda f: natural(f.name))] if path == folder else [[path]]
    )


def _parse(path: Path) -> Any:
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_BYTES // 1_000_000} MB")
    data = path.read_bytes()
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    text = "\n".join(data.decode(encoding, "replace").splitlines()).rstrip()
    start, suffix = text.lstrip(), path.suffix.lower()
    try:
        if start.startswith("<") and "<opencv_storage" not in start[:200]:
            return _qualisys(start)
        if start.startswith(("<", "%YAML")) or suffix in (".yml", ".yaml"):
            return _opencv(start if start.startswith(("<", "%")) else f"%YAML:1.0\n{start}")
        if start.startswith("{") or suffix == ".json":
            return json.loads(text, object_hook=_plain)
        return tomllib.loads(text)
    except (ValueError, KeyError, RecursionError, ElementTree.ParseError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise InputError(f"{path} is not a calibration of cameras: {cause}") from None


def _plain(value: dict[str, Any]) -> Any:
    return value["data"] if value.keys() >= {"rows", "cols", "data"} else value


def _opencv(text: str) -> Any:
    def value(node: Any, depth: int) -> Any:
        if depth > MAX_DEPTH:
            raise ValueError("it is nested too deeply")
        if node.isMap():
            keys = node.keys()
            return _plain({key: value(node.getNode(key), depth + 1) for key in keys})
        if node.isSeq():
            return [value(node.at(index), depth + 1) for index in range(node.size())]
        return (
            node.string() if node.isString() else int(node.real()) if node.isInt() else node.real()
        )

    # OpenCV's parser recurses without a limit.
    steps = (1 if mark in "[{" else -1 for mark in re.findall(r"[\[\]{}]", text))
    if max(accumulate(steps), default=0) > MAX_DEPTH:
        raise ValueError("it is nested too deeply")
    try:
        storage = cv2.FileStorage(f"{text}\n", cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
        return value(storage.root(), 0)
    except (cv2.error, SystemError) as error:
        line = re.search(r"\((\d+)\): ([^'\n]+)", str(error.__cause__ or error))
        raise ValueError(f"line {line[1]}: {line[2]}" if line else "it cannot be parsed") from None


def _qualisys(text: str) -> list[Record]:
    """Its cameras look along -z with y up, and are placed in millimetres."""
    if "<!ENTITY" in text:
        raise ValueError("it defines entities")
    records: list[Record] = []
    for camera in ElementTree.fromstring(text).iterfind(".//cameras/camera"):
        if camera.get("active") == "0":
            continue
        parts = {child.tag: child.attrib for child in camera}
        lens, place = (
            {k: float(v) for k, v in parts[p].items()} for p in ("intrinsic", "transform")
        )
        rotation = np.array([[place[f"r{r}{c}"] for c in "123"] for r in "123"]) * [[1], [-1], [-1]]
        fx, fy, cx, cy = (
            lens[f"{key}{axis}"] / SUBPIXELS
            for key in ("focalLength", "centerPoint")
            for axis in "UV"
        )
        view = {k: float(v) for k, v in (parts.get("fov_video") or parts["fov_marker"]).items()}
        radial = [lens.get(f"radialDistortion{order}", 0) for order in "123"]
        tangential = [lens.get(f"tangentalDistortion{order}", 0) for order in "12"]
        records.append(
            {
                "name": camera.get("serial", ""),
                "size": [view["right"] - view["left"] + 1, view["bottom"] - view["top"] + 1],
                "matrix": [[fx, 0, cx - view["left"]], [0, fy, cy - view["top"]], [0, 0, 1]],
                "distortion": [*radial[:2], *tangential, radial[2]],
                "rotation": rotation,
                "translation": -rotation @ [place[axis] / 1000 for axis in "xyz"],
            }
        )
    return records
