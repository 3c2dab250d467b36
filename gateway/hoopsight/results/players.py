"""Each player's line in the summary: who they are, and how they moved."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq

from hoopsight.identity.cast import Cast, groups
from hoopsight.identity.roster import Roster
from hoopsight.results.rig import fused
from hoopsight.results.summary import Player, Team
from hoopsight.results.tables import table_path
from hoopsight_core.court.movement import Movement, movement
from hoopsight_core.types import NO_TEAM, Floats, Kind

CourtPath = tuple[Floats, Floats, Floats]  # real seconds, x and y
Spans = Sequence[tuple[float, float]]


def court_paths(
    folder: Path, slow_motion: float, replays_s: Spans = ()
) -> Iterator[tuple[int, CourtPath]]:
    """Without the replays, and so without anyone who is seen in them alone."""
    with pq.ParquetFile(table_path(folder, "poses3d" if fused(folder) else "tracks")) as file:
        table = file.read(["track_id", "time_s", "court_x_m", "court_y_m"])
    live = np.ravel(replays_s).searchsorted(table["time_s"].to_numpy() + 1e-6, "right") % 2 == 0
    track_id, time_s, x_m, y_m = (column.to_numpy()[live] for column in table.columns)
    for each, rows in groups(track_id):
        yield each, (time_s[rows] / slow_motion, x_m[rows], y_m[rows])


def line_up(
    folder: Path, cast: Cast, roster: Roster | None, slow_motion: float, replays_s: Spans = ()
) -> tuple[list[Team], list[Player]]:
    shirts = list(zip(cast.team.tolist(), cast.number.tolist(), strict=True))
    sides = roster.sides([shirt for shirt in shirts if shirt[1]]) if roster else {}
    squads = {team: roster.squads[name] for team, name in sides.items() if roster}
    teams = [
        Team(team=team, colour=colour, name=sides.get(team) or None)
        for team, colour in enumerate(cast.kits.shown() if cast.kits else [])
    ]
    players = []
    for track_id, path in court_paths(folder, slow_motion, replays_s):
        if cast.kind[track_id] == Kind.PLAYER:
            team, number = shirts[track_id]
            players.append(
                Player(
                    track_id=track_id,
                    team=None if team == NO_TEAM else team,
                    number=number or None,
                    name=squads.get(team, {}).get(number),
                    movement=_rounded(movement(*path)),
                )
            )
    return teams, players


def _rounded(moved: Movement | None) -> Movement | None:
    return Movement(*(round(figure, 2) for figure in astuple(moved))) if moved else None
