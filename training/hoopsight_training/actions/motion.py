"""One person's labelled motion in 3D, and ways to change it. Metres, z up, 30 frames a second."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from hoopsight_action import ACTIONS
from hoopsight_action.skeletons import ANKLES, ELBOWS, HIPS, KNEES, SHOULDERS, WRISTS
from hoopsight_core.court import BALL_RADIUS_M, GRAVITY_M_S2
from hoopsight_core.types import Floats, Ints
from hoopsight_training.simulator.body import UP

FPS, FRAMES = 30, 96
DRIBBLE, PASS, SHOOT, JUMP, DEFEND, RUN, WALK, STAND = range(len(ACTIONS))
UNLABELLED = -1
# How long before and after the ball leaves the hands that it counts as the action.
AROUND_S = {PASS: (0.3, 0.22), SHOOT: (0.5, 0.3)}
FRINGE_S = 0.12
HEIGHT_M, TORSO_M, LEG_M, ARM_M, ANKLE_M = 1.8, 0.52, 0.43, 0.285, 0.08
SIDES = np.array([[1.0], [-1.0]])


@dataclass
class Take:
    joints: Floats  # (T, 12, 3) of `skeletons.BODY`
    ball: Floats  # (T, 3), NaN if there is none
    label: Ints  # (T,) of `ACTIONS`, or `UNLABELLED`
    performer: str = ""
    release: int | None = None  # the frame in which a shot or a pass leaves the hands

    @classmethod
    def of(cls, joints: Floats, label: int | Ints, performer: str = "") -> "Take":
        count = len(joints)
        return cls(joints, np.full((count, 3), np.nan), np.full(count, label), performer)

    @property
    def time_s(self) -> Floats:
        return np.arange(len(self.label)) / FPS

    def cut(self, first: int) -> "Take":
        """A copy of `FRAMES` frames, with nobody in those that lie outside."""
        rows = first + np.arange(FRAMES)
        outside = (rows < 0) | (rows >= len(self.label))
        rows = rows.clip(0, len(self.label) - 1)
        joints, ball, label = self.joints[rows], self.ball[rows], self.label[rows]
        joints[outside], ball[outside], label[outside] = np.nan, np.nan, UNLABELLED
        return Take(joints, ball, label, self.performer, self.release and self.release - first)

    def mark(self, action: int, start_s: float, end_s: float) -> None:
        """Nobody could say to the frame where an action starts, so its fringe is unlabelled."""
        outside_s = np.maximum(start_s - self.time_s, self.time_s - end_s)
        self.label[outside_s <= FRINGE_S] = UNLABELLED
        self.label[outside_s <= 0] = action

    def let_go(self, action: int, frame: int, lead_s: float | None = None) -> None:
        self.release, (before_s, after_s) = frame, AROUND_S[action]
        self.mark(action, frame / FPS - (lead_s or before_s), frame / FPS + after_s)


def unit(vectors: Floats) -> Floats:
    return vectors / (np.sqrt((vectors**2).sum(-1, keepdims=True)) + 1e-9)


def pelvis(joints: Floats) -> Floats:
    return (joints[..., 6, :] + joints[..., 7, :]) / 2


def axes(joints: Floats) -> Floats:
    """(T, 2, 3, 3): for the left and the right side, the ways forward, out and up."""
    left = unit((joints[:, 0] - joints[:, 1] + joints[:, 6] - joints[:, 7]) * (1, 1, 0))
    frame = np.stack([left[:, [1, 0, 2]] * (1, -1, 0), left, 0 * left + UP], 1)
    return np.stack([frame, frame * [[1], [-1], [1]]], 1)


def along(offsets: Floats, ways: Floats) -> Floats:
    """(T, 2, 3) vectors from amounts of forward, out and up."""
    return (np.asarray(offsets)[..., None, :] @ ways)[..., 0, :]


def turned(points: Floats, angle: Floats | float) -> Floats:
    """About the vertical. `angle` broadcasts against the points without their last axis."""
    x, y, cos, sin = points[..., 0], points[..., 1], np.cos(angle), np.sin(angle)
    return np.stack([x * cos - y * sin, x * sin + y * cos, points[..., 2]], -1)


def reach(root: Floats, goal: Floats, bone_m: float, bend: Floats) -> tuple[Floats, Floats]:
    """The middles and ends of limbs of two equal bones, which fold towards `bend`."""
    way = unit(goal - root)
    half = np.minimum(((goal - root) * way).sum(-1, keepdims=True) / 2, 0.995 * bone_m)
    fold = unit(bend - way * (bend * way).sum(-1, keepdims=True))
    return root + way * half + fold * np.sqrt(bone_m**2 - half**2), root + way * 2 * half


def place_hands(joints: Floats, hands: Floats, elbows: Floats) -> None:
    """`hands` are forward, out and up from between the shoulders. `elbows` point that way."""
    ways, shoulders = axes(joints), joints[:, SHOULDERS]
    goal = shoulders.mean(1, keepdims=True) + along(hands, ways)
    joints[:, ELBOWS], joints[:, WRISTS] = reach(shoulders, goal, ARM_M, along(elbows, ways))


def crouch(joints: Floats, depth_m: Floats, lean: float, stance: Floats) -> None:
    """Sinks by (T,) depths, leans by `lean` for each metre, and moves the feet by `stance`."""
    ways, depth = axes(joints), depth_m[:, None, None]
    joints[:, : KNEES.start] -= (UP + 0.5 * ways[:, :1, 0]) * depth
    spine = joints[:, SHOULDERS].mean(1, keepdims=True) - pelvis(joints)[:, None]
    joints[:, : HIPS.start] += unit(spine + ways[:, :1, 0] * lean * depth) * TORSO_M - spine
    feet, knees = joints[:, ANKLES] + along(stance, ways), along(np.array([1, 0.4, 0]), ways)
    joints[:, KNEES], joints[:, ANKLES] = reach(joints[:, HIPS], feet, LEG_M, knees)


def rebuilt(take: Take, rng: Generator | None = None) -> Take:
    """The same angles on a standard body, or on one near it, so that bones betray no source."""
    old, sizes = take.joints, np.array([TORSO_M, 0.18, 0.11, ARM_M, ARM_M, LEG_M, LEG_M])
    sizes = sizes * (rng.normal(1, [0.06, 0.12, 0.15, 0.06, 0.07, 0.05, 0.05]) if rng else 1)
    new, root = np.empty_like(old), pelvis(old)[:, None]
    chest = root + unit(old[:, SHOULDERS].mean(1, keepdims=True) - root) * sizes[0]
    for pair, centre, half in ((SHOULDERS, chest, sizes[1]), (HIPS, root, sizes[2])):
        new[:, pair] = centre + unit(old[:, pair] - old[:, pair][:, ::-1]) * half
    bones = (SHOULDERS, ELBOWS), (ELBOWS, WRISTS), (HIPS, KNEES), (KNEES, ANKLES)
    for (start, end), size in zip(bones, sizes[3:], strict=True):
        new[:, end] = new[:, start] + unit(old[:, end] - old[:, start]) * size
    new[..., 2] += (old[:, ANKLES, 2].min(1) - new[:, ANKLES, 2].min(1))[:, None]
    near = np.exp(-((take.ball[:, None] - old[:, WRISTS]) ** 2).sum(-1, keepdims=True) * 4)
    shift = ((new - old)[:, WRISTS] * near).sum(1) / near.sum(1).clip(1)
    return Take(new, take.ball + shift, take.label.copy(), take.performer, take.release)


def held(joints: Floats, share: Floats, past_m: float = 0.14) -> Floats:
    """(T, 3) the ball just past the wrists, by each hand's (T, 2) or (2,) share in it."""
    palms = joints[:, WRISTS] + unit(joints[:, WRISTS] - joints[:, ELBOWS]) * past_m
    return (palms * share[..., None]).sum(1)


def thrown(start: Floats, velocity: Floats, time_s: Floats) -> Floats:
    """(T, 3) a flight, with a bounce where it meets the floor. Negative times lead up to it."""
    path = start + velocity * time_s[:, None] - UP * GRAVITY_M_S2 / 2 * time_s[:, None] ** 2
    below = (BALL_RADIUS_M - path[:, 2]).clip(0)
    path[:, 2] += below + 1.3 * np.tanh(below / 1.5)
    return path


def dribbled(joints: Floats, tops: Ints, hands: Ints) -> Floats:
    """(T, 3) a ball that is under these hands in these frames, and on the floor between them."""
    frames, root = np.arange(len(joints)), pelvis(joints) * (1, 1, 0)
    inside = tops.clip(0, len(joints) - 1)
    palms = np.array([held(joints, share) for share in np.eye(2)]) - UP * 0.08 - root
    top = np.stack([np.interp(frames, tops, axis) for axis in palms[hands, inside].T], 1)
    phase = np.interp(frames, tops, np.arange(len(tops)))
    top[:, 2] = BALL_RADIUS_M + (top[:, 2] - BALL_RADIUS_M) * abs(np.cos(np.pi * phase)) ** 0.8
    return root + top
