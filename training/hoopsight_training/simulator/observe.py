"""What the pipeline would make of a game through one camera, without drawing a pixel."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from hoopsight_core.camera import Camera
from hoopsight_core.court import BALL_RADIUS_M
from hoopsight_core.court.view import CourtView
from hoopsight_core.passage import Passage
from hoopsight_core.skeleton import JOINT
from hoopsight_core.types import NO_TEAM, Bools, Floats, Kind
from hoopsight_training.simulator import shapes
from hoopsight_training.simulator.render import NEAREST_M
from hoopsight_training.simulator.scene import Scene

FLESH_M = 0.05


@dataclass(frozen=True)
class Noise:
    """A real pipeline's faults. The ball is also lost behind bodies, and a jump shifts a place."""

    joint_m: float = 0.03  # three times this for a joint behind someone
    box_m: float = 0.03
    ball_m: float = 0.015
    court_m: float = 0.15  # of the court's fit, which moves everyone alike
    ball_lost: float = 0.2  # share of frames, in runs of a few tenths of a second
    ball_false: float = 0.01  # share of frames in which a head is taken for the ball


def following(game: Scene, width: int = 1280, height: int = 720) -> Callable[[float], Camera]:
    """A broadcast camera that pans with the ball from end to end."""
    times = game.frame_times(5)
    along = gaussian_filter1d([game.ball(t)[0] for t in times], 3, mode="nearest").clip(-8, 8)
    return lambda time_s: Camera.looking_at(
        (0, -21, 8), (np.interp(time_s, times, along), 0, 0.9), 44, width, height
    )


def observe(
    game: Scene,
    camera: Camera | Callable[[float], Camera],
    fps: float = 30,
    noise: Noise | None = None,
) -> Passage:
    """Track ids are the game's numbers. With no noise, `court_m` is under the hips."""
    times, playing = game.frame_times(fps), game.kinds == Kind.PLAYER
    cameras = [camera if isinstance(camera, Camera) else camera(t) for t in times]
    size, focal = (cameras[0].width, cameras[0].height), cameras[0].matrix[0, 0]
    joints_m, ball_m = game.motion(times)
    joints_m = joints_m[:, playing]
    hoops = [shapes.hoop(game.court.basket * (end, 1, 1)).ends.reshape(-1, 3) for end in (1, -1)]
    joints, ball, rims = (
        np.array([c.project(p) for c, p in zip(cameras, points, strict=True)])
        for points in (joints_m, ball_m[:, None, None], [np.array(hoops)] * len(times))
    )
    xyxy, balls, rims = (
        _boxes(points, radius_m * focal, size)
        for points, radius_m in ((joints, FLESH_M), (ball, BALL_RADIUS_M), (rims, 0.016))
    )
    court_m = joints_m[:, :, [JOINT["left_hip"], JOINT["right_hip"]], :2].mean(2)
    pixels, scores = joints[..., :2], np.full(joints.shape[:-1], 0.9)
    if noise:
        rng = np.random.default_rng([game.seed, 3])

        def drift(seconds: float, *shape: int) -> Floats:
            white = rng.normal(size=(len(times), *shape))
            smooth = gaussian_filter1d(white, seconds * fps, axis=0, mode="wrap")
            return smooth * np.sqrt(max(1, 2 * np.sqrt(np.pi) * seconds * fps))

        depth = joints[..., 2].mean(2)
        hidden, per_m = _hidden(joints, xyxy, depth), focal / depth[..., None]
        slips = drift(0.04, *pixels.shape[1:]) * (1 + 2 * hidden[..., None]) * noise.joint_m
        pixels, scores = pixels + slips * per_m[..., None], np.where(hidden, 0.35, scores)
        lost = _hidden(ball, xyxy, depth)[:, 0, 0]
        chance = drift(0.1)
        lost |= chance < np.quantile(chance, noise.ball_lost)
        balls += np.tile(rng.normal(0, noise.ball_m, (len(times), 1, 2)), 2) * focal / ball[..., 2]
        false = np.flatnonzero(rng.random(len(times)) < noise.ball_false)
        heads = joints[false, rng.integers(len(xyxy[0]), size=len(false)), JOINT["nose"]]
        balls[lost], balls[false] = np.nan, _boxes(heads[:, None, None], 0.12 * focal, size)
        xyxy += drift(0.1, *xyxy.shape[1:]) * noise.box_m * per_m
        views = (CourtView(game.court, c.floor_homography) for c in cameras)
        court_m = np.array([v.positions(b, size[1]) for v, b in zip(views, xyxy, strict=True)])
        court_m += drift(1, 1, 2) * noise.court_m
    scores = scores * ((pixels >= 0) & (pixels <= size)).all(-1)
    keypoints, absent = np.concatenate([pixels, scores[..., None]], -1), np.isnan(xyxy[..., 0])
    keypoints[absent], court_m[absent] = np.nan, np.nan
    teams = game.teams[playing]
    return Passage(
        size=size,
        court=game.court,
        time_s=times,
        frame=np.arange(len(times)),
        track_id=np.flatnonzero(playing),
        team=teams if len(set(teams)) > 1 else np.full_like(teams, NO_TEAM),
        xyxy=xyxy,
        keypoints=keypoints,
        posed=~absent,
        court_m=court_m,
        balls=balls,
        ball_seen=~np.isnan(balls[..., 0]),
        rims=rims[:, ~np.isnan(rims).all((0, 2))],
    )


def _boxes(points: Floats, radius: float, size: tuple[int, int]) -> Floats:
    """(..., 4) round (..., N, 3) projected spheres, and NaN for those mostly out of the picture."""
    xy, radii = points[..., :2], radius / points[..., 2:]
    whole = np.concatenate([(xy - radii).min(-2), (xy + radii).max(-2)], -1)
    cut = whole.clip(0, size * 2)
    area, whole_area = ((box[..., 2:] - box[..., :2]).prod(-1) for box in (cut, whole))
    shown = (area > 0.3 * whole_area) & (points[..., 2].min(-1) > NEAREST_M)
    return np.where(shown[..., None], cut, np.nan)


def _hidden(points: Floats, xyxy: Floats, depth: Floats) -> Bools:
    """Which (T, N, M, 3) points lie well behind the trunk of one of (T, P) people."""
    x, y, z = np.moveaxis(points[..., None], -2, 0)
    left, top, right, bottom = np.moveaxis(xyxy[:, None, None], -1, 0)
    across = abs(x - (left + right) / 2) < 0.1 * (bottom - top)
    down = (y - top) / (bottom - top)
    return (across & (down > 0.12) & (down < 0.7) & (z > depth[:, None, None] + 0.3)).any(-1)
