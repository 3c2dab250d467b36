"""Numbers and times, as loggers and spreadsheets write them."""

import re
from datetime import UTC, datetime
from math import inf, nan

from hoopsight_core.errors import InputError

BLANKS = {"", "nan", "na", "n/a", "#n/a", "null", "none", "-"}
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([, '\u2019]\d{3})+(\.\d*)?")
_EITHER = re.compile(r"[-+\u2212]?[1-9]\d{0,2}([,.]\d{3})+")  # 1,024 or 9.810
_SWAP_MARKS = str.maketrans(",.", ".,")


class LineError(InputError):
    def __init__(self, line: float, cause: str) -> None:
        super().__init__(cause)
        self.line = int(line)


def has_decimal_commas(cells: list[str]) -> bool:
    """By the cells that leave no doubt. Among whole numbers, a mark groups thousands."""
    marked = [(cell, max(",.", key=cell.rfind)) for cell in cells if "," in cell or "." in cell]
    if plain := [mark for cell, mark in marked if not _EITHER.fullmatch(cell)]:
        return plain.count(",") > plain.count(".")
    grouping = any(re.fullmatch(r"\D?\d{2,3}", cell) for cell in cells)
    return bool(marked) and (marked[0][1] == ",") != grouping


def read_number(cell: str, comma: bool) -> float:
    """`comma` is whether the file's decimal mark is one. A blank is NaN."""
    text = cell.translate(_SWAP_MARKS) if comma else cell
    try:
        value = float(text)
    except ValueError:
        text = text.replace("\u2212", "-").lstrip("'")
        if text.lower() in BLANKS:
            return nan
        try:
            value = float(re.sub("[, '\u2019]", "", text) if _GROUPED.fullmatch(text) else text)
        except ValueError:
            value = inf
    if abs(value) == inf:
        mark = "comma" if comma else "point"
        raise ValueError(f"{cell[:40]!r} is not a number with a decimal {mark}")
    return value


def read_time(cell: str) -> float:
    """Seconds since 1970 for a date and time, in UTC unless it says; since 0:00 for a time."""
    text = cell.replace(",", ".")
    if parts := re.fullmatch(r"(?:(\d+):)?(\d+):(\d+(?:\.\d*)?)", text):
        return int(parts[1] or 0) * 3600 + int(parts[2]) * 60 + float(parts[3])
    try:
        moment = datetime.fromisoformat(text.replace("/", "-"))
    except ValueError:
        raise ValueError(f"{cell[:40]!r} is not a time like 2025-03-31 18:05:09.250") from None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
