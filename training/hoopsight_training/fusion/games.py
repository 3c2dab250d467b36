"""A simulated game as a rig's recordings, without drawing a pixel."""

from collections.abc import Iterator
from copy import copy

import numpy as np

from hoopsight_core import boxes
from hoopsight_core.camera import Camera
from hoopsight_fusion import View
from hoopsight_fusion.offline.footage import Footage
from hoopsight_training.simulator import Noise, observe
from hoopsight_training.simulator.scene import Scene


def ring(count: int) -> list[Camera]:
    """Round the half court that the games are played on."""
    angles = (np.arange(count) + 0.3) / count * 2 * np.pi
    return [
        Camera.looking_at(
            (8 + 14 * np.cos(a), 13 * np.sin(a), 4 + i % 3), (9, 0, 1.5), 65, 1280, 720
        )
        for i, a in enumerate(angles)
    ]


def record(game: Scene, camera: Camera, index: int, fps: float = 30, start_s: float = 0) -> Footage:
    """Each camera has errors and track ids of its own. `start_s` is rounded to its frames."""
    game = copy(game)
    game.seed += index
    seen, first = observe(game, camera, fps, Noise()), round(start_s * fps)
    ids = np.random.default_rng(index).permutation(len(seen.track_id))

    def views(start_s: float, end_s: float) -> Iterator[View]:
        for frame in range(first, len(seen)):
            if start_s <= (time_s := (frame - first) / fps) < end_s:
                centres = boxes.centres(seen.balls[frame, seen.ball_seen[frame]])
                people = seen.posed[frame]
                balls = np.pad(centres, ((0, 0), (0, 1)), constant_values=0.8)
                yield View(index, time_s, seen.keypoints[frame, people], ids[people], balls)

    return Footage(f"cam{index + 1}.mp4", seen.size, fps, views)
