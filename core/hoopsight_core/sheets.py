"""Tables that people type, or save from a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path

from hoopsight_core.errors import InputError

MAX_BYTES, MAX_LINE, MAX_TITLE_LINES = 100_000, 100_000, 300
COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?]|\s?\d+$)")  # but not #DIV/0!, nor the number #23


def read_sheet(
    path: Path, needed: Collection[str], others: Collection[str], aliases: Mapping[str, str]
) -> list[tuple[int, dict[str, str]]]:
    """The filled rows, with their line numbers. The header has the `needed` columns."""

    def names(cells: list[str]) -> list[str]:
        return [aliases.get(name, name) for name in (word(cell) or cell for cell in cells)]

    start, cells, rows = open_sheet(path, lambda c: set(needed) <= set(names(c)), ", ".join(needed))
    header = names(cells)
    if twice := [name for name in (*needed, *others) if header.count(name) > 1]:
        raise InputError(f"{path}, line {start}: the column {twice[0]} appears twice")
    return [(number, dict(zip(header, row, strict=False))) for number, row in rows]


def open_sheet(
    path: Path, is_header: Callable[[list[str]], bool], expected: str, max_bytes: int = MAX_BYTES
) -> tuple[int, list[str], Iterator[tuple[int, list[str]]]]:
    """The header's line number and cells, and the same of each filled row below it."""
    text = list(lines(path, max_bytes))

    def rows(start: int, separator: str, width: int) -> Iterator[tuple[int, list[str]]]:
        for number, row in enumerate(text[start:], start + 1):
            cells = split(row, separator)
            if not any(cells) or COMMENT.match(cells[0]) or row == text[start - 1]:
                continue
            if any(cells[width:]):
                raise InputError(f"{path}, line {number}: more values than columns")
            yield number, cells

    for start, line in enumerate(text[:MAX_TITLE_LINES], 1):
        for separator in ",;\t| ":
            if is_header(header := split(line, separator)):
                return start, header, rows(start, separator, len(header))
    raise InputError(f"{path}, line 1: expected UTF-8 text with the columns {expected}")


def lines(path: Path, max_bytes: int | None = None) -> Iterator[str]:
    """Those of a UTF-8 file. Without a limit it is read a block at a time."""
    try:
        with path.open("rb") as file:
            if max_bytes is None:
                blocks = iter(lambda: file.read(MAX_BYTES) + file.readline(), b"")
            elif len(data := file.read(max_bytes + 1)) <= max_bytes:
                blocks = iter([data])
            else:
                raise InputError(f"{path} is over the limit of {max_bytes // 1000:,} kB")
            for block in blocks:
                text = unicodedata.normalize("NFKC", block.decode("utf-8-sig", "replace"))
                yield from text.splitlines()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}") from None


def word(text: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", text.lower())).replace("center", "centre")


def split(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line[:MAX_LINE]], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]
