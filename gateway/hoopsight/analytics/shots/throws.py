"""Who let go of the ball overhead, and when: from the ball's path and the skeletons together."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hoopsight.analytics.body.release import Release
from hoopsight_core import boxes
from hoopsight_core.passage import Passage
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Floats

HANDS = [JOINT[f"{side}_{part}"] for side in ("left", "right") for part in ("wrist", "index")]
SHOULDERS = [JOINT["left_shoulder"], JOINT["right_shoulder"]]
TOUCH_DIAMETERS, LEAP_DIAMETERS = 1.1, 3.5
HEIGHT_DIAMETERS = 3.5, 14  # of a player who is as far from the camera as the ball
REACH_S = 0.03  # for which a ball that has been let go is still within that reach
CLEAR_FORM = 0.45
HOLD_S, LEAST_HOLD = 0.5, 0.3
AGREE_S, FLIGHT_S, MAX_SLOW_FLIGHT_S = 0.3, 0.5, 10.0


@dataclass(frozen=True)
class Throw:
    """`form` is how much the body moved as a shooter's does, from 0 to 1."""

    time_s: float
    player: int  # a column of the passage
    ball: int | None = None
    form: float = 0.0
    hold: float = 0.0  # the share of the moments before in which this player had the ball
    rise: float = 0.0  # in diameters, for as long as the ball is followed


def throws(passage: Passage, releases: list[Release]) -> list[Throw]:
    """By time. They include passes: only where the ball goes tells a shot."""
    column = {track_id: player for player, track_id in enumerate(passage.track_id.tolist())}
    found, unmatched = [], set(releases)
    frame_s = float(np.ptp(passage.time_s) / max(1, len(passage) - 1))
    for ball, xyxy in enumerate(passage.balls.swapaxes(0, 1)):
        rows = np.flatnonzero(np.isfinite(xyxy[:, 0]))
        time_s, centres = passage.time_s[rows], boxes.centres(xyxy[rows])
        diameters = boxes.sizes(xyxy[rows]).min(1, keepdims=True).clip(1)
        hands = passage.keypoints[:, :, HANDS, :2][rows]
        reach = (
            np.linalg.norm(hands - centres[:, None, None], axis=3).min(2, initial=np.inf)
            / diameters
        )
        tall = boxes.sizes(passage.xyxy[rows])[..., 1] / diameters
        reach[(tall < HEIGHT_DIAMETERS[0]) | (tall > HEIGHT_DIAMETERS[1])] = np.nan
        raised = centres[:, 1:] < passage.keypoints[:, :, SHOULDERS, 1][rows].mean(2)
        for at, player in _last_touches(time_s, (reach < TOUCH_DIAMETERS) & raised):
            before = slice(time_s.searchsorted(time_s[at] - HOLD_S), at + 1)
            hold = (reach[before, player] < 1.5).sum() * frame_s / HOLD_S
            agreeing = [
                release
                for release in releases
                if column[release.track_id] == player
                and -AGREE_S < release.time_s - time_s[at] < 1.5 * AGREE_S + _lost_s(time_s, at)
            ]
            unmatched -= set(agreeing)
            form = max((release.confidence for release in agreeing), default=0)
            let_go_s = max(time_s[0], time_s[at] + frame_s / 2 - REACH_S)
            if agreeing and _lost_s(time_s, at):
                let_go_s = max(let_go_s, agreeing[0].time_s)
            rise = _rise(time_s[at:], centres[at:, 1]) / diameters[at, 0]
            step = np.hypot(*np.diff(centres[at : at + 2], axis=0).T).sum() / diameters[at, 0]
            leapt = step > LEAP_DIAMETERS and not _lost_s(time_s, at)  # so it was not the ball
            if form or (not leapt and (hold >= LEAST_HOLD or at == before.start)):
                found.append(Throw(float(let_go_s), player, ball, form, min(hold, 1), float(rise)))
    found += [Throw(r.time_s, column[r.track_id], form=r.confidence) for r in unmatched]
    return sorted(found, key=lambda throw: (throw.time_s, throw.player))


class Launch(NamedTuple):
    """When a flight began, and from whose box. Unless it was seen to rise, it began earlier."""

    time_s: float
    rose: bool
    player: int | None = None


def launch(passage: Passage, ball: int, arrival: int) -> Launch:
    """Follows a ball back from the frame on which it arrives. It needs no pose."""
    rows = np.flatnonzero(passage.ball_seen[: arrival + 1, ball])[::-1]
    time_s, xyxy = passage.time_s[rows], passage.balls[rows, ball]
    centres, diameter = boxes.centres(xyxy), boxes.sizes(xyxy[0]).min()
    top, fastest, at = centres[0, 1], 0.0, 0
    for at in range(1, len(rows)):
        gap_s, top = time_s[at - 1] - time_s[at], min(top, centres[at, 1])
        drop = (centres[at, 1] - centres[at - 1, 1]) / diameter
        if gap_s > 2 * FLIGHT_S or drop > 3 or time_s[0] - time_s[at] > MAX_SLOW_FLIGHT_S:
            return Launch(float(time_s[at - 1]), fastest > 0)
        if centres[at, 1] < top + diameter / 2:
            continue
        reach = boxes.grow(passage.xyxy[rows[at]], 1.1)
        shared = np.nan_to_num(boxes.coverage(xyxy[at, None], reach)[0])
        if shared.max(initial=0) > 0.3:
            return Launch(float(time_s[at]), True, int(shared.argmax()))
        later = min(at - 1, int(np.argmax(time_s <= time_s[at] + 0.12)))
        rising = (centres[at, 1] - centres[later, 1]) / (time_s[later] - time_s[at])
        if rising < 0.4 * (fastest := max(fastest, rising)):
            return Launch(float(time_s[later]), False)
    return Launch(float(time_s[at]), fastest > 0)


def _last_touches(time_s: Floats, touching: np.ndarray) -> list[tuple[int, int]]:
    touches = []
    for player in np.flatnonzero(touching.any(0)).tolist():
        rows = np.flatnonzero(touching[:, player])
        last = np.diff(time_s[rows], append=np.inf) > 0.25
        touches += [(at, player) for at in rows[last].tolist()]
    return touches


def _lost_s(time_s: Floats, at: int) -> float:
    gap_s = time_s[at + 1] - time_s[at] if at + 1 < len(time_s) else 0
    return float(min(gap_s, FLIGHT_S)) if gap_s > 0.15 else 0.0


def _rise(time_s: Floats, y: Floats) -> float:
    """How high it gets before it comes down again, or is lost."""
    over = (np.diff(time_s, prepend=time_s[0]) > FLIGHT_S) | (y > y[0] + 0.5 * np.ptp(y[:8]))
    return float(y[0] - y[: max(1, np.append(over, True).argmax())].min())
