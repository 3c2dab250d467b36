"""Motion capture as random rigs see it: with the pose model's errors, occlusion and lost frames."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr

from hoopsight_core.types import Bools, Floats, Ints
from hoopsight_fusion.body import (
    ARMS,
    HIPS,
    LEGS,
    MIN_SCORE,
    OTHER_SIDE,
    SHOULDERS,
    TORSO,
    dot,
    norm,
    size_of,
    unit,
)
from hoopsight_fusion.windows import FRAMES, VIEWS, Windows
from hoopsight_training.fusion.errors import LEVELS, SHIPPED_POSE
from hoopsight_training.fusion.mocap import Clip

RIGHT, SWAPPED, WRONG, UNSEEN = 0, 1, 2, -1
RIGHT_WITHIN_M = 0.1
RATES = 12, 15, 20, 25, 25, 30, 30, 30, 50, 60


@dataclass(frozen=True, eq=False)
class Scenes:
    """B people over T frames, with J main joints, before V cameras."""

    truth: Floats  # (B, T, J, 3)
    origins: Floats  # (B, V, 3)
    directions: Floats  # (B, T, J, V, 3)
    scores: Floats  # (B, T, J, V)
    hidden: Bools  # (B, T, J, V)
    step_s: Floats  # (B, T)
    size: Floats  # (B,) as the stage would know it

    def windows(self) -> Windows:
        return Windows.of(self.origins, self.directions, self.scores, self.step_s, self.size)


def perform(clips: Sequence[Clip], fps: Floats, rng: np.random.Generator) -> Floats:
    """(B, T, J, 3) stretches of the clips, by the square root of their lengths."""
    shares, stretches = np.sqrt([len(clip.joints) / clip.fps for clip in clips]), []
    for index, rate in zip(
        rng.choice(len(clips), len(fps), p=shares / shares.sum()), fps, strict=True
    ):
        clip = clips[index]
        last = len(clip.joints) - 1.001
        span = min(last, (FRAMES - 1) * clip.fps / rate)
        frame, share = np.divmod(np.linspace(0, span, FRAMES) + rng.uniform(0, last - span), 1)
        before, after = (clip.joints[frame.astype(int) + step] for step in (0, 1))
        stretches.append(before + (after - before) * share[:, None, None])
    joints = np.array(stretches)
    return joints - joints[:, :, HIPS].mean((1, 2))[:, None, None] * [1, 1, 0]


def vary(joints: Floats, rng: np.random.Generator) -> Floats:
    """Other builds, and other ideas of where a hip or a shoulder is. Half are mirrored."""
    count, joints = len(joints), joints.copy()
    for pair, widths in ((HIPS, (0.85, 1.4)), (SHOULDERS, (0.85, 1.1))):
        middle = joints[:, :, pair].mean(2, keepdims=True)
        wider = rng.uniform(*widths, (count, 1, 1, 1))
        joints[:, :, pair] = middle + (joints[:, :, pair] - middle) * wider
    spine = unit(joints[:, :, SHOULDERS].sum(2) - joints[:, :, HIPS].sum(2))[:, :, None]
    for group in (HIPS, SHOULDERS, [0]):
        joints[:, :, group] += spine * rng.normal(0, 0.02, (count, 1, 1, 1))
    joints += rng.normal(0, 0.008, (count, 1, joints.shape[2], 3))
    mirrored = rng.random((count, 1, 1, 1)) < 0.5
    joints = np.where(mirrored, joints[:, :, OTHER_SIDE] * [1, -1, 1], joints)
    return joints * (rng.uniform(0.8, 1.17, count) / size_of(joints).mean(1))[:, None, None, None]


def film(
    truth: Floats,
    fps: Floats,
    cameras: int,
    occlusion: Floats,
    noise: Floats,
    rng: np.random.Generator,
) -> Scenes:
    """`occlusion` (B,) is about the share of joints hidden, and `noise` (B,) scales the errors."""
    count, _, joints, _ = truth.shape
    views, each = (count, 1, 1, cameras), (count, 1, 1, 1)
    bearing = (np.arange(cameras) + rng.uniform(-0.4, 0.4, views)) / cameras
    bearing = (
        rng.permuted(bearing * rng.uniform(0.5, 1, each) + rng.random(each), axis=3) * 2 * np.pi
    )
    rise, distance = rng.uniform(-0.05, 0.55, views), np.exp(rng.uniform(1.1, 3.3, views))
    back = np.stack([np.cos(bearing), np.sin(bearing), np.tan(rise)], -1)
    origins, back = unit(back) * distance[..., None] + [0, 0, 1], unit(back)
    right = unit(np.cross([0, 0, 1], back))
    up = np.cross(back, right)

    def drift(lasting_s: float, *shape: int) -> Floats:
        """(B, T, *shape) unit normals that stay alike for about this long."""
        values = rng.standard_normal((count, FRAMES, *shape), np.float32)
        kept = np.exp(-1 / (fps * lasting_s)).reshape(-1, *[1] * len(shape))
        for frame in range(1, FRAMES):
            values[:, frame] = kept * values[:, frame - 1] + np.sqrt(1 - kept**2) * values[:, frame]
        return values

    # Someone in front hides what lies to one side of a line, which wanders.
    body = (truth - truth[:, :, TORSO].mean(2, keepdims=True))[..., None, :]
    angle = rng.uniform(0, 2 * np.pi, views)
    side = dot(body, right * np.cos(angle)[..., None] + 0.5 * up * np.sin(angle)[..., None])
    side = (side - side.mean(2, keepdims=True)) / (side.std(2, keepdims=True) + 1e-6)
    cover = 0.65 * side + 0.7 * drift(0.6, 1, cameras) + 0.3 * drift(0.3, joints, cameras)
    hidden = ndtr(cover) < occlusion.reshape(each)

    level = ndtr(0.9 * drift(0.25, joints, cameras) + 0.44 * drift(0.01, joints, cameras))
    scores = np.where(
        hidden,
        np.interp(level, LEVELS, SHIPPED_POSE.hidden_scores),
        np.interp(level, LEVELS, SHIPPED_POSE.visible_scores),
    )
    at_none, at_full, spread = SHIPPED_POSE.log_error
    error = np.exp(at_none + (at_full - at_none) * scores + spread * drift(0.15, joints, cameras))
    error = np.minimum(error * np.where(hidden, 1, noise.reshape(each)), 0.9)
    way = unit(0.8 * drift(0.25, joints, cameras, 2) + 0.6 * drift(0.01, joints, cameras, 2))
    miss = way * error[..., None] + rng.normal(0, 0.012, (*views, 2)) * noise.reshape(*each, 1)
    stranger = ndtr(drift(0.3, 1, cameras)) < 0.04 * occlusion.reshape(each)
    miss += stranger[..., None] * rng.normal(0, 0.2, (*views, 2))

    arms, legs, both = (ndtr(drift(0.3, cameras)) < share for share in SHIPPED_POSE.swaps)
    swapped = np.zeros(hidden.shape, bool)
    swapped[:, :, ARMS], swapped[:, :, LEGS] = (arms | both)[:, :, None], (legs | both)[:, :, None]
    seen = np.where(swapped[..., None], truth[:, :, OTHER_SIDE, None], truth[..., None, :])
    directions = unit(seen + right * miss[..., :1] + up * miss[..., 1:] - origins)
    scores *= scores >= MIN_SCORE
    size = size_of(truth).mean(1) * rng.normal(1, 0.02, count)
    step_s = np.repeat(1 / fps[:, None], FRAMES, 1)
    return Scenes(truth, origins[:, 0, 0], directions, scores, hidden, step_s, size)


def lesson(clips: Sequence[Clip], count: int, rng: np.random.Generator) -> Scenes:
    """Scenes to train on: any rate, one to six cameras, and other pose models too."""
    fps, cameras = (
        rng.choice(RATES, count).astype(float),
        rng.choice([VIEWS, 5, 6], p=[0.8, 0.1, 0.1]),
    )
    truth = vary(perform(clips, fps / rng.uniform(0.8, 1.4, count), rng), rng)
    noise = np.minimum(rng.uniform(0.2, 1.6, count), 1)
    scenes = film(truth, fps, cameras, 0.75 * rng.random(count) ** 1.7, noise, rng)
    each, views = (count, 1, 1, 1), (count, 1, 1, cameras)
    working = rng.choice([1, 2, 3, cameras], each, p=[0.12, 0.28, 0.25, 0.35])
    start = rng.integers(-FRAMES, FRAMES, views)
    frame = np.arange(FRAMES)[:, None, None] - start
    lost = (frame >= 0) & (frame < rng.integers(1, FRAMES, views)) & (rng.random(views) < 0.25)
    # A person's first and last windows are partly empty.
    edge = np.arange(FRAMES)[:, None, None] * rng.choice([-1, 1], each) % FRAMES
    lost |= edge < rng.integers(FRAMES - 2, size=each) * (rng.random(each) < 0.08)
    # OpenPose gives no hidden joint, and scores in its own way.
    lost = lost | scenes.hidden & (rng.random(each) < 0.25) & (
        rng.random(scenes.hidden.shape) < 0.8
    )
    scenes.scores[...] **= np.exp(rng.normal(0, 0.25, each))
    scenes.scores[...] *= ~lost & (np.arange(cameras) < working)
    return scenes


def classes(features: Floats, truth: Floats) -> Ints:
    """(B, T, VIEWS, J) what each keypoint shows. `truth` is in the body's axes."""
    rays, guess = features[:, :, :-1], features[:, :, -1:, :, :3]

    def miss(joints: Floats) -> Floats:
        away = joints[:, :, None] - guess - rays[..., :3]
        return norm(away - rays[..., 3:6] * dot(away, rays[..., 3:6])[..., None])

    own, other = miss(truth), miss(truth[:, :, OTHER_SIDE])
    kind = np.where(other < 0.5 * own, SWAPPED, RIGHT)
    kind[np.where(kind == SWAPPED, other, own) > RIGHT_WITHIN_M] = WRONG
    return np.where(rays[..., 6] > 0, kind, UNSEEN)
