"""Tells two teams apart by the colour of their shirts, without labels."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from hoopsight_core.types import NO_TEAM, Floats, Ints

WEIGHTS = np.array([0.6, 1, 1])  # shade changes lightness far more than hue
MOST_TRACKS = 150
MIN_GAP, STRANGER_GAP = 11.0, 25.0
MIN_GAP_IN_SPREADS = 2.2
MIN_SHARE_TOGETHER = 0.3
MIN_VOTES, MIN_MAJORITY = 2, 0.66


@dataclass(frozen=True, eq=False)
class Kits:
    """`colours` (2, 3) in CIELAB. Team 0 wears the lighter."""

    colours: Floats

    @classmethod
    def among(cls, time_s: Floats, track_id: Ints, colours: Floats) -> Self | None:
        """From players' readings. None unless two distinct kits are often in view together."""
        known = np.isfinite(colours[:, 0])
        time_s, track_id, colours = time_s[known], track_id[known], colours[known]
        ids, counts = np.unique(track_id, return_counts=True)
        if len(ids) < 2:
            return None
        longest = np.argsort(-counts, kind="stable")[:MOST_TRACKS]
        usual = np.array([np.median(colours[track_id == i], 0) for i in ids[longest]])
        # The cap keeps a coach or a spectator from drawing a kit's colour towards their own.
        gaps = _gaps(usual, usual).clip(max=STRANGER_GAP)
        costs = np.minimum(gaps[:, None], gaps[None]) @ counts[longest]
        centres = usual[list(np.unravel_index(costs.argmin(), costs.shape))]
        for _ in range(2):
            teams = cls(centres).teams(colours)
            if not all((teams == team).any() for team in (0, 1)):
                return None
            centres = np.array([np.median(colours[teams == team], 0) for team in (0, 1)])
        gap, spread = _gaps(centres, centres).max(), np.median(_gaps(colours, centres).min(1))
        together = len(np.intersect1d(time_s[teams == 0], time_s[teams == 1]))
        if gap < max(MIN_GAP, MIN_GAP_IN_SPREADS * spread):
            return None
        company = (np.unique(time_s, return_counts=True)[1] > 1).sum()
        if together < max(1, MIN_SHARE_TOGETHER * company):
            return None
        return cls(centres[np.argsort(-centres[:, 0])])

    def teams(self, colours: Floats) -> Ints:
        """Of each reading. A colour between the kits, or far from both, has no team."""
        gaps, apart = _gaps(colours, self.colours), _gaps(self.colours, self.colours).max()
        near, far = gaps.min(1), gaps.max(1)
        return np.where(
            (near < 0.7 * far) & (near < max(STRANGER_GAP, 0.7 * apart)), gaps.argmin(1), NO_TEAM
        )

    def shown(self) -> list[tuple[int, int, int]]:
        """The kits in RGB, light and vivid enough to draw with."""
        lightness = np.clip(self.colours[:, :1] * 1.2, 55, 98)
        lab = np.column_stack([lightness, 1.4 * self.colours[:, 1:]]).astype(np.float32)
        rgb = np.rint(255 * cv2.cvtColor(lab[None], cv2.COLOR_LAB2RGB)[0]).astype(int)
        return [(red, green, blue) for red, green, blue in rgb.tolist()]


def vote_team(readings: Ints) -> int:
    """Of one person. Someone who mostly wears neither kit is in no team."""
    votes = np.bincount(readings[readings != NO_TEAM], minlength=2)
    enough = max(MIN_VOTES, MIN_MAJORITY * votes.sum(), 0.3 * len(readings))
    return int(votes.argmax()) if votes.max() >= enough else NO_TEAM


def _gaps(a: Floats, b: Floats) -> Floats:
    return np.linalg.norm((a[:, None] - b) * WEIGHTS, axis=2)
