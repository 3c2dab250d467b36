"""Joint angles, 0 to 180 degrees: 180 is a straight limb, an arm overhead or an upright trunk."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from hoopsight.analytics.body.bodies import LENGTHS, SIDES, Bodies, angle_between, pair
from hoopsight.analytics.body.series import neighbours
from hoopsight_core.arrays import length
from hoopsight_core.types import Bools, Floats

CORNERS = {
    "elbow": ("shoulder", "elbow", "wrist"),
    "shoulder": ("hip", "shoulder", "elbow"),
    "wrist": ("elbow", "wrist", "index"),
    "hip": ("shoulder", "hip", "knee"),
    "knee": ("hip", "knee", "ankle"),
    "ankle": ("knee", "ankle", "toe"),
}
ANGLES = (*(f"{side}_{joint}" for joint in CORNERS for side in SIDES), "trunk")
ANGLE = {name: index for index, name in enumerate(ANGLES)}

SHORTEST, LONGEST = 0.66, 1.5  # of the length that a bone has square on
LEAST_BONE_PX, SURE_SCORE = 8, 0.5
# These bend forwards, which a camera in front does not see although the bones look long.
MAX_FACING = {"hip": 0.65, "knee": 0.65, "ankle": 0.65, "trunk": 0.65}
MAX_ARM_FACING = 0.85
MEASURED_WITHIN_S = 0.07


def degrees(points: Floats) -> Floats:
    """(N, A) in the order of `ANGLES`, from (N, J, D) points whose last axis is up."""
    first, corner, last = (
        points[:, [joint for parts in CORNERS.values() for joint in pair(parts[which])]]
        for which in range(3)
    )
    spine = (points[:, pair("hip")] - points[:, pair("shoulder")]).mean(1)
    up = np.eye(points.shape[-1], dtype=points.dtype)[-1]
    return np.column_stack([angle_between(first - corner, last - corner), angle_between(spine, up)])


@dataclass(frozen=True, eq=False)
class Angles:
    """(N, A) along a strip. NaN where a joint was neither seen nor filled."""

    raw_deg: Floats
    angle_deg: Floats
    velocity_deg_s: Floats
    reliable: Bools

    @classmethod
    def of(cls, raw: Bodies, corrected: Bodies, posed: Bools) -> Self:
        strip = corrected.strip
        raw_deg, angle_deg = degrees(raw.points), degrees(corrected.points)
        steps_s = np.gradient(strip.time_s)[:, None]
        velocity = np.gradient(angle_deg, axis=0) / np.where(steps_s > 0, steps_s, np.nan)
        before, after = neighbours(np.isfinite(raw_deg) & (posed | raw.solid)[:, None])
        place = np.arange(len(strip))[:, None]
        measured = np.minimum(place - before, after - place) <= strip.count(MEASURED_WITHIN_S)
        in_view = _square_on(corrected) | corrected.solid[:, None]
        reliable = np.isfinite(angle_deg) & measured & in_view
        return cls(raw_deg, angle_deg, velocity.astype(np.float32), reliable)


def _square_on(bodies: Bodies) -> Bools:
    """Whether the picture shows each angle clearly, and at about its true size."""
    whole = {}
    for (start, end), trunks in LENGTHS.items():
        seen = length(bodies.part(start) - bodies.part(end))
        share = seen / (trunks * bodies.trunk[:, None])
        sure = np.minimum(bodies.score[:, pair(start)], bodies.score[:, pair(end)]) >= SURE_SCORE
        whole[start, end] = whole[end, start] = (
            sure & (share >= SHORTEST) & (share <= LONGEST) & (seen >= LEAST_BONE_PX)
        )
    bones = [whole[a, b] & whole[b, c] for a, b, c in CORNERS.values()]
    limits = [MAX_FACING.get(name.rpartition("_")[2], MAX_ARM_FACING) for name in ANGLES]
    side_on = bodies.facing[:, None] <= limits
    return np.column_stack([*bones, whole["shoulder", "hip"].any(1)]) & side_on


def jam(measured_deg: Floats, true_deg: Floats, tolerance_deg: float = 5.0) -> float:
    """The joint angle metric: 1, less the error beyond a tolerance as a share of the angles."""
    both = np.isfinite(measured_deg) & np.isfinite(true_deg)
    excess = (abs(measured_deg - true_deg)[both] - tolerance_deg).clip(0)
    return float(1 - excess.sum() / measured_deg[both].sum())


def miss_rate(measured_deg: Floats) -> float:
    return float(np.isnan(measured_deg).mean())
