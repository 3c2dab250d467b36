"""Writes the cameras' tables as one set, camera after camera, on the first one's clock."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from hoopsight.results.rig import RigSummary
from hoopsight.results.tables import (
    SCHEMAS,
    from_table,
    rewriter,
    row_groups,
    table_path,
    table_writer,
    with_columns,
    with_rows,
)
from hoopsight.rig.identities import Identities
from hoopsight.rig.recording import Recording
from hoopsight.rig.world import on_floor
from hoopsight_core.camera import Camera
from hoopsight_core.court import Court
from hoopsight_core.court.view import SURROUND_M
from hoopsight_core.types import Floats, People


@dataclass(frozen=True, eq=False)
class Merger:
    """`folder` already holds `poses3d`, with the stage's ids."""

    folder: Path
    recordings: Sequence[Recording]
    cameras: Sequence[Camera]
    rig: RigSummary
    court: Court | None
    identities: Identities

    def write(self) -> None:
        with rewriter(self.folder, "poses3d") as write:
            for group in row_groups(self.folder, "poses3d"):
                person = self.identities.of_body[group["track_id"].to_numpy()]
                group = with_columns(group, track_id=person)
                write(group.take(np.lexsort((person, group["frame"].to_numpy()))))
        with ExitStack() as files:
            writers = {n: files.enter_context(table_writer(self.folder, n)) for n in SCHEMAS}
            for camera in range(len(self.cameras)):
                for name, group in self._groups(camera):
                    if len(group):
                        writers[name].write_table(group)

    def _groups(self, camera: int) -> Iterator[tuple[str, pa.Table]]:
        own, cast = self.recordings[camera], self.identities.cast

        def timed(name: str) -> Iterator[pa.Table]:
            for group in row_groups(own.folder, name):
                time_s = group["time_s"].to_numpy() + self.rig.cameras[camera].offset_s
                yield with_columns(group, camera=np.full(len(group), camera, "i"), time_s=time_s)

        yield from (("objects", group) for group in timed("objects"))
        for tracks, poses in zip(timed("tracks"), timed("poses"), strict=True):
            time_s, people = tracks["time_s"].to_numpy(), from_table("tracks", tracks)
            person = self.identities.person(
                camera, people.track_id, time_s / own.summary.slow_motion
            )
            people = replace(people, track_id=person, kind=cast.kind[person])
            people = replace(people, team=cast.team[person], number=cast.number[person])
            people = replace(people, court_m=self._places(camera, time_s, people))
            order = np.lexsort((person, time_s))
            yield "tracks", with_rows(tracks, people).take(order)
            yield "poses", with_columns(poses, track_id=person).take(order)

    def _places(self, index: int, time_s: Floats, people: People) -> Floats:
        """Under the hips in 3D, and otherwise under the box."""
        if not self.court:
            return np.full((len(people), 2), np.nan)
        camera, xyxy = self.cameras[index], people.xyxy
        feet = np.column_stack([xyxy[:, ::2].mean(1), xyxy[:, 3]])
        places = on_floor(camera, feet, np.array(self.rig.to_court))
        lost = (feet[:, 1] > 0.995 * camera.height) | (
            abs(places) > self.court.half + SURROUND_M
        ).any(1)
        places[lost] = np.nan
        within = [("time_s", ">", time_s[0] - 0.1), ("time_s", "<", time_s[-1] + 0.1)]
        columns = ["track_id", "time_s", "court_x_m", "court_y_m"]
        solid = pq.read_table(table_path(self.folder, "poses3d"), columns=columns, filters=within)
        who, when_s, x_m, y_m = (column.to_numpy() for column in solid.columns)
        for person in np.unique(who[np.isfinite(x_m)]):
            known, rows = (
                (who == person) & np.isfinite(x_m),
                np.flatnonzero(people.track_id == person),
            )
            place = np.interp(time_s[rows], when_s[known], np.arange(known.sum()))
            rows = rows[abs(when_s[known][place.round().astype(int)] - time_s[rows]) < 0.05]
            for axis, values in enumerate((x_m, y_m)):
                places[rows, axis] = np.interp(time_s[rows], when_s[known], values[known])
        return places
