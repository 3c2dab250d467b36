"""Ids, teams and numbers from pixels, on the gym game of nghtly7/CV_Tracking.

Its COCO file names each box by team and number, such as `Red_11`, at five frames a second.
"""

import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import typer

import hoopsight
from hoopsight.results.tables import Playback
from hoopsight_core import boxes
from hoopsight_core.assignment import best_pairs
from hoopsight_core.coco import read_coco

FPS, CLIP_FRAMES = 5, 50
MIN_FRAMES = 3  # with one id, for it to count as one of a player's
Match = tuple[int, str, int, int, str]  # frame and true name; id, team and number


def matches(results: Path, truth: list[tuple[list[str], Any]]) -> list[Match]:
    playback, found = Playback(results), []
    for frame, (names, xyxy) in enumerate(truth):
        people = playback.at(frame, round(frame / FPS, 6)).tracks
        overlap = boxes.iou(xyxy, people.xyxy)
        for row, column in zip(*best_pairs(overlap * (overlap >= 0.5)), strict=True):
            labels = (
                int(people.track_id[column]),
                int(people.team[column]),
                str(people.number[column]),
            )
            found.append((frame, names[row], *labels))
    return found


def report(name: str, found: list[Match], boxes_in_truth: int) -> None:
    seen = Counter((frame // CLIP_FRAMES, who, track_id) for frame, who, track_id, _, _ in found)
    ids = [key[:2] for key, frames in seen.items() if frames >= MIN_FRAMES]
    team = np.mean([team == who.startswith("Red") for _, who, _, team, _ in found])
    numbers = [number == who.partition("_")[2] for _, who, _, _, number in found if number]
    print(f"{name}: {len(found) / boxes_in_truth:.0%} of the players' boxes are found")
    print(f"  {len(ids) / len(set(ids)):.2f} ids for each in 10 s; {team:.1%} in the right team")
    print(f"  {len(numbers)} of {len(found)} have a number, and {sum(numbers)} the right one")


def main(annotations: Path, keep: Path | None = None) -> None:
    coco, cameras = read_coco(annotations), defaultdict(list)
    names = {c.id: c.name for c in coco.categories if c.name.startswith(("Red", "White"))}
    for image, labels in sorted(coco.by_image(), key=lambda pair: pair[0].file_name):
        cameras[image.file_name.partition("_")[0]].append(
            (image, [a for a in labels if a.category_id in names])
        )
    for camera, frames in cameras.items():
        with tempfile.TemporaryDirectory() as scratch:
            for index, (image, _) in enumerate(frames):
                Path(scratch, f"{index}.jpg").symlink_to(
                    annotations.resolve().with_name(image.file_name)
                )
            out = (keep or Path(scratch)) / camera
            hoopsight.analyze(
                scratch, out, hoopsight.Settings(fps=FPS), video=False, overwrite=True
            )
            truth = [
                (
                    [names[a.category_id] for a in labels],
                    boxes.from_xywh(np.reshape([a.bbox for a in labels], (-1, 4))),
                )
                for _, labels in frames
            ]
            report(camera, matches(out, truth), sum(len(labels) for _, labels in frames))


if __name__ == "__main__":
    typer.run(main)
