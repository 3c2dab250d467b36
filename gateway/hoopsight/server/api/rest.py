"""The gateway's REST API, which mirrors its gRPC services."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from importlib.metadata import version
from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Depends, FastAPI, Form, Header, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPBearer
from starlette.concurrency import run_in_threadpool

from hoopsight import resources
from hoopsight.resources import MAX_CALIBRATION_BYTES, Job, Stream, TableName
from hoopsight.results.summary import SUMMARY, Summary
from hoopsight.server.api.access import Access, refusal
from hoopsight.server.api.forms import JobForm
from hoopsight.server.api.ranges import file_response
from hoopsight.server.api.schemas import Problem, RowPage
from hoopsight.server.gateway import Gateway
from hoopsight.server.live.subscriptions import POLL_S, Subscription
from hoopsight.server.store.files import chunks
from hoopsight_core.errors import HoopsightError, TooLargeError

MAX_BODY_BYTES = 250_000  # of anything but a video
KEEP_ALIVE_POLLS = 100


async def _team(request: Request, _: Annotated[Any, Depends(HTTPBearer(auto_error=False))]) -> str:
    return request.scope["team"]


async def _gateway(request: Request) -> Gateway:
    return request.app.state.gateway


Team = Annotated[str, Depends(_team)]
Core = Annotated[Gateway, Depends(_gateway)]
v1 = APIRouter(prefix="/v1", responses={"4XX": {"model": Problem}, 503: {"model": Problem}})


def rest_app(gateway: Gateway) -> FastAPI:
    app = FastAPI(
        title="Hoopsight",
        version=version("hoopsight"),
        docs_url=None,  # those pages load scripts from other hosts
        redoc_url=None,
        max_body_size=MAX_BODY_BYTES,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.gateway = gateway
    app.add_middleware(Access, authenticate=gateway.authenticate)
    for kind in (HoopsightError, RequestValidationError):
        app.add_exception_handler(kind, refusal)
    app.get("/healthz")(health)
    most = gateway.settings.max_upload_bytes + MAX_BODY_BYTES + MAX_CALIBRATION_BYTES
    app.post("/v1/jobs", status_code=201, max_body_size=most, responses=v1.responses)(submit_job)
    app.include_router(v1)
    return app


def health(gateway: Core) -> dict[str, str]:
    """Answers 503 while the database is unavailable."""
    gateway.check_health()
    return {"status": "ok"}


def submit_job(
    gateway: Core,
    team: Team,
    form: Annotated[JobForm, Form(media_type="multipart/form-data")],
    idempotency_key: Annotated[str, Header()] = "",
) -> Job:
    """The same `Idempotency-Key` with the same video and options gives the same job."""
    if sum(video.size or 0 for video in form.video) > gateway.settings.max_upload_bytes:
        raise TooLargeError(f"An upload may have {gateway.settings.max_upload_mb:g} MB")
    videos = (video.file for video in form.video)
    return gateway.jobs.submit(team, form.submission(idempotency_key), *videos)


@v1.get("/jobs")
def list_jobs(
    gateway: Core, team: Team, query: Annotated[resources.JobQuery, Query()]
) -> resources.JobPage:
    """Newest first."""
    return gateway.jobs.page(team, query)


@v1.get("/jobs/{id}")
def get_job(gateway: Core, team: Team, id: str) -> Job:
    return gateway.jobs.get(team, id)


@v1.post("/jobs/{id}/cancel")
def cancel_job(gateway: Core, team: Team, id: str) -> Job:
    return gateway.jobs.cancel(team, id)


@v1.post("/jobs/{id}/retry")
def retry_job(gateway: Core, team: Team, id: str) -> Job:
    """Queues a failed or cancelled job again. Its finished segments are kept."""
    return gateway.jobs.retry(team, id)


@v1.delete("/jobs/{id}", status_code=204)
def delete_job(gateway: Core, team: Team, id: str) -> None:
    """Removes a job with its video, files and rows."""
    gateway.jobs.delete(team, id)


@v1.get("/jobs/{id}/summary", response_model=Summary)
def get_summary(gateway: Core, team: Team, id: str) -> Response:
    return Response(
        b"".join(chunks(gateway.download(team, id, SUMMARY))), media_type="application/json"
    )


@v1.get("/jobs/{id}/files/{name}", response_class=StreamingResponse)
def download(
    gateway: Core, team: Team, id: str, name: str, range: Annotated[str, Header()] = ""
) -> Response:
    """A file of the result folder, `results.zip`, an export, or a video. It takes a `Range`."""
    return file_response(gateway.download(team, id, name), name, range)


@v1.post("/streams", status_code=201)
def add_camera(gateway: Core, team: Team, camera: resources.NewCamera) -> Stream:
    """Has the server read an RTSP camera until it is stopped."""
    return gateway.streams.add_camera(team, camera)


@v1.get("/streams")
def list_streams(
    gateway: Core, team: Team, paging: Annotated[resources.Paging, Query()]
) -> resources.StreamPage:
    """Newest first."""
    return gateway.streams.page(team, paging)


@v1.get("/streams/{id}")
def get_stream(gateway: Core, team: Team, id: str) -> Stream:
    return gateway.streams.get(team, id)


@v1.post("/streams/{id}/stop")
def stop_stream(gateway: Core, team: Team, id: str) -> Stream:
    """Stops reading a stream, and keeps its rows."""
    return gateway.streams.stop(team, id)


@v1.delete("/streams/{id}", status_code=204)
def delete_stream(gateway: Core, team: Team, id: str) -> None:
    """Removes a stream with its rows."""
    gateway.streams.delete(team, id)


async def _after_frame(
    after_frame: Annotated[int | None, Query(ge=-1, lt=2**63)] = None,
    last_event_id: Annotated[int | None, Header(ge=-1, lt=2**63)] = None,
) -> int | None:
    return after_frame if last_event_id is None else last_event_id


AfterFrame = Annotated[int | None, Depends(_after_frame)]


def _subscription(gateway: Core, team: Team, id: str, after: AfterFrame) -> Iterator[Subscription]:
    with gateway.subscriptions.open(team, id, after) as subscription:
        yield subscription


@v1.get("/streams/{id}/events", response_class=StreamingResponse)
def subscribe(subscription: Annotated[Subscription, Depends(_subscription)]) -> StreamingResponse:
    """Server-sent events: one for each frame's result, with the frame as its id."""

    async def events() -> AsyncIterator[bytes]:
        idle = 0
        while (results := await run_in_threadpool(subscription.poll)) is not None:
            for result in results:
                yield b"id: %d\ndata: %b\n\n" % (result["frame"], _json(result))
            idle = 0 if results else idle + 1
            if idle % KEEP_ALIVE_POLLS == 1 and idle > 1:
                yield b":\n\n"
            await asyncio.sleep(0 if results else POLL_S)

    headers = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
    return StreamingResponse(events(), headers=headers, media_type="text/event-stream")


@v1.get("/jobs/{id}/rows/{table}", response_model=RowPage)
@v1.get("/rigs/{id}/rows/{table}", response_model=RowPage)
@v1.get("/streams/{id}/rows/{table}", response_model=RowPage)
def list_rows(
    gateway: Core,
    team: Team,
    id: str,
    table: TableName,
    query: Annotated[resources.RowQuery, Query()],
) -> Response:
    """Rows by time and then by track, with the columns of the Parquet table."""
    rows, token = gateway.rows(team, id, table, query)
    return Response(_json({table: rows, "next_page_token": token}), media_type="application/json")


def _json(content: Any) -> bytes:
    return orjson.dumps(content, option=orjson.OPT_SERIALIZE_NUMPY)
