"""How near the skeleton's releases are to the ball's, and how often other movements pass for one.

MOCAP holds spl_free_throws.npz, cmu.npz and learning_to_ball.npz. LABELS maps each clip's path to
its `shots`, and RESULTS has a result folder named for each clip.
"""

import json
from pathlib import Path

import numpy as np
import typer
from mocap import FPS, clips, filmed, passage_of

from hoopsight.analytics.body.bodies import length
from hoopsight.analytics.body.release import releases
from hoopsight.analytics.passages import stretches
from hoopsight.results.summary import Summary
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Floats

TUNED_ON = (
    *("chonyy_45degree", "chonyy_three_score_two_miss", "gym_front", "klay_form", "park_far_1"),
    *("portrait_full", "rot90_hevc_1", "free_throw", "kemba_closeup", "taipei_gym"),
    *("nba_clip0", "nba_clip23", "nba_clip401"),
    *("chonyy_one_score_one_miss", "chonyy_sample_short", "portrait_trimmed"),  # the same footage
)
HELD_M, GONE_M, LEAST_SPEED_M_S = 0.25, 0.6, 3.0  # the ball's centre from the wrist


def ball_leaves(joints: Floats, ball: Floats) -> float | None:
    """The frame, with its fraction. None unless the ball is tracked from the hand into a flight."""
    wrist = joints[:, JOINT["right_wrist"]]
    apart, overhead = length(ball - wrist), wrist[:, 2] > joints[:, JOINT["nose"], 2]
    for last in np.flatnonzero(overhead[:-1] & (apart[:-1] <= HELD_M) & (apart[1:] > HELD_M)):
        flight = apart[last + 1 : last + 7]
        rising = np.diff(ball[last : last + 7, 2]) * FPS
        if (flight > HELD_M).all() and flight.max() > GONE_M and rising.max() > LEAST_SPEED_M_S:
            return last + (HELD_M - apart[last]) / (apart[last + 1] - apart[last])
    return None


def on_free_throws(file: Path) -> None:
    errors: dict[str, list[float]] = {"in space": [], "from a random side": []}
    rng, trials, once = np.random.default_rng(0), 0, 0
    for joints, about in clips(file):
        keypoints, true = (
            filmed(joints, rng.uniform(0, 2 * np.pi)),
            ball_leaves(joints, about["ball"]),
        )
        found = [releases(passage_of(keypoints, given)) for given in (joints, None)]
        trials, once = trials + 1, once + ([r.hand for r in found[0]] == ["right"])
        for name, candidates in zip(errors, found, strict=True) if true else ():
            surest = max(candidates, key=lambda release: release.confidence, default=None)
            errors[name].append(surest.time_s * FPS - true if surest and true else np.inf)
    print(f"Exactly one release, right-handed, in {once} of {trials} free throws")
    for name, frames in errors.items():
        near = sum(abs(error) <= 2 for error in frames)
        print(f"{name}: {near} of {len(frames)} within 2 frames, median {np.median(frames):+.1f}")


def on_other_movements(folder: Path) -> None:
    rng, seconds, false = np.random.default_rng(0), {}, {}  # type: ignore[var-annotated]
    for name in ("cmu", "learning_to_ball"):
        for joints, about in clips(folder / f"{name}.npz"):
            if "shoot" not in (kind := str(about["category"])):
                found = releases(passage_of(filmed(joints, rng.uniform(0, 2 * np.pi))))
                seconds[kind] = seconds.get(kind, 0) + len(joints) / FPS
                false[kind] = false.get(kind, 0) + len(found)
    for kind, count in false.items():
        print(f"{kind}: {count} false in {seconds[kind]:.0f} s")


def on_clips(labels: Path, results: Path) -> None:
    counts = np.zeros((2, 3), int)
    for name, clip in json.loads(labels.read_text()).items():
        folder = results / Path(name).stem
        parts = stretches(folder, Summary.read(folder))
        found = [r.time_s for part in parts for r in releases(part.passage) if part.owns(r.time_s)]
        true = [shot["release_s"] for shot in clip["shots"]]
        near = abs(np.subtract.outer(true, found)) <= 0.2
        hits = near.any(1).sum()
        counts[int(folder.name in TUNED_ON)] += hits, len(true), len(found) - hits
        if not hits == len(true) == len(found):
            missed, extra = np.array(true)[~near.any(1)], np.array(found)[~near.any(0)]
            print(f"{folder.name}: missed {missed}, extra {extra.round(2)}")
    for name, (hits, shots, extra) in zip(("Held out", "Tuned on"), counts, strict=True):
        print(f"{name}: {hits} of {shots} within 0.2 s, and {extra} more releases")


def main(mocap: Path, labels: Path, results: Path) -> None:
    on_free_throws(mocap / "spl_free_throws.npz")
    on_other_movements(mocap)
    on_clips(labels, results)


if __name__ == "__main__":
    typer.run(main)
