"""Writes the pieces' rows as the final tables, with everyone's identity and place on the court."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa

from hoopsight.identity.cast import NOBODY, Cast
from hoopsight.identity.replays import find_replays
from hoopsight.report import Picture, read_album
from hoopsight.results.tables import (
    SCHEMAS,
    from_table,
    row_groups,
    table_writer,
    with_columns,
    with_rows,
)
from hoopsight.segments.clues import read_court_keys
from hoopsight.segments.gathering import LinkedPiece, frames_of, gather
from hoopsight.segments.linking import link
from hoopsight.segments.piece import Piece
from hoopsight_core.court import COURTS, Court
from hoopsight_core.court.fit import likeliest_kind
from hoopsight_core.court.following import CourtTrack, follow_court
from hoopsight_core.court.panning import Panning
from hoopsight_core.types import Floats, Ints, People
from hoopsight_core.video.frame import Geometry


class Joiner:
    """`keep_ids` leaves out the relinking, for a stream whose video already shows its ids."""

    def __init__(
        self, pieces: Sequence[Piece], geometry: Geometry, slow_motion: float, keep_ids: bool
    ) -> None:
        self._geometry, self._slow_motion = geometry, slow_motion
        self.court, views, panning = _camera(pieces, geometry, slow_motion)
        self._linked = list(map(LinkedPiece, pieces, link(pieces), views))
        seen = gather(self._linked, panning, geometry.height, slow_motion)
        self.cast, self.cuts_s = Cast.of(seen, keep_ids), seen.cuts_s * slow_motion
        self._seen_replays = find_replays(seen, max(p.last_s for p in pieces) / slow_motion)

    def replays_s(self, duration_s: float) -> list[tuple[float, float]]:
        """In playback seconds. Each starts at a cut, and ends at one or with the video."""
        ends_s = np.append(self.cuts_s, duration_s).round(6)
        places = ends_s.searchsorted(np.array(self._seen_replays) * self._slow_motion - 1e-5)
        return [(start_s, end_s) for start_s, end_s in ends_s[places].tolist()]

    def write(self, folder: Path) -> None:
        with ExitStack() as files:
            writers = {name: files.enter_context(table_writer(folder, name)) for name in SCHEMAS}
            for name, group in self._groups():
                if len(group):
                    writers[name].write_table(group)

    def pictures(self) -> Iterator[Picture]:
        for linked in self._linked:
            for picture in read_album(linked.piece.folder):
                if picture.track_id is not None:
                    [person] = self._person(
                        linked, np.array([picture.track_id]), np.array([picture.time_s])
                    )
                    picture = replace(picture, track_id=int(person))
                if picture.track_id != NOBODY:
                    yield picture

    def _groups(self) -> Iterator[tuple[str, pa.Table]]:
        frames = 0
        for linked in self._linked:
            piece = linked.piece
            objects, tracks, poses = (
                _shifted(piece, name, frames - piece.first_frame)
                for name in ("objects", "tracks", "poses")
            )
            yield from (("objects", group) for group in objects)
            for group, its_poses in zip(tracks, poses, strict=True):
                rows, people = self._identify(group, linked)
                yield "tracks", with_rows(group.take(rows), people)
                yield "poses", with_columns(its_poses.take(rows), track_id=people.track_id)
            frames += piece.frames

    def _identify(self, group: pa.Table, linked: LinkedPiece) -> tuple[Ints, People]:
        """The rows to keep, in their new order, and who they are."""
        time_s, people = group["time_s"].to_numpy(), from_table("tracks", group)
        person = self._person(linked, people.track_id, time_s)
        rows = np.lexsort((people.interpolated, person, time_s))
        # A row that was filled in gives way where the same person has been seen.
        first = (np.diff(time_s[rows], prepend=-1) != 0) | (np.diff(person[rows], prepend=-1) != 0)
        rows = rows[first & (person[rows] != NOBODY)]
        person, cast = person[rows], self.cast
        return rows, replace(
            people[rows],
            track_id=person,
            kind=cast.kind[person],
            team=cast.team[person],
            number=cast.number[person],
            court_m=self._positions(linked.views, time_s[rows], people.xyxy[rows]),
        )

    def _person(self, linked: LinkedPiece, track_id: Ints, time_s: Floats) -> Ints:
        return self.cast.person(linked.video_ids(track_id), time_s / self._slow_motion)

    def _positions(self, views: CourtTrack, time_s: Floats, xyxy: Floats) -> Floats:
        metres = np.full((len(xyxy), 2), np.nan)
        for at_s, rows in frames_of(time_s):
            if view := views.at(at_s / self._slow_motion):
                metres[rows] = view.positions(xyxy[rows], self._geometry.height)
        return metres


def _camera(
    pieces: Sequence[Piece], geometry: Geometry, slow_motion: float
) -> tuple[Court | None, list[CourtTrack], Panning]:
    """The kind of court, each piece's views of it, and how the camera moved."""
    keys = [read_court_keys(piece.folder) for piece in pieces]
    fits = [key.fit for own in keys for key in own if key.fit]
    court = COURTS[likeliest_kind(fits)] if fits else None
    views = [follow_court(own, geometry.width, geometry.height, court) for own in keys]
    owned = [
        key
        for piece, own in zip(pieces, keys, strict=True)
        for key in own
        if piece.segment.start_s <= key.time_s * slow_motion < piece.segment.end_s
    ]
    return court, views, Panning.of(owned)


def _shifted(piece: Piece, name: str, frames: int) -> Iterator[pa.Table]:
    for group in filter(len, map(piece.owned, row_groups(piece.folder, name))):
        yield with_columns(group, frame=group["frame"].to_numpy() + frames)
