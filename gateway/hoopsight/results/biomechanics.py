"""TRC, OpenSim motion and C3D files: one for each player, evenly sampled in real seconds."""

import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from hoopsight.analytics.body.bodies import (
    STATURE,
    angle_between,
    pair,
    seen_points,
    trunk_sizes,
)
from hoopsight.analytics.body.launch import USUAL_HEIGHT_M
from hoopsight.results.summary import Summary
from hoopsight.results.tables import table_path
from hoopsight_core.arrays import length
from hoopsight_core.errors import InputError
from hoopsight_core.files import new_file, new_folder
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Floats

IN_SPACE = "Measured in 3D by Hoopsight"
LIFTED = "Estimated in 3D from one view by Hoopsight"
IN_PLANE = f"2D pose in the picture's plane, scaled to an assumed height of {USUAL_HEIGHT_M} m"
C3D_MOST_FRAMES = 65535


@dataclass(frozen=True, eq=False)
class Motion:
    """(T, J, 3) metres with y up, as OpenSim has it. NaN where a joint is missing."""

    track_id: int
    flat: bool
    rate_hz: float
    first: int  # sample, counted from the video's start
    joints: Floats
    lifted: bool = False

    @property
    def name(self) -> str:
        return f"P{self.track_id}{'_2d' * self.flat}"

    @property
    def origin(self) -> str:
        return IN_PLANE if self.flat else LIFTED if self.lifted else IN_SPACE

    @property
    def time_s(self) -> Floats:
        return (self.first + np.arange(len(self.joints))) / self.rate_hz


def write_motions(suffix: str, folder: Path, summary: Summary, target: Path) -> None:
    """A folder with every player's file; or, to a name with the suffix, the longest seen one's."""
    write, single = _WRITERS[suffix], target.suffix.lower() == suffix
    found = motions(folder, summary, longest=single)
    if single:
        if (motion := next(found, None)) is None:
            raise InputError(f"{folder} has no player's pose to export")
        with new_file(target) as path:
            write(motion, path)
        return
    with new_folder(target, lambda entry: entry.match(f"P[0-9]*{suffix}")) as partial:
        for motion in found:
            write(motion, partial / f"{motion.name}{suffix}")


def motions(folder: Path, summary: Summary, longest: bool = False) -> Iterator[Motion]:
    """From `poses3d` where there is one. A player is held in memory only until last seen."""
    flat = not table_path(folder, "poses3d").exists()
    path = table_path(folder, "poses" if flat else "poses3d")
    index = pq.read_table(path, columns=["track_id", "time_s"])
    rows = pc.value_counts(index["track_id"]).to_pylist()
    left = {row["values"]: row["counts"] for row in rows}
    referees = [("role", "=", "referee")]
    table = pq.read_table(table_path(folder, "tracks"), columns=["track_id"], filters=referees)
    for track_id in pc.unique(table["track_id"]).to_pylist():
        left.pop(track_id, None)
    if longest and left:
        left = dict([max(left.items(), key=lambda item: item[1])])
    steps_s = np.diff(np.unique(index["time_s"].to_numpy()))
    # Stamps may be rounded to a millisecond, so the usual steps are averaged.
    usual = steps_s[steps_s < 1.5 * np.median(steps_s)].mean() if len(steps_s) else 1 / 30
    rate_hz = round(float(summary.slow_motion / usual), 3)
    parts, lifted = defaultdict(list), bool(summary.rig and len(summary.rig.cameras) == 1)
    with pq.ParquetFile(path) as file:
        for batch in file.iter_batches(8192, columns=["track_id", "time_s", "keypoints"]):
            for track_id in sorted(left.keys() & set(pc.unique(batch["track_id"]).to_pylist())):
                parts[track_id].append(batch.filter(pc.equal(batch["track_id"], track_id)))
                left[track_id] -= len(parts[track_id][-1])
                if not left[track_id]:
                    own = pa.Table.from_batches(parts.pop(track_id)).drop_null().sort_by("time_s")
                    if motion := _motion(track_id, own, flat, rate_hz, summary):
                        yield replace(motion, lifted=lifted)


