"""Failures that the user can act on. Each message is one line that names the cause."""

from pydantic import ValidationError


class HoopsightError(Exception):
    """Base of every expected failure."""


class InputError(HoopsightError):
    """A video, data set or option cannot be used."""


class ModelError(HoopsightError):
    """A model is missing, damaged or cannot run on the chosen device."""


class OutputError(HoopsightError):
    """A result cannot be written where it was asked for."""


def first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    return f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}".removeprefix(": ")
