"""The form that submits a job."""

from typing import Any

from fastapi import UploadFile
from pydantic import Field, field_validator
from pydantic.json_schema import SkipJsonSchema

from hoopsight.resources import (
    MAX_CALIBRATION_BYTES,
    CalibrationFiles,
    JobOptions,
    Submission,
    as_text,
    base_name,
    checked,
)


class JobForm(JobOptions):
    video: list[UploadFile] = Field(min_length=1, description="One part for each camera")
    calibration: list[UploadFile | str] = Field(  # type: ignore[assignment]
        default=[], description="A file or its text. A rig's may be several files"
    )
    calibration_files: SkipJsonSchema[CalibrationFiles] = Field(default=[])

    @field_validator("roster", mode="before")
    @classmethod
    def _as_text(cls, given: Any) -> str:
        return _text(given)

    @field_validator("offsets_s", mode="before")
    @classmethod
    def _as_list(cls, given: list[Any]) -> list[str]:
        """In a part each, or in one with commas."""
        return [each for part in given for each in str(part).replace(",", " ").split()]

    def submission(self, idempotency_key: str) -> Submission:
        options = self.model_dump(exclude={"video", "calibration"})
        files = [
            {"name": base_name(getattr(part, "filename", "") or "") or "calibration", "text": text}
            for part in self.calibration
            if (text := _text(part))
        ]
        if len(self.video) == len(files) == 1:
            options["calibration"] = files[0]["text"]
        else:
            options["calibration_files"] = files
        first, *others = ({"name": video.filename or ""} for video in self.video)
        given = {"options": options, "idempotency_key": idempotency_key, "other_videos": others}
        return checked(Submission, first | given)


def _text(part: UploadFile | str) -> str:
    # Even as UTF-16, what is cut off here is still over the limit, and refused.
    return part if isinstance(part, str) else as_text(part.file.read(2 * MAX_CALIBRATION_BYTES + 4))
