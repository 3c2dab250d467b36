"""Fusion's accuracy and speed. MULTIVIEW holds `shelf_301.npz`, `trento/` and `pose2sim/`."""

import time
from itertools import combinations
from math import inf
from pathlib import Path

import numpy as np
import pyarrow.parquet as pq
import typer

from hoopsight import Settings
from hoopsight.results.rig import joints_of
from hoopsight.rig.arcs import find_arcs
from hoopsight.stages import local_model
from hoopsight_core.camera import Camera
from hoopsight_core.court import FIBA
from hoopsight_core.court.view import CourtView, shift
from hoopsight_core.runtime.model import Model
from hoopsight_core.types import Floats
from hoopsight_fusion import LocalFusion, Rig, View
from hoopsight_fusion.body import MAIN, unit
from hoopsight_fusion.calibration.records import camera_of
from hoopsight_fusion.offline.fitting import fit_rig
from hoopsight_fusion.offline.footage import Footage
from hoopsight_fusion.offline.surveying import survey_rig
from hoopsight_fusion.openpose import in_our_order
from hoopsight_fusion.triangulation import intersect
from hoopsight_training.fusion.games import record, ring
from hoopsight_training.fusion.scoring import (
    hinge_angles,
    main_joints,
    nearest,
    score_poses,
    score_recording,
)
from hoopsight_training.simulator import Game

app = typer.Typer()


def model() -> Model:
    return local_model("fusion", Settings(threads=1))


@app.command()
def shelf(multiview: Path) -> None:
    """With five cameras, and with every three."""
    recording, network = dict(np.load(multiview / "shelf_301.npz")), model()
    for way in (network, None):
        print("LFEMSFF" if way else "RANSAC", score_recording(way, recording))
    threes = {c: score_recording(network, recording, c) for c in combinations(range(5), 3)}
    for figure in ("limb_pcp", "strict_limb_pcp", "mpjpe_mm"):
        values = [scores[figure] for scores in threes.values()]
        print(f"Three cameras, {figure}: mean {np.mean(values):.1f} of {values}")


@app.command()
def offsets(multiview: Path, trials: int = 10) -> None:
    """Shelf's cameras, each started up to 5 s late."""
    data, rng, errors = np.load(multiview / "shelf_301.npz"), np.random.default_rng(1), []
    lenses = zip(data["K"], data["R"], data["t"], strict=True)
    cameras, frames = (
        [Camera(k, r, t, 1032, 776) for k, r, t in lenses],
        in_our_order(data["det2d_body25"]),
    )

    def footage(people: Floats) -> Footage:
        views = [View(0, i / 25, each, np.full(len(each), -1)) for i, each in enumerate(people)]
        return Footage("", (1032, 776), 25, lambda a, b: (v for v in views if a <= v.time_s < b))

    for late in rng.integers(0, 126, (trials, 5)):
        fitted = fit_rig(cameras, [footage(own[k:]) for own, k in zip(frames, late, strict=True)])
        errors += abs(25 * np.array([at.seconds for at in fitted.offsets]) - late + late[0])[
            1:
        ].tolist()
    print(
        f"{len(errors)} offsets: mean error {np.mean(errors):.2f} frames, worst {max(errors):.2f}"
    )


@app.command()
def speed(seconds: float = 3) -> None:
    """CPU time of the stage for ten simulated players."""
    game, network = Game(3, seconds), model()
    for count in (4, 16):
        cameras = ring(count)
        views = [v for i, c in enumerate(cameras) for v in record(game, c, i).views(0, inf)]
        views.sort(key=lambda view: view.time_s)
        for _ in range(2):  # the first run compiles the graph
            fusion, started = LocalFusion(Rig(tuple(cameras), 30), network), time.process_time()
            frames = sum(len(fusion.update(view)) for view in views) + len(fusion.finish())
        print(f"{count} cameras: {1000 * (time.process_time() - started) / frames:.1f} ms a frame")


