"""What `analyze --imu` reports, from the samples that devices sent for a job or a stream."""

import threading
from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from uuid import UUID

import numpy as np
import pyarrow as pa

from hoopsight.analytics.passages import STRETCH_S, Stretch, to_passage
from hoopsight.corrections.folder import correct_folder
from hoopsight.resources import RowQuery, Stream
from hoopsight.results.rig import CALIBRATION, SOLID
from hoopsight.results.summary import SUMMARY, Player, Summary
from hoopsight.results.tables import SCHEMAS
from hoopsight.results.wearables import Wearable
from hoopsight.server.corrections.log import Corrections
from hoopsight.server.jobs.records import Jobs
from hoopsight.server.live.records import Streams
from hoopsight.server.options import scratch_folder
from hoopsight.server.store.database import Database, Row
from hoopsight.server.store.files import Files
from hoopsight.server.store.rows import read_page
from hoopsight.server.wearables.resources import WearableQuery, Wearables
from hoopsight.wearables import Recording, Wearers
from hoopsight.wearables.motion import CONTEXT_S
from hoopsight.wearables.recording import MAX_SPAN_S
from hoopsight_core.errors import LimitError, NotFoundError

MAX_AT_ONCE, WAIT_S = 2, 10  # on one gateway, where live streams need the processor too
MAX_SAMPLES = 3_000_000
_READ = {SUMMARY, CALIBRATION, *(f"{name}.parquet" for name in SCHEMAS | SOLID)}
# The span that holds what arrived last, so that neither a stray time nor last week's is in the way.
_SAMPLES = """
WITH latest AS (
    SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY time_s) AS time_s FROM (
        SELECT time_s FROM samples WHERE recording = %(id)s ORDER BY stored_at DESC LIMIT 3000
    ) AS arrived),
last AS (
    SELECT max(time_s) AS time_s FROM samples
    WHERE recording = %(id)s AND time_s <= (SELECT time_s FROM latest) + %(span_s)s)
SELECT string_agg(float8send(time_s) || readings, '') AS packed FROM (
    SELECT * FROM samples WHERE recording = %(id)s
    AND time_s BETWEEN (SELECT time_s FROM last) - %(span_s)s AND (SELECT time_s FROM last)
    ORDER BY time_s DESC LIMIT %(most)s) AS kept"""
_PACKED = np.dtype([("time_s", ">f8"), ("readings", "<f4", 6)])


class Reports:
    def __init__(
        self,
        database: Database,
        files: Files,
        jobs: Jobs,
        streams: Streams,
        corrections: Corrections,
    ) -> None:
        self._database, self._files, self._jobs, self._streams = database, files, jobs, streams
        self._corrections, self._turns = corrections, threading.Semaphore(MAX_AT_ONCE)

    def of(self, team: str, id: str, query: WearableQuery) -> Wearables:
        """Worked out anew each time, so samples that came late count."""
        source: Stream | Row
        try:
            source = self._streams.get(team, id)
        except NotFoundError:
            source = self._jobs.finished(team, id)
        if not self._turns.acquire(timeout=WAIT_S):
            raise LimitError(f"A gateway works on {MAX_AT_ONCE} wearables' reports at once")
        try:
            if isinstance(source, Stream):
                return Wearables(wearables=self._of_stream(source, query.last_s))
            return Wearables(wearables=self._of_job(source))
        finally:
            self._turns.release()

    def _of_job(self, job: Row) -> list[Wearable]:
        if not (recordings := self._recordings(job["id"])):
            return []
        with scratch_folder() as scratch:
            folder = self._files.get_folder(job["results"], scratch / "results", _READ.__contains__)
            if game := self._corrections.corrected(job):
                correct_folder(game, folder)
            summary = Summary.read(folder)
            return Wearers.of(recordings, folder, summary).reported(summary).wearables

    def _of_stream(self, stream: Stream, last_s: float) -> list[Wearable]:
        end_s = (stream.time_s or 0) + 1e-3
        tracks = self._database.run(
            """SELECT track_id, min(time_s) AS start_s,
            mode() WITHIN GROUP (ORDER BY number) AS number
            FROM tracks WHERE source = %(id)s AND time_s >= %(start_s)s AND role = 'player'
            GROUP BY track_id""",
            id=stream.id,
            start_s=end_s - last_s,
        )
        players = [Player(**track, team=None, name=None, movement=None) for track in tracks]
        start_s = min((track["start_s"] for track in tracks), default=end_s)
        seen = self._stretches(stream.id, start_s, end_s)
        return Wearers(self._recordings(stream.id), seen, players).report(end_s)

    def _stretches(self, source: UUID, first_s: float, last_s: float) -> Iterator[Stretch]:
        edges_s = np.linspace(first_s, last_s, ceil((last_s - first_s) / STRETCH_S) + 1)
        for start_s, end_s in pairwise(edges_s.tolist()):
            query = RowQuery.model_construct(
                start_s=start_s - CONTEXT_S, end_s=end_s + CONTEXT_S, page_size=2**31
            )
            with self._database.connection() as connection:
                rows = {name: read_page(connection, source, name, query)[0] for name in SCHEMAS}
            # A live stream may have grown between two of those reads.
            rows = {n: [r for r in found if r["time_s"] < last_s] for n, found in rows.items()}
            tables = {name: pa.Table.from_pylist(rows[name], SCHEMAS[name]) for name in SCHEMAS}
            yield Stretch(to_passage(tables, (0, 0), None, 1), start_s, end_s)

    def _recordings(self, source: UUID) -> list[Recording]:
        recordings = []
        for row in self._database.run(
            """SELECT recordings.id, name, player FROM recordings
            JOIN devices ON devices.id = device WHERE source = %(source)s ORDER BY serial""",
            source=source,
        ):
            [found] = self._database.run(_SAMPLES, span_s=MAX_SPAN_S, most=MAX_SAMPLES, **row)
            if found["packed"]:
                samples = np.frombuffer(found["packed"], _PACKED)
                time_s, readings = samples["time_s"].astype(float), samples["readings"]
                recordings.append(Recording.of(row["name"], row["player"], time_s, readings))
        return recordings
