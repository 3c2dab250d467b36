"""Videos that are made on request, in the background, and kept until a correction outdates them."""

import io
import logging
import os
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from pathlib import Path
from uuid import UUID

import av

from hoopsight.corrections.folder import correct_folder
from hoopsight.corrections.game import Game
from hoopsight.corrections.review import Film
from hoopsight.results.drawing import Look
from hoopsight.results.film import ANNOTATED, annotated_video
from hoopsight.results.highlights import choose_clips, cut
from hoopsight.results.story import as_events
from hoopsight.results.tables import SCHEMAS, Playback
from hoopsight.server.background import every
from hoopsight.server.corrections.footage import Footage, OnTime
from hoopsight.server.corrections.log import Corrections
from hoopsight.server.options import scratch_folder
from hoopsight.server.store.database import Database, Row
from hoopsight.server.store.files import Files, stored_video
from hoopsight_core.errors import (
    ConflictError,
    InputError,
    LimitError,
    NotFoundError,
    UnavailableError,
)
from hoopsight_core.video.reader import Video

ORIGINAL, ENCODED = "original.mp4", "encoded.mp4"
HIGHLIGHTS = re.compile(r"highlights((?:-\w{1,20}){0,10})\.mp4", re.ASCII)
NICENESS, LEASE_S, MAX_ATTEMPTS, POLL_S = 10, 30, 3, 0.2
MAX_REELS = 20  # for a job: that many may wait, and that many are kept
MAX_WAITING = 16  # downloads on one gateway, each of which holds one of its threads
_REELS = "FROM films WHERE job = %(job)s AND starts_with(name, 'highlights')"
_THIS = "job = %(job)s AND name = %(name)s AND stamp = %(stamp)s"


class _UnwantedError(Exception):
    """Its job is gone, a correction has outdated it, or the gateway is stopping."""


def is_film(name: str) -> bool:
    return name in (ORIGINAL, ENCODED, ANNOTATED) or bool(HIGHLIGHTS.fullmatch(name))


