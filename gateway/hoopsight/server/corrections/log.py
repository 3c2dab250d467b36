"""Each job's log of corrections, and the game that it gives."""

import threading
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import UUID

from psycopg.types.json import Jsonb

from hoopsight.corrections.analysis import Analysis
from hoopsight.corrections.edits import Correction, CorrectionList, Edit, undone
from hoopsight.corrections.game import Game
from hoopsight.corrections.proposal import Proposal
from hoopsight.server.store.database import Database, Row
from hoopsight.server.store.files import Files
from hoopsight_core.errors import LimitError

OPEN_GAMES = 8  # each holds up to 35 MB of positions for an hour of play
MAX_CORRECTIONS = 10_000


class _Open:
    """One job's files on local disk, and its latest game."""

    def __init__(self, files: Files, results: str) -> None:
        self._files, self._results = files, results
        self._folder, self._fetching = TemporaryDirectory(), threading.Lock()
        self.writing = threading.Lock()
        self.game = Game(Analysis(self._fetch), [])

    def _fetch(self, *names: str) -> Path:
        folder = Path(self._folder.name)
        with self._fetching:
            missing = {name for name in names if not (folder / name).exists()}
            return self._files.get_folder(self._results, folder, missing.__contains__)


class Corrections:
    """Every method takes the record of a finished job."""

    def __init__(self, database: Database, files: Files) -> None:
        self._database = database
        self._open = lru_cache(OPEN_GAMES)(lambda results: _Open(files, results))

    def game(self, job: Row) -> Game:
        opened = self._open(job["results"])
        game = opened.game
        if new := self._read(job["id"], len(game.log)):
            game = opened.game = Game(game.analysis, [*game.log, *(c.edit for c in new)])
        return game

    def corrected(self, job: Row) -> Game | None:
        """None if no correction is in force. A job that never had one is not even opened."""
        logged = self._database.run("SELECT FROM corrections WHERE job = %(id)s LIMIT 1", **job)
        return game if logged and (game := self.game(job)).corrected else None

    def after(self, job: Row, number: int) -> CorrectionList:
        corrections = self._read(job["id"], number)
        cancelled = undone(self.game(job).log) if corrections else set()
        for correction in corrections:
            correction.undone = correction.number in cancelled
        return CorrectionList(corrections=corrections)

    def add(self, job: Row, edit: Edit) -> Correction:
        """If another gateway takes the next number first, the edit is checked again after that."""
        opened = self._open(job["results"])
        with opened.writing:
            while len((game := self.game(job)).log) < MAX_CORRECTIONS:
                said = [c.description for c in self._read(job["id"], 0)] if edit.undo else []
                proposal = Proposal(game, edit, said)
                for row in self._database.run(
                    """INSERT INTO corrections VALUES (%(job)s, %(number)s, %(edit)s, %(words)s)
                    ON CONFLICT DO NOTHING RETURNING *""",
                    job=job["id"],
                    number=len(proposal.game.log),
                    edit=Jsonb(proposal.edit.model_dump(exclude_none=True)),
                    words=proposal.description,
                ):
                    opened.game = proposal.game
                    return Correction(**row)
        raise LimitError(f"A job may have {MAX_CORRECTIONS:,} corrections")

    def _read(self, job: UUID, after: int) -> list[Correction]:
        rows = self._database.run(
            "SELECT * FROM corrections WHERE job = %(job)s AND number > %(after)s ORDER BY number",
            job=job,
            after=after,
        )
        return [Correction(**row) for row in rows]
