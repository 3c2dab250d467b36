"""Checks a new edit against the game as it stands, and puts it into words."""

from collections.abc import Sequence

import numpy as np

from hoopsight.corrections import court
from hoopsight.corrections.edits import NOBODY, CourtEdit, Edit, ShotEdit, undone
from hoopsight.corrections.game import Game
from hoopsight.report.page import clock
from hoopsight.results.story import Names
from hoopsight_core.errors import ConflictError, InputError
from hoopsight_core.types import Kind

TOGETHER_S = 1.0  # for longer than this, two boxes are two people


class Proposal:
    """`edit` is complete: it needs no default when the log is applied again."""

    def __init__(self, game: Game, edit: Edit, descriptions: Sequence[str]) -> None:
        self._game, self._draft, self._names = game, game.draft, Names(game.outline)
        self.edit = Edit(calibrate=self._spanned(edit.calibrate)) if edit.calibrate else edit
        self._check()
        self.game = Game(game.analysis, [*game.log, self.edit])
        self.description = self._words(descriptions)

    def _spanned(self, edit: CourtEdit) -> CourtEdit:
        summary = self._game.outline
        if self._game.analysis.fused:
            raise ConflictError("This job's court comes from the calibration of its cameras")
        time_s = court.calibration(edit.points, summary.width, summary.height).time_s
        if time_s >= summary.duration_s:
            raise InputError("points: the video ends before their time_s")
        start_s, end_s = court.still_span(self._game.analysis, time_s)
        span = {"start_s": start_s, "end_s": end_s} | edit.model_dump(exclude_none=True)
        if span["end_s"] <= span["start_s"]:
            raise InputError("end_s: it must be after start_s")
        return CourtEdit.model_validate(span)

    def _check(self) -> None:
        edit, draft, summary = self.edit, self._draft, self._game.outline
        if edit.undo is not None and not 1 <= edit.undo <= len(self._game.log):
            raise InputError(f"undo: there is no correction {edit.undo}")
        if edit.undo in undone(self._game.log):
            raise ConflictError(f"Correction {edit.undo} has been undone already")
        if edit.split:
            time_s = draft.trail(draft.known(edit.split.track_id)).time_s
            if not (len(time_s) and time_s[0] < edit.split.time_s <= time_s[-1]):
                who = self._who(edit.split.track_id)
                raise InputError(f"{who} is not seen both before and after that time")
        if edit.merge:
            pair = {draft.known(edit.merge.track_id), draft.known(edit.merge.into_track_id)}
            times = np.sort(np.concatenate([draft.trail(person).time_s for person in pair]))
            frame_s = summary.duration_s / summary.frames / summary.slow_motion
            if len(both := times[1:][np.diff(times) == 0]) * frame_s > TOGETHER_S:
                raise ConflictError(
                    f"{' and '.join(map(self._who, sorted(pair)))} are in view together from"
                    f" {clock(both[0])}. If one track changes person, split it there first"
                )

    def _words(self, descriptions: Sequence[str]) -> str:
        edit = self.edit
        if shot := edit.add_shot or edit.change_shot:
            verb = "Added a" if edit.add_shot else "Changed the"
            return f"{verb} shot at {clock(shot.release_s)}: {self._shot(shot)}".removesuffix(": ")
        if edit.delete_shot:
            return f"Deleted the shot at {clock(edit.delete_shot.release_s)}"
        if player := edit.set_player:
            said = player.model_dump(exclude_none=True, exclude={"track_id"})
            if "team" in said:
                said["team"] = Names(self.game.outline).teams.get(said["team"])
            parts = (f"{field} {text}" if text else f"no {field}" for field, text in said.items())
            return f"{self._who(player.track_id)}: {', '.join(parts) or 'a player'}"
        if team := edit.set_team:
            return f"Named the {('lighter', 'darker')[team.team]} shirts “{team.name}”"
        if merge := edit.merge:
            return f"Merged {self._who(merge.track_id)} into {self._who(merge.into_track_id)}"
        if split := edit.split:
            new = max(self.game.draft.people.changed)
            return f"Split {self._who(split.track_id)} at {clock(split.time_s)}, making P{new}"
        if span := edit.calibrate:
            return f"Calibrated the court, {clock(span.start_s or 0)} to {clock(span.end_s or 0)}"
        return f"Undid: {descriptions[(edit.undo or 0) - 1]}".replace("Undid: Undid", "Redid")

    def _shot(self, edit: ShotEdit) -> str:
        parts = [edit.outcome, edit.zone and edit.zone.replace("_", " ")]
        if edit.track_id is not None:
            parts.append(f"by {'nobody' if edit.track_id == NOBODY else self._who(edit.track_id)}")
        return ", ".join(filter(None, [*parts, "a new place" * (edit.court_x_m is not None)]))

    def _who(self, track_id: int) -> str:
        person = self._draft.people.now(track_id)
        kind = Kind.PLAYER if person in self._draft.players else Kind.REFEREE
        return self._names.player(person, kind)
