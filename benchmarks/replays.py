"""Cuts game clips into one film with replays, and says which of its shots are taken for one.

Each clip but the last is shown live, and again after the next one. The last is shown only in slow
motion. Slow motion repeats frames, and every replay is from the same camera.
"""

import tempfile
from itertools import cycle, pairwise
from pathlib import Path

import cv2
import numpy as np
import typer

import hoopsight
from hoopsight_core.video.writer import VideoWriter

FPS, SIZE, LIVE_S = 30, (1280, 720), 3.0
SPEEDS = 1.0, 0.5, 0.33
Shot = tuple[Path, float, bool]  # clip, speed, and whether it is a replay


def running_order(clips: list[Path]) -> list[Shot]:
    shots, speeds = [(clips[0], 1.0, False)], cycle(SPEEDS)
    for earlier, clip in pairwise(clips[:-1]):
        shots += [(clip, 1.0, False), (earlier, next(speeds), True)]
    return [*shots, (clips[-1], 0.5, True)]


def write(shots: list[Shot], path: Path) -> list[float]:
    """Returns the middle of each shot."""
    middles_s, written = [], 0
    with VideoWriter(path, *SIZE, FPS) as film:
        for clip, speed, _ in shots:
            first = written
            with hoopsight.Video(clip) as video:
                for frame in video.between(0, LIVE_S):
                    image = cv2.resize(frame.image(), SIZE)
                    while (written - first) / FPS * speed <= frame.time_s:
                        film.write(image, written / FPS)
                        written += 1
            middles_s.append((first + written) / 2 / FPS)
    return middles_s


def main(clips: list[Path], keep: Path | None = None) -> None:
    shots = running_order(clips)
    with tempfile.TemporaryDirectory() as scratch:
        folder = keep or Path(scratch)
        middles_s = write(shots, folder / "film.mp4")
        summary = hoopsight.analyze(
            folder / "film.mp4", folder / "out", video=False, overwrite=True
        )
    found = np.ravel(summary.replays_s).searchsorted(middles_s) % 2
    for (clip, speed, replay), marked in zip(shots, found, strict=True):
        print(clip.stem, f"{speed:g}x", "replay" if replay else "live", "marked" if marked else "")


if __name__ == "__main__":
    typer.run(main)
