"""The gateway's gRPC services."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain
from tempfile import TemporaryFile
from typing import IO, Any, get_args

import grpc

from hoopsight import resources
from hoopsight.messages import from_message, to_message
from hoopsight.server.gateway import Gateway
from hoopsight.server.live.session import Session
from hoopsight.server.live.subscriptions import POLL_S
from hoopsight.server.store.database import Row
from hoopsight.server.store.files import chunks
from hoopsight_core.errors import InputError, TooLargeError
from hoopsight_core.rpc.guard import caller
from hoopsight_core.skeleton import JOINTS
from hoopsight_core.v1 import jobs_pb2 as jobs
from hoopsight_core.v1 import results_pb2 as results
from hoopsight_core.v1 import streams_pb2 as streams
from hoopsight_core.v1.jobs_pb2_grpc import JobServiceServicer
from hoopsight_core.v1.results_pb2_grpc import ResultServiceServicer
from hoopsight_core.v1.streams_pb2_grpc import StreamServiceServicer
from hoopsight_core.video.frame import decode_jpeg

Context = grpc.ServicerContext
MAX_JPEG_BYTES = 16 << 20
# Packed floats are sent as their bytes, after a tag and a length that are the same for every pose.
_POSE_BYTES = 4 * 3 * len(JOINTS)
_POSE_PREFIX = results.PoseRow(keypoints=[0] * 3 * len(JOINTS)).SerializeToString()[:-_POSE_BYTES]


class JobServicer(JobServiceServicer):
    def __init__(self, gateway: Gateway) -> None:
        self._gateway, self._jobs = gateway, gateway.jobs

    def SubmitJob(
        self, parts: Iterator[jobs.SubmitJobRequest], _: Context
    ) -> jobs.SubmitJobResponse:
        first, settings = next(parts, jobs.SubmitJobRequest()), self._gateway.settings
        submission = from_message(resources.Submission, first)
        sizes = [first.size, *(other.size for other in submission.other_videos)]
        if sum(sizes) > settings.max_upload_bytes:
            raise TooLargeError(f"An upload may have {settings.max_upload_mb:g} MB")
        with ExitStack() as opened:
            videos = [opened.enter_context(TemporaryFile()) for _ in sizes]
            _share_out((part.chunk for part in chain([first], parts)), videos, sizes)
            job = self._jobs.submit(caller.get(), submission, *videos)
        return jobs.SubmitJobResponse(job=to_message(jobs.Job, job))

    def GetJob(self, request: jobs.GetJobRequest, _: Context) -> jobs.GetJobResponse:
        job = self._jobs.get(caller.get(), request.id)
        return jobs.GetJobResponse(job=to_message(jobs.Job, job))

    def ListJobs(self, request: jobs.ListJobsRequest, _: Context) -> jobs.ListJobsResponse:
        page = self._jobs.page(caller.get(), from_message(resources.JobQuery, request))
        return to_message(jobs.ListJobsResponse, page)

    def CancelJob(self, request: jobs.CancelJobRequest, _: Context) -> jobs.CancelJobResponse:
        job = self._jobs.cancel(caller.get(), request.id)
        return jobs.CancelJobResponse(job=to_message(jobs.Job, job))

    def RetryJob(self, request: jobs.RetryJobRequest, _: Context) -> jobs.RetryJobResponse:
        job = self._jobs.retry(caller.get(), request.id)
        return jobs.RetryJobResponse(job=to_message(jobs.Job, job))

    def DeleteJob(self, request: jobs.DeleteJobRequest, _: Context) -> jobs.DeleteJobResponse:
        self._jobs.delete(caller.get(), request.id)
        return jobs.DeleteJobResponse()

    def Download(
        self, request: jobs.DownloadRequest, _: Context
    ) -> Iterator[jobs.DownloadResponse]:
        for chunk in chunks(self._gateway.download(caller.get(), request.id, request.name)):
            yield jobs.DownloadResponse(chunk=chunk)


class ResultServicer(ResultServiceServicer):
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway

    def ListRows(self, request: results.ListRowsRequest, _: Context) -> results.ListRowsResponse:
        table: Any = dict(enumerate(get_args(resources.TableName), 1)).get(request.table)
        if not table:
            raise InputError(f"table: choose from {', '.join(get_args(resources.TableName))}")
        query = from_message(resources.RowQuery, request)
        rows, token = self._gateway.rows(caller.get(), request.id, table, query)
        return _with_rows(results.ListRowsResponse, {table: rows, "next_page_token": token})


class StreamServicer(StreamServiceServicer):
    def __init__(self, gateway: Gateway) -> None:
        self._gateway, self._streams = gateway, gateway.streams

    def Analyze(
        self, requests: Iterator[streams.AnalyzeRequest], _: Context
    ) -> Iterator[streams.AnalyzeResponse]:
        if (first := next(requests, None)) is None:
            return
        new = from_message(resources.NewStream, first)
        session = self._streams.open(caller.get(), new, first.resume_id)
        frames = chain([first] if first.jpeg else [], requests)
        threading.Thread(target=self._receive, args=(frames, session), daemon=True).start()
        yield streams.AnalyzeResponse(
            stream=to_message(streams.Stream, resources.Stream(**session.stream))
        )
        with closing(session.results()) as published:
            yield from (
                streams.AnalyzeResponse(result=_with_rows(streams.FrameResult, result))
                for result in published
            )

    def AddCamera(self, request: streams.AddCameraRequest, _: Context) -> streams.AddCameraResponse:
        stream = self._streams.add_camera(caller.get(), from_message(resources.NewCamera, request))
        return streams.AddCameraResponse(stream=to_message(streams.Stream, stream))

    def GetStream(self, request: streams.GetStreamRequest, _: Context) -> streams.GetStreamResponse:
        stream = self._streams.get(caller.get(), request.id)
        return streams.GetStreamResponse(stream=to_message(streams.Stream, stream))

    def ListStreams(
        self, request: streams.ListStreamsRequest, _: Context
    ) -> streams.ListStreamsResponse:
        page = self._streams.page(caller.get(), from_message(resources.Paging, request))
        return to_message(streams.ListStreamsResponse, page)

    def StopStream(
        self, request: streams.StopStreamRequest, _: Context
    ) -> streams.StopStreamResponse:
        stream = self._streams.stop(caller.get(), request.id)
        return streams.StopStreamResponse(stream=to_message(streams.Stream, stream))

    def DeleteStream(
        self, request: streams.DeleteStreamRequest, _: Context
    ) -> streams.DeleteStreamResponse:
        self._streams.delete(caller.get(), request.id)
        return streams.DeleteStreamResponse()

    def Subscribe(
        self, request: streams.SubscribeRequest, context: Context
    ) -> Iterator[streams.SubscribeResponse]:
        after_frame = request.after_frame if request.HasField("after_frame") else None
        with self._gateway.subscriptions.open(
            caller.get(), request.id, after_frame
        ) as subscription:
            while context.is_active() and (published := subscription.poll()) is not None:
                yield from (
                    streams.SubscribeResponse(result=_with_rows(streams.FrameResult, result))
                    for result in published
                )
                time.sleep(0 if published else POLL_S)

    def _receive(self, frames: Iterator[streams.AnalyzeRequest], session: Session) -> None:
        most = self._gateway.settings.max_pixels
        try:
            for frame in frames:
                if len(frame.jpeg) > MAX_JPEG_BYTES:
                    raise TooLargeError(f"A frame may have {MAX_JPEG_BYTES >> 20} MiB")
                session.put(frame.time_s, partial(decode_jpeg, frame.jpeg, most))
        except Exception as error:
            session.close(error)
        session.close()


def _share_out(parts: Iterator[bytes], videos: Sequence[IO[bytes]], sizes: list[int]) -> None:
    """The videos follow one another, and a part may hold the end of one and the next's start."""
    rest: bytes | None = b""
    wrong = InputError(f"size: the upload does not have the {sum(sizes)} bytes stated")
    for video, size in zip(videos, sizes, strict=True):
        while missing := size - video.tell():
            if (rest := rest or next(parts, None)) is None:
                raise wrong
            rest = rest[video.write(rest[:missing]) :]
    if rest or any(parts):
        raise wrong


def _with_rows(kind: Any, fields: Row) -> Any:
    """Handing protobuf the keypoints one by one would take ten times as long."""
    message = kind(**fields | {"poses": ()})
    for row in fields.get("poses", ()):
        pose = message.poses.add(**row | {"keypoints": ()})
        pose.MergeFromString(_POSE_PREFIX + row["keypoints"].tobytes())
    return message
