"""What the default schedule costs: how much of `--quality best` it reproduces, frame by frame."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import typer
from scipy.optimize import linear_sum_assignment

import hoopsight
from hoopsight import FrameResult, Kind, Quality, Settings
from hoopsight_core import boxes

MIN_IOU = 0.7
JOINT_TOLERANCE = 0.1  # of the box's height


def compare(fast: Iterable[FrameResult], best: Iterable[FrameResult]) -> Counter[str]:
    """Every joint of a matched player counts, hidden ones too."""
    counts = Counter[str]()
    for ours, reference in zip(fast, best, strict=True):
        players, wanted = (np.flatnonzero(r.tracks.kind == Kind.PLAYER) for r in (ours, reference))
        overlap = boxes.iou(reference.tracks.xyxy[wanted], ours.tracks.xyxy[players])
        rows, columns = linear_sum_assignment(overlap * (overlap >= MIN_IOU), maximize=True)
        matched = overlap[rows, columns] >= MIN_IOU
        rows, columns = wanted[rows[matched]], players[columns[matched]]
        offset = reference.poses.keypoints[rows, :, :2] - ours.poses.keypoints[columns, :, :2]
        close = (
            np.linalg.norm(offset, axis=2)
            <= JOINT_TOLERANCE * boxes.sizes(reference.tracks.xyxy[rows])[:, 1:]
        )
        balls = boxes.iou(*(r.objects.of(Kind.BALL).xyxy for r in (reference, ours)))
        counts.update(
            wanted=len(wanted),
            matched=len(rows),
            joints=close.size,
            close=int(close.sum()),
            balls=len(balls),
            same_balls=int((balls > 0.3).any(1).sum()),
            rows=len(players),
            filled_boxes=int(ours.tracks.interpolated[players].sum()),
            filled_poses=int(ours.poses.interpolated[players].sum()),
        )
    return counts


def describe(name: str, counts: Counter[str]) -> str:
    def share(part: str, whole: str) -> str:
        return f"{counts[part] / max(counts[whole], 1):6.1%}"

    return (
        f"{name:26} boxes {share('matched', 'wanted')}  joints {share('close', 'joints')}  "
        f"balls {share('same_balls', 'balls')}  interpolated: "
        f"boxes {share('filled_boxes', 'rows')}  poses {share('filled_poses', 'rows')}"
    )


def main(videos: list[Path]) -> None:
    total = Counter[str]()
    for video in videos:
        counts = compare(
            *(hoopsight.frames(video, Settings(quality=quality)) for quality in Quality)
        )
        total += counts
        print(describe(video.name, counts), flush=True)
    print(describe("All", total))


if __name__ == "__main__":
    typer.run(main)
