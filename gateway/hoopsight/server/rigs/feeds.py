"""A rig's streams, as the fusion stage reads them from their stored rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

import numpy as np

from hoopsight.server.store.database import Connection, Row, run
from hoopsight.server.store.rows import read_frames
from hoopsight_core.skeleton import JOINTS
from hoopsight_fusion import View
from hoopsight_fusion.types import MAX_PEOPLE

ARRIVALS = 100  # frames from which a stream's clock is told


@dataclass(frozen=True)
class Feed:
    """A stream as it stands. One that was deleted has stopped, with no frames."""

    id: UUID
    name: str
    stopped: bool = True
    rtsp: bool = False
    frames: int = 0
    time_s: float = 0.0
    width: int = 0
    height: int = 0
    since_s: float = 0.0

    @property
    def size(self) -> tuple[int, int] | None:
        return (self.width, self.height) if self.width else None

    def views(self, connection: Connection, after_frame: int, most: int) -> dict[int, View]:
        """By frame, on the stream's own clock."""
        most = min(most, max(0, self.frames - 1 - after_frame))
        frames = read_frames(connection, self.id, after_frame, most, ("poses", "objects"))
        # Frames that were stored after this record was read may be of another size.
        return {row["frame"]: _view(row) for row in frames if row["frame"] < self.frames}

    def frame_before(self, connection: Connection, last_s: float) -> int:
        """The frame before its last seconds, or before its size or clock last changed."""
        earlier = run(
            connection,
            """SELECT frame FROM frames WHERE source = %(id)s AND time_s < %(start_s)s
            ORDER BY frame DESC LIMIT 1""",
            id=self.id,
            start_s=max(self.since_s, self.time_s - last_s),
        )
        return earlier[0]["frame"] if earlier else -1

    def epoch_s(self, connection: Connection) -> float | None:
        """When its clock was at 0 by the database's, going by the frame that came soonest."""
        [found] = run(
            connection,
            """SELECT min(extract(epoch FROM stored_at)::float8 - latency_s - time_s) FROM frames
            WHERE source = %(id)s AND frame >= %(first)s AND frame < %(end)s
            AND time_s >= %(since_s)s""",
            id=self.id,
            first=self.frames - ARRIVALS,
            end=self.frames,
            since_s=self.since_s,
        )
        return found["min"]


def read_feeds(connection: Connection, ids: Sequence[UUID]) -> list[Feed]:
    rows = run(
        connection,
        """SELECT id, coalesce(nullif(name, ''), id::text) AS name, state = 'stopped' AS stopped,
        camera IS NOT NULL AS rtsp, frames, coalesce(time_s, 0) AS time_s, width, height, since_s
        FROM streams WHERE id = ANY(%(ids)s) AND purge_at IS NULL""",
        ids=list(ids),
    )
    found = {row["id"]: Feed(**row) for row in rows}
    return [found.get(id) or Feed(id, str(id)) for id in ids]


def _view(frame: Row) -> View:
    poses = frame["poses"][:MAX_PEOPLE]
    balls = [
        ((row["x1"] + row["x2"]) / 2, (row["y1"] + row["y2"]) / 2, row["score"])
        for row in frame["objects"]
        if row["kind"] == "ball" and not row["interpolated"]
    ]
    return View(
        0,
        frame["time_s"],
        np.array([row["keypoints"] for row in poses], "f").reshape(-1, len(JOINTS), 3),
        np.array([row["track_id"] for row in poses], int),
        np.reshape(balls, (-1, 3)),
    )
