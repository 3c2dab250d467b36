"""Failures that the user can act on. Each message is one line that names the cause."""

from collections.abc import Sequence
from typing import Any, Protocol


class HoopsightError(Exception):
    """Base of every expected failure."""


class InputError(HoopsightError):
    """A video, data set or option cannot be used."""


class ModelError(HoopsightError):
    """A model is missing, damaged or cannot run on the chosen device."""


class OutputError(HoopsightError):
    """A result cannot be written where it was asked for."""


class UnavailableError(HoopsightError):
    """A service, the database or the storage does not answer. A later try may work."""


class AccessError(HoopsightError):
    """The API key is missing or unknown."""


class ForbiddenError(HoopsightError):
    """The operator does not allow this."""


class NotFoundError(HoopsightError):
    """There is no such job, stream or file, or it is another team's."""


class ConflictError(HoopsightError):
    """The request does not fit the state of its job or stream."""


class LimitError(HoopsightError):
    """Too many requests, streams or waiting jobs."""


class TooLargeError(LimitError):
    """An upload or a picture is over its limit."""


class _Invalid(Protocol):
    def errors(self) -> Sequence[Any]: ...


def first_problem(error: _Invalid) -> str:
    """Of a failed validation. The value is left out, as it may be a secret."""
    problem = error.errors()[0]
    return f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}".removeprefix(": ")
