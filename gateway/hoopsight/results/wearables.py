"""What is reported of a worn sensor."""

from typing import Literal

from pydantic import BaseModel, Field


class Jump(BaseModel):
    sensor_time_s: float = Field(description="The take-off, by the sensor's clock")
    time_s: float | None = Field(description="The same in the video, if the video shows that time")
    flight_s: float
    height_m: float | None = Field(description="From the flight, unless worn on a limb")


class Wearable(BaseModel):
    """The sensor's clock reads `offset_s + (1 + drift_ppm / 1e6) * t`, t real seconds into the
    video. Load and jumps are those of the whole recording."""

    sensor: str
    samples: int
    duration_s: float = Field(description="For how long it measured, without gaps")
    missing_s: float
    offset_s: float | None = None
    drift_ppm: float | None = None
    track_id: int | None = None
    track_ids: list[int] = Field(default=[], description="Every track of the wearer, surest first")
    bound_by: Literal["motion", "name"] | None = None
    worn_on: str | None = None
    load: float | None = None
    load_per_min: float | None = None
    jump_count: int | None = None
    jumps: list[Jump] = []
    warnings: list[str] = []
