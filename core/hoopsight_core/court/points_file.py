"""Reads a calibration file: a table of court points and the pixels that show them."""

import difflib
import math
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from hoopsight_core.court.markings import FIBA, Court, CourtKind
from hoopsight_core.errors import InputError
from hoopsight_core.sheets import read_sheet, word
from hoopsight_core.types import Floats

MAX_POINTS = 200
PIXELS, METRES = ("x_px", "y_px"), ("court_x_m", "court_y_m")
COLUMNS = "landmark", *METRES, *PIXELS, "court", "time_s"
SHORT_NAMES = {"x": "x_px", "y": "y_px", "name": "landmark"}
THOUSANDS = re.compile(r"(?<=\d)(\s(?=\d{3}\b)|[.,](?=\d{3}[.,]))")
Place = str | tuple[float, float]


@dataclass(frozen=True, eq=False)
class NamedPoints:
    places: list[Place]  # a landmark's name, or metres
    pixels: Floats
    lines: list[int]
    kind: CourtKind | None
    time_s: float

    def metres(self, court: Court) -> Floats:
        landmarks = court.landmarks()
        return np.array([landmarks[p] if isinstance(p, str) else p for p in self.places])


def read_points(path: Path) -> NamedPoints:
    places, pixels, lines = [], [], []
    shared: dict[str, CourtKind | float] = {}
    for line, row in read_sheet(path, PIXELS, COLUMNS, SHORT_NAMES):
        try:
            places.append(_place(row))
            pixels.append([_number(row, name) for name in PIXELS])
            for name, parse in (("court", _kind), ("time_s", _time_s)):
                if row.get(name) and shared.setdefault(name, parse(row)) != parse(row):
                    raise ValueError(f"{name} differs from the lines above")
        except ValueError as error:
            raise InputError(f"{path}, line {line}: {error}") from None
        lines.append(line)
    if not 4 <= len(places) <= MAX_POINTS:
        raise InputError(f"{path} has {len(places)} points, and needs 4 to {MAX_POINTS}")
    kind = CourtKind(str(shared["court"])) if "court" in shared else None
    return NamedPoints(places, np.array(pixels), lines, kind, float(shared.get("time_s", 0)))


def _number(row: dict[str, str], name: str) -> float:
    if not (text := row.get(name)):
        raise ValueError(f"{name} is missing")
    if name in PIXELS and re.fullmatch(r"[1-9][.,]\d{3}", text):
        raise ValueError(f"{name} '{text}' is ambiguous: leave out thousands separators")
    try:
        value = float(THOUSANDS.sub("", text).replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        value = math.nan
    if not abs(value) < 1e6:
        raise ValueError(f"{name} '{text[:40]}' is not a usable number")
    return value


def _place(row: dict[str, str]) -> Place:
    """Metres win over a name, which is then the user's own label."""
    if any(row.get(name) for name in METRES):
        return _number(row, METRES[0]), _number(row, METRES[1])
    if not (name := word(row.get("landmark", ""))):
        raise ValueError("give a landmark, or court_x_m and court_y_m")
    known = {frozenset(each.split("_")): each for each in FIBA.landmarks()}
    if found := known.get(frozenset(name.split("_"))):
        return found
    closest = difflib.get_close_matches(name[:60], known.values(), 1, 0)[0]
    raise ValueError(f"'{row['landmark'][:40]}' is not a landmark; the closest is {closest}")


def _kind(row: dict[str, str]) -> CourtKind:
    name = word(row["court"]).replace("_", "-")
    if name not in list(CourtKind):
        raise ValueError(f"court '{row['court'][:40]}' is not one of {', '.join(CourtKind)}")
    return CourtKind(name)


def _time_s(row: dict[str, str]) -> float:
    if (time_s := _number(row, "time_s")) < 0:
        raise ValueError("time_s is negative")
    return time_s
