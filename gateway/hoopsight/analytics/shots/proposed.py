"""BPAN's proposals as shots."""

import numpy as np

from hoopsight.analytics.shots import placing
from hoopsight.analytics.shots.throws import Throw
from hoopsight.results.events import Shot
from hoopsight_action.plays.merging import NOBODY, OUTCOMES, ZONES, Proposals
from hoopsight_core.passage import Passage


def proposed_shots(passage: Passage, proposals: Proposals) -> list[Shot]:
    """The network always names a class. What was not in view is unknown all the same."""
    shots = []
    for release_s, rim_s, track_id, _, chances in zip(*vars(proposals).values(), strict=True):
        by_zone = chances.reshape(len(ZONES), len(OUTCOMES))
        found = dict(placing.UNKNOWN)
        arrival = passage.between(rim_s, rim_s + 0.5)
        if np.isfinite(arrival.rims).any():
            sure = by_zone.sum(0)
            found |= {"rim_s": rim_s, "outcome": OUTCOMES[sure.argmax()], "score": sure.max()}
        if track_id != NOBODY:
            throw = Throw(release_s, int(passage.track_id.searchsorted(track_id)))
            found |= placing.shooter(passage, throw, placing.take_off(passage, throw))
        if passage.court:
            found["zone"] = ZONES[by_zone.sum(1).argmax()]
        shots.append(Shot(release_s=max(release_s, passage.time_s[0]), **found))
    return shots
