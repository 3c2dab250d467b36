"""One shot as seen from the shooter's side: forward and up, in body heights."""

from functools import cached_property

import numpy as np

from hoopsight.analytics.body.angles import ANGLE, Angles
from hoopsight.analytics.body.bodies import SIDES, STATURE, Bodies, pair
from hoopsight.analytics.body.launch import Launch, launch
from hoopsight.analytics.body.release import Stroke
from hoopsight.results.form import View
from hoopsight_core import boxes
from hoopsight_core.arrays import length
from hoopsight_core.passage import Passage
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Floats

BEFORE_S, AFTER_S, FLIGHT_S = 3.0, 3.0, 2.5  # enough for slow motion too
SIDE_ON, FACE_ON = 0.45, 0.85


class Attempt:
    """The shooter's n frames around a release. `start`, `release` and `end` index them."""

    def __init__(self, passage: Passage, bodies: Bodies, angles: Angles, stroke: Stroke) -> None:
        strip = bodies.strip
        self._passage, self._bodies, self._angles = passage, bodies, angles
        self.side, self.release_s = stroke.side, stroke.time_s
        who, since_s = strip.who[stroke.row], strip.time_s[strip.place]
        near = (since_s >= self.release_s - BEFORE_S) & (since_s <= self.release_s + AFTER_S)
        rows = np.flatnonzero((strip.who == who) & near)
        self._places, self._when = strip.place[rows], strip.when[rows]
        self.time_s = passage.time_s[self._when] - self.release_s
        self.start, self.release, self.end = (
            int(abs(self._places - place).argmin())
            for place in (stroke.start, stroke.release, stroke.end)
        )
        self.solid = bool(bodies.solid[self._places[self.release]])
        push = self._places[self.start : self.end + 1]
        self.height = STATURE * float(np.median(bodies.trunk[push]))

    @cached_property
    def view(self) -> View:
        if self.solid:
            return "3d"
        facing = self._bodies.facing[self._places[self.within(-0.4, 0.1)]]
        usual = np.median(facing[np.isfinite(facing)]) if np.isfinite(facing).any() else np.inf
        return "side" if usual <= SIDE_ON else "oblique" if usual <= FACE_ON else "front"

    @cached_property
    def points(self) -> Floats:
        """(n, J, 2), with the camera's own movement taken out."""
        return self._in_plane(self._bodies.points[self._places] - self._pan[self._when, None])

    def joint(self, part: str) -> Floats:
        """(n, 2) on the shooting side."""
        return self.points[:, JOINT[f"{SIDES[self.side]}_{part}"]]

    def both(self, part: str) -> Floats:
        return self.points[:, pair(part)]

    def within(self, first_s: float, last_s: float) -> slice:
        return slice(*self.time_s.searchsorted([first_s, last_s]))

    def around(self, at: int, reach_s: float) -> slice:
        return self.within(self.time_s[at] - reach_s, self.time_s[at] + reach_s)

    def angle(self, joint: str) -> Floats:
        """(n,) NaN where it is unreliable."""
        return self._of(self._angles.angle_deg, joint, self.side)

    def velocity(self, joint: str) -> Floats:
        return self._of(self._angles.velocity_deg_s, joint, self.side)

    def knee(self) -> Floats:
        """That of the leg which is seen better."""
        legs = self._bodies.score[self._places[: self.release + 1]][:, pair("knee")]
        return self._of(self._angles.angle_deg, "knee", int(np.nansum(legs, 0).argmax()))

    def launch(self, until_s: float) -> Launch | None:
        passage = self._passage
        frames = slice(*passage.time_s.searchsorted([self.release_s, until_s]))
        if self.solid:
            if passage.ball_m is None:
                return None
            balls = passage.ball_m[frames, None]
        else:
            seen = np.where(passage.ball_seen[frames, :, None], passage.balls[frames], np.nan)
            balls = self._lifted(boxes.centres(seen.reshape(-1, 4)).reshape(*seen.shape[:2], 2))
        balls = self._in_plane(balls - self._pan[frames, None])
        wrist = self.joint("wrist")[self.release]
        return launch(passage.time_s[frames] - self.release_s, balls, wrist)

    def _of(self, values: Floats, joint: str, side: int) -> Floats:
        cells = self._places, ANGLE[f"{SIDES[side]}_{joint}"]
        return np.where(self._angles.reliable[cells], values[cells], np.nan)

    def _lifted(self, pixels: Floats) -> Floats:
        """In the axes of `Bodies`."""
        flat = pixels * (1, -1)
        return np.insert(flat, 1, 0, -1) if self._bodies.points.shape[-1] == 3 else flat

    @cached_property
    def _pan(self) -> Floats:
        """(T, D) how far the picture has moved, as the rims show it. Without one it is still."""
        rims, steps = self._passage.rims, np.zeros((len(self._passage), 2))
        if rims.shape[1] and not self.solid:
            moves = np.diff((rims[:, 0, :2] + rims[:, 0, 2:]) / 2, axis=0)
            # A leap is another rim taking the slot.
            steps[1:] = np.where(length(moves)[:, None] < 0.15 * self.height, moves, 0)
        pan = np.cumsum(steps, 0)
        # A fixed camera's rim only trembles.
        moving = np.ptp(pan[self._when[self.within(-1, 1)]], axis=0) > 0.06 * self.height
        return self._lifted(pan * moving)

    @cached_property
    def _forward(self) -> Floats:
        """Where the hand finishes, or failing that where the toes point."""
        points = self._bodies.points[self._places[self.release : self.end + 3], :, :-1]
        wrist, hip = points[:, pair("wrist")[self.side]], points[:, pair("hip")[self.side]]
        toes = points[:, pair("toe")] - points[:, pair("ankle")]
        ahead = np.nansum(wrist - hip, 0) + np.nansum(toes, (0, 1)) / 2
        return ahead / length(ahead) if length(ahead) > 0 else np.eye(len(ahead))[0]

    def _in_plane(self, points: Floats) -> Floats:
        return np.stack([points[..., :-1] @ self._forward, points[..., -1]], -1) / self.height
