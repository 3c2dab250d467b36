"""A rig's moments as stored rows, and back."""

from uuid import UUID

import numpy as np

from hoopsight.results.rig import AXES, SOLID
from hoopsight.server.store.database import Connection, Row
from hoopsight.server.store.rows import NO_FINDINGS, copy_frames, read_frames
from hoopsight_fusion import Fused

# Only a stream drops frames and decides shots.
_STREAMS_OWN = NO_FINDINGS | {"dropped_frames": 0, "latency_s": 0.0}


def store_moments(connection: Connection, rig: UUID, first: int, moments: list[Fused]) -> None:
    copy_frames(connection, rig, [_result(*each) for each in enumerate(moments, first)])


def read_moments(connection: Connection, rig: UUID, after_frame: int, most: int) -> list[Row]:
    frames = read_frames(connection, rig, after_frame, most, SOLID)
    return [{key: row[key] for key in ("frame", "time_s", *SOLID)} for row in frames]


def _result(frame: int, moment: Fused) -> Row:
    when, bodies = {"frame": frame, "time_s": float(moment.time_s)}, moment.bodies
    columns = (
        bodies.track_id.tolist(),
        bodies.joints_m,
        bodies.views.tolist(),
        bodies.estimated.tolist(),
    )
    poses = [
        when | {"track_id": id, "keypoints": joints, "views": views, "estimated": estimated}
        for id, joints, views, estimated in zip(*columns, strict=True)
    ]
    ball = when | dict(zip(AXES, moment.ball_m.tolist(), strict=True))
    seen = bool(np.isfinite(moment.ball_m).all())
    return when | _STREAMS_OWN | {"poses3d": poses, "ball3d": [ball] * seen}