class Films:
    def __init__(self, database: Database, files: Files, corrections: Corrections) -> None:
        self._database, self._files, self._corrections = database, files, corrections
        self._stopping, self._places = threading.Event(), threading.Semaphore(MAX_WAITING)
        self._probe = lru_cache(1000)(lambda *job: self._footage(*job).probe())

    def prepare(self, job: Row, name: str) -> Film:
        return self._find(job, name)[0]

    def open(self, job: Row, name: str) -> io.RawIOBase:
        """Waits until it is made."""
        film, stored = self._find(job, name)
        if film.state == "preparing":
            film, stored = self._wait(job, name)
        if film.error:
            raise ConflictError(film.error)
        return self._files.open(stored)

    def footage(self, job: Row) -> Footage:
        return self._footage(job["id"], job["name"], job["options"].get("fps"))

    @contextmanager
    def making(self) -> Iterator[None]:
        """Two at once, so that a long one does not hold up every other."""
        with every(POLL_S, self._make_next), every(5 * POLL_S, self._make_next):
            try:
                yield
            finally:
                self._stopping.set()

    def _footage(self, id: UUID, name: str, fps: float | None) -> Footage:
        return Footage(lambda: self._files.open(stored_video(id, 0)), name, fps)

    def _wait(self, job: Row, name: str) -> tuple[Film, str]:
        if not self._places.acquire(blocking=False):
            raise LimitError(f"{name} is being made, and too many downloads are waiting already")
        try:
            while not self._stopping.wait(POLL_S):
                if (found := self._find(job, name))[0].state != "preparing":
                    return found
            raise UnavailableError("The gateway is stopping")
        finally:
            self._places.release()

    def _find(self, job: Row, name: str) -> tuple[Film, str]:
        """Its state and where it is stored. One that is missing or outdated is queued."""
        ready, stamp = Film(state="ready", progress=1), ""
        if not is_film(name):
            raise NotFoundError(
                f"A job's videos are {ORIGINAL}, {ENCODED}, {ANNOTATED} and highlights.mp4"
            )
        if name == ORIGINAL:
            if self._probe(job["id"], job["name"], job["options"].get("fps")).as_it_is:
                return ready, stored_video(job["id"], 0)
        elif name == ANNOTATED:
            if not job["options"].get("annotate", True):
                raise NotFoundError("There is no such file: the job had `annotate` off")
            if not (game := self._corrections.game(job)).corrected:
                return ready, f"{job['results']}/{name}"
            stamp = game.stamp()
        elif name != ENCODED:
            _clips(game := self._corrections.game(job), name)
            stamp = game.stamp()
            others = f"SELECT {_REELS} AND state = 'preparing' AND name <> %(name)s"
            if len(self._database.run(others, job=job["id"], name=name)) >= MAX_REELS:
                raise LimitError(f"A job may have {MAX_REELS} reels waiting to be made")
        film = {"job": job["id"], "name": name, "stamp": stamp}
        self._database.run(
            """INSERT INTO films VALUES (%(job)s, %(name)s, %(stamp)s) ON CONFLICT (job, name)
            DO UPDATE SET stamp = excluded.stamp, state = 'preparing', progress = 0, error = NULL,
            attempts = 0, leased_until = now() WHERE films.stamp <> excluded.stamp
            OR (films.state = 'failed' AND films.leased_until < now())""",
            **film,
        )
        rows = self._database.run(f"SELECT * FROM films WHERE {_THIS}", **film)
        return Film(**rows[0]) if rows else Film(state="preparing"), _stored(film)

    def _make_next(self) -> None:
        for film in self._database.run(
            """UPDATE films SET leased_until = now() + %(lease)s * interval '1 s',
            attempts = attempts + 1 WHERE (job, name) = (SELECT job, name FROM films
                WHERE state = 'preparing' AND leased_until <= now()
                ORDER BY leased_until LIMIT 1 FOR UPDATE SKIP LOCKED) RETURNING *""",
            lease=LEASE_S,
        ):
            if sys.platform == "linux":  # where this is the thread's own
                os.setpriority(os.PRIO_PROCESS, 0, max(NICENESS, os.nice(0)))
            try:
                if film["attempts"] > MAX_ATTEMPTS:
                    raise InputError("The video could not be made: the server's log has the cause")
                self._make(film)
            except _UnwantedError:
                self._set(film, "leased_until = now(), attempts = attempts - 1")
            except (InputError, av.FFmpegError) as error:
                logging.getLogger(__name__).info("Job %s: %s", film["job"], error)
                cause = error.strerror if isinstance(error, av.FFmpegError) else str(error)
                self._set(film | {"error": cause}, "state = 'failed', error = %(error)s")

    def _make(self, film: Row) -> None:
        if not (jobs := self._database.run("SELECT * FROM jobs WHERE id = %(job)s", **film)):
            return
        game, wanted = self._corrections.game(jobs[0]), True
        if film["stamp"] not in ("", game.stamp()):  # corrected while it waited
            self._database.run(f"DELETE FROM films WHERE {_THIS}", **film)
            return

        def renew() -> None:
            nonlocal wanted
            later = f"leased_until = now() + interval '{LEASE_S} s', progress = %(progress)s"
            wanted = self._set(film, later)

        def on_time(time_s: float) -> None:
            film["progress"] = max(film["progress"], min(time_s / game.outline.duration_s, 0.99))
            if self._stopping.is_set() or not wanted:
                raise _UnwantedError

        with every(1, renew), scratch_folder() as scratch:
            self._write(jobs[0], game, scratch / film["name"], on_time)
            self._files.put(_stored(film), scratch / film["name"])
        if self._set(film, "state = 'ready', progress = 1"):
            self._files.delete(_home(film), keep=(_stored(film),))
            self._drop_old_reels(film["job"])
        else:
            self._files.delete(_stored(film))

    def _drop_old_reels(self, job: UUID) -> None:
        for reel in self._database.run(
            f"""DELETE FROM films WHERE job = %(job)s AND name IN (SELECT name {_REELS}
                AND state <> 'preparing' ORDER BY leased_until DESC OFFSET %(most)s) RETURNING *""",
            job=job,
            most=MAX_REELS,
        ):
            self._files.delete(_home(reel))

    def _write(self, job: Row, game: Game, out: Path, on_time: OnTime) -> None:
        footage, summary = self.footage(job), game.outline
        if out.name in (ORIGINAL, ENCODED):
            return (footage.repack if out.name == ORIGINAL else footage.encode)(out, on_time)
        with Video(footage) as video:
            if out.name != ANNOTATED:
                return cut(video, _clips(game, out.name), out, summary, on_time)
            tables = self._files.get_folder(
                job["results"], out.with_name("tables"), lambda name: Path(name).stem in SCHEMAS
            )
            correct_folder(game, tables)
            playback, look = Playback(tables), Look.of(summary)
            with annotated_video(out.parent, video) as draw:
                for frame in islice(video, summary.frames):
                    draw(frame, playback.at(frame.index, frame.time_s), look)
                    on_time(frame.time_s)

    def _set(self, film: Row, changes: str) -> bool:
        return bool(
            self._database.run(f"UPDATE films SET {changes} WHERE {_THIS} RETURNING job", **film)
        )


def _home(film: Row) -> str:
    return f"jobs/{film['job']}/video-made/{film['name']}"


def _stored(film: Row) -> str:
    return f"{_home(film)}/{film['stamp'] or 'plain'}/film"


def _clips(game: Game, name: str) -> list[tuple[float, float]]:
    """Such as `highlights-P3-made.mp4`: labels of players, and events."""
    words = name.removesuffix(".mp4").split("-")[1:]
    players = [word for word in words if re.fullmatch(r"P\d+", word)]
    kinds = [word for word in words if word not in players]
    return choose_clips("The game", as_events(game.events), game.outline, players, kinds)
