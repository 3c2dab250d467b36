"""Writes the pieces' rows as the final tables, with everyone's identity and place on the court."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa

from hoopsight.identity.cast import NOBODY, Cast, Sightings
from hoopsight.report import Picture, read_album
from hoopsight.results.tables import (
    SCHEMAS,
    from_table,
    row_groups,
    table_writer,
    with_columns,
    with_rows,
)
from hoopsight.segments.clues import read_clues, read_court_keys, shirts_of
from hoopsight.segments.linking import link
from hoopsight.segments.piece import Piece
from hoopsight_core.court import COURTS, Court
from hoopsight_core.court.fit import likeliest_kind
from hoopsight_core.court.following import CourtTrack, follow_court
from hoopsight_core.types import Floats, Ints, People, Shirts, Tracks
from hoopsight_core.video.frame import Geometry


class Joiner:
    """`keep_ids` leaves out the relinking, for a stream whose video already shows its ids."""

    def __init__(
        self, pieces: Sequence[Piece], geometry: Geometry, slow_motion: float, keep_ids: bool
    ) -> None:
        self._linked = list(zip(pieces, link(pieces), strict=True))
        self._geometry, self._slow_motion = geometry, slow_motion
        seen = self._sightings()
        self.cast, self.cuts_s = Cast.of(seen, keep_ids), seen.cuts_s * slow_motion
        fits = [key.fit for piece in pieces for key in read_court_keys(piece.folder) if key.fit]
        self.court: Court | None = COURTS[likeliest_kind(fits)] if fits else None

    def write(self, folder: Path) -> dict[str, float | None]:
        """Returns the share of each table's rows that are interpolated."""
        counts = {name: np.zeros(2, int) for name in SCHEMAS}
        with ExitStack() as files:
            writers = {name: files.enter_context(table_writer(folder, name)) for name in SCHEMAS}
            for name, group in self._groups():
                if len(group):
                    writers[name].write_table(group)
                    counts[name] += group["interpolated"].to_numpy().sum(), len(group)
        return {
            n: round(filled / rows, 4) if rows else None for n, (filled, rows) in counts.items()
        }

    def pictures(self) -> Iterator[Picture]:
        for piece, ids in self._linked:
            for picture in read_album(piece.folder):
                if picture.track_id is not None:
                    [person] = self._person(
                        ids, np.array([picture.track_id]), np.array([picture.time_s])
                    )
                    picture = replace(picture, track_id=int(person))
                yield picture

    def _sightings(self) -> Sightings:
        times, tracks, shirt_times, shirts, cuts = [np.empty(0)], [], [], [], []
        for piece, ids in self._linked:
            clues = piece.owned(read_clues(piece.folder, "cut", *vars(Shirts.empty())))
            keys_s = clues["time_s"].to_numpy()
            cuts.append(keys_s[clues["cut"].to_numpy()])
            for group in map(piece.owned, row_groups(piece.folder, "tracks")):
                time_s, people = group["time_s"].to_numpy(), from_table("tracks", group)
                seen = np.isin(time_s, keys_s) & ~people.interpolated
                times.append(time_s[seen])
                tracks.append(
                    replace(people[seen], track_id=_looked_up(ids, people.track_id[seen]))
                )
            time_s, worn = shirts_of(clues)
            shirt_times.append(time_s)
            shirts.append(replace(worn, track_id=_looked_up(ids, worn.track_id)))
        time_s, shirt_time_s, cuts_s = (
            np.concatenate(x) / self._slow_motion for x in (times, shirt_times, cuts)
        )
        return Sightings(time_s, Tracks.concat(tracks), shirt_time_s, Shirts.concat(shirts), cuts_s)

    def _groups(self) -> Iterator[tuple[str, pa.Table]]:
        frames, size = 0, (self._geometry.width, self._geometry.height)
        for piece, ids in self._linked:
            views = follow_court(read_court_keys(piece.folder), *size, self.court)
            objects, tracks, poses = (
                _shifted(piece, name, frames - piece.first_frame)
                for name in ("objects", "tracks", "poses")
            )
            yield from (("objects", group) for group in objects)
            for group, its_poses in zip(tracks, poses, strict=True):
                rows, people = self._identify(group, ids, views)
                yield "tracks", with_rows(group.take(rows), people)
                yield "poses", with_columns(its_poses.take(rows), track_id=people.track_id)
            frames += piece.frames

    def _identify(
        self, group: pa.Table, ids: dict[int, int], views: CourtTrack
    ) -> tuple[Ints, People]:
        """The rows to keep, in their new order, and who they are."""
        time_s, people = group["time_s"].to_numpy(), from_table("tracks", group)
        person = self._person(ids, people.track_id, time_s)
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
            court_m=self._positions(views, time_s[rows], people.xyxy[rows]),
        )

    def _person(self, ids: dict[int, int], track_id: Ints, time_s: Floats) -> Ints:
        return self.cast.person(_looked_up(ids, track_id), time_s / self._slow_motion)

    def _positions(self, views: CourtTrack, time_s: Floats, xyxy: Floats) -> Floats:
        metres = np.full((len(xyxy), 2), np.nan)
        for at_s, first, count in zip(*np.unique(time_s, True, False, True), strict=True):
            if view := views.at(at_s / self._slow_motion):
                rows = slice(first, first + count)
                metres[rows] = view.positions(xyxy[rows], self._geometry.height)
        return metres


def _looked_up(ids: dict[int, int], track_id: Ints) -> Ints:
    return np.array([ids[each] for each in track_id.tolist()], int)


def _shifted(piece: Piece, name: str, frames: int) -> Iterator[pa.Table]:
    for group in filter(len, map(piece.owned, row_groups(piece.folder, name))):
        yield with_columns(group, frame=group["frame"].to_numpy() + frames)
