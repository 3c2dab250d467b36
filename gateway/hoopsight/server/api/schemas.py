"""Describes, for OpenAPI, the answers that are not built from models."""

from typing import Any

import pyarrow as pa
from pydantic import BaseModel, create_model

from hoopsight.results.tables import STORED

_TYPES = (
    (pa.types.is_integer, int),
    (pa.types.is_floating, float),
    (pa.types.is_boolean, bool),
    (pa.types.is_string, str),
    (pa.types.is_list, list[float]),
)


class Problem(BaseModel):
    detail: str


def _rows(name: str) -> Any:
    columns: dict[str, Any] = {
        column.name: next(kind for test, kind in _TYPES if test(column.type)) | None
        for column in STORED[name]
    }
    row: Any = create_model(f"{name.removesuffix('s').title()}Row", **columns)
    return list[row], []


RowPage = create_model("RowPage", next_page_token=str, **{name: _rows(name) for name in STORED})
