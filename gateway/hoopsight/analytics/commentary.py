"""Reads a live game: looks back over the last seconds, and tells each finding once."""

from collections import defaultdict, deque
from dataclasses import replace
from math import inf

import pyarrow as pa

from hoopsight.analytics.ball import settled_objects
from hoopsight.analytics.body.study import study
from hoopsight.analytics.findings import Analyst, Findings, Row, with_forms
from hoopsight.analytics.passages import to_passage
from hoopsight.pipeline import FrameResult, FrameRows
from hoopsight.results.events import Shot
from hoopsight.results.tables import SCHEMAS, between, to_table
from hoopsight_core.passage import Passage

WINDOW_S, INTERVAL_S = 8.0, 0.5
SETTLE_S = 0.5  # what is newer than this may yet turn out otherwise
SHOT_PATIENCE_S = 3.5  # from release, for an outcome
SAME_S, SAME_SHOT_S = 0.3, 0.8
HINDSIGHT_S, CONTEXT_S = 1.5, 1.0  # older balls stay as they were settled
NO_OBJECTS = SCHEMAS["objects"].empty_table()
NOTHING = Findings([], [], [])


class Commentary:
    def __init__(self, analyst: Analyst, recent: list[FrameRows], told: list[Findings]) -> None:
        """A stream that resumes gives its last frames, and what was told during them."""
        self._analyst, self._frames, self._due_s = analyst, deque(recent), -inf
        self._shots_s = [shot.release_s for found in told for shot in found.shots]
        self._told = [row for found in told for row in (*found.events, *found.actions)]
        self._open: list[Row] = []
        self._settled = NO_OBJECTS

    def add(self, result: FrameResult, last: bool) -> Findings:
        """What is decided as of this frame. The `last` one before a pause decides the rest."""
        now_s, cut = result.time_s, bool(result.clues and result.clues.cut)
        if not cut:
            self._frames.append(result.without_pixels())
        while self._frames and now_s - self._frames[0].time_s > WINDOW_S:
            self._frames.popleft()
        found = NOTHING
        if last or cut or now_s >= self._due_s:
            self._due_s = now_s + INTERVAL_S
            if len(passage := self._passage(result)):
                found = self._news(
                    self._analyst.skim(passage), now_s, inf if last or cut else now_s
                )
            if found.shots:
                found = replace(found, shots=with_forms(found.shots, study(passage, found.shots)))
        if cut:
            self._frames, self._settled = deque([result.without_pixels()]), NO_OBJECTS
        return found

    def _passage(self, result: FrameResult) -> Passage:
        size = result.frame.geometry.width, result.frame.geometry.height
        tables = {name: to_table(name, self._frames) for name in SCHEMAS}
        since_s = self._settled["time_s"][-1].as_py() - HINDSIGHT_S if self._settled else -inf
        recent = {name: between(rows, since_s - CONTEXT_S, inf) for name, rows in tables.items()}
        first_s = self._frames[0].time_s if self._frames else inf
        kept = between(self._settled, min(first_s, since_s), since_s)
        fresh = between(settled_objects(recent, size, 1), since_s, inf)
        self._settled = pa.concat_tables([kept, fresh]).combine_chunks()
        return to_passage(tables | {"objects": self._settled}, size, result.court, 1)

    def _news(self, found: Findings, now_s: float, known_s: float) -> Findings:
        self._shots_s = [time_s for time_s in self._shots_s if now_s - time_s < 2 * WINDOW_S]
        self._told = [row for row in self._told if now_s - _end(row) < 2 * WINDOW_S]
        # At the window's start, the beginning of what happens is out of sight.
        oldest_s = now_s - WINDOW_S + 1
        shots = [s for s in found.shots if s.release_s > oldest_s and self._new(s, known_s)]
        self._shots_s += [shot.release_s for shot in shots]
        released = {shot.release_s for shot in shots}
        earlier, self._open, told = self._open, [], defaultdict(list)
        for row in self._told:
            told[_subject(row)].append(row)

        def new(rows: list[Row]) -> list[Row]:
            news = []
            for row in rows:
                if row.get("kind") == "shot":
                    news += [row] * (row["time_s"] in released)
                elif _end(row) > oldest_s and not any(_same(row, t) for t in told[_subject(row)]):
                    # A span that outlasts the window keeps the start that was seen earlier.
                    begun = [r for r in earlier if r["time_s"] < oldest_s and _same(row, r)]
                    row = row | {key: r[key] for r in begun[:1] for key in ("frame", "time_s")}
                    (news if _end(row) < known_s - SETTLE_S else self._open).append(row)
            return news

        events, actions = new(found.events), new(found.actions)
        self._told += [*events, *actions]
        return Findings(shots, events, actions)

    def _new(self, shot: Shot, known_s: float) -> bool:
        if shot.outcome == "unknown" or shot.rim_s is None:
            decided = known_s > shot.release_s + SHOT_PATIENCE_S
        else:
            decided = known_s > shot.rim_s + SETTLE_S
        return decided and all(abs(shot.release_s - told) > SAME_SHOT_S for told in self._shots_s)


def _end(row: Row) -> float:
    return row["time_s"] if row["end_s"] is None else row["end_s"]


def _subject(row: Row) -> tuple[str, int | None]:
    return row.get("kind") or row["action"], row["track_id"]


def _same(row: Row, other: Row) -> bool:
    if _subject(row) != _subject(other):
        return False
    shared_s = min(_end(row), _end(other)) - max(row["time_s"], other["time_s"])
    return shared_s > SAME_S or abs(row["time_s"] - other["time_s"]) < SAME_S
