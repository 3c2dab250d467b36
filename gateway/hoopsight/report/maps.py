"""Heat maps of where teams and players spent their time."""

from collections.abc import Collection
from pathlib import Path

import cv2
import numpy as np

from hoopsight.results.players import court_paths
from hoopsight.results.summary import Summary
from hoopsight_core.court import COURTS, Court
from hoopsight_core.court.drawing import MARGIN_M, mini_map
from hoopsight_core.court.movement import heat_map
from hoopsight_core.images import encode_jpeg
from hoopsight_core.types import Floats

TEAM_WIDTH, PLAYER_WIDTH = 540, 240
HEAT = np.array([255, 145, 0])


def heat_maps(
    folder: Path, summary: Summary, track_ids: Collection[int]
) -> tuple[dict[int, bytes], dict[int, bytes]]:
    """JPEGs by team, and for these tracks. Whoever has no position has no map."""
    if not summary.court:
        return {}, {}
    court, team_of = COURTS[summary.court], {p.track_id: p.team for p in summary.players}
    teams: dict[int, Floats] = {}
    players = {}
    for track_id, path in court_paths(folder, summary.slow_motion, summary.replays_s):
        if track_id in team_of and (seconds := heat_map(*path, court)).any():
            if (team := team_of[track_id]) is not None:
                teams[team] = teams.get(team, 0) + seconds
            if track_id in track_ids:
                players[track_id] = _drawn(seconds, court, PLAYER_WIDTH)
    return {team: _drawn(teams[team], court, TEAM_WIDTH) for team in sorted(teams)}, players


def _drawn(seconds: Floats, court: Court, width: int) -> bytes:
    image = mini_map(court, np.empty((0, 2)), [], width)
    margin = round(MARGIN_M * width / (court.length_m + 2 * MARGIN_M))
    floor = image[margin:-margin, margin:-margin]
    heat = cv2.resize(cv2.GaussianBlur(seconds, (0, 0), 1), floor.shape[1::-1])
    floor[:] = floor + 0.9 * (heat / heat.max())[..., None] ** 0.6 * (HEAT - floor)
    return encode_jpeg(image, 85)
