"""Clocks, wearers and jumps: with UTD-MHAD's real sensor, and with sensors simulated on captures.

A video is several people's skeletons side by side, in 2D with noise. Each does their own clips in
their own order, and so much the same things. The sensor's recording is longer than the video.
"""

from pathlib import Path

import numpy as np
import typer

from hoopsight.analytics.passages import Stretch
from hoopsight.wearables import Recording, Wearers, effort
from hoopsight_core.inertial import RATE_HZ, Signal, resample
from hoopsight_core.passage import Passage
from hoopsight_core.skeleton import COCO_JOINTS, JOINTS
from hoopsight_core.types import Floats
from hoopsight_training.inertial.sensors import Body, Capture, read_captures, worn
from hoopsight_training.inertial.utd import FIRST_ON_THIGH, Trial, read_trials

FPS, NOISE_M, MAX_DRIFT = 30, 0.02, 2e-3
Performance = tuple[Floats, Floats]  # limb joints (N, 12, 2) and readings (N, 6), at `RATE_HZ`


def flat(body: Body, turn: float = 0) -> Floats:
    joints = np.stack([body[name] for name in COCO_JOINTS[5:]], 1)
    return joints @ np.array([[np.cos(turn), 0], [np.sin(turn), 0], [0, -1]])


def perform(clips: list[Performance], rng: np.random.Generator) -> Performance:
    """The clips in a random order. The video loses sight of the player where two join."""
    joints, readings = zip(*(clips[i] for i in rng.permutation(len(clips))), strict=True)
    seen = [np.concatenate([part[:-2], part[-2:] * np.nan]) for part in joints]
    return np.concatenate(seen), np.concatenate(readings)


def film(
    people: list[Floats], starts_s: Floats, seconds: float, rng: np.random.Generator
) -> Stretch:
    time_s = np.arange(0, seconds, 1 / FPS)
    shape = len(time_s), len(people)
    keypoints = np.ones((*shape, len(JOINTS), 3), np.float32)
    for who, (joints, start_s) in enumerate(zip(people, starts_s, strict=True)):
        seen = resample(np.arange(len(joints)) / RATE_HZ, joints, start_s + time_s, RATE_HZ)
        keypoints[:, who, 5:17, :2] = 100 * (seen + rng.normal(0, NOISE_M, seen.shape))
    frame, ids, unused = np.arange(shape[0]), np.arange(shape[1]), np.zeros(shape)
    posed = np.ones(shape, bool)
    rest = unused, keypoints, posed, unused, unused, posed, unused
    return Stretch(Passage((0, 0), None, time_s, frame, ids, ids, *rest), -np.inf, np.inf)


def score(
    name: str, casts: list[list[Performance]], seconds: float, rng: np.random.Generator
) -> None:
    """In each cast the first wears the sensor. It is also tried on the video without them."""
    errors_s, drifts, bound, strangers = [], [], [], 0
    for cast in casts:
        people, readings = [joints for joints, _ in cast], cast[0][1]
        starts_s = np.array([rng.uniform(0, len(p) / RATE_HZ - seconds) for p in people])
        offset_s, drift = rng.uniform(0, 1e6), rng.uniform(-MAX_DRIFT, MAX_DRIFT)
        sensor_s = offset_s + (np.arange(len(readings)) / RATE_HZ - starts_s[0]) * (1 + drift)
        recording = Recording.of("", "", sensor_s, readings)
        found, absent = (
            Wearers([recording], [film(people[n:], starts_s[n:], seconds, rng)], []).report(
                seconds
            )[0]
            for n in (0, 1)
        )
        strangers += absent.track_id is not None
        bound.append(found.track_id)
        if found.offset_s is not None:
            slip = (found.drift_ppm or 0) / 1e6 - drift
            errors_s.append(abs(found.offset_s - offset_s + slip * seconds / 2))
            drifts += [abs(slip) * 1e6] * (found.drift_ppm is not None)
    print(
        f"{name}, {seconds:g} s, {len(casts)} videos: wearer right {bound.count(0)}, "
        f"wrong {len(bound) - bound.count(0) - bound.count(None)}, "
        f"a stranger when absent {strangers}; clock found {len(errors_s)}, "
        f"over 0.2 s off {sum(e > 0.2 for e in errors_s)}, "
        f"median error {np.median(errors_s or np.nan) * 1e3:.0f} ms; drift given {len(drifts)}, "
        f"median error {np.median(drifts or np.nan):.0f} ppm",
        flush=True,
    )


