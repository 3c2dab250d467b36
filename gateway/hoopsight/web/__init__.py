"""The web app: its files, and the session that a browser signs in to."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Header, Request, Response

from hoopsight.server.api.access import COOKIE
from hoopsight.server.api.rest import Core, Team, v1
from hoopsight.server.store.sessions import SESSION_S
from hoopsight_core.errors import AccessError, NotFoundError
from hoopsight_core.rpc.guard import bearer_key

APP, REPORT = Path(__file__).with_name("app"), Path(__file__).parents[1] / "report" / "templates"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self';"
    " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
    " require-trusted-types-for 'script'"
)
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
_FILES = {
    path.relative_to(APP).as_posix(): [path] for path in APP.rglob("*") if path.suffix in TYPES
}
# One module, as in the report.
_FILES["charts.js"] = [REPORT / "charts.js", REPORT / "form_charts.js"]
_FILES["scene.js"] = [REPORT / "scene.js"]

router = APIRouter()


@router.get("/", include_in_schema=False)
@router.get("/app/{name:path}", include_in_schema=False)
async def app_file(name: str = "index.html") -> Response:
    if name not in _FILES:
        raise NotFoundError("There is no such file")
    content = b"\n".join(path.read_bytes() for path in _FILES[name])
    return Response(content, headers=HEADERS, media_type=TYPES[Path(name).suffix])


@router.post("/v1/session", status_code=204, responses=v1.responses)
def sign_in(
    gateway: Core,
    _: Team,
    request: Request,
    response: Response,
    authorization: Annotated[str, Header(include_in_schema=False)] = "",
    x_forwarded_proto: Annotated[str, Header(include_in_schema=False)] = "",
) -> None:
    """Gives a browser a cookie that stands in for the key."""
    if not authorization:
        raise AccessError("A session is opened with a key, not with another session")
    token = gateway.sessions.open(bearer_key(authorization))
    # TLS may have ended at a proxy. A false claim only keeps the caller's own cookie from it.
    secure = request.url.scheme == "https" or "https" in x_forwarded_proto
    response.set_cookie(
        COOKIE, token, SESSION_S, path="/v1", secure=secure, httponly=True, samesite="strict"
    )


@router.delete("/v1/session", status_code=204, responses=v1.responses)
def sign_out(gateway: Core, _: Team, request: Request, response: Response) -> None:
    gateway.sessions.close(request.cookies.get(COOKIE, ""))
    response.delete_cookie(COOKIE, path="/v1")
