"""What people say of a rig: its unit, its floor, and cameras that do not fit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.types import Bools, Floats
from hoopsight_fusion.body import ANKLES, MAIN, SHOULDERS, mean, size_of, unit
from hoopsight_fusion.gathering import look
from hoopsight_fusion.grouping import ABSENT, group
from hoopsight_fusion.offline.footage import Excerpt
from hoopsight_fusion.types import Rays

MIN_AGREEING = 0.5  # of a view's joints
MIN_MATCHED, MIN_CONFIRMED, MIN_CASES = 0.3, 0.3, 8
ANKLE_M, LEVEL_WITHIN = 0.08, np.cos(np.radians(25))


@dataclass(frozen=True, eq=False)
class Evidence:
    """B bodies that two or more of V cameras agree on, at F moments."""

    joints: Floats  # (B, main joints, 3)
    directions: Floats  # (B, main joints, V, 3)
    weights: Floats  # (B, main joints, V) the score of a ray that agrees, and otherwise 0
    member: Bools  # (B, V)
    people: Floats  # (F, V) how many each camera shows

    @classmethod
    def of(cls, cameras: Sequence[Camera], moments: Sequence[Excerpt], slack: float = 1.0) -> Self:
        """`moments` are the cameras' frames at the same times."""
        origins, parts = np.array([camera.position for camera in cameras]), []
        for frame in range(len(moments[0].time_s)):
            looks = [look(c, moments[i].view(frame, i)).people for i, c in enumerate(cameras)]
            rays = Rays.concat(looks)
            groups = group(origins, rays, slack=slack)
            members, agree = groups.members[groups.sound], groups.agree[groups.sound]
            scores = rays.scores[:, MAIN][members].swapaxes(1, 2)
            member = (members != ABSENT) & ((agree * scores).sum(1) > MIN_AGREEING * scores.sum(1))
            directions = rays.directions[:, MAIN][members].swapaxes(1, 2)
            bodies = groups.joints[groups.sound], directions, agree * scores, member
            parts.append([*(x[member.sum(1) > 1] for x in bodies), [list(map(len, looks))]])
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    @property
    def size(self) -> float:
        sizes = size_of(self.joints)
        return float(np.median(sizes[np.isfinite(sizes)])) if np.isfinite(sizes).any() else np.nan

    def misfits(self, cameras: Sequence[Camera]) -> list[int]:
        """The cameras that show people, but not those that the others show. The worst is first."""
        shares = {}
        for index, camera in enumerate(cameras):
            others = np.delete(self.people, index, 1).max(1)
            chances = np.minimum(self.people[:, index], others).sum()
            matched = self.member[:, index].sum() / (chances * MIN_MATCHED) if chances else np.inf
            # Two views can agree by chance, so a camera must also bear out what two others see.
            x, y, depth = camera.project(mean(self.joints, np.ones(1), 1)).T
            half = camera.matrix[:2, 2]
            inside = (depth > 0) & (abs(x - half[0]) < half[0]) & (abs(y - half[1]) < half[1])
            cases = self.member[inside & (np.delete(self.member, index, 1).sum(1) > 1), index]
            cases = cases if chances and len(cases) >= MIN_CASES else np.array([np.inf])
            share = cases.sum() / max(1, min(len(cases), self.people[:, index].sum()))
            shares[index] = min(matched, share / MIN_CONFIRMED)
        return sorted(
            (index for index, share in shares.items() if share < 1), key=shares.__getitem__
        )

    def floor(self) -> Floats | None:
        """(4,) the plane whose product with (x, y, z, 1) is a point's height.

        An axis of the world is up if people roughly stand along it.
        """
        feet, shoulders = self.joints[:, ANKLES], self.joints[:, SHOULDERS].mean(1)
        whole = np.isfinite(feet.sum(1) + shoulders).all(1)
        if not whole.any():
            return None
        feet, up = feet[whole], unit(np.median(unit(shoulders - feet.mean(1))[whole], 0))
        if abs(up).max() > LEVEL_WITHIN:
            up = np.sign(up) * (abs(up) == abs(up).max()) + 0.0
        level_m = float(np.median((feet @ up).min(1))) - ANKLE_M
        return np.append(up, -level_m if abs(level_m) > 0.2 else 0.0)
