"""Tables and pictures as the stages' messages, and back."""

from collections.abc import Collection
from dataclasses import fields
from typing import Any, TypeVar

import numpy as np

from hoopsight_core.errors import InputError
from hoopsight_core.types import Image, Table
from hoopsight_core.v1.stages_pb2 import Pictures

T = TypeVar("T", bound=Table)


def pack(table: Table) -> Any:
    """The fields of a message that has the table's columns."""
    return {name: values.ravel().tolist() for name, values in vars(table).items()}


def unpack(kind: type[T], message: Any) -> T:
    try:
        return kind(*(getattr(message, column.name)[:] for column in fields(kind)))
    except ValueError:
        raise InputError(
            f"The columns of the {kind.__name__.lower()} do not fit together"
        ) from None


def pack_pictures(pictures: Image) -> Any:
    """As fields, since a message would be copied again into its request."""
    return {"width": pictures.shape[2], "height": pictures.shape[1], "rgb": pictures.tobytes()}


def unpack_pictures(message: Pictures, sizes: Collection[tuple[int, ...]]) -> Image:
    """Each new size would cost a compiled graph, so only the given `sizes` pass."""
    if (message.width, message.height) not in sizes:
        known = ", ".join(f"{width}x{height}" for width, height in sorted(sizes))
        raise InputError(f"Pictures must have one of the sizes {known}")
    values = np.frombuffer(message.rgb, np.uint8)
    if not len(values) or len(values) % (message.width * message.height * 3):
        raise InputError("`rgb` must hold one or more whole pictures")
    return values.reshape(-1, message.height, message.width, 3)