@app.command()
def simulated(seconds: float = 20) -> None:
    """A rig calibrated from courts that are 0.2 m off, and the arcs that it then measures."""
    game, cameras, rng = Game(7, seconds), ring(4), np.random.default_rng(0)
    footages = [record(game, camera, i, 30, 0.7 * i) for i, camera in enumerate(cameras)]
    courts = [CourtView(FIBA, c.floor_homography @ shift(*rng.normal(0, 0.14, 2))) for c in cameras]
    times = game.frame_times(30)
    true_arcs = find_arcs(times, np.array([game.ball(t) for t in times]), FIBA.basket[None], 1)
    for name, fitted in (
        ("Given", fit_rig(cameras, footages)),
        ("Surveyed", survey_rig(courts, footages)),
    ):
        moments = list(fitted.fuse(LocalFusion(Rig(tuple(fitted.cameras), 30), model()), footages))
        truth = [game.people(each.time_s)[:10, MAIN] for each in moments[70::10]]
        found = [
            nearest(t, m.bodies.joints_m[:, MAIN])
            for t, m in zip(truth, moments[70::10], strict=True)
        ]
        print(name, score_poses(np.concatenate(truth), np.concatenate(found)))
        print(" ids", len({i for each in moments for i in each.bodies.track_id}), fitted.offsets)
        seen = [each for each in moments if np.isfinite(each.ball_m[0])]
        ball = np.array([[each.time_s, *each.ball_m] for each in seen])
        for arc in find_arcs(ball[:, 0], ball[:, 1:], FIBA.basket[None], 1):
            print(" ", arc, "for", min(true_arcs, key=lambda true: abs(true.rim_s - arc.rim_s)))


@app.command()
def trento(multiview: Path, results: Path) -> None:
    """A result folder against the labelled 2D joints, triangulated from every camera."""
    data = np.load(multiview / "trento" / "annotations.npz")
    parts = {"matrix": "K", "distortion": "dist", "rotation": "rvec", "translation": "tvec"}
    cameras = [camera_of({part: data[key][i] for part, key in parts.items()}) for i in range(4)]
    labels = zip(cameras, data["keypoints"], strict=True)
    rays = unit(np.stack([camera.rays(points[..., :2]) for camera, points in labels], 2))
    weights = np.moveaxis(data["keypoints"][..., 2] > 0, 0, 2).astype(float)
    points = intersect(np.array([c.position for c in cameras]), rays, weights, np.zeros(3))
    names = [f"{name[0]} {name[1:].replace('Hand', 'wrist')}" for name in data["joint_names"]]
    truth = main_joints(points, names)
    print(score_poses(truth, _found(results, truth)))


@app.command()
def pose2sim(multiview: Path, results: Path) -> None:
    """A result folder against Pose2Sim's filtered markers and its OpenSim angles."""
    markers, angles = (
        multiview / "pose2sim" / f"reference_{n}" for n in ("filtered.trc", "opensim_ik.mot")
    )
    names = [f"{name[0]} {name[1:]}" for name in markers.read_text().splitlines()[3].split()[2:]]
    points = np.loadtxt(markers, skiprows=5)[:, 2:].reshape(-1, len(names), 3)[..., [2, 0, 1]]
    truth = main_joints(points, names)
    found, solved = _found(results, truth), np.genfromtxt(angles, skip_header=10, names=True)
    print(score_poses(truth, found))
    for joint, ours in zip(
        ("elbow_flex_l", "elbow_flex_r", "knee_angle_l", "knee_angle_r"),
        hinge_angles(found).T,
        strict=True,
    ):
        print(f"{joint}: {np.nanmean(abs(180 - ours - solved[joint])):.1f} degrees from OpenSim")


def _found(results: Path, truth: Floats) -> Floats:
    poses = pq.read_table(results / "poses3d.parquet")
    frame, joints = poses["frame"].to_numpy(), joints_of(poses)[:, MAIN]
    return np.concatenate([nearest(true[None], joints[frame == i]) for i, true in enumerate(truth)])


if __name__ == "__main__":
    app()
