"""Lifts labelled tracks off their picture and onto the floor, so that any camera can film them."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import ndimage

from hoopsight_core import boxes
from hoopsight_core.errors import InputError
from hoopsight_core.types import Floats
from hoopsight_tracker.mot import MotRows, read_detections

STATURE_M = 1.8
PLAY_S, MIN_PLAY_S = 40.0, 2.0
X, DEPTH, LIFT, WIDTH, HEIGHT = range(5)


@dataclass(frozen=True, eq=False)
class Play:
    """`bodies` (T, P, 5): across, depth, lift off the floor, box width and height, in metres."""

    bodies: Floats
    fps: float

    @property
    def pace_m_s(self) -> float:
        return float(abs(np.diff(self.bodies[::5, :, X], axis=0)).mean() * self.fps / 5)


def read_plays(path: Path, fps: float) -> list[Play]:
    """Stretches of a MOTChallenge truth file, each with the people who stay throughout."""
    # Published truth repeats an id on a frame now and then, which does no harm here.
    rows = read_detections(path)
    rows = rows[(rows.score > 0) & (rows.track_id >= 0)]
    rows = rows[np.argsort(rows.frame, kind="stable")]
    plays = []
    if len(rows):
        length = int(min(PLAY_S * fps, np.ptp(rows.frame) + 1))
        for first in range(rows.frame[0], rows.frame[-1] - length + 2, max(length // 2, 1)):
            xyxy = _dense(
                rows[(rows.frame >= first) & (rows.frame < first + length)], first, length
            )
            if length >= max(MIN_PLAY_S * fps, 6) and len(xyxy):
                plays.append(Play(_lift(np.stack(xyxy, 1), fps), fps))
    if not plays:
        raise InputError(f"{path} follows nobody for {MIN_PLAY_S:g} s or more")
    return plays


def _dense(rows: MotRows, first: int, length: int) -> list[Floats]:
    people = (rows[rows.track_id == track_id] for track_id in np.unique(rows.track_id))
    frames = first + np.arange(length)
    return [
        np.column_stack([np.interp(frames, person.frame, edge) for edge in person.xyxy.T])
        for person in people
        if len(person) > 0.95 * length
    ]


def _lift(xyxy: Floats, fps: float) -> Floats:
    """On a flat floor, height in the picture grows linearly with how low the feet stand."""
    size, feet = boxes.sizes(xyxy), xyxy[..., 3]
    # Feet leave the floor only briefly, and only upwards.
    floor = ndimage.grey_closing(feet, (int(0.7 * fps) + 1, 1))
    floor = ndimage.gaussian_filter1d(floor, 0.12 * fps, axis=0)
    low, mean = floor - floor.mean(), size[..., 1].mean()
    slope = np.clip((low * size[..., 1]).mean() / (low.var() + 1e-9), 0.05, 2)
    scale = np.maximum(mean + slope * low, 0.3 * mean) / STATURE_M
    across = boxes.centres(xyxy)[..., 0]
    x, depth = (across - across.mean()) / scale, 1 / scale - (1 / scale).mean()
    # The focal length is unknown, so play is taken to be about as deep as it is wide.
    depth *= min(x.std(), 3.5) / (depth.std() + 1e-9)
    return np.stack([x, depth, (floor - feet) / scale, *np.moveaxis(size, -1, 0) / scale], -1)
