"""`summary.json`."""

from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from hoopsight.results.events import Shot
from hoopsight.results.rig import RigSummary
from hoopsight.results.wearables import Wearable
from hoopsight_core.court import CourtKind
from hoopsight_core.court.movement import Movement
from hoopsight_core.errors import InputError, first_problem
from hoopsight_core.runtime.model import ModelUsed
from hoopsight_core.skeleton import JOINTS

SUMMARY = "summary.json"


class Team(BaseModel):
    """Team 0 wears the lighter shirts. `colour` is theirs in RGB, brightened to draw with."""

    team: int
    colour: tuple[int, int, int]
    name: str | None


class Player(BaseModel):
    track_id: int
    team: int | None
    number: str | None
    name: str | None
    movement: Movement | None


class Summary(BaseModel):
    """`analyses` names what ran: without "shots" in it, `shots` is empty whatever was played."""

    format_version: Literal[1] = 1
    source: str
    frames: int
    duration_s: float
    width: int
    height: int
    slow_motion: float
    quality: str
    models: dict[str, ModelUsed]
    analyses: list[str] = ["tracks", "objects", "poses"]
    joints: list[str] = list(JOINTS)
    interpolated_share: dict[str, float | None]
    warnings: list[str]
    unseen: list[str] = []
    court: CourtKind | None = None
    cuts_s: list[float] = []
    replays_s: list[tuple[float, float]] = []
    teams: list[Team] = []
    players: list[Player] = []
    shots: list[Shot] = []
    rig: RigSummary | None = None
    wearables: list[Wearable] = []

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / SUMMARY
        if not path.is_file():
            raise InputError(f"{folder} is not a result folder: it has no {SUMMARY}")
        try:
            return cls.model_validate_json(path.read_text("utf-8-sig", "replace"))
        except ValidationError as error:
            raise InputError(f"{path} is not a Hoopsight summary: {first_problem(error)}") from None

    def write(self, folder: Path) -> None:
        (folder / SUMMARY).write_text(self.model_dump_json(indent=2) + "\n", "utf-8")
