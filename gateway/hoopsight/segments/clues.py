"""What a piece keeps of its key frames for the offline pass: shirts, cuts and the court."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from hoopsight.pipeline import FrameResult
from hoopsight_core.court import COURTS, CourtKind
from hoopsight_core.court.fit import CourtFit
from hoopsight_core.court.following import CourtKey
from hoopsight_core.court.view import CourtView
from hoopsight_core.types import Floats, Shirts

CLUES = "clues.parquet"
KEYS_PER_GROUP = 600
_MATRIX = pa.list_(pa.float64())
_VIEW = pa.struct({"kind": pa.string(), "homography": _MATRIX, "misfit": pa.float64()})
_SCHEMA = pa.schema(
    {"time_s": pa.float64(), "real_s": pa.float64(), "cut": pa.bool_(), "motion": _MATRIX}
    | {"views": pa.list_(_VIEW), "doubt_m": pa.float64()}
    | {name: pa.list_(pa.from_numpy_dtype(v.dtype)) for name, v in vars(Shirts.empty()).items()}
)


class ClueWriter:
    """A row for each key frame."""

    def __init__(self, folder: Path) -> None:
        self._file = pq.ParquetWriter(folder / CLUES, _SCHEMA)
        self._rows: list[dict[str, object]] = []

    def add(self, result: FrameResult) -> None:
        if not result.clues:
            return
        key, fit = result.clues.court, result.clues.court.fit
        self._rows.append(
            {"time_s": result.time_s, "real_s": key.time_s, "cut": result.clues.cut}
            | {"motion": None if key.motion is None else key.motion.ravel()}
            | {"views": _views(fit) if fit else [], "doubt_m": fit and fit.doubt_m}
            | {name: values.ravel() for name, values in vars(result.clues.shirts).items()}
        )
        if len(self._rows) == KEYS_PER_GROUP:
            self._flush()

    def close(self) -> None:
        with self._file:
            self._flush()

    def _flush(self) -> None:
        self._file.write_table(pa.Table.from_pylist(self._rows, _SCHEMA))
        self._rows = []


def _views(fit: CourtFit) -> list[dict[str, object]]:
    return [
        {"kind": kind, "homography": view.homography.ravel(), "misfit": fit.misfit[kind]}
        for kind, view in fit.views.items()
    ]


def read_clues(folder: Path, *columns: str) -> pa.Table:
    with pq.ParquetFile(folder / CLUES) as file:
        return file.read(["time_s", *columns])


def read_court_keys(folder: Path) -> list[CourtKey]:
    keys = []
    for row in read_clues(folder, "real_s", "motion", "views", "doubt_m").to_pylist():
        views = {CourtKind(view["kind"]): view for view in row["views"]}
        fit = CourtFit(
            {
                k: CourtView(COURTS[k], np.reshape(v["homography"], (3, 3)))
                for k, v in views.items()
            },
            {kind: view["misfit"] for kind, view in views.items()},
            row["doubt_m"],
        )
        motion = row["motion"] and np.reshape(row["motion"], (3, 3))
        keys.append(CourtKey(row["real_s"], motion, fit if views else None))
    return keys


def shirts_of(clues: pa.Table) -> tuple[Floats, Shirts]:
    """Each shirt's playback time, and the shirts."""
    columns = {name: clues[name].combine_chunks() for name in vars(Shirts.empty())}
    counts = columns["track_id"].value_lengths().to_numpy()
    shirts = Shirts(**{name: values.flatten().to_numpy() for name, values in columns.items()})
    return np.repeat(clues["time_s"].to_numpy(), counts), shirts
