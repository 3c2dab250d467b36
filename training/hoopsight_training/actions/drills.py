"""Scripted arms and ball, laid over any legs.

Motion capture has a handful of passes and shots, and nobody who does either on the move.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from hoopsight_core.court import BALL_RADIUS_M, GRAVITY_M_S2
from hoopsight_core.types import Floats, Ints
from hoopsight_training.actions import motion
from hoopsight_training.actions.gaits import TIME_S, wander
from hoopsight_training.actions.motion import DRIBBLE, FPS, PASS, SHOOT, SIDES, STAND, UP, Take

# Where a wrist is: forward, out and up from between the shoulders.
HANG, AKIMBO, READY = (0.06, 0.22, -0.54), (0.02, 0.19, -0.42), (0.28, 0.2, -0.3)
WAIST, CHEST, BROW = (0.24, 0.11, -0.34), (0.24, 0.11, -0.1), (0.19, 0.11, 0.24)
OVERHEAD, STRAIGHT_UP, WIND_UP = (0.02, 0.12, 0.42), (0.12, 0.26, 0.55), (0.0, 0.36, 0.1)
FOLLOW_THROUGH, GUIDE = (0.24, 0.13, 0.54), (0.18, 0.13, 0.42)
SPREAD, LOW, FRONT = (0.15, 0.66, -0.12), (0.22, 0.45, -0.38), (0.42, 0.3, -0.12)
# Where a pass starts and ends, the hands that it takes, and how fast the ball rises.
PASSES = (
    (CHEST, (0.55, 0.12, 0.0), 2, 1.5),
    (CHEST, (0.5, 0.14, 0.15), 2, 2.5),
    (WAIST, (0.5, 0.12, -0.15), 2, 1.0),
    (CHEST, (0.46, 0.12, -0.3), 2, -3.0),
    (OVERHEAD, (0.5, 0.14, 0.16), 2, 0.5),
    (WIND_UP, (0.54, 0.22, 0.08), 1, 1.5),
    (READY, (0.5, 0.3, -0.15), 1, 0.0),
)


class Key(NamedTuple):
    time_s: float
    strong: ArrayLike
    weak: ArrayLike
    sunk_m: float = 0.0


def handle(take: Take, ending: int | None, rng: Generator) -> Take:
    """Dribbles or catches, and then shoots, passes, dribbles on or just holds the ball."""
    release = int(rng.integers(42, 66))
    hand, dribbles = int(rng.integers(2)), ending == DRIBBLE or (ending and rng.random() < 0.5)
    ending_keys, velocity, one_handed = _ENDINGS.get(ending, _holding)(release / FPS, rng)
    start_s = min(ending_keys[0].time_s, release / FPS - 0.3)
    gather_s = 9.0 if ending == DRIBBLE else start_s - rng.uniform(0.22, 0.6)
    caught_s, sunk_m = gather_s - rng.uniform(0, 1.0), rng.uniform(0, 0.24 if dribbles else 0.1)
    if dribbles:
        keys, tops, hands = _dribbling(gather_s, sunk_m, rng)
    else:
        offered = 0.42, 0.15, rng.uniform(-0.3, 0.2)
        keys = [
            Key(caught_s - 0.7, *_any(rng, HANG, READY)),
            Key(caught_s - 0.1, offered, offered),
        ]
    grip = _any(rng, WAIST, CHEST, WAIST, CHEST)
    if ending == SHOOT and not dribbles and rng.random() < 0.3:  # form shooting: no dip
        one_handed, weak = (True, HANG) if rng.random() < 0.5 else (False, BROW)
        grip = np.array(BROW), np.array(weak)
        ending_keys = [key._replace(weak=weak) for key in ending_keys[1:]]
        start_s = release / FPS - 0.4
    keys.append(Key(gather_s + 0.12, *grip, sunk_m))
    yaw = rng.normal(0, 0.6 if ending == PASS else 0.1)
    _perform(take, keys + ending_keys * (ending != DRIBBLE), hand, rng, yaw, release / FPS)
    if ending == SHOOT and (take.label[release] != STAND or rng.random() < 0.45):
        _hop(take, release / FPS - rng.uniform(-0.12, 0.05), rng.uniform(0.08, 0.55))

    apart_m = np.linalg.norm(take.joints[:, 4] - take.joints[:, 5], axis=1, keepdims=True)
    alone = one_handed * (apart_m * 5 - 1.5).clip(0, 1)
    take.ball = motion.held(
        take.joints, 0.5 + alone * (np.eye(2)[hand] - 0.5), rng.uniform(0.1, 0.22)
    )
    ways = motion.axes(take.joints)[:, hand]
    if dribbles:
        bouncing = gather_s > TIME_S
        take.ball[bouncing] = motion.dribbled(take.joints, tops, hands ^ hand)[bouncing]
        take.mark(DRIBBLE, -1, gather_s - 0.1)
    elif (caught := round(caught_s * FPS)) > 0:
        arrival = motion.turned(np.array([-rng.uniform(3, 9), 0, -1.5]), rng.normal(0, 0.7))
        early_s = TIME_S[:caught] - caught / FPS
        take.ball[:caught] = motion.thrown(take.ball[caught], arrival @ ways[caught], early_s)
    if ending in (SHOOT, PASS):
        velocity = motion.turned(velocity, yaw) @ ways[release]
        take.ball[release:] = motion.thrown(take.ball[release], velocity, TIME_S[:-release])
        take.let_go(ending, release, min(release / FPS - start_s, 0.7))
    return take


def guard(take: Take, rng: Generator) -> Take:
    """A low, wide stance; or a higher one with the arms out or up."""
    low = rng.random() < 0.75
    sunk_already_m = 0.93 - motion.pelvis(take.joints)[:, 2].mean()
    choices = (SPREAD, SPREAD, LOW, FRONT, STRAIGHT_UP, *(LOW, HANG, READY) * low)
    keys = []
    for time_s in np.cumsum(rng.uniform(0.5, 1.5, 12) * rng.uniform(0.35, 1.2)) - 1:
        one, other = rng.choice(choices, 2)
        sunk_m = rng.uniform(0.1, 0.26) if low else rng.uniform(0.02, 0.1)
        keys.append(Key(time_s, one, rng.choice([one, other]), max(sunk_m - sunk_already_m, 0)))
    _perform(take, keys, int(rng.integers(2)), rng, wide_m=rng.uniform(0.08, 0.26))
    take.label[:] = motion.DEFEND
    return take


def idle(take: Take, rng: Generator) -> Take:
    """What arms do that is no action: hands on hips, ready for a pass, pointing or at the face."""
    keys = [
        Key(time_s, *_any(rng, HANG, HANG, AKIMBO, READY, WAIST), rng.uniform(0, 0.05))
        for time_s in np.cumsum(rng.uniform(0.5, 1.5, 12) * rng.uniform(0.35, 1.2)) - 1
    ]
    if rng.random() < 0.5:
        keys = [key._replace(weak=rng.choice([HANG, READY, AKIMBO])) for key in keys]
    if rng.random() < 0.4:
        keys[2] = Key(keys[2].time_s, rng.choice([FRONT, BROW, CHEST]), HANG)
    _perform(take, keys, int(rng.integers(2)), rng)
    return take


def pick_up(take: Take, rng: Generator) -> Take:
    """Stoops for a ball that rolls, or reaches or jumps for one that drops from above."""
    got = int(rng.integers(35, 65))
    got_s, stoops = got / FPS, rng.random() < 0.45
    place = (0.2, 0.11, -0.55) if stoops else rng.choice([OVERHEAD, BROW, GUIDE])
    keys = [
        Key(got_s - rng.uniform(0.5, 1), *_any(rng, HANG, READY)),
        Key(got_s, place, place, stoops * rng.uniform(0.3, 0.42)),
        Key(got_s + rng.uniform(0.4, 0.9), *_any(rng, WAIST, CHEST)),
    ]
    _perform(take, keys, 0, rng)
    if not stoops and rng.random() < 0.65:
        half_s = _hop(take, got_s, rng.uniform(0.15, 0.55))
        take.mark(motion.JUMP, got_s - half_s - 0.05, got_s + half_s + 0.05)
    take.ball = motion.held(take.joints, np.full(2, 0.5))
    velocity = rng.normal(0, (1.2, 1.2, 0)) - UP * rng.uniform(2.5, 6)
    take.ball[:got] = motion.thrown(take.ball[got], velocity, TIME_S[:got] - got_s)
    if stoops:
        take.ball[:got, 2] = BALL_RADIUS_M
    return take


def swerve(take: Take, rng: Generator) -> None:
    """Bends a straight path, as players cut and turn."""
    root = motion.pelvis(take.joints) * (1, 1, 0)
    angle = wander(rng) * rng.uniform(0, 0.6)
    path = np.cumsum(motion.turned(np.gradient(root, axis=0), angle), 0)
    take.joints = motion.turned(take.joints - root[:, None], angle[:, None]) + path[:, None]


def leap(take: Take, rng: Generator) -> Take:
    """A block or a jump for a rebound."""
    top_s, height_m = rng.uniform(1.2, 2), rng.uniform(0.22, 0.65)
    high = STRAIGHT_UP if rng.random() < 0.9 else SPREAD
    keys = [
        Key(top_s - 1, *_any(rng, HANG, READY, LOW)),
        Key(top_s - 0.48, *_any(rng, HANG, READY, LOW), rng.uniform(0.1, 0.28)),
        Key(top_s - 0.15, high, rng.choice([high, LOW])),
        Key(top_s + 0.15, high, rng.choice([high, LOW])),
        Key(top_s + 0.5, *_any(rng, READY, LOW), rng.uniform(0.05, 0.2)),
        Key(top_s + 1, HANG, HANG),
    ]
    _perform(take, keys, int(rng.integers(2)), rng)
    half_s = _hop(take, top_s, height_m)
    take.label[abs(TIME_S - top_s) < 0.7] = motion.UNLABELLED
    take.mark(motion.JUMP, top_s - half_s - 0.05, top_s + half_s + 0.05)
    return take


def _any(rng: Generator, *places: ArrayLike) -> tuple[Floats, Floats]:
    place = np.array(places[rng.integers(len(places))])
    return place, place


def _dribbling(until_s: float, sunk_m: float, rng: Generator) -> tuple[list[Key], Ints, Ints]:
    """Keys, and the frames in which the ball tops out under the strong (0) or weak (1) hand."""
    period_s = rng.uniform(0.45, 0.85) - 0.6 * sunk_m
    tops_s = min(until_s, 4 + rng.random()) - np.arange(16)[::-1] * period_s
    hands = np.cumsum(rng.random(len(tops_s)) < 0.15) % 2
    top = rng.uniform((0.05, 0.22, -0.38), (0.35, 0.45, -0.18))
    pushed, free = top - UP * rng.uniform(0.1, 0.28), _any(rng, HANG, READY, LOW)[0]
    keys = [
        Key(top_s + late * period_s, free if hand else place, place if hand else free, sunk_m)
        for top_s, hand in zip(tops_s, hands, strict=True)
        for late, place in ((-0.55, pushed), (0, top))
    ]
    return keys, np.round(tops_s * FPS).astype(int), hands


def _shooting(release_s: float, rng: Generator) -> tuple[list[Key], Floats, bool]:
    """In one motion or two. A layup or a dunk is carried up at arm's length."""
    layup, pace, kept_s = rng.random() < 0.22, 0.7 * 2.8 ** rng.random(), rng.uniform(0.15, 0.9)
    high = np.add(FOLLOW_THROUGH, (rng.uniform(-0.2, 0.15), 0, 0))
    cocked = rng.choice([BROW, BROW, OVERHEAD, (0.12, 0.11, 0.36), (0.2, 0.11, 0.08)])
    guide = LOW if layup and rng.random() < 0.8 else rng.choice(np.array([GUIDE, high]))
    cocked_s = release_s - rng.uniform(0.13, 0.24) * pace
    keys = [
        Key(release_s - 0.42 * pace, *_any(rng, CHEST, WAIST), rng.uniform(0.03, 0.22)),
        Key(cocked_s, *((high, guide) if layup else (cocked, cocked)), 0.03),
        Key(release_s + 0.04, high, guide),
        Key(release_s + kept_s, high, rng.choice([guide, guide, CHEST])),
        Key(release_s + kept_s + rng.uniform(0.3, 0.6), *_any(rng, HANG, READY)),
    ]
    least, most = ((0.3, 0, -1.5), (2, 0, 4.5)) if layup else ((0.5, 0, 3.5), (6, 0, 7))
    return keys, rng.uniform(least, most), layup


