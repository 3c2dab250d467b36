"""Applies edits one after another to a game's people, shots and court."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from hoopsight.analytics.shots.placing import TAKE_OFF_S, basket_distance_m
from hoopsight.corrections import court, edits
from hoopsight.corrections.analysis import Analysis, Trail
from hoopsight.corrections.court import Survey
from hoopsight.corrections.people import People
from hoopsight.results.drawing import Look
from hoopsight.results.events import Shot
from hoopsight.results.summary import Player, Team
from hoopsight_core.court import COURTS
from hoopsight_core.errors import ConflictError, InputError
from hoopsight_core.types import Floats

SAME_SHOT_S = 0.002  # a time that was typed is rounded
_UNPLACED = dict.fromkeys(("court_x_m", "court_y_m", "distance_m"))


class Draft:
    """`shots` are by their release. `touched` has everyone whose rows are no longer the model's."""

    def __init__(self, analysis: Analysis, log: Sequence[edits.Edit]) -> None:
        self.analysis, self.people, summary = analysis, People(), analysis.summary
        self.shots = {shot.release_s: shot for shot in summary.shots}
        self.players = {player.track_id: player for player in summary.players}
        self.teams = list(summary.teams)
        self.court = COURTS[summary.court] if summary.court else None
        self.surveys: list[Survey] = []
        self.touched: set[int] = set()
        self.reviewed: set[float] = set()
        self._given: dict[float, set[str]] = {}  # what people have said of each shot
        cancelled = edits.undone(log)
        self.applied = [(n, e) for n, e in enumerate(log, 1) if n not in cancelled and not e.undo]
        for number, edit in self.applied:
            self._number = number
            [(kind, change)] = [pair for pair in vars(edit).items() if pair[1] is not None]
            try:
                getattr(self, f"_{kind}")(change)
            except (ConflictError, InputError) as error:
                if number == len(log):
                    raise
                raise ConflictError(
                    f"Correction {number} stands in the way, so undo it first: {error}"
                ) from None

    def trail(self, person: int, start_s: float = -np.inf, end_s: float = np.inf) -> Trail:
        parts = [
            self.analysis.trail(p.track_id).between(max(p.start_s, start_s), min(p.end_s, end_s))
            for p in self.people.pieces(person)
        ]
        trail = parts[0]
        if len(parts) > 1:
            trail = Trail(*map(np.concatenate, zip(*parts, strict=True)))
            rows = np.unique(trail.time_s, return_index=True)[1]
            trail = Trail(*(column.take(rows, 0) for column in trail))
        return trail._replace(court_m=self.placed(*trail)) if self.surveys else trail

    def placed(self, time_s: Floats, court_m: Floats, xyxy: Floats) -> Floats:
        return court.placed(self.surveys, self.analysis.summary.height, time_s, xyxy, court_m)

    def surveyed(self, time_s: float) -> bool:
        return any(survey.start_s <= time_s < survey.end_s for survey in self.surveys)

    def team_of(self, person: int | None) -> int | None:
        return self.players[person].team if person in self.players else None

    def known(self, person: int) -> int:
        person = self.people.now(person)
        if not (
            person in self.players
            or person in self.people.changed
            or person in self.analysis.trails
        ):
            raise ConflictError(f"There is no track {person}")
        return person

    def shot_at(self, release_s: float) -> Shot:
        nearest_s = min(self.shots, key=lambda at_s: abs(at_s - release_s), default=np.inf)
        if abs(nearest_s - release_s) > SAME_SHOT_S:
            raise ConflictError(f"There is no shot at {release_s:g} s: it may have been deleted")
        return self.shots[nearest_s]

    def _add_shot(self, edit: edits.ShotEdit) -> None:
        if edit.release_s >= self.analysis.summary.duration_s:
            raise InputError("release_s: the video ends before that")
        if any(abs(at_s - edit.release_s) <= SAME_SHOT_S for at_s in self.shots):
            raise ConflictError(f"There is a shot at {edit.release_s:g} s already")
        self.shots[edit.release_s] = Shot(
            release_s=edit.release_s, rim_s=None, outcome="unknown", zone="unknown", track_id=None
        )
        self._change_shot(edit)
        if edit.outcome == "unknown":
            self.reviewed.discard(edit.release_s)

    def _change_shot(self, edit: edits.ShotEdit) -> None:
        shot = self.shot_at(edit.release_s)
        given = self._given.setdefault(at_s := shot.release_s, set())
        given |= edit.model_dump(exclude_none=True).keys()
        if edit.track_id is not None:
            person = None if edit.track_id == edits.NOBODY else self.known(edit.track_id)
            if person != shot.track_id:  # what was measured is of someone else
                self._update(at_s, track_id=person, team=self.team_of(person), form=None)
                self._locate(at_s)
        if edit.court_x_m is not None:
            if not self.court:
                raise InputError("court_x_m: the court is not known, so calibrate it first")
            given.discard("zone")
            self._place(at_s, np.array([edit.court_x_m, edit.court_y_m]))
        if edit.zone:
            given.add("zone")
            self._update(at_s, zone=edit.zone)
        if edit.outcome:
            self.reviewed.add(at_s)
            sure = None if edit.outcome == "unknown" else 1.0
            self._update(at_s, outcome=edit.outcome, score=sure)

    def _delete_shot(self, edit: edits.ShotAt) -> None:
        del self.shots[at_s := self.shot_at(edit.release_s).release_s]
        self._given.pop(at_s, None)
        self.reviewed.discard(at_s)

    def _set_player(self, edit: edits.PlayerEdit) -> None:
        person, changes = self.known(edit.track_id), dict[str, Any]()
        for field in ("name", "number"):
            if (text := getattr(edit, field)) is not None:
                changes[field] = " ".join(text.split()) or None
        if edit.team is not None:
            changes["team"] = None if edit.team < 0 else self._team(edit.team).team
        self.players[person] = self.players.get(person, _stranger(person)).model_copy(
            update=changes
        )
        self._reassign(person, person)

    def _set_team(self, edit: edits.TeamEdit) -> None:
        named = self._team(edit.team).model_copy(update={"name": edit.name.strip() or None})
        self.teams[edit.team] = named

    def _merge(self, edit: edits.Merge) -> None:
        person, into = self.known(edit.track_id), self.known(edit.into_track_id)
        if person == into:
            raise ConflictError("These tracks are one person already")
        if person in self.players and into not in self.players:
            raise ConflictError(f"Track {into} is no player: merge it into track {person} instead")
        self.people.merge(person, into)
        if gone := self.players.pop(person, None):
            kept = self.players[into].model_dump(exclude_none=True, exclude={"movement"})
            self.players[into] = gone.model_copy(update=kept)
        self._reassign(person, into)
        self._reassign(into, into)

    def _split(self, edit: edits.Split) -> None:
        person = self.known(edit.track_id)
        # No undo of another correction changes this id.
        new = self.analysis.last_id + self._number
        self.people.split(person, edit.time_s, new)
        if not (self.people.pieces(person) and self.people.pieces(new)):
            raise ConflictError(f"Track {person} is not seen both before and after that time")
        if person in self.players:
            self.players[new] = _stranger(new).model_copy(update={"team": self.team_of(person)})
        self._reassign(person, new, edit.time_s)

    def _calibrate(self, edit: edits.CourtEdit) -> None:
        summary = self.analysis.summary
        view = court.calibration(edit.points, summary.width, summary.height).view
        survey = Survey(view, edit.start_s or 0, edit.end_s or summary.duration_s)
        self.court = view.court
        self.surveys.append(survey)
        for at_s in self.shots:
            if survey.start_s <= at_s < survey.end_s:
                self._locate(at_s)

    def _team(self, team: int) -> Team:
        """Where the kits were not told apart, the teams get stock colours."""
        self.teams = self.teams or [
            Team(team=each, colour=colour, name=None) for each, colour in enumerate(Look().teams)
        ]
        return self.teams[team]

    def _reassign(self, person: int, to: int, start_s: float = 0) -> None:
        self.touched |= {person, to}
        for at_s, shot in self.shots.items():
            if shot.track_id == person and at_s >= start_s:
                self._update(at_s, track_id=to, team=self.team_of(to))

    def _locate(self, at_s: float) -> None:
        """Where the shooter stood before the jump, unless someone has said where."""
        person, slow = self.shots[at_s].track_id, self.analysis.summary.slow_motion
        if person is None or not self.court or "court_x_m" in self._given.get(at_s, ()):
            return
        places = self.trail(person, at_s - TAKE_OFF_S * slow, at_s + SAME_SHOT_S).court_m
        if len(places := places[np.isfinite(places[:, 0])]):
            self._place(at_s, np.median(places[: len(places) // 2 + 1], 0))
        else:
            self._update(at_s, **_UNPLACED)

    def _place(self, at_s: float, place: Floats) -> None:
        assert self.court
        metres = np.array([*place, basket_distance_m(place, self.court)], float).round(2).tolist()
        self._update(at_s, **dict(zip(_UNPLACED, metres, strict=True)))
        if "zone" not in self._given.get(at_s, ()):
            self._update(at_s, zone=court.zone_at(self.court, place, self.shots[at_s].zone))

    def _update(self, at_s: float, **fields: Any) -> None:
        self.shots[at_s] = self.shots[at_s].model_copy(update=fields)


def _stranger(person: int) -> Player:
    return Player(track_id=person, team=None, number=None, name=None, movement=None)
