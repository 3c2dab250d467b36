"""One camera's own results, as the fusion stage reads them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from hoopsight.identity.roster import Roster
from hoopsight.results.summary import Summary
from hoopsight.results.tables import Playback, from_table, table_path
from hoopsight.segments.assembly import join
from hoopsight.segments.clues import read_court_keys
from hoopsight.segments.joining import Joiner
from hoopsight.segments.piece import Piece
from hoopsight.settings import Settings
from hoopsight_core import boxes
from hoopsight_core.court import Court
from hoopsight_core.court.following import follow_court
from hoopsight_core.court.view import CourtView
from hoopsight_core.types import Floats, Kind
from hoopsight_core.video.reader import Video
from hoopsight_fusion import View
from hoopsight_fusion.offline.fitting import EXCERPT_S
from hoopsight_fusion.offline.footage import Footage, spread
from hoopsight_fusion.types import MAX_PEOPLE

STEADY_SHARE = 0.25  # of the frames, for a box to be a rim's


@dataclass(frozen=True, eq=False)
class Recording:
    folder: Path
    joiner: Joiner
    summary: Summary
    pieces: Sequence[Piece]

    @classmethod
    def of(
        cls,
        pieces: Sequence[Path],
        video: Video,
        settings: Settings,
        roster: Roster | None,
        folder: Path,
    ) -> Self:
        return cls(
            folder, *join(pieces, video, settings, roster, folder), list(map(Piece.read, pieces))
        )

    @cached_property
    def times(self) -> Floats:
        """Of every frame, in playback seconds. One with no rows is taken to be on time."""
        rows = pa.concat_tables(
            self._read(name, "frame", "time_s") for name in ("tracks", "objects")
        )
        frames = np.r_[rows["frame"].to_numpy(), 0, self.summary.frames]
        frames, first = np.unique(frames, return_index=True)
        times = np.r_[rows["time_s"].to_numpy(), 0, self.summary.duration_s]
        return np.interp(np.arange(self.summary.frames), frames, times[first])

    def footage(self, hint_s: float = 0.0, hint: str | None = None) -> Footage:
        summary, slow = self.summary, self.summary.slow_motion
        seen_s = self._read("tracks", "time_s")["time_s"].to_numpy() / slow
        starts = np.arange(0, max(1, summary.duration_s / slow - EXCERPT_S))
        busiest_s = starts[
            np.argmax(seen_s.searchsorted(starts + EXCERPT_S) - seen_s.searchsorted(starts))
        ]
        step_s = float(np.median(np.diff(self.times, append=summary.duration_s))) / slow
        size = summary.width, summary.height
        return Footage(
            summary.source, size, 1 / step_s, self._views, busiest_s, hint_s / slow, hint
        )

    def court_view(self, court: Court) -> CourtView | None:
        """Where it is surest. A rig's cameras do not move."""
        fitted = [
            (piece, key)
            for piece in self.pieces
            for key in read_court_keys(piece.folder)
            if key.fit
        ]
        size = self.summary.width, self.summary.height
        for piece, key in sorted(
            fitted, key=lambda each: each[1].fit.doubt_m if each[1].fit else 0
        )[:3]:
            if view := follow_court(read_court_keys(piece.folder), *size, court).at(key.time_s):
                return view
        return None

    def rims(self) -> Floats:
        """(R, 4) boxes that stay in one place."""
        objects = from_table("objects", pq.read_table(table_path(self.folder, "objects")))
        xyxy, rims = objects.of(Kind.RIM).xyxy, []
        sample = spread(xyxy, 300)
        while len(sample):
            same = boxes.iou(sample, sample) > 0.5
            own = same[same.sum(1).argmax()]
            if own.sum() * len(xyxy) / min(len(xyxy), 300) < STEADY_SHARE * self.summary.frames:
                break
            rims.append(np.median(sample[own], 0))
            sample = sample[~own]
        return np.reshape(rims, (-1, 4))

    def _views(self, start_s: float, end_s: float) -> Iterator[View]:
        playback, slow = Playback(self.folder), self.summary.slow_motion
        for frame in range(*self.times.searchsorted([start_s * slow, end_s * slow])):
            rows = playback.at(frame, self.times[frame])
            balls, poses = (
                rows.objects[~rows.objects.interpolated].of(Kind.BALL),
                rows.poses[:MAX_PEOPLE],
            )
            # The ball's path has been vetted, so even a faint sighting counts.
            centres = np.column_stack([boxes.centres(balls.xyxy), balls.score.clip(0.3)])
            yield View(0, rows.time_s / slow, poses.keypoints, poses.track_id, centres)

    def _read(self, name: str, *columns: str) -> pa.Table:
        with pq.ParquetFile(table_path(self.folder, name)) as file:
            return file.read(list(columns))
