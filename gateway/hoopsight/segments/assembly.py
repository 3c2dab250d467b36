"""Joins a video's pieces into its result folder."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa

from hoopsight.report import Picture, read_album, write_report
from hoopsight.results.film import ANNOTATED, annotated_video
from hoopsight.results.summary import Summary
from hoopsight.results.tables import SCHEMAS, Playback, row_groups, table_writer
from hoopsight.segments.linking import link
from hoopsight.segments.piece import Piece
from hoopsight.settings import Settings
from hoopsight_core.video.reader import Video

Linked = Sequence[tuple[Piece, dict[int, int]]]


def assemble(
    piece_folders: Sequence[Path],
    video: Video,
    settings: Settings,
    folder: Path,
    annotate: bool,
    on_drawn: Callable[[], object],
) -> Summary:
    """`annotate` reads the video again, to draw the final ids on it."""
    pieces = list(map(Piece.read, piece_folders))
    linked = list(zip(pieces, link(pieces), strict=True))
    frames, last_s = sum(p.frames for p in pieces), max(p.last_s for p in pieces)
    warnings = [*video.source.warnings, *(text for piece in pieces for text in piece.warnings)]
    summary = Summary(
        source=video.source.name,
        frames=frames,
        duration_s=round(
            last_s + (last_s / (frames - 1) if frames > 1 else 1 / video.source.fps), 6
        ),
        width=video.geometry.width,
        height=video.geometry.height,
        slow_motion=settings.slow_motion,
        quality=settings.quality,
        models=pieces[0].models,
        interpolated_share={name: _join_table(name, linked, folder) for name in SCHEMAS},
        warnings=sorted(set(warnings)),
    )
    if annotate:
        playback = Playback(folder)
        with annotated_video(folder, video) as draw:
            for frame in islice(video, frames):
                draw(frame, playback.at(frame.index, frame.time_s))
                on_drawn()
    film = ANNOTATED if (folder / ANNOTATED).exists() else None
    write_report(folder, summary, _pictures(linked), film)
    summary.write(folder)
    return summary


def _join_table(name: str, linked: Linked, folder: Path) -> float | None:
    """Returns the share of its rows that are interpolated."""
    frames = rows = interpolated = 0
    with table_writer(folder, name) as writer:
        for piece, ids in linked:
            for group in filter(len, map(piece.owned, row_groups(piece.folder, name))):
                writer.write_table(_renumber(group, frames - piece.first_frame, ids))
                rows += len(group)
                interpolated += int(group["interpolated"].to_numpy().sum())
            frames += piece.frames
    return round(interpolated / rows, 4) if rows else None


def _renumber(group: pa.Table, frame_shift: int, ids: dict[int, int]) -> pa.Table:
    columns = dict(zip(group.column_names, group.columns, strict=True))
    columns["frame"] = group["frame"].to_numpy() + frame_shift
    if "track_id" not in columns:
        return pa.table(columns, group.schema)
    columns["track_id"] = np.array([ids[i] for i in group["track_id"].to_numpy().tolist()])
    return pa.table(columns, group.schema).take(np.lexsort((columns["track_id"], columns["frame"])))


def _pictures(linked: Linked) -> Iterator[Picture]:
    for piece, ids in linked:
        for picture in read_album(piece.folder):
            track_id = picture.track_id
            yield picture if track_id is None else replace(picture, track_id=ids[track_id])
