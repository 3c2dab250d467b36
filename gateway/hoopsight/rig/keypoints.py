"""`fuse`: a result folder in 3D from anyone's 2D keypoints."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq

from hoopsight.analytics.body.study import study
from hoopsight.analytics.passages import stretches
from hoopsight.report import write_report
from hoopsight.results.folder import result_folder
from hoopsight.results.rig import CALIBRATION, RigSummary
from hoopsight.results.summary import Player, Summary
from hoopsight.results.tables import SCHEMAS, table_path, table_writer
from hoopsight.rig.solid import SolidWriter, rig_cameras
from hoopsight.rig.world import levelling
from hoopsight.settings import Settings
from hoopsight.stages import new_fusion
from hoopsight_core.errors import InputError
from hoopsight_core.tuning import unthreaded_libraries
from hoopsight_fusion import Rig
from hoopsight_fusion.calibration import read_cameras, write_cameras
from hoopsight_fusion.offline.fitting import fit_rig
from hoopsight_fusion.openpose import Skeleton, read_folder

MAX_FRAMES = 10_000_000


@unthreaded_libraries()
def fuse(
    folders: Sequence[str | Path],
    calibration: str | Path,
    fps: float | Sequence[float],
    out: str | Path,
    settings: Settings | None = None,
    *,
    skeleton: Skeleton | None = None,
    offsets_s: Sequence[float] | None = None,
    overwrite: bool = False,
) -> Summary:
    """`folders` hold OpenPose JSON, in the calibration's order. `fps` may be a rate for each."""
    rates = np.ravel(fps).tolist()
    if (
        not folders
        or len(rates) not in (1, len(folders))
        or not all(1 <= r <= 10_000 for r in rates)
    ):
        raise InputError("Give one frame rate from 1 to 10,000, or one for each folder")
    if len({Path(folder).resolve() for folder in folders}) < len(folders):
        raise InputError("A folder is given twice")
    cameras, rates = read_cameras(Path(calibration)), rates * (len(folders) // len(rates))
    read = [read_folder(Path(f), rate, skeleton) for f, rate in zip(folders, rates, strict=True)]
    frames = read[0][1]
    if len(frames) > MAX_FRAMES:
        raise InputError(f"The files in {folders[0]} are not numbered by frame")
    footages = [
        replace(footage, hint_s=later_s, hint="frame numbers" if later_s else None)
        for footage, own in read
        for later_s in [own.start / footage.fps - frames.start / rates[0]]
    ]
    with result_folder(Path(out), overwrite) as folder:
        fitted = fit_rig(cameras, footages, offsets_s)
        write_cameras(folder / CALIBRATION, fitted.cameras)
        to_court = levelling(fitted.floor).round(6).tolist()
        rig = RigSummary(cameras=rig_cameras(fitted, footages, 1), to_court=to_court)
        writer = SolidWriter(rig, np.arange(len(frames)) / rates[0], 1, on_court=False)
        fusion = new_fusion(settings or Settings.given(), Rig(tuple(fitted.cameras), rates[0]))
        writer.write(folder, fitted.fuse(fusion, footages))
        for name in SCHEMAS:
            table_writer(folder, name).close()
        ids = pq.read_table(table_path(folder, "poses3d"), columns=["track_id"])["track_id"]
        unknown = dict.fromkeys(("team", "number", "name", "movement"))
        summary = Summary(
            source=", ".join(footage.name for footage in footages),
            frames=len(frames),
            duration_s=round(len(frames) / rates[0], 6),
            width=fitted.cameras[0].width,
            height=fitted.cameras[0].height,
            slow_motion=1,
            quality="best",
            models={"fusion": used} if (used := fusion.model_used()) else {},
            analyses=["poses3d", "angles"],
            interpolated_share={},
            warnings=fitted.notes,
            players=[Player(track_id=each, **unknown) for each in sorted(ids.unique().to_pylist())],
            rig=writer.summary(),
        )
        with table_writer(folder, "angles") as angles:
            for passage, *owned in stretches(folder, summary):
                angles.write_table(study(passage, []).angle_rows(1, *owned))
        write_report(folder, summary, [], None)
        summary.write(folder)
        return summary
