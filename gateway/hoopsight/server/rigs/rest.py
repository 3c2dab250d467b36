"""The REST routes that mirror `RigService`. A rig's rows are read like a stream's."""

from collections.abc import Iterator
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from fastapi.responses import StreamingResponse

from hoopsight.resources import MAX_CALIBRATION_BYTES, LiveRig, NewRig, Paging, RigPage
from hoopsight.server.api.rest import AfterFrame, Core, Team, subscribe, v1
from hoopsight.server.live.subscriptions import Subscription

router = APIRouter(prefix="/v1/rigs", responses=v1.responses)


@router.post("", status_code=201, max_body_size=2 * MAX_CALIBRATION_BYTES)
def add_rig(gateway: Core, team: Team, rig: NewRig) -> LiveRig:
    """Joins streams under one calibration, until it or all of them are stopped."""
    return gateway.rigs.add(team, rig)


@router.get("")
def list_rigs(gateway: Core, team: Team, paging: Annotated[Paging, Query()]) -> RigPage:
    """Newest first."""
    return gateway.rigs.page(team, paging)


@router.get("/{id}")
def get_rig(gateway: Core, team: Team, id: str) -> LiveRig:
    return gateway.rigs.get(team, id)


@router.post("/{id}/stop")
def stop_rig(gateway: Core, team: Team, id: str) -> LiveRig:
    """Keeps its rows, and leaves its streams running."""
    return gateway.rigs.stop(team, id)


@router.delete("/{id}", status_code=204)
def delete_rig(gateway: Core, team: Team, id: str) -> None:
    """Removes a rig with its rows, and leaves its streams."""
    gateway.rigs.delete(team, id)


def _subscription(gateway: Core, team: Team, id: str, after: AfterFrame) -> Iterator[Subscription]:
    with gateway.rigs.subscriptions.open(team, id, after) as subscription:
        yield subscription


@router.get("/{id}/events", response_class=StreamingResponse)
def subscribe_rig(
    subscription: Annotated[Subscription, Depends(_subscription)],
) -> StreamingResponse:
    """Server-sent events: one for each moment's `poses3d` and `ball3d`, with its frame as id."""
    return subscribe(subscription)