def real_casts(
    trials: list[Trial], count: int, rng: np.random.Generator
) -> list[list[Performance]]:
    wrist = [t for t in trials if t.action < FIRST_ON_THIGH]
    clips = [[(flat(t.body), t.readings) for t in wrist if t.subject == s] for s in range(1, 9)]
    return [[perform(clips[(n + i) % 8], rng) for i in range(8)] for n in range(count)]


def simulate(capture: Capture, site: str, rng: np.random.Generator) -> Performance:
    frames_s = np.arange(len(capture.body["left_hip"])) / capture.fps
    time_s = np.arange(0.1, frames_s[-1] - 0.1, 1 / RATE_HZ)
    joints = resample(frames_s, flat(capture.body, rng.uniform(0, 6.3)), time_s, RATE_HZ)
    return joints, worn(capture.body, capture.fps, site, time_s, rng)


def count_jumps(captures: list[Capture], trials: list[Trial], rng: np.random.Generator) -> None:
    """In a true jump both feet are 12 cm up for 0.2 s. In a false one they are not 6 cm up."""
    level = [c for c in captures if c.category in ("jump", "run", "walk") or "ball" in c.category]
    for site in ("trunk", "right_wrist", "left_ankle"):
        true = false = right = 0
        for capture in level:
            feet = np.minimum(capture.body["left_ankle"], capture.body["right_ankle"])[:, 2]
            up = feet > feet.min() + 0.12
            spans_s = np.flatnonzero(np.diff(up, prepend=0, append=0)).reshape(-1, 2) / capture.fps
            flights = [
                (start, end)
                for start, end in spans_s
                if 0.2 <= end - start <= 1 and start > 0.3 and end < len(up) / capture.fps - 0.3
            ]
            readings = simulate(capture, site, rng)[1]
            jumps = effort.jumps(Signal(0, readings[:, :3], readings[:, 3:]))
            middles_s = [0.1 + start + flight / 2 for start, flight in jumps]
            lifts_m = [feet[round(s * capture.fps)] - feet.min() for s in middles_s]
            true, false = true + len(flights), false + sum(lift < 0.06 for lift in lifts_m)
            right += sum(any(a - 0.1 < s < b + 0.1 for s in middles_s) for a, b in flights)
        print(f"Jumps, simulated on the {site}: {right} of {true}, and {false} false")
    for site, on_thigh in (("wrist", False), ("thigh", True)):
        theirs = [t for t in trials if (t.action >= FIRST_ON_THIGH) == on_thigh]
        found = sum(len(effort.jumps(t.signal)) for t in theirs)
        print(f"Jumps, real on the {site}: {found} in {len(theirs)} trials of other actions")


def main(mocap: Path, utd: Path, videos: int = 40, seed: int = 1) -> None:
    """MOCAP is the folder that `recipes.inertial_model` takes."""
    rng, trials = np.random.default_rng(seed), read_trials(utd)
    names = "cmu", "ballplay_m", "learning_to_ball"
    captures = [capture for name in names for capture in read_captures(mocap / f"{name}.npz")]
    captures = [c for c in captures if len(c.body["left_hip"]) > c.fps]
    count_jumps(captures, trials, rng)
    for seconds in (5, 15, 60):
        score("Real wrist", real_casts(trials, videos, rng), seconds, rng)
    lively = [c for c in captures if c.category not in ("playground", "referee_signal", "other")]
    for site in ("trunk", "right_wrist"):
        clips = [simulate(capture, site, rng) for capture in lively]
        for seconds in (5, 15, 60):
            shares = (np.array_split(rng.permutation(len(clips)), 8) for _ in range(videos))
            casts = [[perform([clips[i] for i in own], rng) for own in cast] for cast in shares]
            score(f"Simulated {site}", casts, seconds, rng)
        casts = [[perform(clips, rng) for _ in range(8)] for _ in range(videos // 10)]
        score(f"Simulated {site}", casts, 600, rng)


if __name__ == "__main__":
    typer.run(main)
