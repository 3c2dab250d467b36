"""Gives the tracks of all pieces one numbering, by matching boxes where two pieces overlap."""

from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np

from hoopsight.results.tables import from_table, row_groups
from hoopsight.segments.piece import Piece
from hoopsight_core import boxes
from hoopsight_core.assignment import best_pairs
from hoopsight_core.types import Tracks

MIN_OVERLAP = 0.5
# Where the pieces disagree on a crossing, what they say at the seam counts most.
NEAR_SEAM_S = 0.2


def link(pieces: Sequence[Piece]) -> Iterator[dict[int, int]]:
    """Yields, for each piece, the final id of each of its own. Ids rise in order of appearance."""
    numbers, ids = count(), dict[int, int]()
    for index, piece in enumerate(pieces):
        same = match_at_seam(*_around_seam(pieces[index - 1], piece)) if index else {}
        ids = {later: ids[earlier] for later, earlier in same.items() if earlier in ids}
        for group in row_groups(piece.folder, "tracks"):
            for track_id in piece.owned(group)["track_id"].unique().to_pylist():
                if track_id not in ids:
                    ids[track_id] = next(numbers)
        yield ids


def match_at_seam(earlier: dict[float, Tracks], later: dict[float, Tracks]) -> dict[int, int]:
    """The earlier id of each later one. Both hold tracks by their seconds from the seam."""
    shared = sorted(earlier.keys() & later.keys())
    rows, columns = (
        np.unique(Tracks.concat([side[s] for s in shared]).track_id) for side in (earlier, later)
    )
    merit = np.zeros((len(rows), len(columns)))
    for offset_s in shared:
        before, after = earlier[offset_s], later[offset_s]
        cells = np.ix_(rows.searchsorted(before.track_id), columns.searchsorted(after.track_id))
        overlap = (boxes.iou(before.xyxy, after.xyxy) - MIN_OVERLAP).clip(0)
        merit[cells] += overlap / (NEAR_SEAM_S + abs(offset_s)) ** 2
    row, column = best_pairs(merit)
    return dict(zip(columns[column].tolist(), rows[row].tolist(), strict=True))


def _around_seam(earlier: Piece, later: Piece) -> tuple[dict[float, Tracks], dict[float, Tracks]]:
    seam_s = later.segment.start_s

    def frames(piece: Piece) -> dict[float, Tracks]:
        found: dict[float, Tracks] = {}
        for group in row_groups(piece.folder, "tracks"):
            times, tracks = group["time_s"].to_numpy(), from_table("tracks", group)
            shared = times[
                (times >= later.overlapping.start_s) & (times < earlier.overlapping.end_s)
            ]
            found |= {time_s - seam_s: tracks[times == time_s] for time_s in np.unique(shared)}
        return found

    return frames(earlier), frames(later)
