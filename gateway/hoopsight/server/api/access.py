"""What happens around every REST request: the key, metrics, traces and errors."""

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hoopsight_core.errors import HoopsightError, InputError, first_problem
from hoopsight_core.rpc.guard import Authenticate, bearer_key
from hoopsight_core.rpc.status import status_of
from hoopsight_core.rpc.telemetry import observed

OPEN_PATHS, APP_PATH = {"/healthz", "/"}, "/app/"
COOKIE = "hoopsight_session"
DEVICE_PATH = "/v1/samples"  # it takes a device's token, which opens nothing else
_PRIVATE = {
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
}
_ADVICE = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "2"},
}


class Access:
    """Checks the key before any of the body is read, which a dependency would do only after."""

    def __init__(self, app: ASGIApp, authenticate: Authenticate) -> None:
        self._app, self._authenticate = app, authenticate

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (
            scope["type"] != "http"
            or scope["path"] in OPEN_PATHS
            or scope["path"].startswith(APP_PATH)
        ):
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        with observed("refused", headers) as outcome:
            outcome.status = "500"

            async def answer(message: Message) -> None:
                if message["type"] == "http.response.start":
                    MutableHeaders(scope=message).update(_PRIVATE)
                    outcome.status = str(message["status"])
                    if route := scope.get("route"):
                        outcome.method = f"rest/{route.name}"
                await send(message)

            try:
                key = bearer_key(headers.get("authorization", ""))
                if scope["path"] == DEVICE_PATH:
                    authenticate = scope["app"].state.gateway.authenticate_device
                    scope["device"] = await run_in_threadpool(authenticate, key)
                elif not key and (token := _session(Request(scope))):
                    authenticate = scope["app"].state.gateway.authenticate_session
                    scope["team"] = await run_in_threadpool(authenticate, token)
                else:
                    scope["team"] = await run_in_threadpool(self._authenticate, key)
            except HoopsightError as error:
                return await refusal(None, error)(scope, receive, answer)
            await self._app(scope, receive, answer)


def _session(request: Request) -> str | None:
    """Another site's page can make a browser send the cookie, but not a header of its choice."""
    own = request.method == "GET" or "x-requested-with" in request.headers
    return request.cookies.get(COOKIE) if own else None


def refusal(_: Request | None, error: Exception) -> JSONResponse:
    """FastAPI's own answer to an invalid request would repeat it, camera password and all."""
    if isinstance(error, RequestValidationError):
        error = InputError(first_problem(error))
    status = status_of(error)[1]
    return JSONResponse({"detail": str(error)}, status, _ADVICE.get(status))
