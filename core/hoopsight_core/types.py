"""Per-frame data: frozen tables of NumPy columns."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from enum import IntEnum
from functools import cache
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from hoopsight_core.skeleton import JOINTS

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Bools: TypeAlias = NDArray[np.bool_]
Image: TypeAlias = NDArray[Any]  # (height, width, 3) uint8, RGB
NO_TEAM = -1
LOOK_SIZE = 64


class Kind(IntEnum):
    """What the detector finds."""

    PLAYER = 0
    REFEREE = 1
    BALL = 2
    RIM = 3

    @property
    def label(self) -> str:
        return self.name.lower()


def column(dtype: DTypeLike, *shape: int) -> Any:
    """Declares a column whose rows have this type and shape."""
    return field(metadata={"dtype": dtype, "shape": shape})


@dataclass(frozen=True, eq=False)
class Table:
    """Columns of one length. Indexing by a mask or indices selects rows."""

    def __post_init__(self) -> None:
        columns = vars(self)
        for name, dtype, shape in self._layout():
            columns[name] = np.asarray(columns[name], dtype).reshape(shape)
        lengths = {name: len(values) for name, values in columns.items()}
        if len(set(lengths.values())) > 1:
            raise ValueError(f"{type(self).__name__} columns differ in length: {lengths}")

    @classmethod
    @cache
    def _layout(cls) -> list[tuple[str, type, tuple[int, ...]]]:
        return [(f.name, f.metadata["dtype"], (-1, *f.metadata["shape"])) for f in fields(cls)]

    def __len__(self) -> int:
        return len(next(iter(vars(self).values())))

    def __getitem__(self, rows: Bools | Ints | slice) -> Self:
        return type(self)(**{name: values[rows] for name, values in vars(self).items()})

    @classmethod
    def empty(cls) -> Self:
        return cls(*([] for _ in fields(cls)))

    @classmethod
    def concat(cls, tables: Sequence[Self]) -> Self:
        if not tables:
            return cls.empty()
        return cls(*(np.concatenate([vars(t)[spec.name] for t in tables]) for spec in fields(cls)))


@dataclass(frozen=True, eq=False)
class Detections(Table):
    """Boxes in one image: `xyxy` (N, 4) pixels, `score` (N,) and `kind` (N,) of `Kind`."""

    xyxy: Floats = column(np.float32, 4)
    score: Floats = column(np.float32)
    kind: Ints = column(np.int64)

    @property
    def people(self) -> Self:
        return self[self.kind <= Kind.REFEREE]

    def of(self, kind: Kind) -> Self:
        return self[self.kind == kind]


@dataclass(frozen=True, eq=False)
class Objects(Detections):
    """Boxes in a video frame, with `interpolated` (N,) where they were not observed in it."""

    interpolated: Bools = column(np.bool_)


@dataclass(frozen=True, eq=False)
class Tracks(Objects):
    """Boxes with a `track_id` (N,) that lasts from frame to frame."""

    track_id: Ints = column(np.int64)


@dataclass(frozen=True, eq=False)
class People(Tracks):
    """Tracks with a `team` (N,), a shirt `number` (N,) and a place on the court, `court_m` (N, 2).

    What is not known is `NO_TEAM`, an empty string, or NaN.
    """

    team: Ints = column(np.int64)
    number: NDArray[np.str_] = column(np.dtype("U2"))
    court_m: Floats = column(np.float32, 2)

    @classmethod
    def unlabelled(cls, tracks: Tracks) -> Self:
        count = len(tracks)
        team, court_m = np.full(count, NO_TEAM), np.full((count, 2), np.nan)
        return cls(**vars(tracks), team=team, number=np.full(count, ""), court_m=court_m)


@dataclass(frozen=True, eq=False)
class Shirts(Table):
    """One reading for each track: CIELAB `colour` (N, 3), an index of `NUMBERS`, and a `look`."""

    track_id: Ints = column(np.int64)
    colour: Floats = column(np.float32, 3)
    number: Ints = column(np.int16)
    look: Floats = column(np.float16, LOOK_SIZE)


@dataclass(frozen=True, eq=False)
class Poses(Table):
    """`keypoints` (N, J, 3) as x, y and score in `skeleton.JOINTS` order, one row per track."""

    keypoints: Floats = column(np.float32, len(JOINTS), 3)
    interpolated: Bools = column(np.bool_)
    track_id: Ints = column(np.int64)
