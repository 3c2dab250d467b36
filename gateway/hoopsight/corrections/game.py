"""A game as its corrections leave it."""

import hashlib
from collections.abc import Sequence
from dataclasses import astuple
from functools import cached_property

import numpy as np
import pyarrow as pa

from hoopsight.corrections.analysis import Analysis, Row
from hoopsight.corrections.draft import Draft
from hoopsight.corrections.edits import Edit
from hoopsight.corrections.events import corrected_events
from hoopsight.results.players import CourtPath
from hoopsight.results.summary import Player, Summary
from hoopsight.results.tables import CORNERS, with_columns
from hoopsight_core.court.movement import Movement, movement

_PLACE = ("court_x_m", "court_y_m")


class Game:
    """`log` has every correction, undos and all. One that cannot be applied raises."""

    def __init__(self, analysis: Analysis, log: Sequence[Edit]) -> None:
        self.analysis, self.log, self.draft = analysis, log, Draft(analysis, log)
        self.corrected = bool(self.draft.applied)
        self._calibrations = tuple(e.calibrate for _, e in self.draft.applied if e.calibrate)
        self.changes_rows = bool(self.draft.touched or self.draft.surveys)

    def stamp(self) -> str:
        """Equal for games with the same corrections in force."""
        numbers = [number for number, _ in self.draft.applied]
        return hashlib.sha256(repr(numbers).encode()).hexdigest()[:16]

    @cached_property
    def summary(self) -> Summary:
        return self._summary(measure=True)

    @property
    def outline(self) -> Summary:
        """The summary, without the movements that a calibration has left to measure: in a long
        game those take longer than all the rest."""
        return self._summary(measure=False) if self.unmeasured else self.summary

    @property
    def unmeasured(self) -> bool:
        known = self.analysis.movements
        return bool(self.draft.surveys) and any(
            self._basis(each) not in known for each in self.draft.players
        )

    def _summary(self, measure: bool) -> Summary:
        draft, summary = self.draft, self.analysis.summary
        if not self.corrected:
            return summary
        changes = {
            "court": draft.court.kind if draft.court else None,
            "teams": draft.teams,
            "players": [
                self._moved(draft.players[each], measure) for each in sorted(draft.players)
            ],
            "shots": [draft.shots[at_s] for at_s in sorted(draft.shots)],
            "unseen": [t for t in summary.unseen if not (draft.surveys and "The court" in t)],
            "analyses": [*summary.analyses, "corrections"],
        }
        return summary.model_copy(update=changes)

    @cached_property
    def events(self) -> list[Row]:
        return corrected_events(self.draft) if self.corrected else self.analysis.events

    def court_path(self, person: int) -> CourtPath:
        """Without the replays."""
        (time_s, court_m, _), summary = self.draft.trail(person), self.analysis.summary
        live = np.ravel(summary.replays_s).searchsorted(time_s + 1e-6, "right") % 2 == 0
        return time_s[live] / summary.slow_motion, court_m[:, 0][live], court_m[:, 1][live]

    def table(self, rows: pa.Table) -> pa.Table:
        """Whole frames of any table but `events`, with the corrected people and places."""
        if not (self.changes_rows and len(rows) and "track_id" in rows.column_names):
            return rows
        if self.draft.people.changed:
            rows = self._relabelled(rows)
        return self._described(rows) if "role" in rows.column_names else rows

    def _relabelled(self, rows: pa.Table) -> pa.Table:
        """Where two merged tracks share a frame, the one with the lower id stays."""
        track_id, time_s = (rows[name].to_numpy() for name in ("track_id", "time_s"))
        camera = rows["camera"].to_numpy() if "camera" in rows.column_names else 0 * track_id
        person = self.draft.people.persons(track_id, time_s)
        order = np.lexsort((track_id, person, camera, time_s))
        keys = np.column_stack([time_s, camera, person])[order]
        starts = np.append(True, (keys[1:] != keys[:-1]).any(1))
        order = order[track_id[order] == track_id[order][starts][starts.cumsum() - 1]]
        return with_columns(rows, track_id=person).take(order)

    def _described(self, rows: pa.Table) -> pa.Table:
        draft, person = self.draft, rows["track_id"].to_numpy()
        columns = {name: np.array(rows[name].to_pylist(), object) for name in ("team", "number")}
        columns["role"] = rows["role"].to_numpy().copy()
        for each in draft.touched.intersection(np.unique(person).tolist(), draft.players):
            player, own = draft.players[each], person == each
            columns["role"][own] = "player"
            columns["team"][own], columns["number"][own] = player.team, player.number
        if draft.surveys:
            old, xyxy = (np.column_stack([rows[n] for n in names]) for names in (_PLACE, CORNERS))
            new = draft.placed(rows["time_s"].to_numpy(), old, xyxy)
            new = np.where(rows["camera"].to_numpy()[:, None] == 0, new, old)
            columns |= {
                name: pa.array(m, from_pandas=True) for name, m in zip(_PLACE, new.T, strict=True)
            }
        return with_columns(rows, **columns)

    def _moved(self, player: Player, measure: bool) -> Player:
        draft, person = self.draft, player.track_id
        was_referee = person in draft.touched and not player.movement
        if not (draft.surveys or person in draft.people.changed or was_referee):
            return player
        key, known = self._basis(person), self.analysis.movements
        if measure and key not in known:
            moved = movement(*self.court_path(person))
            known[key] = moved and Movement(*(round(figure, 2) for figure in astuple(moved)))
        return player.model_copy(update={"movement": known.get(key)})

    def _basis(self, person: int) -> object:
        return *self.draft.people.pieces(person), self._calibrations
