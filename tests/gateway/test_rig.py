import json
import shutil
from math import inf

import numpy as np
import pyarrow.parquet as pq
import pytest
from playwright.sync_api import sync_playwright
from typer.testing import CliRunner

import hoopsight
from hoopsight.cli import app
from hoopsight.results.rig import joints_of
from hoopsight.rig.arcs import find_arcs
from hoopsight_core.camera import Camera
from hoopsight_core.court import FIBA, GRAVITY_M_S2
from hoopsight_core.errors import InputError
from hoopsight_fusion.body import MAIN, norm
from hoopsight_fusion.calibration import write_cameras
from hoopsight_fusion.openpose import Skeleton, in_our_order, read_folder
from hoopsight_training.fusion.games import record, ring
from hoopsight_training.simulator import CAMERAS, Game, film

GAME, FPS = Game(seed=1, duration_s=1), 10
Y_DOWN = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])


def command(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).output


def errors_m(folder, turn):
    """From each body to the nearest person, with that person's number."""
    poses = pq.read_table(folder / "poses3d.parquet")
    truth = np.array([GAME.people(time_s) for time_s in poses["time_s"].to_numpy()]) @ turn.T
    apart = np.nanmean(norm(truth - joints_of(poses)[:, None])[..., MAIN], 2)
    return poses, apart.min(1), apart.argmin(1)


@pytest.fixture(scope="module")
def fused(tmp_path_factory):
    """From COCO points, in a world whose y points down, with a camera that began late."""
    folder, cameras = tmp_path_factory.mktemp("fuse"), ring(3)
    for index, camera in enumerate(cameras):
        (own := folder / f"view{index}").mkdir()
        for frame, view in enumerate(
            record(GAME, camera, index, FPS, 0.2 * (index == 1)).views(0, inf)
        ):
            people = [{"pose_keypoints_2d": each[:17].ravel().tolist()} for each in view.keypoints]
            (own / f"take2_{frame}_keypoints.json").write_text(json.dumps({"people": people}))
    turned = [Camera(c.matrix, c.rotation @ Y_DOWN.T, c.translation, 1280, 720) for c in cameras]
    write_cameras(folder / "rig.toml", turned)
    views = sorted(folder.glob("view*"))
    command(
        "fuse", *views, "--calibration", folder / "rig.toml", "--fps", FPS, "--out", folder / "out"
    )
    return folder / "out"


def test_fuse_gives_poses_in_the_calibrations_world_and_angles(fused):
    poses, errors, _ = errors_m(fused, Y_DOWN)
    assert len(poses) >= 98
    assert errors.mean() < 0.05
    assert np.isnan(joints_of(poses)[:, 17:]).all()
    rig = hoopsight.Summary.read(fused).rig
    assert [camera.offset_s for camera in rig.cameras] == pytest.approx([0, 0.2, 0], abs=0.03)
    assert all(0 < camera.reprojection_error_px < 8 for camera in rig.cameras)
    assert np.nanmedian(rig.levelled(joints_of(poses))[:, 0, 2]) == pytest.approx(1.7, abs=0.2)
    assert "left_knee" in pq.read_table(fused / "angles.parquet")["joint"].to_pylist()


def test_the_reports_scene_turns(fused):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(
            offline=True
        )
        page.goto((fused / "report.html").as_uri())
        pictures = []
        for key in ("Shift", "ArrowLeft", "ArrowRight"):
            page.locator("#scene-view").press(key)
            pictures.append(page.eval_on_selector("#scene-view", "view => view.toDataURL()"))
    assert pictures[0] == pictures[2] != pictures[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "line 1"),
        ("[]", "no list of people"),
        ('{"people": [{"pose_keypoints_2d": [1, 2, 0.5]}]}', "has 1 points"),
    ],
)
def test_a_bad_keypoint_file_is_named(tmp_path, text, cause):
    (tmp_path / "0.json").write_text(text)
    with pytest.raises(InputError, match=rf"0\.json.*{cause}"):
        list(read_folder(tmp_path, 30, None)[0].views(0, 1))


