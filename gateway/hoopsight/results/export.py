"""Other formats from a result folder. Each is written a row group at a time."""

import functools
import json
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from math import isfinite
from pathlib import Path
from typing import Any, TextIO

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from pyarrow import csv

from hoopsight.results.biomechanics import write_motions
from hoopsight.results.drawing import MIN_JOINT_SCORE
from hoopsight.results.events import FINDINGS
from hoopsight.results.rig import SOLID, joints_of
from hoopsight.results.sportscode import write_sportscode
from hoopsight.results.summary import Summary
from hoopsight.results.tables import ALL_SCHEMAS, CORNERS, SCHEMAS, row_groups, table_path
from hoopsight_core import boxes
from hoopsight_core.errors import InputError, OutputError
from hoopsight_core.files import new_file, new_folder
from hoopsight_core.skeleton import COCO_JOINTS
from hoopsight_core.types import Floats, Kind


class Format(StrEnum):
    MOT = "mot"
    COCO = "coco"
    CSV = "csv"
    SPORTSCODE = "sportscode"
    TRC = "trc"
    OPENSIM = "opensim"
    C3D = "c3d"


def export(
    folder: str | Path, format: Format | str, out: str | Path | None = None, overwrite: bool = False
) -> Path:
    """Writes a result folder in another format, by default inside it, and returns the path."""
    if format not in _EXPORTS:
        raise InputError(f"Unknown format {format!r}: choose from {', '.join(Format)}")
    folder = Path(folder)
    summary = Summary.read(folder)
    name, write = _EXPORTS[Format(format)]
    target = Path(out) if out else folder / name
    if target.exists() and not overwrite and (target.is_file() or any(target.iterdir())):
        raise OutputError(f"{target} exists: choose another --out, or --overwrite")
    try:
        write(folder, summary, target)
    except pa.ArrowInvalid as error:
        raise InputError(f"{folder} holds a damaged table: {error}") from None
    return target


def _findings(folder: Path) -> list[str]:
    """Folders of older versions have none."""
    return [name for name in FINDINGS if table_path(folder, name).exists()]


def _xywh(table: pa.Table) -> Floats:
    corners = np.column_stack([table[name] for name in CORNERS])
    return boxes.to_xywh(corners.astype(float)).round(2)


def _write_mot(folder: Path, _: Summary, target: Path) -> None:
    """MOTChallenge counts frames and ids from 1."""
    with new_file(target) as path, path.open("w") as file:
        for table in row_groups(folder, "tracks"):
            frame, track_id = (table[name].to_numpy() + 1 for name in ("frame", "track_id"))
            rows = np.column_stack([frame, track_id, _xywh(table), table["score"]])
            np.savetxt(file, rows, "%d,%d,%.2f,%.2f,%.2f,%.2f,%.3f,-1,-1,-1")


def _write_csv(folder: Path, summary: Summary, target: Path) -> None:
    def widen(table: pa.Table) -> pa.Table:
        if "keypoints" not in table.column_names:
            return table
        solid = "views" in table.column_names
        axes = ("x_m", "y_m", "z_m") if solid else ("x", "y", "score")
        names = [f"{joint}_{axis}" for joint in summary.joints for axis in axes]
        values = joints_of(table).reshape(-1, len(names))
        columns = dict(zip(table.column_names, table.columns, strict=True))
        del columns["keypoints"]
        columns.pop("views", None)
        return pa.table(
            columns | dict(zip(names, values.round(4 if solid else 2).astype("f").T, strict=True))
        )

    ours = {f"{name}.csv" for name in ALL_SCHEMAS}
    solid = [name for name in SOLID if table_path(folder, name).exists()]
    with new_folder(target, lambda entry: entry.name in ours) as partial:
        for name in (*SCHEMAS, *_findings(folder), *solid):
            schema = widen(pq.read_schema(table_path(folder, name)).empty_table()).schema
            with csv.CSVWriter(partial / f"{name}.csv", schema) as file:
                for table in row_groups(folder, name, every_camera=True):
                    file.write_table(widen(table))


def _write_coco(folder: Path, summary: Summary, target: Path) -> None:
    """Image n + 1 is frame n, named as `ffmpeg -i VIDEO %06d.jpg` would name it."""
    size = {"width": summary.width, "height": summary.height}
    sections: dict[str, Iterable[dict[str, Any]]] = {
        "categories": (
            {"id": kind + 1, "name": kind.label, "keypoints": COCO_JOINTS * (kind <= Kind.REFEREE)}
            for kind in Kind
        ),
        "images": (
            {"id": n, "file_name": f"{n:06d}.jpg", **size} for n in range(1, summary.frames + 1)
        ),
        "annotations": ({"id": n, **row} for n, row in enumerate(_annotations(folder), 1)),
        **{name: _records(folder, name) for name in _findings(folder)},
    }
    with new_file(target) as path, path.open("w") as file:
        file.write('{"info": {"description": "Model-labelled by Hoopsight"}')
        for name, items in sections.items():
            _write_array(file, name, items)
        file.write("}\n")


def _write_array(file: TextIO, name: str, items: Iterable[dict[str, Any]]) -> None:
    file.write(f',\n"{name}": [')
    for index, item in enumerate(items):
        file.write(",\n" * bool(index) + json.dumps(item))
    file.write("]")


def _records(folder: Path, name: str) -> Iterator[dict[str, Any]]:
    def plain(value: Any) -> Any:
        return (round(value, 3) if isfinite(value) else None) if isinstance(value, float) else value

    for table in row_groups(folder, name):
        for batch in table.to_batches(10_000):
            yield from ({key: plain(row[key]) for key in row} for row in batch.to_pylist())


def _annotations(folder: Path) -> Iterator[dict[str, Any]]:
    for tracks, poses in zip(
        row_groups(folder, "tracks"), row_groups(folder, "poses"), strict=True
    ):
        points = joints_of(poses)[:, : len(COCO_JOINTS)].astype(float)
        points[..., 2] = np.where(points[..., 2] >= MIN_JOINT_SCORE, 2, 1)
        flat, ids = (
            points.round(1).reshape(len(points), -1).tolist(),
            tracks["track_id"].to_pylist(),
        )
        for row, track_id, keypoints in zip(_boxes(tracks, "role"), ids, flat, strict=True):
            yield row | {
                "track_id": track_id,
                "keypoints": keypoints,
                "num_keypoints": len(COCO_JOINTS),
            }
    for objects in row_groups(folder, "objects"):
        yield from _boxes(objects, "kind")


def _boxes(table: pa.Table, label: str) -> Iterator[dict[str, Any]]:
    rows = table.select(["frame", label, "score", "interpolated"]).to_pylist()
    for row, bbox in zip(rows, _xywh(table).tolist(), strict=True):
        yield {
            "image_id": row["frame"] + 1,
            "category_id": Kind[row[label].upper()] + 1,
            "bbox": bbox,
            "area": round(bbox[2] * bbox[3], 2),
            "iscrowd": 0,
            "score": round(row["score"], 3),
            "interpolated": row["interpolated"],
        }


_EXPORTS: dict[str, tuple[str, Callable[[Path, Summary, Path], None]]] = {
    Format.MOT: ("tracks.mot.txt", _write_mot),
    Format.COCO: ("coco.json", _write_coco),
    Format.CSV: ("csv", _write_csv),
    Format.SPORTSCODE: ("sportscode.xml", write_sportscode),
    Format.TRC: ("trc", functools.partial(write_motions, ".trc")),
    Format.OPENSIM: ("opensim", functools.partial(write_motions, ".mot")),
    Format.C3D: ("c3d", functools.partial(write_motions, ".c3d")),
}
