"""The client's calls for live rigs."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self
from uuid import UUID

import numpy as np

from hoopsight.client.connection import Connection
from hoopsight.client.live import following
from hoopsight.client.uploads import calibration_files
from hoopsight.messages import from_message, to_message
from hoopsight.resources import LiveRig, NewRig, checked
from hoopsight_core.errors import InputError
from hoopsight_core.types import Floats
from hoopsight_core.v1 import rigs_pb2 as pb
from hoopsight_core.v1.rigs_pb2_grpc import RigServiceStub
from hoopsight_fusion import Bodies

Id = str | UUID


@dataclass(frozen=True)
class RigResult:
    """One moment, in metres of the calibration's world. `ball_m` needs two cameras to see it."""

    index: int
    time_s: float
    bodies: Bodies
    ball_m: Floats | None

    @classmethod
    def of(cls, result: pb.RigResult) -> Self:
        columns = "track_id", "keypoints", "views", "estimated"
        bodies = Bodies(*(np.array([getattr(r, name) for r in result.poses3d]) for name in columns))
        ball_m = next((np.array([row.x_m, row.y_m, row.z_m]) for row in result.ball3d), None)
        return cls(result.frame, result.time_s, bodies, ball_m)


class RigCalls:
    _to: Connection

    @cached_property
    def _rigs(self) -> Any:
        return RigServiceStub(self._to.channel)

    async def add_rig(
        self, streams: Sequence[Id], calibration: str | Path, name: str = "", **options: Any
    ) -> LiveRig:
        """Joins streams, in the calibration's order. The options are those of `NewRig`."""
        if unknown := options.keys() - NewRig.model_fields.keys():
            raise InputError(f"Unknown option {min(unknown)}")
        files, ids = calibration_files(Path(calibration)), list(map(str, streams))
        new = checked(
            NewRig, options | {"name": name, "stream_ids": ids, "calibration_files": files}
        )
        request = to_message(pb.AddRigRequest, new)
        return _rig(await self._to.call(self._rigs.AddRig, request, repeat=False))

    async def rig(self, id: Id) -> LiveRig:
        return _rig(await self._to.call(self._rigs.GetRig, pb.GetRigRequest(id=str(id))))

    async def rigs(self) -> AsyncGenerator[LiveRig, None]:
        """Newest first."""
        async for page in self._to.pages(self._rigs.ListRigs, pb.ListRigsRequest()):
            for rig in page.rigs:
                yield from_message(LiveRig, rig)

    async def subscribe_rig(
        self, id: Id, after_frame: int | None = None
    ) -> AsyncGenerator[RigResult, None]:
        """A rig's results from now, or after a frame (-1 for all), until it stops."""
        request = pb.SubscribeRigRequest(id=str(id), after_frame=after_frame)
        async with aclosing(following(self._to, self._rigs.SubscribeRig, request)) as results:
            async for result in results:
                yield RigResult.of(result)

    async def stop_rig(self, id: Id) -> LiveRig:
        return _rig(await self._to.call(self._rigs.StopRig, pb.StopRigRequest(id=str(id))))

    async def delete_rig(self, id: Id) -> None:
        await self._to.call(self._rigs.DeleteRig, pb.DeleteRigRequest(id=str(id)), repeat=False)


def _rig(response: Any) -> LiveRig:
    return from_message(LiveRig, response.rig)
