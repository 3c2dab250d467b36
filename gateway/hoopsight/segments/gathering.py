"""Reads what the offline pass needs from the pieces: every key frame's people, and the ball."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from hoopsight.identity.sightings import Sightings
from hoopsight.identity.stances import Stances, within_reach
from hoopsight.pipeline.ball import MIN_SCORE
from hoopsight.results.tables import from_table, row_groups
from hoopsight.segments.clues import read_clues, shirts_of
from hoopsight.segments.piece import Piece
from hoopsight_core.court.following import CourtTrack
from hoopsight_core.court.panning import Panning
from hoopsight_core.types import Bools, Floats, Ints, Kind, Shirts, Tracks


@dataclass(frozen=True, eq=False)
class LinkedPiece:
    """A piece, with the video's id of each of its tracks, and its views of the court."""

    piece: Piece
    ids: dict[int, int]
    views: CourtTrack

    def video_ids(self, track_id: Ints) -> Ints:
        return np.array([self.ids[each] for each in track_id.tolist()], int)


def gather(
    pieces: Sequence[LinkedPiece], panning: Panning, height: int, slow_motion: float
) -> Sightings:
    people, loose, worn, cuts = [], [], [], []
    for linked in pieces:
        piece = linked.piece
        clues = piece.owned(read_clues(piece.folder, "cut", *vars(Shirts.empty())))
        keys_s, (ball_s, balls) = clues["time_s"].to_numpy(), _balls(piece)
        cuts.append(keys_s[clues["cut"].to_numpy()])
        shirt_s, shirts = shirts_of(clues)
        worn.append((shirt_s, replace(shirts, track_id=linked.video_ids(shirts.track_id))))
        free = np.diff(ball_s, prepend=-1) > 0
        tables = (map(piece.owned, row_groups(piece.folder, n)) for n in ("tracks", "poses"))
        for group, poses in zip(*tables, strict=True):
            time_s, tracks = group["time_s"].to_numpy(), from_table("tracks", group)
            free &= ~_held(ball_s, balls, time_s, tracks.xyxy)
            seen = np.isin(time_s, keys_s) & ~tracks.interpolated
            time_s, tracks = time_s[seen], tracks[seen]
            keypoints, stances = from_table("poses", poses.filter(seen)).keypoints, []
            for at_s, rows in frames_of(time_s):
                near = balls[ball_s.searchsorted(at_s) : ball_s.searchsorted(at_s, "right")]
                view = linked.views.at(at_s / slow_motion)
                stances.append(Stances.of(tracks.xyxy[rows], keypoints[rows], near, view, height))
            tracks = replace(tracks, track_id=linked.video_ids(tracks.track_id))
            people.append((time_s, tracks, Stances.concat(stances)))
        loose.append((ball_s[free], balls[free]))

    def real_s(parts: Iterable[Floats]) -> Floats:
        return np.concatenate([np.empty(0), *parts]) / slow_motion

    return Sightings(
        time_s=real_s(part[0] for part in people),
        tracks=Tracks.concat([part[1] for part in people]),
        stances=Stances.concat([part[2] for part in people]),
        shirt_time_s=real_s(part[0] for part in worn),
        shirts=Shirts.concat([part[1] for part in worn]),
        cuts_s=real_s(cuts),
        panning=panning,
        loose_ball_s=real_s(part[0] for part in loose),
        loose_balls=np.concatenate([part[1] for part in loose]),
    )


def frames_of(time_s: Floats) -> list[tuple[float, slice]]:
    """Each time of a sorted column, with its rows."""
    times, firsts, counts = np.unique(time_s, return_index=True, return_counts=True)
    spans = map(slice, firsts.tolist(), (firsts + counts).tolist())
    return list(zip(times.tolist(), spans, strict=True))


def _balls(piece: Piece) -> tuple[Floats, Floats]:
    """Times and boxes of the likely ones. A frame's surest comes first."""
    groups = list(map(piece.owned, row_groups(piece.folder, "objects")))
    if not groups:
        return np.empty(0), np.empty((0, 4))
    table = pa.concat_tables(groups)
    objects = from_table("objects", table)
    likely = (objects.kind == Kind.BALL) & (objects.score >= MIN_SCORE)
    return table["time_s"].to_numpy()[likely], objects.xyxy[likely]


def _held(ball_s: Floats, ball: Floats, time_s: Floats, people: Floats) -> Bools:
    held = np.zeros(len(ball), bool)
    firsts, stops = time_s.searchsorted(ball_s), time_s.searchsorted(ball_s, "right")
    for row in np.flatnonzero(stops > firsts):
        held[row] = within_reach(ball[row, None], people[firsts[row] : stops[row]]).any()
    return held
