"""Turns the network's many candidate boxes into one box per object."""

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.types import Detections, Floats, Kind

MIN_SCORE, MIN_RANKED_SCORE = 0.1, 0.02
# Players overlap each other for real; balls and rims do not.
GROUPS = (([Kind.PLAYER, Kind.REFEREE], 0.6), ([Kind.BALL], 0.25), ([Kind.RIM], 0.25))
TWIN_PENALTY = 0.8


def merge_candidates(xyxy: Floats, scores: Floats, ranking: bool = False) -> Detections:
    """Takes (K, 4) boxes and their (K, 4) scores by `Kind`.

    A person of doubtful role is one box, scored as a person. For `ranking` by average precision,
    faint boxes stay and a person appears under each role, scored for that role.
    """
    least = MIN_RANKED_SCORE if ranking else MIN_SCORE
    found = []
    for kinds, overlap in GROUPS:
        rows = np.flatnonzero(scores[:, kinds].sum(1) >= least)
        if not len(rows):
            continue
        by_kind = scores[rows][:, kinds]
        kept, merged = boxes.merge_overlaps(xyxy[rows], by_kind.sum(1), overlap)
        # What nearly coincides with a better box is probably the same body again.
        twin = np.tril(boxes.iou(merged, merged), -1).max(1, initial=0)
        by_kind = by_kind[kept] * (1 - TWIN_PENALTY * twin[:, None] ** 2)
        if ranking:
            row, column = np.nonzero(by_kind >= least)
            found.append(Detections(merged[row], by_kind[row, column], np.take(kinds, column)))
        else:
            found.append(Detections(merged, by_kind.sum(1), np.take(kinds, by_kind.argmax(1))))
    return Detections.concat(found)