def _motion(
    track_id: int, rows: pa.Table, flat: bool, rate_hz: float, summary: Summary
) -> Motion | None:
    if not len(rows):
        return None
    given = (
        pc.list_flatten(rows["keypoints"]).to_numpy().reshape(len(rows), -1, 3)[:, : len(JOINTS)]
    )
    given = np.pad(
        given, ((0, 0), (0, len(JOINTS) - given.shape[1]), (0, 0)), constant_values=np.nan
    )
    given = summary.rig.levelled(given) if summary.rig and not flat else given
    joints = _in_plane(given) if flat else given[..., [0, 2, 1]] * (1, 1, -1)
    joints[~np.isfinite(joints).all(2)] = np.nan
    if np.isnan(joints).all():
        return None
    ticks = rows["time_s"].to_numpy() / summary.slow_motion * rate_hz
    grid = np.arange(round(ticks[0]), round(ticks[-1]) + 1)
    at = np.interp(grid, ticks, np.arange(len(ticks)))
    nearest, before, after = (way(at).astype(int) for way in (np.rint, np.floor, np.ceil))
    even = joints[before] + (joints[after] - joints[before]) * (at - before)[:, None, None]
    off = abs(ticks[nearest] - grid)
    even[off < 0.1] = joints[nearest[off < 0.1]]
    even[off > 0.75] = np.nan
    return Motion(track_id, flat, rate_hz, int(grid[0]), even)


def _in_plane(keypoints: Floats) -> Floats:
    """x to the picture's right, and y up from where the lowest joint usually is."""
    points = seen_points(keypoints) * (1, -1)
    sizes = trunk_sizes(points)
    if np.isnan(sizes).all():
        return np.full(keypoints.shape, np.nan)
    floor = np.nanmedian(np.fmin.reduce(points[..., 1], 1))
    metres = (points - (0, floor)) * USUAL_HEIGHT_M / STATURE / np.nanmedian(sizes)
    return np.concatenate([metres, metres[..., :1] * 0], 2)


def _write_trc(motion: Motion, path: Path) -> None:
    count, rate = len(motion.joints), f"{motion.rate_hz:.3f}"
    names = "DataRate CameraRate NumFrames NumMarkers Units OrigDataRate OrigDataStartFrame"
    lines: list[list[object]] = [
        ["PathFileType", 4, "(X/Y/Z)", f"{motion.name}.trc"],
        [*names.split(), "OrigNumFrames"],
        [rate, rate, count, len(JOINTS), "m", rate, motion.first + 1, count],
        ["Frame#", "Time", *(cell for joint in JOINTS for cell in (joint, "", ""))],
        ["", "", *(f"{axis}{n + 1}" for n in range(len(JOINTS)) for axis in "XYZ")],
        [],
    ]
    header = "\n".join("\t".join(map(str, line)) for line in lines)
    rows = np.column_stack([np.arange(count) + 1, motion.time_s, motion.joints.reshape(count, -1)])
    np.savetxt(
        path, rows, ["%d"] + ["%.6f"] * (rows.shape[1] - 1), "\t", header=header, comments=""
    )


def _write_mot(motion: Motion, path: Path) -> None:
    columns = {"time": motion.time_s} | coordinates(motion)
    lines = [
        motion.name,
        "version=1",
        f"nRows={len(motion.joints)}",
        f"nColumns={len(columns)}",
        "inDegrees=yes",
        f"{motion.origin}. Angles come from the joints' places, not from inverse kinematics.",
        "endheader",
        "\t".join(columns),
    ]
    rows = np.column_stack(list(columns.values()))
    np.savetxt(path, rows, "%.6f", "\t", header="\n".join(lines), comments="")


