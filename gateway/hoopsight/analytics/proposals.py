"""Shots as BPAN proposes them, in place of those that geometry finds."""

import numpy as np

from hoopsight.results.events import Shot
from hoopsight_action import Footage
from hoopsight_action.plays import OUTCOMES, ZONES, ShotProposer
from hoopsight_action.plays.merging import NOBODY
from hoopsight_core.passage import Passage
from hoopsight_core.types import NO_TEAM

AROUND_RIM_S = 0.3


def proposed_shots(
    passage: Passage, stage: ShotProposer, footage: Footage | None = None
) -> list[Shot]:
    """By time, in real seconds. What the network could not see is unknown, whatever it says."""
    found, pixels, shots = stage.propose(passage, footage), stage.needs_footage(), []
    teams = dict(zip(passage.track_id.tolist(), passage.team.tolist(), strict=True))
    for release_s, rim_s, track_id, chances in zip(
        found.release_s, found.rim_s, found.track_id.tolist(), found.chances, strict=True
    ):
        chances = chances.reshape(len(ZONES), len(OUTCOMES))
        release_s = float(np.clip(release_s, passage.time_s[0], passage.time_s[-1]))
        before = passage.between(release_s - AROUND_RIM_S, release_s + AROUND_RIM_S)
        after = passage.between(rim_s, rim_s + AROUND_RIM_S)
        placed = pixels or np.isfinite(before.court_m[:, passage.track_id == track_id]).any()
        judged = len(after) and (
            pixels or (np.isfinite(after.rims).any() and after.ball_seen.any())
        )
        team = teams.get(track_id, NO_TEAM)
        about = {
            "release_s": release_s,
            "rim_s": max(float(rim_s), release_s) if judged else None,
            "outcome": OUTCOMES[chances.sum(0).argmax()] if judged else "unknown",
            "score": round(float(chances.sum(0).max()), 3) if judged else None,
            "zone": ZONES[chances.sum(1).argmax()] if placed else "unknown",
            "track_id": None if track_id == NOBODY else track_id,
            "team": None if team == NO_TEAM else team,
        }
        shots.append(Shot.model_validate(about))
    return shots
