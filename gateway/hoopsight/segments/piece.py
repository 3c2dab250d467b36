"""Analyses one segment into a piece: a folder of tables with the segment's own ids."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Self

import pyarrow as pa
from pydantic import BaseModel, ConfigDict, Field

from hoopsight.pipeline import FrameResult, KnownView, Pipeline, labelled
from hoopsight.report import Album
from hoopsight.results.tables import Tables, between
from hoopsight.segments.clues import ClueWriter
from hoopsight.segments.cutting import Segment
from hoopsight.settings import Settings
from hoopsight.stages import Stages
from hoopsight_core.runtime.model import ModelUsed
from hoopsight_core.video.reader import Video

PIECE = "piece.json"


class Piece(BaseModel):
    """Its tables also hold the overlap. The `frames` that it owns begin at its `first_frame`."""

    model_config = ConfigDict(ser_json_inf_nan="constants")

    segment: Segment
    overlapping: Segment
    models: dict[str, ModelUsed]
    first_frame: int = 0
    frames: int = 0
    last_s: float = 0.0
    warnings: list[str] = []
    folder: Path = Field(default=Path(), exclude=True)

    @classmethod
    def read(cls, folder: Path) -> Self:
        piece = cls.model_validate_json((folder / PIECE).read_bytes())
        return piece.model_copy(update={"folder": folder})

    def owned(self, rows: pa.Table) -> pa.Table:
        return between(rows, *self.segment)


def analyse_segment(
    video: Video,
    segment: Segment,
    stages: Stages,
    settings: Settings,
    folder: Path,
    on_frame: Callable[[FrameResult], object],
) -> None:
    """Writes the piece into `folder`. `on_frame` gets the frames that the segment owns."""
    overlapping, album = segment.with_overlap(settings.slow_motion), Album()
    piece = Piece(segment=segment, overlapping=overlapping, models=stages.models_used())
    pipeline = Pipeline(
        stages, settings, KnownView.of(video.geometry, video.peek, stages, settings)
    )
    with (
        closing(video.between(*overlapping)) as frames,
        closing(pipeline.run(frames)) as results,
        closing(ClueWriter(folder)) as clues,
        Tables(folder) as tables,
    ):
        # A stream is drawn on as it passes, so it cannot wait for the offline pass.
        for result in results if video.source.repeatable else labelled(results):
            tables.add(result)
            clues.add(result)
            if result.time_s < segment.start_s:
                piece.first_frame += 1
            elif result.time_s < segment.end_s:
                piece.frames, piece.last_s = piece.frames + 1, result.time_s
                album.add(result)
                on_frame(result)
    album.write(folder)
    piece.warnings = video.source.warnings
    (folder / PIECE).write_text(piece.model_dump_json(), "utf-8")