@pytest.mark.parametrize(("skeleton", "right_wrist"), [(None, 4), (Skeleton("BODY25B"), 10)])
def test_25_points_are_body_25_unless_said_otherwise(skeleton, right_wrist):
    ours = in_our_order(np.arange(25.0).repeat(3).reshape(25, 3), skeleton)[:, 0]
    assert ours[hoopsight.JOINTS.index("right_wrist")] == right_wrist


@pytest.fixture(scope="module")
def videos(tmp_path_factory):
    folder, names = tmp_path_factory.mktemp("rig"), ("broadcast", "baseline", "corner")
    film(Game(seed=1, duration_s=0.4), {name: CAMERAS[name] for name in names}, FPS, folder)
    write_cameras(folder / "rig.toml", [CAMERAS[name] for name in names])
    return [folder / f"{name}.mp4" for name in names]


def test_analyze_gives_each_player_one_identity_in_every_camera(videos, tmp_path):
    command("analyze", *videos, "--calibration", videos[0].with_name("rig.toml"), "--out", tmp_path)
    poses, errors, who = errors_m(tmp_path, np.eye(3))
    assert np.median(errors) < 0.08
    assert len(set(who)) >= 10
    tracks = pq.read_table(tmp_path / "tracks.parquet")
    assert tracks["track_id"] == pq.read_table(tmp_path / "poses.parquet")["track_id"]
    person = dict(zip(poses["track_id"].to_pylist(), who, strict=True))
    right = []
    for row in tracks.to_pylist():
        if row["track_id"] in person:
            hip = GAME.people(row["time_s"])[person[row["track_id"]], 11]
            x, y, _ = CAMERAS[videos[row["camera"]].stem].project(hip)
            placed = np.hypot(*(hip[:2] - (row["court_x_m"], row["court_y_m"]))) < 0.4
            right.append(placed and row["x1"] < x < row["x2"] and row["y1"] < y < row["y2"])
    assert set(tracks["camera"].to_pylist()) == {0, 1, 2}
    assert sum(right) > 0.85 * len(tracks)
    exported = hoopsight.export(tmp_path, "csv")
    assert len((exported / "tracks.csv").read_text().splitlines()) == len(tracks) + 1
    assert "left_knee_z_m" in (exported / "poses3d.csv").read_text()


def test_one_view_is_lifted_as_an_estimate(videos, tmp_path):
    command("analyze", videos[0], "--lift", "--no-video", "--out", tmp_path)
    poses, tracks = (pq.read_table(tmp_path / f"{name}.parquet") for name in ("poses3d", "tracks"))
    assert all(poses["estimated"].to_pylist())
    assert set(poses["track_id"].to_pylist()) == set(tracks["track_id"].to_pylist())
    joints = joints_of(poses)
    assert np.nanmedian(norm(joints[:, 11] - joints[:, 13])) == pytest.approx(0.43, abs=0.06)


def test_a_wrong_count_of_videos_is_refused_before_any_work(videos, tmp_path):
    settings = hoopsight.Settings(calibration=videos[0].with_name("rig.toml"))
    with pytest.raises(InputError, match="has 3 cameras, but 2"):
        hoopsight.analyze_rig(videos[:2], tmp_path / "out", settings, on_frame=pytest.fail)


def test_an_arc_is_measured_at_the_ring_despite_false_balls_and_a_bounce():
    rng, time_s = np.random.default_rng(0), np.arange(-1.2, 0.6, 1 / 30)
    ball = np.add(FIBA.basket, (0.05, -0.08, 0)) + np.outer(time_s, (4.5, 0, -5.4))
    ball[:, 2] -= GRAVITY_M_S2 / 2 * time_s**2
    bounce = time_s[time_s > -0.02, None]
    ball[time_s > -0.02] = FIBA.basket + (0, 0, 0.1) + bounce * (-1, 0, 3) - bounce**2 * (0, 0, 4.9)
    ball += rng.normal(0, 0.02, ball.shape) + (rng.random((len(ball), 1)) < 0.1)
    [arc] = find_arcs(2 * (time_s + 5), ball, FIBA.basket[None], slow_motion=2)
    assert arc.entry_angle_deg == pytest.approx(50.2, abs=0.5)
    assert (arc.rim_s, arc.depth_m, arc.left_right_m) == pytest.approx((10, 0.05, 0.08), abs=0.025)