def coordinates(motion: Motion) -> dict[str, Floats]:
    """Named and signed as in OpenSim's Rajagopal model: 0 is standing, and flexion is positive."""
    from scipy.spatial.transform import Rotation

    def part(name: str) -> Floats:
        return motion.joints[:, pair(name)]

    def unit(vectors: Floats) -> Floats:
        return vectors / np.where(length(vectors) > 0, length(vectors), np.nan)[:, None]

    pelvis = part("hip").mean(1)
    up = unit(part("shoulder").mean(1) - pelvis)
    right = part("hip")[:, 1] - part("hip")[:, 0]
    if motion.flat:  # the player is taken to be side on, facing as the feet point
        ahead = np.nansum((part("toe") - part("ankle"))[..., 0], 1)
        right = np.where(ahead[:, None] < 0, (0, 0, -1), (0, 0, 1))
    forward = unit(np.cross(up, right))
    right = np.cross(forward, up)
    axes, turns = np.stack([forward, up, right], 2), np.full((len(up), 3), np.nan)
    if (known := np.isfinite(axes).all((1, 2))).any():
        with warnings.catch_warnings(action="ignore"):  # gimbal lock still gives a valid answer
            turns[known] = Rotation.from_matrix(axes[known]).as_euler("ZXY", degrees=True)

    def swing(start: str, end: str) -> Floats:
        """Forward from hanging down along the trunk, from -90 to 270 degrees."""
        ahead, above, _ = np.einsum("tsd,tda->ats", part(end) - part(start), axes)
        return np.degrees(np.arctan2(above, ahead)) + 90

    def bend(first: str, corner: str, last: str) -> Floats:
        return 180 - angle_between(part(first) - part(corner), part(last) - part(corner))

    sided = {
        "hip_flexion": swing("hip", "knee"),
        "knee_angle": bend("hip", "knee", "ankle"),
        "ankle_angle": 90 - angle_between(part("knee") - part("ankle"), part("toe") - part("heel")),
        "arm_flex": swing("shoulder", "elbow"),
        "elbow_flex": bend("shoulder", "elbow", "wrist"),
    }
    names = (f"pelvis_{name}" for name in ("tilt", "list", "rotation", "tx", "ty", "tz"))
    return dict(zip(names, [*turns.T, *pelvis.T], strict=True)) | {
        f"{name}_{side}": values[:, "lr".index(side)]
        for name, values in sided.items()
        for side in "rl"
    }


def _write_c3d(motion: Motion, path: Path) -> None:
    """Millimetres with z up, as laboratories write it. A residual of -1 marks a missing joint."""
    import c3d

    if len(motion.joints) > C3D_MOST_FRAMES:
        raise InputError(f"{motion.name} has more than C3D's {C3D_MOST_FRAMES} frames: use trc")
    points = np.zeros((*motion.joints.shape[:2], 5), np.float32)
    points[..., :3] = np.nan_to_num(motion.joints[..., [0, 2, 1]] * (1000, -1000, 1000))
    points[..., 3] = np.where(np.isnan(motion.joints[..., 0]), -1, 0)
    writer = c3d.Writer(point_rate=motion.rate_hz)
    writer.set_point_labels(JOINTS)
    writer.set_screen_axis("+X", "+Z")
    writer.add_frames([(frame, np.empty((0, 0))) for frame in points])
    about = writer.get_create("HOOPSIGHT")
    about.add_str("ORIGIN", "", motion.origin, len(motion.origin))
    about.add("START_S", "Real seconds into the video", 4, "<f", motion.time_s[0])
    with path.open("wb") as file, warnings.catch_warnings(action="ignore"):  # of no analog data
        writer.write(file)


_WRITERS: dict[str, Callable[[Motion, Path], None]] = {
    ".trc": _write_trc,
    ".mot": _write_mot,
    ".c3d": _write_c3d,
}
