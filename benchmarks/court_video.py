"""The share of each video's frames that gets a view of the court, and the CPU time that takes."""

import time
from pathlib import Path

import numpy as np
import typer

import hoopsight_detector
from hoopsight_core.court.following import FIT_INTERVAL_S, CourtKey, follow_court
from hoopsight_core.court.motion import Thumbnail, camera_motion
from hoopsight_core.runtime import Device, load_model
from hoopsight_core.runtime.manifest import Manifest
from hoopsight_core.video.reader import Video
from hoopsight_detector.court import SHIPPED_MODEL, LocalCourtFinder

KEY_INTERVAL_S = 0.088  # every third frame at 30 fps


def main(videos: list[Path]) -> None:
    finder = LocalCourtFinder(
        load_model(Manifest.read(SHIPPED_MODEL, "court"), Device.CPU, False, 1)
    )
    boxes = Manifest.read(hoopsight_detector.SHIPPED_MODEL, "boxes")
    detector = hoopsight_detector.LocalDetector(load_model(boxes, Device.CPU, True, 1))
    finder.find(np.zeros((32, 32, 3), np.uint8))  # compiles the graph
    for path in videos:
        keys: list[CourtKey] = []
        before: Thumbnail | None = None
        fitted_s, spent_s = -np.inf, 0.0
        with Video(path) as video:
            for frame in video:
                if keys and frame.time_s - keys[-1].time_s < KEY_INTERVAL_S:
                    continue
                image = frame.image()
                people = detector.detect(image).people
                started = time.process_time()
                small, fit = Thumbnail.of(image, people.xyxy), None
                if frame.time_s - fitted_s >= FIT_INTERVAL_S:
                    fit, fitted_s = finder.find(image), frame.time_s
                motion = camera_motion(before, small) if before else None
                keys.append(CourtKey(frame.time_s, motion, fit))
                before, spent_s = small, spent_s + time.process_time() - started
        started = time.process_time()
        track = follow_court(keys, video.geometry.width, video.geometry.height)
        placed = [track.at(t) is not None for t in np.arange(0, keys[-1].time_s, 1 / 30)]
        spent_s += time.process_time() - started
        print(
            f"{path.name}: {track.court and track.court.kind}, {np.mean(placed):.0%} placed,",
            f"{track.cut[1:].sum()} cuts, {1e3 * spent_s / len(placed):.1f} ms a frame at 30 fps",
        )


if __name__ == "__main__":
    typer.run(main)
