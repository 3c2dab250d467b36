"""The REST routes that mirror `WearableService`."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request
from fastapi.security import HTTPBearer

from hoopsight.resources import Paging
from hoopsight.server.api.access import DEVICE_PATH
from hoopsight.server.api.rest import Core, Team, v1
from hoopsight.server.wearables import resources
from hoopsight.server.wearables.resources import Device

router = APIRouter(responses=v1.responses)


async def _device(request: Request, _: Annotated[Any, Depends(HTTPBearer())]) -> str:
    return request.scope["device"]


@router.post("/v1/devices", status_code=201)
def create_device(gateway: Core, team: Team, device: resources.NewDevice) -> Device:
    """The answer has the device's token, which is shown only this once."""
    return gateway.devices.create(team, device)


@router.get("/v1/devices")
def list_devices(
    gateway: Core, team: Team, paging: Annotated[Paging, Query()]
) -> resources.DevicePage:
    """Newest first."""
    return gateway.devices.page(team, paging)


@router.post("/v1/devices/{id}/revoke")
def revoke_device(gateway: Core, team: Team, id: str) -> Device:
    """Stops its token from working, and keeps its samples."""
    return gateway.devices.revoke(team, id)


@router.post(DEVICE_PATH)
def send_samples(
    gateway: Core, device: Annotated[str, Depends(_device)], batch: resources.Batch
) -> resources.Receipt:
    """With a device's token in place of a key. It is safe to repeat."""
    return gateway.devices.store(device, batch)


@router.get("/v1/jobs/{id}/wearables")
@router.get("/v1/streams/{id}/wearables")
def get_wearables(
    gateway: Core, team: Team, id: str, query: Annotated[resources.WearableQuery, Query()]
) -> resources.Wearables:
    """Each device's wearer, clock, load and jumps, from its samples so far."""
    return gateway.wearables.of(team, id, query)
