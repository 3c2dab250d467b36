"""Reads motion capture, labels its frames by rule, and gives it a ball where it has none."""

from collections.abc import Iterator
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from scipy.ndimage import binary_dilation, uniform_filter1d
from scipy.signal import find_peaks

from hoopsight_action.series import sample
from hoopsight_action.skeletons import ANKLES, HIPS, KNEES, SHOULDERS, WRISTS
from hoopsight_core.errors import InputError
from hoopsight_core.types import Floats, Ints
from hoopsight_training.actions import motion
from hoopsight_training.actions.motion import FPS, UNLABELLED, UP, Take, pelvis

PARTS = "shoulder", "elbow", "wrist", "hip", "knee", "ankle"
# What each category of clip holds. Others, such as climbing and dancing, are left out.
KINDS = {
    **dict.fromkeys(("walk", "stand", "other", "referee_signal"), "moving"),
    **dict.fromkeys(("catch", "pick_up", "screen"), "moving"),
    **dict.fromkeys(("jump", "rebound"), "jump"),
    **dict.fromkeys(("shoot", "layup", "dribble_shoot"), "shoot"),
    **dict.fromkeys(("defend", "defense", "defence"), "defend"),
    **{kind: kind for kind in ("run", "dribble", "pass")},
}
MAX_STEP_M = 0.5  # more in one frame is a glitch
MIN_FRAMES = 15
STAND_M_S, WALK_M_S, RUN_M_S = (0, 0.25), (0.5, 1.9), (2.4, np.inf)
AIRBORNE_M = 0.09


def read_mocap(path: Path) -> list[Take]:
    try:
        with np.load(path) as file:
            takes = list(_takes(dict(file)))
    except KeyError as error:
        raise InputError(f"{path} is not motion capture: it has no {error}") from None
    except (ValueError, IndexError, EOFError, BadZipFile):
        raise InputError(f"{path} is not motion capture in the documented layout") from None
    if not takes:
        raise InputError(f"{path} has no clip in a known category: {', '.join(KINDS)}")
    return takes


def _takes(data: dict[str, np.ndarray]) -> Iterator[Take]:
    names = [name.lower() for name in data["joint_names"]]
    body = [names.index(f"{side}_{part}") for part in PARTS for side in "lr"]
    points = data["positions"][:, body]
    ball = data.get("ball", np.full((len(points), 3), np.nan))
    points = np.concatenate([points, ball[:, None]], 1)
    for index, category in enumerate(data["category"]):
        category = category.strip().lower().removeprefix("basketball_")
        clip = points[slice(*data["offsets"][index : index + 2])]
        time_s = np.arange(len(clip)) / data["fps"]
        if category not in KINDS or len(clip) / data["fps"] < MIN_FRAMES / FPS:
            continue
        clip = sample(time_s, clip, np.arange(0, time_s[-1], 1 / FPS)).astype(float)
        legs_m = np.linalg.norm(np.diff(clip[:, HIPS.start : -1 : 2], axis=1), axis=-1).mean()
        clip *= motion.LEG_M / legs_m
        if np.linalg.norm(np.diff(clip[:, :-1], axis=0), axis=-1).max() <= MAX_STEP_M:
            take = Take.of(clip[:, :-1], UNLABELLED, str(data["subject"][index]))
            take.ball = clip[:, -1]
            yield _labelled(motion.rebuilt(take), category)


