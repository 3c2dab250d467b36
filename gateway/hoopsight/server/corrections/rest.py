"""The REST routes that mirror `CorrectionService`."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response

from hoopsight.corrections.edits import Correction, CorrectionList, CorrectionQuery, Edit
from hoopsight.corrections.review import Film, ViewQuery
from hoopsight.server.api.rest import Core, Team, v1
from hoopsight.server.corrections.views import view
from hoopsight.server.store.database import Row

router = APIRouter(prefix="/v1/jobs/{id}", responses=v1.responses)


def _finished(gateway: Core, team: Team, id: str) -> Row:
    return gateway.jobs.finished(team, id)


Finished = Annotated[Row, Depends(_finished)]


@router.post("/corrections", status_code=201, response_model_exclude_none=True)
def add_correction(gateway: Core, job: Finished, edit: Edit) -> Correction:
    """From then on the job's summary, rows, views and files show it."""
    return gateway.corrections.add(job, edit)


@router.get("/corrections", response_model_exclude_none=True)
def list_corrections(
    gateway: Core, job: Finished, query: Annotated[CorrectionQuery, Query()]
) -> CorrectionList:
    """Oldest first."""
    return gateway.corrections.after(job, query.after)


@router.get("/views/{name}", response_model=dict[str, Any] | None)
def get_view(
    gateway: Core, job: Finished, name: str, query: Annotated[ViewQuery, Query()]
) -> Response:
    """What the web app draws. `docs/web.md` lists the views."""
    return Response(view(gateway.corrections.game(job), name, query), media_type="application/json")


@router.post("/videos/{name}")
def prepare_video(gateway: Core, job: Finished, name: str) -> Film:
    """Starts to make a video among the job's files, if need be. Ask again for its progress."""
    return gateway.films.prepare(job, name)
