"""Real frames with the court's place in them, and their index file."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from hoopsight_core.court import COURTS, CourtKind
from hoopsight_core.court.view import CourtView


@dataclass(frozen=True)
class LabelledFrame:
    path: Path
    view: CourtView
    venue: str  # venues are drawn about equally often, however many frames each has


def read_frames(index: Path) -> list[LabelledFrame]:
    return [
        LabelledFrame(
            index.parent / row["file"],
            CourtView(COURTS[CourtKind(row["court"])], np.array(row["homography"])),
            row["venue"],
        )
        for row in json.loads(index.read_text("utf-8"))
    ]


def write_frames(frames: list[LabelledFrame], index: Path) -> None:
    rows = [
        {
            "file": frame.path.relative_to(index.parent).as_posix(),
            "court": frame.view.court.kind,
            "homography": frame.view.homography.tolist(),
            "venue": frame.venue,
        }
        for frame in frames
    ]
    index.write_text(json.dumps(rows), "utf-8")
