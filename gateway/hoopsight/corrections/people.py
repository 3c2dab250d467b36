"""Who is who, once tracks have been merged and split."""

from collections import defaultdict
from math import inf
from typing import NamedTuple

import numpy as np

from hoopsight_core.types import Floats, Ints


class Piece(NamedTuple):
    """A span of one of the model's tracks."""

    track_id: int
    start_s: float = -inf
    end_s: float = inf


class People:
    def __init__(self) -> None:
        self.changed: dict[int, list[Piece]] = {}  # by person; empty for one who was merged away
        self._merged_into: dict[int, int] = {}
        self._owners: dict[int, list[tuple[Piece, int]]] | None = None

    def now(self, person: int) -> int:
        """Someone may name a track that another has just merged."""
        while person in self._merged_into:
            person = self._merged_into[person]
        return person

    def pieces(self, person: int) -> list[Piece]:
        return self.changed.get(person, [Piece(person)])

    def merge(self, person: int, into: int) -> None:
        self.changed |= {into: self.pieces(into) + self.pieces(person), person: []}
        self._merged_into[person], self._owners = into, None

    def split(self, person: int, time_s: float, new: int) -> None:
        pieces, self._owners = self.pieces(person), None
        self.changed[person] = [
            p._replace(end_s=min(p.end_s, time_s)) for p in pieces if p.start_s < time_s
        ]
        self.changed[new] = [
            p._replace(start_s=max(p.start_s, time_s)) for p in pieces if p.end_s > time_s
        ]

    def person(self, track_id: int | None, time_s: float) -> int | None:
        for piece, person in self._of_track(track_id):
            if piece.start_s <= time_s < piece.end_s:
                return person
        return track_id

    def persons(self, track_id: Ints, time_s: Floats) -> Ints:
        found = track_id.copy()
        for each in np.unique(track_id).tolist():
            for piece, person in self._of_track(each):
                found[(track_id == each) & (time_s >= piece.start_s) & (time_s < piece.end_s)] = (
                    person
                )
        return found

    def _of_track(self, track_id: int | None) -> list[tuple[Piece, int]]:
        if (owners := self._owners) is None:
            owners = defaultdict(list)
            for person, pieces in self.changed.items():
                for piece in pieces:
                    owners[piece.track_id].append((piece, person))
            self._owners = owners
        return [] if track_id is None else owners.get(track_id, [])
