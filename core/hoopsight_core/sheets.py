"""Small tables that people type, or save from a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Collection, Mapping
from pathlib import Path

from hoopsight_core.errors import InputError

MAX_BYTES = 100_000
COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?]|\s?\d+$)")  # but not #DIV/0!, nor the number #23


def read_sheet(
    path: Path, needed: Collection[str], others: Collection[str], aliases: Mapping[str, str]
) -> list[tuple[int, dict[str, str]]]:
    """The filled rows, with their line numbers. The header has the `needed` columns."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_BYTES // 1000} kB")
    text = unicodedata.normalize("NFKC", data.decode("utf-8-sig", "replace")).splitlines()
    for start, line in enumerate(text, 1):
        for separator in ",;\t| ":
            names = (word(cell) or cell for cell in _cells(line, separator))
            header = [aliases.get(name, name) for name in names]
            if not set(needed) <= set(header):
                continue
            if twice := [name for name in (*needed, *others) if header.count(name) > 1]:
                raise InputError(f"{path}, line {start}: the column {twice[0]} appears twice")
            rows = []
            for number, row in enumerate(text[start:], start + 1):
                cells = _cells(row, separator)
                if not any(cells) or COMMENT.match(cells[0]) or row == line:
                    continue
                if any(cells[len(header) :]):
                    raise InputError(f"{path}, line {number}: more values than columns")
                rows.append((number, dict(zip(header, cells, strict=False))))
            return rows
    raise InputError(f"{path}, line 1: expected UTF-8 text with the columns {', '.join(needed)}")


def word(text: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", text.lower())).replace("center", "centre")


def _cells(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]
