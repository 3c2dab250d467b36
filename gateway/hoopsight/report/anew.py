"""Writes a folder's report again, when the analysis's own pictures are no longer at hand."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq

from hoopsight.identity.cast import groups
from hoopsight.report.album import MOMENTS, Picture, moment, portrait
from hoopsight.report.key_frames import Peek, reading_on
from hoopsight.report.page import MAX_PEOPLE, write_report
from hoopsight.results.summary import Summary
from hoopsight.results.tables import CORNERS, table_path
from hoopsight_core.video.reader import Video


def write_report_anew(folder: Path, summary: Summary, video: Video, film: str | None) -> None:
    with reading_on(video) as peek:
        pictures = list(_pictures(folder, summary, peek)) if peek else []
        write_report(folder, summary, pictures, film, peek)


def _pictures(folder: Path, summary: Summary, peek: Peek) -> Iterator[Picture]:
    """Evenly spaced frames, and the surest box of each of the longest tracks."""
    with pq.ParquetFile(table_path(folder, "tracks")) as file:
        table = file.read(["camera", "track_id", "time_s", "score", *CORNERS])
    camera, track_id, time_s, score, *corners = (column.to_numpy() for column in table.columns)
    longest = sorted(groups(track_id[camera == 0]), key=lambda pair: -len(pair[1]))[:MAX_PEOPLE]
    best = [rows[score[rows].argmax()] for _, rows in longest]
    spaced = [(summary.duration_s * (part + 0.1) / MOMENTS, -1) for part in range(MOMENTS)]
    for at_s, row in sorted([*spaced, *((time_s[row], row) for row in best)]):
        if not (frame := peek(at_s)):
            continue
        if row < 0:
            yield moment(frame.time_s, frame.image())
        else:
            xyxy = np.array([corner[row] for corner in corners])
            yield portrait(float(at_s), frame.image(), xyxy, int(track_id[row]), 1)
