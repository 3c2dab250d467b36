"""How near the skeleton's releases are to the ball's, and how often other movements pass for one.

MOCAP holds spl_free_throws.npz, cmu.npz and learning_to_ball.npz. LABELS maps each clip's path to
its `shots`, and RESULTS has a result folder named for each clip.
"""

import json
from collections import Counter
from pathlib import Path

import numpy as np
import typer
from mocap import FPS, clips, filmed, passage_of

from hoopsight.analytics.body.release import releases
from hoopsight.analytics.passages import stretches
from hoopsight.results.summary import Summary
from hoopsight_core.arrays import length
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import Floats

TUNED_ON = (
    *("chonyy_45degree", "chonyy_three_score_two_miss", "gym_front", "klay_form", "park_far_1"),
    *("portrait_full", "rot90_hevc_1", "free_throw", "kemba_closeup", "taipei_gym"),
    *("nba_clip0", "nba_clip23", "nba_clip401"),
    *("chonyy_one_score_one_miss", "chonyy_sample_short", "portrait_trimmed"),  # the same footage
)
# The ball's centre from the wrist. It rests at 0.19 m; BallPlay's labels of contact end past 0.32.
LEAVES_M, GONE_M, LEAST_SPEED_M_S = (0.25, 0.3, 0.35), 0.6, 3.0


def ball_leaves(joints: Floats, ball: Floats, reach_m: float) -> float:
    """The frame, with its fraction. NaN unless the ball is tracked from the hand into a flight."""
    wrist = joints[:, JOINT["right_wrist"]]
    apart, overhead = length(ball - wrist), wrist[:, 2] > joints[:, JOINT["nose"], 2]
    for last in np.flatnonzero(overhead[:-1] & (apart[:-1] <= reach_m) & (apart[1:] > reach_m)):
        flight = apart[last + 1 : last + 7]
        rising = np.diff(ball[last : last + 7, 2]) * FPS
        if (flight > reach_m).all() and flight.max() > GONE_M and rising.max() > LEAST_SPEED_M_S:
            return last + (reach_m - apart[last]) / (apart[last + 1] - apart[last])
    return np.nan


def on_free_throws(file: Path) -> None:
    rng, true, frames, once = np.random.default_rng(0), [], [], 0
    for joints, about in clips(file):
        keypoints = filmed(joints, rng.uniform(0, 2 * np.pi))
        found = [releases(passage_of(keypoints, given)) for given in (joints, None)]
        once += [release.hand for release in found[0]] == ["right"]
        frames.append([view[0].time_s * FPS if len(view) == 1 else np.inf for view in found])
        true.append([ball_leaves(joints, about["ball"], reach_m) for reach_m in LEAVES_M])
    print(f"Exactly one release, right-handed, in {once} of {len(true)} free throws")
    for reach_m, leaves in zip(LEAVES_M, np.transpose(true), strict=True):
        errors = (np.transpose(frames) - leaves)[:, np.isfinite(leaves)]
        for name, error in zip(("in space", "from a random side"), errors, strict=True):
            print(
                f"Ball at {reach_m} m, {name}: {(abs(error) <= 2).sum()} of {len(error)}"
                f" within 2 frames, median {np.median(error):+.1f}"
            )


def on_other_movements(folder: Path) -> None:
    rng, frames, false = np.random.default_rng(0), Counter[str](), Counter[str]()
    for name in ("cmu", "learning_to_ball"):
        for joints, about in clips(folder / f"{name}.npz"):
            if "shoot" not in (kind := str(about["category"])):
                found = releases(passage_of(filmed(joints, rng.uniform(0, 2 * np.pi))))
                frames[kind] += len(joints)
                false[kind] += len(found)
    for kind, count in false.items():
        print(f"{kind}: {count} false in {frames[kind] / FPS:.0f} s")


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
