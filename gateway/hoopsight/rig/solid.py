"""Writes what the fusion stage gives as `poses3d` and `ball3d`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa

from hoopsight.results.rig import AXES, SOLID, RigCamera, RigSummary
from hoopsight.results.tables import FRAMES_PER_GROUP, table_writer
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Floats
from hoopsight_fusion import Bodies, Fused, Links
from hoopsight_fusion.body import HIPS, MAIN, mean
from hoopsight_fusion.offline.fitting import Fitted
from hoopsight_fusion.offline.footage import Footage

ERROR_BINS_PX = np.geomspace(0.05, 1000, 1000)


class SolidWriter:
    """`times` are the first camera's, in playback seconds. Moments outside them are left out."""

    def __init__(self, rig: RigSummary, times: Floats, slow_motion: float, on_court: bool) -> None:
        self._rig, self._times, self._slow, self._on_court = rig, times, slow_motion, on_court
        self._errors = np.zeros((len(rig.cameras), len(ERROR_BINS_PX) + 1), int)

    def write(self, folder: Path, moments: Iterable[Fused]) -> None:
        framed = self._framed(moments)
        with table_writer(folder, "poses3d") as poses, table_writer(folder, "ball3d") as balls:
            while group := list(islice(framed, FRAMES_PER_GROUP)):
                frame, fused = np.array([each for each, _ in group]), [each for _, each in group]
                for writer, table in (
                    (poses, self._poses(frame, fused)),
                    (balls, self._ball(frame, fused)),
                ):
                    if len(table):
                        writer.write_table(table)
                links = Links.concat([each.links for each in fused])
                links = links[np.isfinite(links.error_px)]
                np.add.at(
                    self._errors, (links.camera, ERROR_BINS_PX.searchsorted(links.error_px)), 1
                )

    def summary(self) -> RigSummary:
        """With each camera's median reprojection error."""
        cameras = []
        for camera, counts in zip(self._rig.cameras, self._errors.cumsum(1), strict=True):
            error_px = round(float(ERROR_BINS_PX[counts[:-2].searchsorted(counts[-1] / 2)]), 1)
            update = {"reprojection_error_px": error_px if counts[-1] else None}
            cameras.append(camera.model_copy(update=update))
        return self._rig.model_copy(update={"cameras": cameras})

    def _framed(self, moments: Iterable[Fused]) -> Iterator[tuple[int, Fused]]:
        for moment in moments:
            time_s = moment.time_s * self._slow
            frame = int(self._times.searchsorted(time_s - 1e-6))
            if frame < len(self._times) and self._times[frame] < time_s + 1e-6:
                yield frame, moment

    def _poses(self, frame: np.ndarray, fused: Sequence[Fused]) -> pa.Table:
        bodies = Bodies.concat([each.bodies for each in fused])
        frame = np.repeat(frame, [len(each.bodies) for each in fused])
        starts = np.arange(len(bodies) + 1, dtype=np.int32) * len(JOINTS)
        hips = mean(bodies.joints_m[:, MAIN][:, HIPS], np.ones(1, "f"), 1)
        places = self._rig.levelled(hips).T * (1 if self._on_court else np.nan)
        columns = {
            "frame": frame,
            "time_s": self._times[frame],
            "track_id": bodies.track_id,
            "keypoints": pa.ListArray.from_arrays(3 * starts, bodies.joints_m.ravel()),
            "views": pa.ListArray.from_arrays(starts, bodies.views.ravel()),
            "estimated": bodies.estimated,
            "court_x_m": pa.array(places[0], pa.float32(), from_pandas=True),
            "court_y_m": pa.array(places[1], pa.float32(), from_pandas=True),
        }
        return pa.table(columns, SOLID["poses3d"])

    def _ball(self, frame: np.ndarray, fused: Sequence[Fused]) -> pa.Table:
        points = np.array([each.ball_m for each in fused], np.float32)
        seen = np.isfinite(points[:, 0])
        columns = {"frame": frame[seen], "time_s": self._times[frame[seen]]}
        return pa.table(columns | dict(zip(AXES, points[seen].T, strict=True)), SOLID["ball3d"])


def rig_cameras(fitted: Fitted, footages: Sequence[Footage], slow_motion: float) -> list[RigCamera]:
    return [
        RigCamera(
            source=footage.name,
            name=camera.name,
            width=camera.width,
            height=camera.height,
            offset_s=round(offset.seconds * slow_motion, 4),
            synchronised_by=offset.by,
            reprojection_error_px=None,
        )
        for camera, footage, offset in zip(fitted.cameras, footages, fitted.offsets, strict=True)
    ]