def _passing(release_s: float, rng: Generator) -> tuple[list[Key], Floats, bool]:
    start, end, hands, rise = PASSES[rng.integers(len(PASSES))]
    sunk_m, kept_s = rng.uniform(0, 0.15), rng.uniform(0.1, 0.3)
    keys = [
        Key(release_s - rng.uniform(0.14, 0.28), start, start if hands == 2 else CHEST, sunk_m),
        Key(release_s + 0.05, end, end if hands == 2 else READY, sunk_m),
        Key(release_s + kept_s, np.add(end, (0, 0.08, -0.05)), end if hands == 2 else LOW),
        Key(release_s + kept_s + 0.4, *_any(rng, HANG, READY)),
    ]
    return keys, np.array([rng.uniform(4.5, 11), 0, rise + rng.normal(0, 0.7)]), hands == 1


def _holding(time_s: float, rng: Generator) -> tuple[list[Key], Floats, bool]:
    places = *[WAIST, CHEST] * 4, OVERHEAD
    keys = [Key(time_s + late, *_any(rng, *places), rng.uniform(0, 0.15)) for late in (0.3, 1.4)]
    return keys, np.zeros(3), False


_ENDINGS = {SHOOT: _shooting, PASS: _passing, None: _holding}


def _perform(
    take: Take,
    keys: list[Key],
    hand: int,
    rng: Generator,
    yaw: float = 0.0,
    turn_s: float = 0.0,
    wide_m: float | None = None,
) -> None:
    """Eases from key to key. Around `turn_s` the arms swing by `yaw` to the strong side."""
    values = np.array([np.r_[key.strong, key.weak, key.sunk_m] for key in keys])
    at = np.interp(TIME_S, [key.time_s for key in keys], np.arange(len(keys)))
    row = at.astype(int).clip(0, len(keys) - 2)
    share = (1 - np.cos(np.pi * (at - row)))[:, None] / 2
    path = values[row] * (1 - share) + values[row + 1] * share
    hands = path[:, :6].reshape(-1, 2, 3) + rng.normal(0, 0.035, 3) + wander(rng, 2, 3) * 0.02
    hands = motion.turned(hands, np.exp(-((TIME_S[:, None] - turn_s) ** 2) * 6) * yaw * SIDES.T)
    wide_m = rng.uniform(0, 0.8) * path[:, 6].mean() if wide_m is None else wide_m
    stance = np.array([0, wide_m, 0]) + SIDES * (rng.normal(0, 0.2 * wide_m**0.5), 0, 0)
    motion.crouch(take.joints, path[:, 6], rng.uniform(0.5, 3.5), stance)
    # Elbows point back while the hands are low, and forward once they are high.
    elbows = np.array([0, rng.uniform(0.2, 0.9), -0.6]) + hands[..., 2:] * (2.0, 0, 0)
    order = slice(None, None, -1 if hand else 1)
    motion.place_hands(take.joints, hands[:, order], elbows[:, order])


def _hop(take: Take, top_s: float, height_m: float) -> float:
    """Returns half the time in the air."""
    take.joints[..., 2] += (height_m - GRAVITY_M_S2 / 2 * (TIME_S - top_s) ** 2).clip(0)[:, None]
    return (2 * height_m / GRAVITY_M_S2) ** 0.5
