"""What the report's 3D view shows: all of a short clip, or a few plays of a long one."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from hoopsight.results.drawing import Look
from hoopsight.results.rig import balls_of, joints_of
from hoopsight.results.summary import Summary
from hoopsight.results.tables import table_path
from hoopsight_core.court import COURTS, RIM_RADIUS_M
from hoopsight_core.skeleton import BONES
from hoopsight_core.types import Floats, Kind

SHOWN_S, PLAY_S, AFTER_RIM_S, RATE = 20.0, 5.0, 1.0, 15
MOST_BODIES = 3500  # about 300 bytes each
JOINTS = sorted({joint for bone in BONES for joint in bone})


def scene_data(
    folder: Path,
    summary: Summary,
    plays: list[tuple[float, float]] | None = None,
    correct: Callable[[pa.Table], pa.Table] = lambda rows: rows,
) -> dict[str, Any] | None:
    """Lengths are centimetres with z up. A body is its id, whether it is estimated, and joints."""
    if not (rig := summary.rig):
        return None
    slow, look = summary.slow_motion, Look.of(summary)
    frames: dict[float, dict[str, Any]] = {}
    for start_s, end_s in plays or _plays(folder, summary):
        within = [("time_s", ">=", start_s), ("time_s", "<", end_s)]
        poses, ball = (
            correct(pq.read_table(table_path(folder, n), filters=within))
            for n in ("poses3d", "ball3d")
        )
        time_s, ids, estimated = (poses[n].to_numpy() for n in ("time_s", "track_id", "estimated"))
        joints = rig.levelled(joints_of(poses)[:, JOINTS])
        balls = dict(zip(ball["time_s"].to_pylist(), rig.levelled(balls_of(ball)), strict=True))
        times = np.unique(time_s)
        for at_s in times[
            np.unique((times / slow * RATE + 0.01) // 1, return_index=True)[1]
        ].tolist():
            rows = np.flatnonzero(time_s == at_s)
            frames[at_s] = {
                "time": round(at_s, 3),
                "bodies": [
                    [int(ids[r]), int(estimated[r]), *_centimetres(joints[r])] for r in rows
                ],
                "ball": _centimetres(balls[at_s]) if at_s in balls else None,
            }
    shown = [frames[at_s] for at_s in sorted(frames)]
    shown = shown[: np.cumsum([len(frame["bodies"]) for frame in shown]).searchsorted(MOST_BODIES)]
    if not shown:
        return None
    teams = {player.track_id: player.team for player in summary.players}
    lines = (
        [np.pad(line, ((0, 0), (0, 1))) for line in COURTS[summary.court].lines()]
        if summary.court
        else []
    )
    ring = np.exp(1j * np.linspace(0, 2 * np.pi, 17)) * RIM_RADIUS_M
    return {
        "frames": shown,
        "slow": slow,
        "bones": np.searchsorted(JOINTS, BONES).tolist(),
        "colours": {
            each: look.colour(each, Kind.PLAYER if each in teams else Kind.REFEREE, teams.get(each))
            for each in sorted({body[0] for frame in shown for body in frame["bodies"]})
        },
        "lines": list(map(_centimetres, lines)),
        "rims": [
            _centimetres(np.c_[ring.real, ring.imag, 0 * ring.real] + at) for at in rig.rims_m
        ],
    }


def _plays(folder: Path, summary: Summary) -> list[tuple[float, float]]:
    slow, count = summary.slow_motion, int(SHOWN_S / PLAY_S)
    ends = [(shot.rim_s or shot.release_s) + AFTER_RIM_S * slow for shot in summary.shots]
    if summary.duration_s > SHOWN_S * slow and ends:
        return [(end_s - PLAY_S * slow, end_s) for end_s in ends[:: -(-len(ends) // count)]]
    with pq.ParquetFile(table_path(folder, "poses3d")) as file:
        first = next(file.iter_batches(1, columns=["time_s"]), None)
    return [(start_s := first[0][0].as_py(), start_s + SHOWN_S * slow)] if first else []


def _centimetres(points: Floats) -> list[int | None]:
    return [round(100 * value) if np.isfinite(value) else None for value in points.ravel().tolist()]
