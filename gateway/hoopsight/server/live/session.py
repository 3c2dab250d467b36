"""One process's spell of analysing a live stream, from the checkpoint that the last one left."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain, count
from math import inf, isfinite

import av
import pyarrow as pa
from prometheus_client import Counter, Histogram

from hoopsight.analytics.commentary import WINDOW_S, Commentary
from hoopsight.analytics.findings import Analyst, Findings
from hoopsight.pipeline import (
    Checkpoint,
    FrameResult,
    FrameRows,
    KnownView,
    Pipeline,
    labelled,
    likely_balls,
)
from hoopsight.resources import JobOptions
from hoopsight.results.events import Shot
from hoopsight.results.tables import SCHEMAS, from_table, to_table
from hoopsight.server.background import every
from hoopsight.server.live.backlog import Arrival, Backlog
from hoopsight.server.live.recorder import Recorder, Take
from hoopsight.server.options import scratch_folder
from hoopsight.server.settings import ServerSettings
from hoopsight.server.stages import pipeline_settings, served_stages
from hoopsight.server.store.database import Database, Row
from hoopsight.server.store.rows import as_rows, read_frames
from hoopsight.stages import Stages
from hoopsight_core.errors import ConflictError, InputError
from hoopsight_core.rpc.calls import patiently
from hoopsight_core.video.frame import Frame, Geometry

PAUSE_S = 1.0  # after this long without a frame, those that wait for later ones are finished
LEAP_S = 5.0  # a client whose times gain this much at one frame has set its clock
SAVE_INTERVAL_S, RENEW_INTERVAL_S = 0.05, 0.5
FRAMES = Counter("hoopsight_live_frames", "Frames of live streams", ["fate"])
LATENCY = Histogram("hoopsight_live_latency_seconds", "From a frame's arrival to its result")


class Session:
    """One thread calls `put`, and another reads `results`. `stream` is its leased record."""

    def __init__(self, database: Database, settings: ServerSettings, stream: Row) -> None:
        self.stream, self._settings = stream, settings
        self.recorder = Recorder(database, stream, settings.stream_lease_s)
        self._backlog, self._arrivals = Backlog(), count(stream["frames"])
        self.last_s = -inf if stream["time_s"] is None else stream["time_s"]
        self._done, self._dropped = stream["frames"], stream["dropped_frames"]
        self._checkpoint = stream["tracker"] and Checkpoint(stream["tracker"], stream["judge"])
        self._failure: Exception | None = None
        self._saved_at, self._pausing, self.closed = 0.0, False, False
        self._database, self._options = database, JobOptions(**stream["options"])
        self._take = Take(stream["width"], stream["height"], stream["since_s"])
        self.timed_from_s, self._put_at = -inf, -inf

    def put(self, time_s: float, decode: Callable[[], tuple[Geometry, av.VideoFrame]]) -> None:
        if not isfinite(time_s) or time_s <= self.last_s:
            raise InputError(
                f"time_s must rise from frame to frame: {time_s} follows {self.last_s}"
            )
        if time_s - self.last_s > time.monotonic() - self._put_at + LEAP_S:
            self.timed_from_s = time_s
        self._put_at = time.monotonic()
        self.last_s, self.recorder.state, self.recorder.error = time_s, "live", None
        self._backlog.put(Arrival(next(self._arrivals), time_s, decode, self.timed_from_s))

    def close(self, failure: Exception | None = None) -> None:
        """`results` finishes its frames. Then it raises `failure`, or ends the stream."""
        if not self.closed:
            self._failure, self.closed = failure, True
        self._backlog.close()

    def results(self) -> Generator[Row, None, None]:
        ending = "waiting"
        try:
            with every(SAVE_INTERVAL_S, self._save):
                yield from self._analyse()
            if self._failure:
                raise self._failure
            ending = "stopped"
        except InputError as error:
            self.close()
            self.recorder.error = str(error)
            raise
        finally:
            self.close()
            self.recorder.leave(ending)

    def _analyse(self) -> Iterator[Row]:
        stages, pipeline = served_stages(self._settings, self._options.quality, live=True), None
        self._commentary = _resumed_commentary(Analyst(stages), self._database, self.stream)
        while self._backlog.wait():
            taken = deque[Arrival]()
            frames = self._frames(taken)
            first = next(frames)
            pipeline = pipeline or self._pipeline(first, stages)
            with closing(pipeline.run(chain([first], frames), self._checkpoint)) as results:
                for result in labelled(results):
                    arrival = taken.popleft()
                    yield self._publish(result, arrival, self._pausing and not taken)

    def _pipeline(self, first: Frame, stages: Stages) -> Pipeline:
        with scratch_folder() as scratch:
            settings = pipeline_settings(self._settings, self._options, scratch)
            known = KnownView.of(first.geometry, lambda _: first, stages, settings)
        return Pipeline(stages, settings, known, live=True)

    def _frames(self, taken: deque[Arrival]) -> Iterator[Frame]:
        for index in count():
            self._pausing = not self._backlog.wait(PAUSE_S)
            if self._pausing:
                return
            taken.append(arrival := self._backlog.take())
            yield Frame(index, arrival.time_s, *arrival.decode())

    def _publish(self, result: FrameResult, arrival: Arrival, last: bool) -> Row:
        dropped, self._done = arrival.index - self._done, arrival.index + 1
        self._dropped += dropped
        self._checkpoint = result.checkpoint or self._checkpoint
        result = replace(result, index=arrival.index)
        found, rows = self._commentary.add(result, last), [likely_balls(result)]
        published: Row = {name: as_rows(to_table(name, rows)) for name in SCHEMAS} | {
            "frame": arrival.index,
            "time_s": arrival.time_s,
            "dropped_frames": self._dropped,
            "shots": [shot.model_dump(mode="json") for shot in found.shots],
            "events": found.events,
            "actions": found.actions,
            "latency_s": time.monotonic() - arrival.clock_s,
        }
        take, size = self._take, (result.frame.geometry.width, result.frame.geometry.height)
        if size != (take.width, take.height) or arrival.timed_from_s > take.since_s:
            self._take = Take(*size, arrival.time_s)
        self.recorder.add(published, result.checkpoint, self._take)
        FRAMES.labels("analysed").inc()
        FRAMES.labels("dropped").inc(dropped)
        LATENCY.observe(published["latency_s"])
        return published

    def _save(self) -> None:
        if self.recorder.unsaved or time.monotonic() - self._saved_at >= RENEW_INTERVAL_S:
            self._saved_at = time.monotonic()
            self.recorder.save()
        if self.recorder.lost:
            self.close(ConflictError("The stream was stopped, or resumed by another call"))


@patiently
def _resumed_commentary(analyst: Analyst, database: Database, stream: Row) -> Commentary:
    """A shot that was in the air when the last session ended is not lost."""
    frames: list[Row] = []
    if stream["frames"]:
        most = round(WINDOW_S * 60)
        with database.connection() as connection:
            frames = read_frames(connection, stream["id"], stream["frames"] - 1 - most, most)

    def rows(frame: Row) -> FrameRows:
        tables = {n: from_table(n, pa.Table.from_pylist(frame[n], SCHEMAS[n])) for n in SCHEMAS}
        return FrameRows(frame["frame"], frame["time_s"], **tables)

    told = [Findings([Shot(**s) for s in f["shots"]], f["events"], f["actions"]) for f in frames]
    return Commentary(analyst, list(map(rows, frames)), told)
