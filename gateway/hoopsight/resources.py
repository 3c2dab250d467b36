"""Jobs and streams, as the server and its clients see them."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from hoopsight.settings import Quality
from hoopsight_core.court import CourtKind
from hoopsight_core.errors import InputError, first_problem
from hoopsight_core.sheets import MAX_BYTES

JobState = Literal["queued", "running", "done", "failed", "cancelled"]
TableName = Literal["tracks", "objects", "poses", "events", "actions"]
Text = Annotated[str, Field(max_length=255, pattern=r"^[^\x00-\x1f]*$")]
Sheet = Annotated[str, Field(max_length=MAX_BYTES, pattern=r"^[^\x00]*$")]
M = TypeVar("M", bound=BaseModel)


class Request(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, frozen=True)


class JobOptions(Request):
    """The options of `hoopsight analyze`. `annotate` writes the annotated video."""

    quality: Quality = Quality.FAST
    slow_motion: float = Field(default=1.0, ge=0.01, le=1000)
    fps: float | None = Field(default=None, ge=0.01, le=10_000)
    annotate: bool = True
    court: CourtKind | None = None
    calibration: Sheet = Field(default="", description="The text of that file")
    roster: Sheet = Field(default="", description="The text of that file")

    def files(self, folder: Path) -> dict[str, Path | None]:
        """Writes the texts that were given as files, and returns them as settings."""
        texts = {"calibration": self.calibration, "roster": self.roster}
        for name, text in texts.items():
            (folder / name).write_text(text, "utf-8")
        return {name: folder / name if text else None for name, text in texts.items()}


class Submission(Request):
    name: Text = ""
    options: JobOptions = JobOptions()
    idempotency_key: Text = ""


class Job(BaseModel):
    id: UUID
    name: str = ""
    state: JobState
    progress: float = Field(default=0.0, description="From 0 to 1")
    error: str | None = Field(default=None, description="Why it failed")
    options: JobOptions
    created_at: datetime
    finished_at: datetime | None = None


class Paging(Request):
    page_size: int = Field(default=50, ge=1, le=500)
    page_token: Text = ""


class JobQuery(Paging):
    state: JobState | None = None


class JobPage(BaseModel):
    jobs: list[Job] = []
    next_page_token: str = ""


class NewStream(Request):
    name: Text = ""
    court: CourtKind | None = None
    calibration: Sheet = Field(default="", description="The text of that file")


class NewCamera(NewStream):
    address: str = Field(max_length=2000, repr=False, description="rtsp:// or rtsps://")


class Stream(BaseModel):
    id: UUID
    name: str = ""
    camera: str | None = Field(default=None, description="Its scheme, host and port")
    state: Literal["waiting", "live", "stopped"]
    error: str | None = Field(default=None, description="Why it is waiting")
    frames: int = 0
    dropped_frames: int = 0
    time_s: float | None = Field(default=None, description="Of the last frame that is stored")
    created_at: datetime


class StreamPage(BaseModel):
    streams: list[Stream] = []
    next_page_token: str = ""


class RowQuery(Request):
    start_s: float | None = None
    end_s: float | None = Field(default=None, description="Until before this time")
    track_id: int | None = Field(default=None, ge=0, lt=2**63)
    kind: Text | None = Field(default=None, description="A role, a kind or an action")
    page_size: int = Field(
        default=10_000, ge=1, le=50_000, description="It ends with a whole frame"
    )
    page_token: Text = ""


def checked(kind: type[M], values: dict[str, Any]) -> M:
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        raise InputError(first_problem(error)) from None
