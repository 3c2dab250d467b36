"""A corrected game as the plain data that the web app and the report's charts draw."""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
import orjson

from hoopsight.analytics.body.practice import KEY_MEASURES
from hoopsight.analytics.tactics.box_score import box_score
from hoopsight.corrections.game import Game
from hoopsight.corrections.review import ViewQuery
from hoopsight.report import remarks
from hoopsight.report.form import curves
from hoopsight.report.game import chart_data, court_data, person_data
from hoopsight.report.scene import scene_data
from hoopsight.results.drawing import Look
from hoopsight.results.events import Shot
from hoopsight.results.story import Names, as_events
from hoopsight_core.court import COURTS, FIBA
from hoopsight_core.court.movement import heat_map
from hoopsight_core.errors import InputError, NotFoundError
from hoopsight_core.skeleton import BONES

SURE = 0.85  # an outcome with a lower score is listed for review
SCENE_S = 1.3
Data = dict[str, Any]


def view(game: Game, name: str, query: ViewQuery) -> bytes:
    if name not in _VIEWS:
        raise NotFoundError(f"A job's views are {', '.join(_VIEWS)}")
    options = orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_NON_STR_KEYS
    return orjson.dumps(_VIEWS[name](game, query), option=options)


def _game(game: Game, _: ViewQuery) -> Data:
    unmeasured = game.unmeasured
    summary, events = game.outline, as_events(game.events)
    names, lines = Names(summary), box_score(summary.shots, events, summary.slow_motion)
    data, look = chart_data(summary, events), Look.of(summary)
    for player in summary.players:
        data["players"][player.track_id] = person_data(names, look, player.track_id) | {
            "given_name": player.name,
            "number": player.number,
            "movement": player.movement,
        }
    shots = [
        shot.model_dump(exclude={"form"})
        | {"measured": bool(shot.form), "reviewed": shot.release_s in game.draft.reviewed}
        for shot in summary.shots
    ]
    doubtful = [s for s in shots if not s["reviewed"] and (s["score"] or 0) < SURE]
    return data | {
        **summary.model_dump(include={"width", "height", "frames", "slow_motion"}),
        "revision": len(game.log),
        "solid": bool(summary.rig),
        "unmeasured": unmeasured,
        "court_kind": summary.court,
        "notes": summary.warnings + summary.unseen,
        "shots": shots,
        "review": [s["release_s"] for s in sorted(doubtful, key=lambda s: s["score"] or 0)],
        "lines": {-1 if who is None else who: line for who, line in lines.items()},
        "bones": BONES,
    }


def _movement(game: Game, _: ViewQuery) -> Data:
    return {str(player.track_id): player.movement for player in game.summary.players}


def _courts(*_: object) -> Data:
    return {
        kind.value: court_data(court) | {"landmarks": court.landmarks()}
        for kind, court in COURTS.items()
    }


def _heat(game: Game, query: ViewQuery) -> Data:
    """Of one person, of a team, or of every player."""
    draft = game.draft
    people = [each for each in draft.players if query.team in (None, draft.team_of(each))]
    people = people if query.track_id is None else [draft.known(query.track_id)]
    paths = [game.court_path(each) for each in people]
    times = [path[0] * game.analysis.summary.slow_motion for path in paths if len(path[0])]
    seconds = np.sum([heat_map(*path, draft.court or FIBA) for path in paths], 0)
    return {
        "first_s": min((each[0] for each in times), default=None),
        "seconds": cv2.GaussianBlur(seconds, (0, 0), 1).round(3) if seconds.any() else None,
    }


def _form(game: Game, query: ViewQuery) -> Data:
    """One shot against a reference, which by default is itself."""
    if query.release_s is None:
        raise InputError("release_s: name a shot")
    reference_s = query.release_s if query.reference_s is None else query.reference_s
    shot, reference = map(game.draft.shot_at, (query.release_s, reference_s))

    def side(one: Shot) -> Data | None:
        if not (form := one.form):
            return None
        values = ((measure, getattr(form, measure.name)) for measure in KEY_MEASURES)
        return {
            "curves": curves(form, reference.form or form) | {"outcome": one.outcome},
            "view": f"The {form.hand} arm, seen {remarks.VIEWS[form.view]}.",
            "release_s": one.release_s + form.phases.release_s * game.outline.slow_motion,
            "feedback": [advice.model_dump() for advice in form.feedback],
            "measures": {
                m.label: None if v is None else m.show(v, form.height_m) for m, v in values
            },
        }

    return {
        "shot": side(shot),
        "reference": side(reference),
        "contrast": remarks.contrast(shot.form, reference.form, shot.form.height_m)
        if shot.form and reference.form and shot is not reference
        else [],
    }


def _scene(game: Game, query: ViewQuery) -> Data | None:
    """The seconds around a release in 3D, where the job has that."""
    if not game.outline.rig:
        return None
    reach_s, at_s = SCENE_S * game.outline.slow_motion, query.release_s
    plays = None if at_s is None else [(at_s - reach_s, at_s + reach_s)]
    folder = game.analysis.fetch("poses3d.parquet", "ball3d.parquet")
    return scene_data(folder, game.outline, plays, game.table)


_VIEWS: dict[str, Callable[[Game, ViewQuery], Data | None]] = {
    "game": _game,
    "courts": _courts,
    "heat": _heat,
    "movement": _movement,
    "form": _form,
    "scene": _scene,
}
