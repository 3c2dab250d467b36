"""A skeleton that runs, crouches, jumps and reaches."""

from dataclasses import dataclass

import numpy as np

from hoopsight_core.skeleton import JOINTS
from hoopsight_core.types import Floats

UP = np.array([0.0, 0, 1])
REFERENCE_HEIGHT_M = 1.9  # the lengths below are this person's
Amount = float | Floats


@dataclass(frozen=True)
class Stance:
    """Where a person is and what they are doing. Vectors are (3,), in court metres.

    For many stances at once, vectors are (..., 3) and amounts are (..., 1).
    """

    position: Floats
    velocity: Floats
    facing: Floats
    height_m: Amount
    stride_rad: Amount
    crouch: Amount  # 0 upright to 1 low
    guard: Amount  # 0 arms swinging to 1 arms spread
    ball: Floats
    reach: tuple[Amount, Amount]  # how far the left and right hands go to the ball, 0 to 1


def length(vector: Floats) -> Floats:
    return np.linalg.norm(vector, axis=-1, keepdims=True)


def unit(vector: Floats) -> Floats:
    return vector / (length(vector) + 1e-9)


def limb(root: Floats, goal: Floats, bone: float, bend: Floats) -> tuple[Floats, Floats]:
    """The middle and end of two equal bones that reach for `goal` and fold towards `bend`."""
    along = unit(goal - root)
    half = np.minimum(length(goal - root) / 2, 0.995 * bone)
    outward = unit(bend - along * (bend * along).sum(-1, keepdims=True))
    return root + along * half + outward * np.sqrt(bone**2 - half**2), root + along * 2 * half


def joints(stance: Stance) -> Floats:
    """(..., J, 3) joint positions in court metres."""
    scale = stance.height_m / REFERENCE_HEIGHT_M
    forward, left = stance.facing, np.cross(UP, stance.facing)
    pace = np.minimum(length(stance.velocity) / 2.5, 1)
    heading = unit(stance.velocity)
    ball = (stance.ball - stance.position) / scale

    pelvis = UP * (0.99 - 0.2 * stance.crouch - 0.05 * pace) - forward * 0.12 * stance.crouch
    spine = unit(UP + forward * (0.05 + 0.4 * stance.crouch) + heading * 0.15 * pace)
    neck = pelvis + spine * 0.61
    skull = neck + unit(spine + UP) * 0.16
    at = {"neck": neck, "head": skull + UP * 0.125, "nose": skull + forward * 0.11 - UP * 0.01}
    for side, sign, reach in zip(("left", "right"), (1, -1), stance.reach, strict=True):
        out, swing = left * sign, np.sin(stance.stride_rad) * sign * pace
        lift = np.maximum(0.0, np.cos(stance.stride_rad) * sign) * pace
        hip, shoulder = pelvis + out * 0.11, neck - spine * 0.06 + out * 0.2
        step = (
            out * (0.14 + 0.2 * stance.crouch) + heading * 0.45 * swing + UP * (0.09 + 0.25 * lift)
        )
        knee, ankle = limb(hip, step, 0.455, forward + out * 0.25)

        hanging = out * 0.08 + forward * (0.12 - 0.3 * swing) - UP * (0.55 - 0.2 * pace)
        spread = out * 0.45 + forward * 0.25 + UP * 0.3 * np.sin(stance.stride_rad / 3 + sign)
        rest = shoulder + hanging + (spread - hanging) * stance.guard
        goal = rest + (ball + out * 0.1 - forward * 0.1 - rest) * reach
        elbow, wrist = limb(shoulder, goal, 0.305, out * 0.6 - forward * 0.4 - UP * 0.6)
        hand = wrist + unit(wrist - elbow) * 0.1
        parts = {
            "eye": skull + forward * 0.09 + out * 0.035 + UP * 0.025,
            "ear": skull + out * 0.09,
            "shoulder": shoulder,
            "elbow": elbow,
            "wrist": wrist,
            "hip": hip,
            "knee": knee,
            "ankle": ankle,
            "heel": ankle - forward * 0.05 - UP * 0.05,
            "toe": ankle + forward * 0.19 + out * 0.04 - UP * 0.05,
            "index": hand + forward * 0.015,
            "pinky": hand - forward * 0.03,
            "thumb": (wrist + hand) / 2 + forward * 0.04,
        }
        at |= {f"{side}_{part}": point for part, point in parts.items()}
    return np.stack([at[name] * scale + stance.position for name in JOINTS], -2)
