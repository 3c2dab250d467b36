"""What happens around every gRPC call: the key, the deadline, errors, metrics and traces."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import grpc

from hoopsight_core.errors import HoopsightError
from hoopsight_core.rpc.status import status_of
from hoopsight_core.rpc.telemetry import observed

Authenticate = Callable[[str], str]  # from a key to its team, or an `AccessError`

caller = ContextVar[str]("caller")  # the team whose call is being served
_KINDS = "unary_unary", "unary_stream", "stream_unary", "stream_stream"
_log = logging.getLogger(__name__)


def bearer_key(authorization: str) -> str:
    scheme, _, key = authorization.partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


class Guard(grpc.ServerInterceptor):
    """`by_method` has the methods that take another kind of key."""

    def __init__(self, authenticate: Authenticate, by_method: Mapping[str, Authenticate]) -> None:
        self._authenticate, self._by_method = authenticate, by_method

    def intercept_service(self, continuation: Any, details: Any) -> Any:
        handler = continuation(details)
        if handler is None or details.method.startswith("/grpc.health."):
            return handler
        kind = next(kind for kind in _KINDS if getattr(handler, kind))
        method, headers = getattr(handler, kind), dict(details.invocation_metadata)

        def unary(request: Any, context: Any) -> Any:
            with self._guarded(details.method, headers, context):
                return method(request, context)

        def streaming(request: Any, context: Any) -> Iterator[Any]:
            with self._guarded(details.method, headers, context):
                yield from method(request, context)

        return handler._replace(**{kind: streaming if handler.response_streaming else unary})

    @contextmanager
    def _guarded(self, method: str, headers: dict[str, str], context: Any) -> Iterator[None]:
        with observed(method, headers) as outcome:
            try:
                authenticate = self._by_method.get(method, self._authenticate)
                caller.set(authenticate(bearer_key(headers.get("authorization", ""))))
                if not context.is_active():  # its deadline passed while it waited for a thread
                    raise grpc.RpcError
                yield
                return
            except HoopsightError as error:
                code, message = status_of(error)[0], str(error)
            except grpc.RpcError:
                code, message = grpc.StatusCode.CANCELLED, "The caller has left"
            except Exception:
                _log.exception("%s failed", method)
                code, message = grpc.StatusCode.INTERNAL, "An internal error has been logged"
            outcome.status = code.name
        context.abort(code, message)
