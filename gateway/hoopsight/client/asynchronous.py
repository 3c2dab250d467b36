"""The client for asyncio."""

import asyncio
import json
import os
from collections.abc import AsyncGenerator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self
from uuid import uuid4
from zipfile import ZipFile

import pyarrow as pa

from hoopsight import resources
from hoopsight.client import live
from hoopsight.client.connection import Connection
from hoopsight.client.results import LiveResult, arrow_table
from hoopsight.client.rigs import Id, RigCalls
from hoopsight.client.uploads import Upload, with_texts
from hoopsight.corrections.edits import Correction, Edit
from hoopsight.corrections.review import Film, ViewQuery
from hoopsight.messages import from_message, to_message
from hoopsight.resources import Job, JobState, Stream, TableName, checked
from hoopsight.results.folder import result_folder
from hoopsight.results.tables import STORED
from hoopsight_core.errors import ConflictError, InputError, OutputError
from hoopsight_core.files import new_file
from hoopsight_core.rpc.channel import Peer
from hoopsight_core.v1 import corrections_pb2, jobs_pb2, results_pb2, streams_pb2

POLL_S = 0.25


class AsyncClient(RigCalls):
    """`address` is the gateway's gRPC port, as `host:port` or, for TLS, `grpcs://host:port`.

    It and `key` default to `HOOPSIGHT_ADDRESS` and `HOOPSIGHT_API_KEY`. Calls that are safe to
    repeat wait out an outage of `patience_s`. A refusal raises a `HoopsightError`.
    """

    def __init__(
        self,
        address: str | None = None,
        key: str | None = None,
        tls_ca: str | Path | None = None,
        patience_s: float = 20.0,
    ) -> None:
        address = address or os.getenv("HOOPSIGHT_ADDRESS") or "127.0.0.1:8081"
        key = (key or os.getenv("HOOPSIGHT_API_KEY") or "").strip()
        self._to = Connection(Peer(address, key, Path(tls_ca) if tls_ca else None), patience_s)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._to.channel.close()

    async def submit(
        self, video: str | Path | Sequence[str | Path], idempotency_key: str = "", **options: Any
    ) -> Job:
        """Uploads a video, or a rig's. The options are `JobOptions`', with paths for its files."""
        upload, patience = (
            Upload(video, idempotency_key or uuid4().hex, options),
            self._to.patience(),
        )
        while True:
            async with patience.attempt():
                return _job(
                    await self._to.jobs.SubmitJob(upload.parts(), metadata=self._to.metadata)
                )

    async def job(self, id: Id) -> Job:
        return _job(await self._to.call(self._to.jobs.GetJob, jobs_pb2.GetJobRequest(id=str(id))))

    async def wait(self, id: Id) -> Job:
        """Returns when the job is done. Raises, with the cause, if it fails or is cancelled."""
        while (job := await self.job(id)).state in ("queued", "running"):
            await asyncio.sleep(POLL_S)
        if job.state != "done":
            raise ConflictError(job.error or f"The job was {job.state}")
        return job

    async def jobs(self, state: JobState | None = None) -> AsyncGenerator[Job, None]:
        """Newest first."""
        request = to_message(
            jobs_pb2.ListJobsRequest, checked(resources.JobQuery, {"state": state})
        )
        async for page in self._to.pages(self._to.jobs.ListJobs, request):
            for job in page.jobs:
                yield from_message(Job, job)

    async def cancel(self, id: Id) -> Job:
        request = jobs_pb2.CancelJobRequest(id=str(id))
        return _job(await self._to.call(self._to.jobs.CancelJob, request))

    async def retry(self, id: Id) -> Job:
        request = jobs_pb2.RetryJobRequest(id=str(id))
        return _job(await self._to.call(self._to.jobs.RetryJob, request, repeat=False))

    async def delete(self, id: Id) -> None:
        await self._to.call(
            self._to.jobs.DeleteJob, jobs_pb2.DeleteJobRequest(id=str(id)), repeat=False
        )

    async def download(self, id: Id, out: str | Path, overwrite: bool = False) -> Path:
        """Writes the job's result folder, whole or not at all."""
        with (
            result_folder(Path(out), overwrite) as folder,
            TemporaryDirectory(dir=folder) as scratch,
            ZipFile(await self.download_file(id, "results.zip", Path(scratch, "all"))) as archive,
        ):
            await asyncio.to_thread(archive.extractall, folder)
        return Path(out)

    async def download_file(
        self, id: Id, name: str, out: str | Path, overwrite: bool = False
    ) -> Path:
        """A result file, `results.zip`, an export such as `csv.zip`, or a video."""
        out, patience = Path(out), self._to.patience()
        if out.exists() and not overwrite:
            raise OutputError(f"{out} exists: choose another place, or `overwrite`")
        request = jobs_pb2.DownloadRequest(id=str(id), name=name)
        while True:
            async with patience.attempt():
                with new_file(out) as partial, partial.open("wb") as file:
                    async for part in self._to.jobs.Download(request, metadata=self._to.metadata):
                        file.write(part.chunk)
                return out

    async def rows(
        self,
        id: Id,
        table: TableName,
        start_s: float | None = None,
        end_s: float | None = None,
        track_id: int | None = None,
        kind: str | None = None,
    ) -> pa.Table:
        """A job's or a stream's rows, with the columns of the Parquet table."""
        if table not in STORED:
            raise InputError(f"Unknown table {table!r}: choose from {', '.join(STORED)}")
        given = {"start_s": start_s, "end_s": end_s, "track_id": track_id, "kind": kind}
        query = checked(resources.RowQuery, given)
        request = to_message(results_pb2.ListRowsRequest, query, id=id, table=table)
        pages = self._to.pages(self._to.results.ListRows, request)
        return pa.concat_tables([arrow_table(table, getattr(page, table)) async for page in pages])

    async def correct(self, id: Id, **edit: Any) -> Correction:
        """One field of `Edit`, such as `change_shot={"release_s": 4.2, "outcome": "made"}`."""
        change = to_message(corrections_pb2.Edit, checked(Edit, edit))
        request = corrections_pb2.AddCorrectionRequest(id=str(id), edit=change)
        added = await self._to.call(self._to.corrections.AddCorrection, request, repeat=False)
        return from_message(Correction, added.correction)

    async def corrections(self, id: Id, after: int = 0) -> list[Correction]:
        """Oldest first."""
        request = corrections_pb2.ListCorrectionsRequest(id=str(id), after=after)
        log = await self._to.call(self._to.corrections.ListCorrections, request)
        return [from_message(Correction, correction) for correction in log.corrections]

    async def view(self, id: Id, name: str, **query: Any) -> Any:
        """What the web app draws, as plain data."""
        given = checked(ViewQuery, query)
        request = to_message(corrections_pb2.GetViewRequest, given, id=id, name=name)
        return json.loads((await self._to.call(self._to.corrections.GetView, request)).json)

    async def prepare_video(self, id: Id, name: str) -> Film:
        """Starts to make a video that `download_file` would wait for, and gives its progress."""
        request = corrections_pb2.PrepareVideoRequest(id=str(id), name=name)
        return from_message(Film, await self._to.call(self._to.corrections.PrepareVideo, request))

    def live(
        self, frames: live.Frames, name: str = "", **options: Any
    ) -> AsyncGenerator[LiveResult, None]:
        """Analyses `(time_s, picture)` pairs as they come. A picture is RGB pixels or a JPEG."""
        new = checked(resources.NewStream, with_texts(options) | {"name": name})
        return live.analyse(self._to, frames, new)

    async def add_camera(self, address: str, name: str = "", **options: Any) -> Stream:
        given = with_texts(options) | {"address": address, "name": name}
        request = to_message(streams_pb2.AddCameraRequest, checked(resources.NewCamera, given))
        return _stream(await self._to.call(self._to.streams.AddCamera, request, repeat=False))

    def subscribe(self, id: Id, after_frame: int | None = None) -> AsyncGenerator[LiveResult, None]:
        """A stream's results from now, or after a frame (-1 for all), until it stops."""
        return live.subscribe(self._to, str(id), after_frame)

    async def stream(self, id: Id) -> Stream:
        request = streams_pb2.GetStreamRequest(id=str(id))
        return _stream(await self._to.call(self._to.streams.GetStream, request))

    async def streams(self) -> AsyncGenerator[Stream, None]:
        """Newest first."""
        async for page in self._to.pages(
            self._to.streams.ListStreams, streams_pb2.ListStreamsRequest()
        ):
            for stream in page.streams:
                yield from_message(Stream, stream)

    async def stop_stream(self, id: Id) -> Stream:
        request = streams_pb2.StopStreamRequest(id=str(id))
        return _stream(await self._to.call(self._to.streams.StopStream, request))

    async def delete_stream(self, id: Id) -> None:
        request = streams_pb2.DeleteStreamRequest(id=str(id))
        await self._to.call(self._to.streams.DeleteStream, request, repeat=False)


def _job(response: Any) -> Job:
    return from_message(Job, response.job)


def _stream(response: Any) -> Stream:
    return from_message(Stream, response.stream)
