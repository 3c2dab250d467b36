"""Jobs, streams and rigs, as the server and its clients see them."""

from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar
from uuid import UUID

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, field_validator

from hoopsight.settings import Quality
from hoopsight_core.court import CourtKind
from hoopsight_core.errors import InputError, first_problem
from hoopsight_core.sheets import MAX_BYTES
from hoopsight_fusion.calibration.files import MAX_BYTES as MAX_CALIBRATION_BYTES
from hoopsight_fusion.calibration.files import MAX_FILES
from hoopsight_fusion.types import MAX_CAMERAS

JobState = Literal["queued", "running", "done", "failed", "cancelled"]
TableName = Literal["tracks", "objects", "poses", "events", "actions", "poses3d", "ball3d"]
Text = Annotated[str, Field(max_length=255, pattern=r"^[^\x00-\x1f]*$")]
Sheet = Annotated[str, Field(max_length=MAX_BYTES, pattern=r"^[^\x00]*$")]
Offsets = Annotated[list[Annotated[float, Field(ge=-1e10, le=1e10)]], Field(max_length=MAX_CAMERAS)]
M = TypeVar("M", bound=BaseModel)


class Request(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, frozen=True)


class CalibrationFile(Request):
    name: Text = Field(description="Without a folder. Its ending may tell the format")
    text: str = Field(default="", pattern=r"^[^\x00]*$")

    @field_validator("name")
    @classmethod
    def _is_a_file_name(cls, name: str) -> str:
        if name in ("", ".", "..") or base_name(name) != name or len(name.encode()) > 255:
            raise ValueError("give a file's name, without a folder")
        return name


def _fit_one_folder(files: list[CalibrationFile]) -> list[CalibrationFile]:
    if len({file.name.lower() for file in files}) < len(files):
        raise ValueError("two files have one name")
    if sum(len(file.text.encode()) for file in files) > MAX_CALIBRATION_BYTES:
        raise ValueError(f"they are over the limit of {MAX_CALIBRATION_BYTES // 1_000_000} MB")
    return files


CalibrationFiles = Annotated[
    list[CalibrationFile], Field(max_length=MAX_FILES), AfterValidator(_fit_one_folder)
]


def write_calibration(files: list[CalibrationFile], scratch: Path) -> Path:
    """Returns what `--calibration` would be given: the only file, or else their folder."""
    (folder := scratch / "calibration").mkdir()
    for file in files:
        (folder / file.name).write_text(file.text, "utf-8")
    alone = len(files) == 1 and not files[0].name.lower().endswith(".csv")
    return folder / files[0].name if alone else folder


class JobOptions(Request):
    """The options of `hoopsight analyze`. `annotate` writes the annotated video."""

    quality: Quality = Quality.FAST
    slow_motion: float = Field(default=1.0, ge=0.01, le=1000)
    fps: float | None = Field(default=None, ge=0.01, le=10_000)
    annotate: bool = True
    court: CourtKind | None = None
    calibration: Sheet = Field(default="", description="The text of that file")
    roster: Sheet = Field(default="", description="The text of that file")
    calibration_files: CalibrationFiles = Field(default=[], description="A rig's calibration")
    offsets_s: Offsets = Field(default=[], description="When each video began")
    lift: bool = False

    def files(self, folder: Path) -> dict[str, Path | None]:
        """Writes the texts that were given as files, and returns them as settings."""
        texts = {"calibration": self.calibration, "roster": self.roster}
        paths = {name: folder / name if text else None for name, text in texts.items()}
        for name, path in paths.items():
            if path:
                path.write_text(texts[name], "utf-8")
        if self.calibration_files:
            paths["calibration"] = write_calibration(self.calibration_files, folder)
        return paths

    def in_3d(self, videos: int) -> bool:
        return videos > 1 or self.lift or bool(self.offsets_s)


class OtherVideo(Request):
    name: Text = ""
    size: int = 0


class Submission(Request):
    name: Text = ""
    options: JobOptions = JobOptions()
    idempotency_key: Text = ""
    other_videos: list[OtherVideo] = Field(default=[], max_length=MAX_CAMERAS - 1)


class Job(BaseModel):
    id: UUID
    name: str = ""
    state: JobState
    progress: float = Field(default=0.0, description="From 0 to 1")
    error: str | None = Field(default=None, description="Why it failed")
    options: JobOptions
    created_at: datetime
    finished_at: datetime | None = None
    other_names: list[str] = Field(default=[], description="Of a rig's videos after the first")

    @field_validator("options")
    @classmethod
    def _without_bulk(cls, options: JobOptions) -> JobOptions:
        """A job is polled and listed, and a rig's calibration can be megabytes."""
        names = [CalibrationFile(name=file.name) for file in options.calibration_files]
        return options.model_copy(update={"calibration_files": names})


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


class NewRig(Request):
    name: Text = ""
    stream_ids: list[Text] = Field(
        min_length=2, max_length=MAX_CAMERAS, description="In the calibration's order"
    )
    calibration_files: CalibrationFiles = Field(min_length=1)
    offsets_s: Offsets = Field(default=[], description="To add to each stream's times")
    patience_s: float = Field(default=1.5, ge=0.1, le=10, description="For a late stream")


class RigMember(BaseModel):
    stream_id: UUID
    state: Literal["unchecked", "fused", "late"] = "unchecked"
    camera: str | None = Field(default=None, description="Its name in the calibration")
    offset_s: float | None = Field(default=None, description="Takes its times to the rig's")


class LiveRig(BaseModel):
    id: UUID
    name: str = ""
    state: Literal["waiting", "live", "stopped"]
    error: str | None = Field(default=None, description="Why it gives no results")
    warnings: list[str] = Field(default=[], description="What was corrected or left out")
    members: list[RigMember] = []
    frames: int = 0
    time_s: float | None = Field(default=None, description="Of the last frame that is stored")
    created_at: datetime


class RigPage(BaseModel):
    rigs: list[LiveRig] = []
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


def base_name(name: str) -> str:
    return name.replace("\\", "/").rpartition("/")[2]


def as_text(data: bytes) -> str:
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    return data.decode(encoding, "replace")


def checked(kind: type[M], values: dict[str, Any]) -> M:
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        raise InputError(first_problem(error)) from None
