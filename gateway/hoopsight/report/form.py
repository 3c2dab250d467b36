"""The report's section on shooting form."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from hoopsight.analytics.body.practice import Practice, dip_time, timeline
from hoopsight.report import remarks
from hoopsight.report.key_frames import KeyFrame, Peek, key_frames
from hoopsight.results.events import Shot
from hoopsight.results.form import Form
from hoopsight.results.story import Names
from hoopsight.results.summary import Summary
from hoopsight_core.errors import InputError

MOST_SHOOTERS, MOST_SHOWN = 6, 30
MOST_FILMED = 12  # shots in the whole report, as each picture is a seek in the video


class Taken(NamedTuple):
    """A measured shot, with its `number` among all the video's shots, from 1."""

    number: int
    shot: Shot
    form: Form


class Reference(NamedTuple):
    title: str
    form: Form
    frames: list[KeyFrame]
    number: int | None  # None if it is from another video


def measured(summary: Summary) -> list[Taken]:
    return [Taken(n, shot, shot.form) for n, shot in enumerate(summary.shots, 1) if shot.form]


def practice_of(shots: list[Taken]) -> Practice:
    return Practice([taken.form for taken in shots], [taken.shot.outcome for taken in shots])


def named_reference(folder: Path, number: int | None, peek: Peek | None, own: bool) -> Reference:
    """The folder's shot of this number, or else its best."""
    summary = Summary.read(folder)
    shots = measured(summary)
    if not shots:
        raise InputError(f"{folder} has no shot whose form was measured")
    if number is None:
        number = shots[practice_of(shots).best].number
    if (taken := next((taken for taken in shots if taken.number == number), None)) is None:
        numbers = ", ".join(str(taken.number) for taken in shots[:MOST_SHOWN])
        raise InputError(f"{folder} has no measured shot {number}: choose from {numbers}")
    frames = key_frames(folder, summary.slow_motion, taken.shot, taken.form, peek if own else None)
    title = f"shot {number}" if own else f"shot {number} of {summary.source}"
    return Reference(title, taken.form, frames, number if own else None)


@dataclass
class FormSection:
    """`alone` takes every shot for one player's, who may have left the picture and come back."""

    folder: Path
    summary: Summary
    peek: Peek | None = None
    alone: bool = False
    reference: Reference | None = None
    height_m: float | None = None

    def shooters(self) -> list[dict[str, Any]]:
        """What `form.html` shows of each, those with the most shots first."""
        groups = defaultdict(list)
        for taken in measured(self.summary):
            groups[None if self.alone else taken.shot.track_id].append(taken)
        busiest = sorted(groups.values(), key=len, reverse=True)[:MOST_SHOOTERS]
        return [self._shooter(shots, MOST_FILMED // len(busiest)) for shots in busiest]

    def _shooter(self, shots: list[Taken], filmed: int) -> dict[str, Any]:
        practice, slow_motion = practice_of(shots), self.summary.slow_motion
        best = shots[practice.best]
        shown = sorted([best, *[t for t in shots if t is not best][1 - MOST_SHOWN :]])
        alike = {shots[index].number for index in practice.alike}
        # After the best, a miss has the most to teach.
        pictured = sorted(
            shown, key=lambda t: (t is not best, t.number not in alike, t.shot.outcome != "missed")
        )[:filmed]
        frames = {
            t.number: key_frames(
                self.folder, slow_motion, t.shot, t.form, self.peek if t in pictured else None
            )
            for t in shown
        }
        title = (
            f"shot {best.number}, your {'best' if best.shot.outcome == 'made' else 'most typical'}"
        )
        reference = self.reference or Reference(title, best.form, frames[best.number], best.number)
        height_m = self.height_m or best.form.height_m
        limits = remarks.limits(practice, slow_motion, height_m)
        tracks = {taken.shot.track_id for taken in shots}
        if len(tracks) > 1:
            limits.append("One player is in view at a time, so all shots are taken to be theirs.")
        attempts = [s for s in self.summary.shots if self.alone or s.track_id in tracks]
        others = [taken for taken in pictured if taken.number != reference.number] or shown
        return {
            "name": "" if self.alone else Names(self.summary).player(best.shot.track_id or 0),
            "outcomes": [shot.outcome for shot in attempts],
            "measured": len(shots),
            "hand": best.form.hand,
            "view": remarks.VIEWS[best.form.view],
            "feedback": practice.feedback,
            "patterns": remarks.patterns(practice, height_m),
            "limits": limits,
            "spreads": practice.spreads,
            "height_m": height_m,
            "reference": reference,
            "opening": others[0].number,
            "shots": [
                {
                    **taken._asdict(),
                    "frames": frames[taken.number],
                    "contrast": []
                    if taken.number == reference.number
                    else remarks.contrast(taken.form, reference.form, height_m),
                }
                for taken in shown
            ],
            "charts": {
                "reference": curves(reference.form, reference.form),
                "shots": [
                    curves(t.form, reference.form)
                    | {"number": t.number, "outcome": t.shot.outcome, "alike": t.number in alike}
                    for t in shown
                ],
            },
        }


def curves(form: Form, reference: Form) -> dict[str, Any]:
    time_s = timeline(form, reference).round(3).tolist()
    return form.curves.model_dump() | {"time_s": time_s, "dip_s": dip_time(form)}
