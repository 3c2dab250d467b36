"""Corrections, as the server and its clients see them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from hoopsight.resources import Request, Sheet, Text
from hoopsight.results.events import Outcome, Zone

NOBODY = -1
Id = Annotated[int, Field(ge=0, lt=2**62)]
Time = Annotated[float, Field(ge=0)]
Metres = Annotated[float, Field(ge=-20, le=20)]


class Change(Request):
    """What is left out stays as it is, so two people's changes to one thing add up."""

    model_config = ConfigDict(extra="forbid")


class ShotAt(Change):
    release_s: Time = Field(description="As in the summary. It names the shot")


class ShotEdit(ShotAt):
    outcome: Outcome | None = None
    zone: Zone | None = Field(default=None, description="By default, it follows a new place")
    track_id: int | None = Field(default=None, ge=NOBODY, lt=2**62, description="-1 for nobody")
    court_x_m: Metres | None = None
    court_y_m: Metres | None = None

    @model_validator(mode="after")
    def _whole_place(self) -> Self:
        if (self.court_x_m is None) != (self.court_y_m is None):
            raise ValueError("give both court_x_m and court_y_m")
        return self


class PlayerEdit(Change):
    """A referee who is given any of these becomes a player. An empty text removes the old one."""

    track_id: Id
    name: Text | None = None
    number: str | None = Field(default=None, pattern=r"^[0-9]{0,2}$")
    team: int | None = Field(default=None, ge=-1, le=1, description="-1 for none")


class TeamEdit(Change):
    team: int = Field(ge=0, le=1)
    name: Text


class Merge(Change):
    track_id: Id
    into_track_id: Id


class Split(Change):
    track_id: Id
    time_s: Time = Field(description="From here on it is someone else, with a new id")


class CourtEdit(Change):
    """By default it holds for as long as the camera stays still around the file's `time_s`."""

    points: Sheet = Field(description="The text of a calibration file")
    start_s: Time | None = None
    end_s: Time | None = None


class Edit(Change):
    """Exactly one of these."""

    add_shot: ShotEdit | None = None
    change_shot: ShotEdit | None = None
    delete_shot: ShotAt | None = None
    set_player: PlayerEdit | None = None
    set_team: TeamEdit | None = None
    merge: Merge | None = None
    split: Split | None = None
    calibrate: CourtEdit | None = None
    undo: Id | None = Field(default=None, description="A correction's number, or an undo's")

    @model_validator(mode="after")
    def _one(self) -> Self:
        if sum(value is not None for value in vars(self).values()) != 1:
            raise ValueError(f"give exactly one of {', '.join(vars(self))}")
        return self


class Correction(BaseModel):
    number: int = Field(description="From 1, in the order that they apply")
    edit: Edit
    description: str
    undone: bool = False
    created_at: datetime


class CorrectionQuery(Request):
    after: Id = Field(default=0, description="Only those with a higher number")


class CorrectionList(BaseModel):
    corrections: list[Correction] = []


def undone(log: Sequence[Edit]) -> set[int]:
    """The numbers that an undo cancels. An undo that is itself undone cancels nothing."""
    cancelled = set()
    for number, edit in reversed(list(enumerate(log, 1))):
        if edit.undo and number not in cancelled:
            cancelled.add(edit.undo)
    return cancelled
