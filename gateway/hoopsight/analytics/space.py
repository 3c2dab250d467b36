"""Adds a rig's 3D to a passage of its first camera."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa

from hoopsight.results.rig import RigSummary, balls_of, joints_of
from hoopsight.results.summary import Player
from hoopsight_core.passage import Passage
from hoopsight_core.types import NO_TEAM, Ints

MIN_BALL_SHARE = 0.5  # of the frames in which the camera sees it, for the ball to be read in 3D


def with_space(
    passage: Passage,
    tables: Mapping[str, pa.Table],
    rig: RigSummary,
    players: Sequence[Player],
    slow_motion: float,
) -> Passage:
    """`tables` are `poses3d` and `ball3d`. Estimated joints stay out.

    Players and frames that only other cameras show join the passage, with no pixels.
    """
    teams = {each.track_id: NO_TEAM if each.team is None else each.team for each in players}
    bodies, ball = tables["poses3d"], tables["ball3d"]
    bodies = bodies.filter(np.isin(bodies["track_id"].to_numpy(), list(teams)))
    frames = [passage.frame, *(table["frame"].to_numpy() for table in (bodies, ball))]
    times = [passage.time_s, *(t["time_s"].to_numpy() / slow_motion for t in (bodies, ball))]
    frame, first = np.unique(np.concatenate(frames), return_index=True)
    track_id = np.union1d(passage.track_id, bodies["track_id"].to_numpy())
    known_when, body_when, ball_when = map(frame.searchsorted, frames)
    known_who, body_who = map(
        track_id.searchsorted, (passage.track_id, bodies["track_id"].to_numpy())
    )

    def spread(values: np.ndarray, *places: Ints) -> np.ndarray:
        shape = *(len(frame), len(track_id))[: len(places)], *values.shape[len(places) :]
        dense = np.full(shape, False if values.dtype == bool else np.nan, values.dtype)
        dense[np.ix_(*places)] = values
        return dense

    by_player: dict[str, Any] = {
        name: spread(getattr(passage, name), known_when, known_who)
        for name in ("xyxy", "keypoints", "posed", "court_m")
    }
    by_frame: dict[str, Any] = {
        n: spread(getattr(passage, n), known_when) for n in ("balls", "ball_seen", "rims")
    }
    places = np.column_stack([bodies[name].to_numpy() for name in ("court_x_m", "court_y_m")])
    by_player["court_m"][body_when, body_who] = places
    joints_m = np.full_like(by_player["keypoints"], np.nan)
    measured = ~bodies["estimated"].to_numpy()
    joints_m[body_when[measured], body_who[measured]] = rig.levelled(joints_of(bodies)[measured])
    team = dict(zip(passage.track_id.tolist(), passage.team.tolist(), strict=True)) | teams
    enough = len(ball) > MIN_BALL_SHARE * passage.ball_seen.any(1).sum()
    return replace(
        passage,
        time_s=np.concatenate(times)[first],
        frame=frame,
        track_id=track_id,
        team=np.array([team[each] for each in track_id.tolist()], int),
        joints_m=joints_m,
        ball_m=spread(rig.levelled(balls_of(ball)), ball_when) if enough else None,
        **by_player,
        **by_frame,
    )
