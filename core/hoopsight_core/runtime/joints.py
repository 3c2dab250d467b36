"""Other models' joints, in our order."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from hoopsight_core.skeleton import COCO_JOINTS, JOINT, JOINTS
from hoopsight_core.types import Floats

# Their joints after COCO's 17, by index. Our index and little fingers are the knuckles.
_HALPE = {"head": 17, "neck": 18, "left_toe": 20, "right_toe": 21}
_HALPE |= {"left_heel": 24, "right_heel": 25}
_WHOLE_BODY = {"left_toe": 17, "left_heel": 19, "right_toe": 20, "right_heel": 22}
_WHOLE_BODY |= {"left_thumb": 93, "left_index": 96, "left_pinky": 108}
_WHOLE_BODY |= {"right_thumb": 114, "right_index": 117, "right_pinky": 129}
LAYOUTS: dict[int, dict[str, int]] = {17: {}, 26: _HALPE, 133: _WHOLE_BODY}
_NEAREST = {"heel": "ankle", "toe": "ankle", "index": "wrist", "pinky": "wrist", "thumb": "wrist"}


def in_our_order(points: Floats) -> Floats:
    """(..., J, 3) from one of `LAYOUTS`. A joint that it lacks lies nearby, and scores 0."""
    rows, known = _sources(points.shape[-2])
    keypoints = points[..., rows, :].mean(-2)
    keypoints[..., 2] *= known
    return keypoints


@cache
def _sources(count: int) -> tuple[list[Sequence[int]], list[bool]]:
    """For each of our joints, two of theirs that it lies between."""
    theirs = {name: JOINT[name] for name in COCO_JOINTS} | LAYOUTS[count]

    def source(name: str) -> Sequence[int]:
        side, _, part = name.partition("_")
        if name in theirs or part:
            return [theirs[name if name in theirs else f"{side}_{_NEAREST[part]}"]] * 2
        pair = "shoulder" if name == "neck" else "eye"
        return theirs[f"left_{pair}"], theirs[f"right_{pair}"]

    return [source(name) for name in JOINTS], [name in theirs for name in JOINTS]


def within_frame(keypoints: Floats, width: int, height: int) -> Floats:
    """Joints beyond the frame's edge score 0."""
    xy = keypoints[..., :2]
    inside = ((xy >= 0) & (xy <= (width, height))).all(-1, keepdims=True)
    return np.concatenate([xy, keypoints[..., 2:] * inside], -1, dtype=np.float32)
