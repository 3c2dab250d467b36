"""Devices and their samples, as the API has them."""

from datetime import datetime
from typing import Annotated, Literal, Self
from uuid import UUID

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, model_validator

from hoopsight.resources import Request, Text
from hoopsight.results.wearables import Wearable
from hoopsight.wearables import units
from hoopsight.wearables.recording import MAX_ACCELERATION_G, MAX_ROTATION_DEG_S, MAX_SPAN_S
from hoopsight_core.types import Floats

MAX_SAMPLES = 1000


class NewDevice(Request):
    name: Annotated[Text, Field(min_length=1)]


class Device(BaseModel):
    id: UUID
    name: str
    state: Literal["active", "revoked"]
    created_at: datetime
    token: str | None = Field(default=None, description="Shown only when the device is created")


class DevicePage(BaseModel):
    devices: list[Device] = []
    next_page_token: str = ""


class Sample(Request):
    model_config = ConfigDict(extra="forbid")

    time_s: float = Field(ge=-1e10, le=1e10, description="By the device's own clock")
    ax: float
    ay: float
    az: float
    gx: float | None = None
    gy: float | None = None
    gz: float | None = None


class Batch(Request):
    """The units must be stated, as one batch is too short to tell them by gravity."""

    source: UUID = Field(description="The id of a job or a stream")
    player: Text = Field(default="", description="The wearer: a number, a name, or `track 7`")
    acceleration_unit: Literal["g", "m/s2", "mg"]
    rotation_unit: Literal["deg/s", "rad/s"] | None = None
    samples: list[Sample] = Field(min_length=1, max_length=MAX_SAMPLES)

    def readings(self) -> Floats:
        """(N, 6) in g and deg/s."""
        given = np.array([(s.ax, s.ay, s.az, s.gx, s.gy, s.gz) for s in self.samples], float)
        scales = (
            units.ACCELERATION[self.acceleration_unit],
            units.ROTATION[self.rotation_unit or "deg/s"],
        )
        return given * np.repeat(scales, 3)

    @model_validator(mode="after")
    def _is_plain(self) -> Self:
        sizes = np.abs(self.readings())
        turning = ~np.isnan(sizes[:, 3:])
        if turning.any() and not self.rotation_unit:
            raise ValueError("gx, gy and gz are ambiguous without rotation_unit: deg/s or rad/s")
        if (turning.any(1) != turning.all(1)).any():
            raise ValueError("gx, gy and gz go together")
        if (sizes > np.repeat([MAX_ACCELERATION_G, MAX_ROTATION_DEG_S], 3)).any():
            raise ValueError("a reading is beyond any sensor's range in the unit stated")
        return self


class Receipt(BaseModel):
    stored: int
    repeated: int = Field(description="Samples whose time was stored already")


class WearableQuery(Request):
    last_s: float = Field(
        default=600, gt=0, le=MAX_SPAN_S, description="How much of a stream's video is searched"
    )


class Wearables(BaseModel):
    wearables: list[Wearable] = []