def _labelled(take: Take, category: str) -> Take:
    kind, has_ball = KINDS[category], bool(np.isfinite(take.ball).any())
    whole = {"run": motion.RUN, "dribble": motion.DRIBBLE, "defend": motion.DEFEND}
    if kind in whole:
        take = take if has_ball else _looped(take)
        take.label[:] = whole[kind]
        if kind == "dribble" and not has_ball:
            take.ball = _bounces(take.joints)
        return take
    take.label = gaits_of(take.joints)
    ankle = take.joints[:, ANKLES, 2].min(1)
    airborne = ankle > np.percentile(ankle, 10) + AIRBORNE_M
    if kind == "jump":
        for peak in find_peaks(pelvis(take.joints)[:, 2], prominence=0.12)[0]:
            if airborne[peak]:
                aloft = airborne[max(peak - 12, 0) : peak + 13].sum() / FPS / 2 + 0.07
                take.label[max(peak - 20, 0) : peak + 20] = UNLABELLED
                take.mark(motion.JUMP, peak / FPS - aloft, peak / FPS + aloft)
    elif kind == "moving":
        take.label[binary_dilation(airborne, iterations=6)] = UNLABELLED
    else:
        _throw(take, motion.SHOOT if kind == "shoot" else motion.PASS, has_ball)
    return take


def gaits_of(joints: Floats) -> Ints:
    """By speed, and unlabelled between two gaits. Squatting and reaching up are neither."""
    root = pelvis(joints)
    velocity = uniform_filter1d(np.gradient(root[:, :2], axis=0), FPS // 2, 0, mode="nearest")
    speed, label = np.hypot(*velocity.T) * FPS, np.full(len(root), UNLABELLED)
    gaits = {motion.STAND: STAND_M_S, motion.WALK: WALK_M_S, motion.RUN: RUN_M_S}
    for action, (slowest, fastest) in gaits.items():
        label[(slowest <= speed) & (speed < fastest)] = action
    low = root[:, 2] - joints[:, KNEES, 2].max(1) < 0.25
    reaching = joints[:, WRISTS, 2].max(1) > joints[:, SHOULDERS, 2].max(1) + 0.35
    label[(low | reaching) & (label == motion.STAND)] = UNLABELLED
    return label


def _throw(take: Take, action: int, has_ball: bool) -> None:
    """A shot leaves as the arm straightens upwards, and a pass as it straightens outwards."""
    arms = take.joints[:, WRISTS] - take.joints[:, SHOULDERS]
    shot = action == motion.SHOOT
    out = (arms[..., 2] if shot else np.hypot(arms[..., 0], arms[..., 1])).max(1)
    release = int(np.argmax(out >= out.max() - 0.06))
    take.label[: release + FPS * 2 // 3] = UNLABELLED
    take.let_go(action, release)
    if not has_ball:
        take.ball = motion.held(take.joints, np.full(2, 0.5))
        take.ball[: max(release - FPS * 2 // 3, 0)] = np.nan
        forward = motion.axes(take.joints)[release, 0, 0]
        velocity = forward * 3.5 + UP * 5.5 if shot else forward * 8 + UP
        take.ball[release:] = motion.thrown(
            take.ball[release], velocity, take.time_s[: -release or None]
        )


def _bounces(joints: Floats) -> Floats:
    """The ball comes up to the hand that pumps more, whenever that is highest."""
    lift = joints[:, WRISTS, 2] - pelvis(joints)[:, 2:]
    pumping = uniform_filter1d(abs(np.gradient(lift, axis=0)), FPS * 2 // 3, 0)
    tops = find_peaks(
        (lift * pumping**3).sum(1) / (pumping**3).sum(1).clip(1e-18), distance=10, prominence=0.02
    )[0]
    if len(tops) < 2:
        return np.full((len(joints), 3), np.nan)
    ball = motion.dribbled(joints, tops, pumping[tops].argmax(1))
    ball[: tops[0]] = ball[tops[-1] :] = np.nan
    return ball


def _looped(take: Take) -> Take:
    """A short cyclic clip, repeated from the frame that is most like its first."""
    if len(take.label) >= motion.FRAMES:
        return take
    root = pelvis(take.joints) * (1, 1, 0)
    pose = take.joints - root[:, None]
    least = len(pose) // 2
    period = least + abs(pose[least:] - pose[0]).sum((1, 2)).argmin()
    if abs(pose[period] - pose[0]).mean() > 0.05:
        return take
    laps, frames = np.divmod(np.arange(motion.FRAMES), period)
    joints = take.joints[frames] + laps[:, None, None] * (root[period] - root[0])
    return Take.of(joints, UNLABELLED, take.performer)
