"""Errors as gRPC and HTTP status codes, and back."""

from typing import Any

from grpc import StatusCode

from hoopsight_core import errors

# A subclass comes after its base, so the last match is the closest and the first the plainest.
_STATUS: list[tuple[type[errors.HoopsightError], StatusCode, int]] = [
    (errors.HoopsightError, StatusCode.INTERNAL, 500),
    (errors.InputError, StatusCode.INVALID_ARGUMENT, 422),
    (errors.AccessError, StatusCode.UNAUTHENTICATED, 401),
    (errors.ForbiddenError, StatusCode.PERMISSION_DENIED, 403),
    (errors.NotFoundError, StatusCode.NOT_FOUND, 404),
    (errors.ConflictError, StatusCode.FAILED_PRECONDITION, 409),
    (errors.LimitError, StatusCode.RESOURCE_EXHAUSTED, 429),
    (errors.TooLargeError, StatusCode.RESOURCE_EXHAUSTED, 413),
    (errors.UnavailableError, StatusCode.UNAVAILABLE, 503),
]
_LOST = StatusCode.DEADLINE_EXCEEDED, StatusCode.CANCELLED


def status_of(error: Exception) -> tuple[StatusCode, int]:
    return [(code, http) for kind, code, http in _STATUS if isinstance(error, kind)][-1]


def error_of(failed_call: Any) -> errors.HoopsightError:
    code = StatusCode.UNAVAILABLE if failed_call.code() in _LOST else failed_call.code()
    kind = next((kind for kind, its, _ in _STATUS if its == code), errors.HoopsightError)
    return kind(failed_call.details())
