"""MOTChallenge text files: frame, id, left, top, width, height and score on each line."""

import math
import re
from array import array
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np

from hoopsight_core import boxes, sheets
from hoopsight_core.errors import InputError
from hoopsight_core.types import Bools, Floats, Ints, Table, column
from hoopsight_tracker.matching import MAX_BOXES

COLUMNS = ("frame", "id", "left", "top", "width", "height", "score")
USUAL_VALUES = 10
MAX_FRAME, MAX_PIXELS = 10**9, 10**6
# What a header may call each column, in lower case and without punctuation.
_HEADINGS = {
    "frame": r"frame(s|id|idx|index|no|num|number)?",
    "id": r"(track|tracker|object|target|player)?id|track|identity",
    "left": r"(bb|bbox|box)?(left|x|x1|xmin)",
    "top": r"(bb|bbox|box)?(top|y|y1|ymin)",
    "width": r"(bb|bbox|box)?(width|w)",
    "height": r"(bb|bbox|box)?(height|h)",
    "score": r"score|conf|confidence",
    "right": r"(bb|bbox|box)?(right|x2|xmax)",
    "bottom": r"(bb|bbox|box)?(bottom|y2|ymax)",
}


@dataclass(frozen=True, eq=False)
class MotRows(Table):
    frame: Ints = column(np.int64)
    track_id: Ints = column(np.int64)
    xyxy: Floats = column(np.float64, 4)
    score: Floats = column(np.float64)


def read_detections(path: Path) -> MotRows:
    """Scores run from 0 to 1. They may be given as percentages, or left out, or all be -1."""
    rows, lines = _read(path)
    if (rows.score == -1).all():
        rows = replace(rows, score=np.ones(len(rows)))
    elif np.median(rows.score) > 5:
        rows = replace(rows, score=rows.score / 100)
    odd = (rows.score < 0) | (rows.score > 1.1)
    _refuse(path, lines, odd, "the score must be from 0 to 1, or all scores must be percentages")
    _, frame, counts = np.unique(rows.frame, return_inverse=True, return_counts=True)
    _refuse(path, lines, counts[frame] > MAX_BOXES, f"its frame has over {MAX_BOXES} boxes")
    size = boxes.sizes(rows.xyxy)
    _refuse(path, lines, (size > 0).all(1) & (size <= 1).all(), "boxes must be in pixels")
    return replace(rows, score=rows.score.clip(0, 1))


def read_tracks(path: Path) -> MotRows:
    rows, lines = _read(path)
    _refuse(path, lines, rows.track_id < 0, "the id is negative, as in a file of detections")
    _, first = np.unique([rows.frame, rows.track_id], axis=1, return_index=True)
    _refuse(path, lines, ~np.isin(np.arange(len(rows)), first), "its frame already has this id")
    return rows


def read_truth(path: Path) -> MotRows:
    """Leaves out the rows that MOTChallenge marks as ignored, by a score of 0."""
    rows = read_tracks(path)
    return rows[rows.score != 0]


def find_sequences(path: Path) -> dict[str, Path]:
    """By name: a file, a folder's NAME.txt files, or MOTChallenge's NAME/gt/gt.txt."""
    if not path.is_dir():
        return {path.stem: path}
    found = {file.resolve().parts[-3]: file for file in sorted(path.glob("**/gt/gt.txt"))} or {
        file.stem: file
        for file in sorted(path.iterdir())
        if file.suffix.lower() in (".txt", ".csv")
    }
    if not found:
        raise InputError(f"{path} holds neither NAME.txt nor NAME/gt/gt.txt files")
    return found


def write_mot(path: Path, rows: MotRows) -> None:
    rows = rows[np.lexsort([rows.track_id, rows.frame])]
    table = np.column_stack([rows.frame, rows.track_id, boxes.to_xywh(rows.xyxy), rows.score])
    np.savetxt(path, table, "%d,%d,%.2f,%.2f,%.2f,%.2f,%.3f,-1,-1,-1")


def _read(path: Path) -> tuple[MotRows, Ints]:
    """The rows, and the line of each."""
    table, corners = _parse(path)
    lines, xywh = table[:, -1].astype(int), table[:, 2:6]
    if corners:
        xywh = boxes.to_xywh(xywh)
    for values, name, least in ((table[:, 0], "frame", 0), (table[:, 1], "id", -MAX_FRAME)):
        odd = (values % 1 != 0) | (values < least) | (values > MAX_FRAME)
        _refuse(path, lines, odd, f"the {name} must be a whole number from 0 to {MAX_FRAME:,}")
    _refuse(
        path, lines, (abs(xywh) > MAX_PIXELS).any(1), f"the box is beyond {MAX_PIXELS:,} pixels"
    )
    _refuse(path, lines, (xywh[:, 2:] < 0).any(1), "the width or the height is negative")
    frame, track_id = table[:, :2].T.astype(int)
    return MotRows(frame, track_id, boxes.from_xywh(xywh), table[:, 6]), lines


