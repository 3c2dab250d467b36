"""What a client asks for to review a game: views of it, and videos."""

from typing import Literal

from pydantic import BaseModel, Field

from hoopsight.corrections.edits import Id
from hoopsight.resources import Request


class ViewQuery(Request):
    track_id: Id | None = None
    team: int | None = Field(default=None, ge=0, le=1)
    release_s: float | None = Field(default=None, description="A shot's")
    reference_s: float | None = Field(default=None, description="The release of another")


class Film(BaseModel):
    """A video that is made on request."""

    state: Literal["preparing", "ready", "failed"]
    progress: float = Field(default=0.0, description="From 0 to 1")
    error: str | None = Field(default=None, description="Why it failed")
