"""The error of joint angles on motion capture with simulated faults, beside Sports2D's filter.

MOCAP holds cmu.npz, ballplay_m.npz, learning_to_ball.npz and spl_free_throws.npz. The correction
was tuned on the performers of `--tuning`, and is scored on the others.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import typer
from mocap import FPS, GLITCH_M, PIXELS_PER_M, clips, filmed, passage_of
from numpy.lib.stride_tricks import sliding_window_view
from scipy import signal

from hoopsight.analytics.body.angles import ANGLE, ANGLES, Angles, degrees, jam, miss_rate
from hoopsight.analytics.body.bodies import Bodies, pair, seen_points
from hoopsight.analytics.body.correction import corrected, repaired
from hoopsight.analytics.body.polynomial import correct
from hoopsight.analytics.body.release import releases
from hoopsight.analytics.body.series import bridged
from hoopsight.analytics.body.sides import GROUPS
from hoopsight.analytics.body.strip import Strip
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Floats

JITTER_M, OUTLIER_M = 0.015, (0.12, 0.45)
OUTLIERS, DROPOUTS, SWAPS = (0.04, 3), (0.08, 7), (0.04, 8)  # share of frames, longest burst
SCORED = [ANGLE[name] for name in ANGLES if name.endswith(("elbow", "shoulder", "hip", "knee"))]
MAX_FRAMES = 300


def performances(folder: Path, tuning: bool) -> Iterator[Floats]:
    for name in ("cmu", "ballplay_m") if tuning else ("cmu", "learning_to_ball", "spl_free_throws"):
        for index, (joints, about) in enumerate(clips(folder / f"{name}.npz")):
            if name == "cmu" and (about["subject"][-1] in "13579") != tuning:
                continue
            if name == "spl_free_throws" and index % 5:
                continue
            if len(joints) >= FPS and np.nanmax(abs(np.diff(joints, axis=0))) < GLITCH_M:
                yield joints[:MAX_FRAMES]


def bursts(rng: np.random.Generator, frames: int, share: float, longest: int) -> Iterator[slice]:
    for start in np.flatnonzero(rng.random(frames) < share / ((1 + longest) / 2)):
        yield slice(start, start + rng.integers(1, longest + 1))


def spoil(keypoints: Floats, rng: np.random.Generator, swaps: bool) -> Floats:
    spoilt = keypoints.copy()
    spoilt[..., :2] += rng.normal(0, JITTER_M * PIXELS_PER_M, spoilt[..., :2].shape)
    for joint in spoilt.swapaxes(0, 1):
        for burst in bursts(rng, len(joint), *OUTLIERS):
            turn = rng.uniform(0, 2 * np.pi)
            leap = rng.uniform(*OUTLIER_M) * PIXELS_PER_M
            joint[burst, :2] += leap * np.cos(turn), leap * np.sin(turn)
        for burst in bursts(rng, len(joint), *DROPOUTS):
            joint[burst, 2] = 0
    for group in GROUPS * swaps:
        joints = np.array([pair(part) for part in group])
        for burst in bursts(rng, len(spoilt), *SWAPS):
            spoilt[burst, joints] = spoilt[burst][:, joints[:, ::-1]]
    return spoilt


def hampel_butterworth(values: Floats) -> Floats:
    """Sports2D's defaults: lines over gaps, Hampel (7, 2 sigma), zero-lag 4th order at 6 Hz."""
    series = bridged(values, 100)
    windows = sliding_window_view(series, 7, 0)
    median = np.median(windows, -1)
    deviation = np.median(abs(windows - median[..., None]), -1)
    odd = (deviation > 0) & (0.6745 * abs(series[3:-3] - median) > 2 * deviation)
    series[3:-3] = np.where(odd, median, series[3:-3])
    return signal.filtfilt(*signal.butter(2, 6, fs=FPS), series, axis=0)


def methods(keypoints: Floats) -> dict[str, Floats]:
    passage = passage_of(keypoints)
    strip, points = Strip.of(passage), seen_points(keypoints)
    raw, on_angles = degrees(points), degrees(strip.lay(points[:, None]))[..., None]
    return {
        "raw": raw,
        "Hampel and Butterworth, on angles": hampel_butterworth(raw),
        "Hampel and Butterworth, on joints": degrees(hampel_butterworth(points)),
        # A limb's end moves by a trunk's length when it turns by about 100 degrees.
        "polynomials, on angles": correct(on_angles, np.full(len(strip), 100), strip)[
            strip.place, :, 0
        ],
        "Hoopsight": degrees(seen_points(corrected(repaired(passage)).keypoints[:, 0])),
    }


def at_releases(file: Path, rng: np.random.Generator) -> None:
    """Whether a filter flattens the shooting elbow's extension, seen from the side."""
    shares = defaultdict(list)
    for joints, _ in list(clips(file))[::5]:
        (release,) = releases(passage_of(filmed(joints, 0), joints))
        frame = round(release.time_s * FPS)
        x, y, _ = joints[frame, JOINT["right_wrist"]] - joints[frame, JOINT["right_hip"]]
        keypoints = filmed(joints, np.arctan2(y, x) + np.pi / 2)
        columns = {"true": degrees(seen_points(keypoints))} | methods(spoil(keypoints, rng, False))
        for name, values in columns.items():
            elbow = values[frame - 6 : frame + 4, ANGLE["right_elbow"]]
            shares[name].append(np.fmax.reduce(np.gradient(elbow)))
    true = shares.pop("true")
    for name, peaks in shares.items():
        print(f"{name:34} peak extension speed {np.nanmedian(np.divide(peaks, true)):.0%} of true")


def main(mocap: Path, tuning: bool = False, swaps: bool = False, seed: int = 0) -> None:
    rng, found = np.random.default_rng(seed), defaultdict(list)
    for joints in performances(mocap, tuning):
        keypoints = filmed(joints, rng.uniform(0, 2 * np.pi))
        bodies = Bodies.of(passage_of(keypoints))
        clean = Angles.of(bodies, bodies, np.ones(len(bodies.strip), bool))
        columns = methods(spoil(keypoints, rng, swaps)) | {
            "true": clean.angle_deg[bodies.strip.place],
            "reliable": clean.reliable[bodies.strip.place],
            "in space": degrees(joints),
        }
        for name, values in columns.items():
            found[name].append(values[:, SCORED])
    results: dict[str, np.ndarray] = {name: np.vstack(parts) for name, parts in found.items()}
    true, reliable, in_space = map(results.pop, ("true", "reliable", "in space"))
    common = np.isfinite(results["Hoopsight"] + true)
    print(f"{len(true)} frames of {len(found['raw'])} clips; elbows, shoulders, hips and knees")
    for name, angles in results.items():
        error = abs(angles - true)[common]
        print(
            f"{name:34} mean {np.nanmean(error):.2f}, RMS {np.sqrt(np.nanmean(error**2)):.2f} deg,"
            f" JAM {jam(angles, true):.3f}, miss rate {miss_rate(angles[np.isfinite(true)]):.3f}"
        )
    for name, rows in (("reliable", reliable), ("unreliable", ~reliable)):
        error = np.nanmean(abs(true - in_space)[rows])
        print(f"The view's own error where {name} ({rows.mean():.0%}): {error:.1f} deg")
    if not tuning:
        at_releases(mocap / "spl_free_throws.npz", rng)


if __name__ == "__main__":
    typer.run(main)