def _parse(path: Path) -> tuple[Floats, bool]:
    """(N, 8) `COLUMNS` and the line; and whether the header gives corners in place of sizes."""
    values, layout, title = array("d"), None, 0
    for number, line in enumerate(sheets.lines(path), 1):
        where, fields = f"{path}, line {number}", _fields(line)
        if "\0" in line:
            raise InputError(f"{where}: this is not UTF-8 text")
        if not fields or line.lstrip().startswith("#"):
            continue
        if not _is_number(fields[0]) and (header := _Layout.of_header(fields, where)):
            layout = header
        elif layout := layout or _Layout.of_row(fields, where):
            values.extend([*layout.read(fields, where), number])
        else:
            title = title or number
    if title and not layout:
        raise InputError(f"{path}, line {title}: expected numbers for {', '.join(COLUMNS)}")
    return np.array(values).reshape(-1, 8), bool(layout and layout.corners)


@dataclass(frozen=True)
class _Layout:
    """Where each of `COLUMNS` stands, if it does, and how many values a line may have."""

    places: dict[str, int]
    most: int
    corners: bool = False

    @classmethod
    def of_header(cls, fields: list[str], where: str) -> Self | None:
        places: dict[str, int] = {}
        plain = [re.sub(r"\(.*\)|[^a-z0-9]", "", field.lower()) for field in fields]
        # Longest first: beside `bb_left`, a bare `x` is MOTChallenge's world coordinate.
        for heading in sorted(plain, key=len, reverse=True):
            for name, pattern in _HEADINGS.items():
                if re.fullmatch(pattern, heading):
                    places.setdefault(name, plain.index(heading))
        if len(places) < 3:
            return None
        if corners := "width" not in places and {"right", "bottom"} <= places.keys():
            places |= {"width": places["right"], "height": places["bottom"]}
        if missing := [name for name in COLUMNS if name not in (*places, "id", "score")]:
            raise InputError(f"{where}: the header has no column for {' or '.join(missing)}")
        return cls({name: places[name] for name in COLUMNS if name in places}, len(fields), corners)

    @classmethod
    def of_row(cls, fields: list[str], where: str) -> Self | None:
        """None for a title. A first row may be faulty, but is mostly numbers."""
        margin = next(place for place, field in enumerate(fields) if field)
        count = len(fields) - margin
        if sum(map(_is_number, fields)) <= count / 2:
            return None
        if count > USUAL_VALUES and "." not in "".join(fields):
            raise InputError(f"{where}: {count} whole numbers; write decimals with a point")
        names = COLUMNS if count >= len(COLUMNS) else COLUMNS[:-1]
        most = max(count, USUAL_VALUES) if "score" in names else len(names)
        return cls({name: margin + place for place, name in enumerate(names)}, margin + most)

    def read(self, fields: list[str], where: str) -> list[float]:
        if not max(self.places.values()) < len(fields) <= self.most:
            amount = "many" if len(fields) > self.most else "few"
            raise InputError(f"{where}: too {amount} values for {', '.join(self.places)}")
        row = []
        for name in COLUMNS:
            field = fields[self.places[name]] if name in self.places else "-1"
            if not _is_number(field) or not math.isfinite(value := float(field)):
                raise InputError(f"{where}: the {name} is {field[:20]!r}, which is not a number")
            row.append(value)
        return row


def _fields(line: str) -> list[str]:
    """A file may have no header to tell its separator by, so each line tells its own."""
    line = line.replace("\N{MINUS SIGN}", "-").replace(",\t", ",")
    unquoted = re.sub(r'"[^"]*"', "", line)
    separator = next((mark for mark in ";|\t," if mark in unquoted), " ")
    fields = [field.replace(",", ".") for field in sheets.split(line, separator)]
    while fields and not fields[-1]:
        fields.pop()
    return fields


def _is_number(field: str) -> bool:
    try:
        float(field)
    except ValueError:
        return False
    return True


def _refuse(path: Path, lines: Ints, faulty: Bools | np.bool_, cause: str) -> None:
    if faulty.any():
        raise InputError(f"{path}, line {lines[faulty.argmax()]}: {cause}")
