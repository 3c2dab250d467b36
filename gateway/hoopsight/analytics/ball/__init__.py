"""Turns the pipeline's candidate balls into the paths of real ones."""

from collections.abc import Mapping

import numpy as np
import pyarrow as pa

from hoopsight.analytics.ball.bridging import bridge
from hoopsight.analytics.ball.choosing import Onlookers, real_balls
from hoopsight.results.tables import from_table, with_rows
from hoopsight_core import boxes
from hoopsight_core.types import Kind, Objects


def settled_objects(
    tables: Mapping[str, pa.Table], size: tuple[int, int], slow_motion: float
) -> pa.Table:
    """The `objects` of frames with no cut among them: false balls dropped, short gaps filled."""
    when = pa.concat_tables(tables[n].select(["camera", "frame", "time_s"]) for n in tables)
    frames = when.take(np.unique(when["frame"].to_numpy(), return_index=True)[1])
    time_s = frames["time_s"].to_numpy() / slow_motion
    object_rows, people_rows = (
        frames["frame"].to_numpy().searchsorted(tables[name]["frame"].to_numpy())
        for name in ("objects", "tracks")
    )
    objects: Objects = from_table("objects", tables["objects"])
    is_ball = objects.kind == Kind.BALL
    rims, rim_rows = objects[~is_ball], object_rows[~is_ball]
    people, poses = from_table("tracks", tables["tracks"]), from_table("poses", tables["poses"])
    around = Onlookers(people_rows, people.xyxy, poses.keypoints, rim_rows, rims.xyxy)

    balls, rows = objects[is_ball], object_rows[is_ball]
    real = real_balls(time_s, rows, balls, around)
    balls, rows = balls[real], rows[real]
    filled_rows, filled = bridge(time_s, rows, balls)
    inside = boxes.areas(boxes.clip(filled.xyxy, *size)) > 0.5 * boxes.areas(filled.xyxy)

    objects = Objects.concat([balls, filled[inside], rims])
    rows = np.concatenate([rows, filled_rows[inside], rim_rows])
    order = np.lexsort((-objects.score, objects.kind, rows))
    return with_rows(frames.take(rows[order]), objects[order], tables["objects"].schema)
