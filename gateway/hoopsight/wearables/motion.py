"""The same two signals from a sensor and from poses: how hard a body part is pushed, and how
fast it turns. Neither depends on which way the sensor is strapped on."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import scipy  # it loads ndimage at first use, so a video without sensors does not wait

from hoopsight.analytics.passages import Stretch
from hoopsight_core import inertial
from hoopsight_core.arrays import length
from hoopsight_core.court import GRAVITY_M_S2
from hoopsight_core.inertial import Signal, resample, smooth
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Floats, Ints

RATE_HZ = 25
SCENE_S = 10.0  # short enough that a clock 1% off stays in step
CONTEXT_S = 2.0
SMOOTH_S, TREND_S, LEVEL_S = 0.06, 0.35, 0.6
NOISE = np.array([0.12, 30.0], np.float32)  # in g and deg/s: less than this is not movement
MIN_SCORE, SCORE_S = 0.1, 0.3  # averaged, as a joint scores low for a moment when it moves fast
PEAK = 1.6  # with it, lively movement has a variance of 1
TORSO_M = 0.52
# The joints at each end of a body part, and how far along it the sensor sits.
SITES = {
    "trunk": (("left_hip", "right_hip"), ("left_shoulder", "right_shoulder"), 0.3),
    **{
        f"{side}_{site}": ((f"{side}_{start}",) * 2, (f"{side}_{end}",) * 2, along)
        for site, start, end, along in (
            ("wrist", "elbow", "wrist", 1.0),
            ("thigh", "hip", "knee", 0.6),
            ("ankle", "knee", "ankle", 1.0),
        )
        for side in ("left", "right")
    },
}
_ENDS = np.array([[[JOINT[j] for j in end] for end in site[:2]] for site in SITES.values()])
_ALONG = np.array([site[2] for site in SITES.values()])[:, None]


@dataclass(frozen=True, eq=False)
class Scene:
    """A few seconds of every player's motion, at `RATE_HZ`."""

    start_s: float
    track_id: Ints  # (P,)
    motion: Floats  # (T, P, sites, 2), NaN where unseen

    @property
    def middle_s(self) -> float:
        return self.start_s + (len(self.motion) - 1) / 2 / RATE_HZ

    @property
    def end_s(self) -> float:
        return self.start_s + len(self.motion) / RATE_HZ

    def only(self, track_ids: list[int]) -> "Scene":
        kept = np.isin(self.track_id, track_ids)
        return Scene(self.start_s, self.track_id[kept], self.motion[:, kept])


def felt(signal: Signal) -> Floats:
    """(T, 2) at `RATE_HZ`, from the signal's start."""
    parts = signal.acceleration_g, signal.rotation_deg_s
    sizes = [length(smooth(part, SMOOTH_S * inertial.RATE_HZ)) for part in parts]
    return _levelled(np.stack(sizes, -1)[:: inertial.RATE_HZ // RATE_HZ])


def scenes(stretch: Stretch) -> Iterator[Scene]:
    passage = stretch.passage.between(stretch.start_s - CONTEXT_S, stretch.end_s + CONTEXT_S)
    if len(passage) < 2 or not len(passage.track_id):
        return
    time_s = np.arange(passage.time_s[0], passage.time_s[-1], 1 / RATE_HZ)
    first, last = time_s.searchsorted([stretch.start_s, stretch.end_s])
    if last - first < RATE_HZ:
        return
    ends = resample(passage.time_s, passage.keypoints[:, :, _ENDS].mean(-2), time_s, RATE_HZ)
    sure = smooth(ends[..., 2:], SCORE_S * RATE_HZ) >= MIN_SCORE
    motion = _levelled(_seen(np.where(sure, ends[..., :2], np.nan)))
    count = max(1, round((last - first) / RATE_HZ / SCENE_S))
    for start, end in pairwise(np.linspace(first, last, count + 1).astype(int)):
        present = np.isfinite(motion[start:end]).any((0, 2, 3))
        if present.any():
            kept = motion[start:end, present].astype(np.float16)
            yield Scene(float(time_s[start]), passage.track_id[present], kept)


def _seen(ends: Floats) -> Floats:
    """(T, P, sites, 2) from the parts' ends in pixels, (T, P, sites, 2, 2)."""
    ends = scipy.ndimage.gaussian_filter1d(
        ends, SMOOTH_S * RATE_HZ, axis=0, mode="nearest", truncate=3
    )
    part = ends[..., 1, :] - ends[..., 0, :]
    # A part's full length shows only when it lies across the view, so its long moments count most.
    size = smooth(length(part) ** 4, 2 * RATE_HZ) ** 0.25 + 1e-3
    place = ends[..., 0, :] + _ALONG * part
    push = np.full_like(place, np.nan)
    push[1:-1] = np.diff(place, 2, axis=0) * RATE_HZ**2
    push *= TORSO_M / GRAVITY_M_S2 / size[:, :, :1, None]
    turn = np.degrees(length(np.gradient(part, 1 / RATE_HZ, axis=0)) / size)
    return np.stack([length(push - (0, 1)), turn], -1).astype(np.float32)


def _levelled(motion: Floats) -> Floats:
    """Without its trend, which team-mates share, and at one level, so that no single jolt rules."""
    detail = motion - smooth(motion, TREND_S * RATE_HZ)
    return PEAK * np.tanh(detail / np.sqrt(smooth(detail**2, LEVEL_S * RATE_HZ) + NOISE**2))
