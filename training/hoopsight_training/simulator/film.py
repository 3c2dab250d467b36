"""Writes a game as videos with their ground truth."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

import numpy as np

from hoopsight_core.camera import Camera
from hoopsight_core.video.writer import VideoWriter
from hoopsight_training.simulator.render import Renderer
from hoopsight_training.simulator.scene import Scene

CAMERAS = {
    "broadcast": Camera.looking_at((6.5, -20, 8), (8.3, 0, 0.9), 44, 1280, 720),
    "baseline": Camera.looking_at((20, 7.5, 4.5), (9, 0, 1.2), 62, 1280, 720),
    "corner": Camera.looking_at((-2, -9, 3.5), (9, 0.3, 1.4), 56, 1280, 720),
    "phone": Camera.looking_at((0.5, -1.5, 1.6), (9, 0, 1.8), 42, 720, 1280),
}


def film(game: Scene, cameras: Mapping[str, Camera], fps: float, folder: Path) -> None:
    """Writes `NAME.mp4` and `NAME.npz` for each camera, and `game.json` and `game.npz`."""
    times = game.frame_times(fps)
    for name, camera in cameras.items():
        renderer = Renderer(game, camera)
        rows, keypoints = [], []
        with VideoWriter(folder / f"{name}.mp4", camera.width, camera.height, fps) as video:
            for frame, time_s in enumerate(times):
                view = renderer.view(time_s)
                video.write(view.image, time_s)
                rows.append(
                    (
                        np.full(len(view.truth), frame),
                        view.truth.track_id,
                        view.truth.kind,
                        view.truth.xyxy,
                    )
                )
                keypoints.append(view.keypoints)
        frames, ids, kinds, xyxy = map(np.concatenate, zip(*rows, strict=True))
        np.savez_compressed(
            folder / f"{name}.npz",
            frame=frames,
            track_id=ids,
            kind=kinds,
            xyxy=xyxy,
            keypoints=np.array(keypoints, np.float32),
            matrix=camera.matrix,
            rotation=camera.rotation,
            translation=camera.translation,
        )
    joints, ball = game.motion(times)
    np.savez_compressed(folder / "game.npz", time_s=times, joints_m=joints, ball_m=ball)
    shots = [asdict(shot) for shot in game.shots if shot.rim_s <= game.duration_s]
    truth = {"seed": game.seed, "fps": fps, "shots": shots, "events": [*map(asdict, game.events)]}
    (folder / "game.json").write_text(json.dumps(truth, indent=2))
