"""CPU time of an online update for 13 people, and of the offline pass over a whole game."""

import time
from typing import Any

import numpy as np
import typer

from hoopsight_core import boxes
from hoopsight_core.types import Detections, Floats
from hoopsight_tracker import BptnTracker, MotionTracker, relink

PEOPLE, FPS, UPDATES = 13, 30, 1500


def weave(frames: int, rng: np.random.Generator) -> Floats:
    """(frames, PEOPLE, 4) jittery boxes of people who cross each other all the time."""
    time_s = np.arange(frames)[:, None, None] / FPS
    swing = np.sin(time_s * rng.uniform(0.2, 0.9, (PEOPLE, 2)) + rng.uniform(0, 7, (PEOPLE, 2)))
    xyxy = boxes.around((640, 400) + swing * (520, 150), np.array([65, 150]))
    return (xyxy + rng.normal(0, 2, xyxy.shape)).astype(np.float32)


def main(hours: float = 2.15) -> None:
    rng = np.random.default_rng(0)
    frames = [
        Detections(b, np.full(PEOPLE, 0.9), np.zeros(PEOPLE, int)) for b in weave(UPDATES, rng)
    ]
    looks = rng.normal(size=(PEOPLE, 64)).astype(np.float32)
    extras: dict[str, Any] = {"appearance": looks, "camera_motion": np.eye(2, 3) + 1e-4}
    for name, tracker, given in (
        ("MotionTracker", MotionTracker(), {}),
        ("BPTN", BptnTracker(), {}),
        ("BPTN with appearance and camera motion", BptnTracker(), extras),
    ):
        started = time.process_time()
        for index, frame in enumerate(frames):
            tracker.update(frame, index / FPS, **given)
        cost_ms = (time.process_time() - started) / UPDATES * 1000
        print(f"{name}: {cost_ms:.2f} ms an update, snapshot {len(tracker.snapshot()):,} bytes")

    xyxy = weave(int(hours * 3600 * FPS), rng).reshape(-1, 4)
    row_frame, person = np.divmod(np.arange(len(xyxy)), PEOPLE)
    columns = row_frame / FPS, person, xyxy, np.full(len(xyxy), 0.9), np.zeros(len(xyxy), int)
    started = time.process_time()
    relink(*columns, team=person % 2)
    print(f"Offline pass: {len(xyxy):,} rows in {time.process_time() - started:.1f} s")


if __name__ == "__main__":
    typer.run(main)
