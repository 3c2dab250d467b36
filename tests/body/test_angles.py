from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from hoopsight.analytics.body import polynomial, series
from hoopsight.analytics.body.angles import ANGLE, degrees, jam, miss_rate
from hoopsight.analytics.body.bodies import seen_points
from hoopsight.analytics.body.correction import repaired
from hoopsight.analytics.body.release import releases
from hoopsight.analytics.body.study import PoseMender, study
from hoopsight.results.events import FINDINGS
from hoopsight_core.skeleton import JOINT, MIRRORED
from tests.body.figures import a_shot, figure, filmed, mirrored, shooting, write_folder

ELBOW, KNEE, WRIST = ANGLE["right_elbow"], ANGLE["right_knee"], JOINT["right_wrist"]


def angles_of(passage):
    found = study(passage)
    return type(found.angles)(*(part[found.strip.place] for part in vars(found.angles).values()))


@given(st.floats(20, 179), st.floats(60, 179), st.lists(st.floats(-3, 3), min_size=3, max_size=3))
def test_a_joints_angle_does_not_depend_on_how_the_body_is_turned(elbow, knee, turn):
    joints = figure(np.zeros(1), knee=knee, right=(40, elbow))
    found = degrees(Rotation.from_rotvec(turn).apply(joints[0])[None])[0]
    assert found[[ELBOW, KNEE]] == pytest.approx([elbow, knee], abs=0.01)
    assert degrees(joints)[0, ANGLE["trunk"]] == pytest.approx(180, abs=0.01)


def test_a_mirror_image_has_the_other_sides_angles():
    passage, _ = a_shot(jitter=2)
    plain, turned = angles_of(passage), angles_of(mirrored(passage))
    assert turned.angle_deg[:, ANGLE["left_elbow"]] == pytest.approx(
        plain.angle_deg[:, ELBOW], abs=0.2
    )


@pytest.mark.parametrize("fps", [15, 30, 120])
def test_outliers_and_short_gaps_are_mended_and_the_release_keeps_its_speed(fps):
    clean, _ = a_shot(fps)
    passage, _ = a_shot(fps, jitter=1.5)
    passage.keypoints[int(0.5 * fps), 0, WRIST, :2] += 0, 70
    gap = slice(int(2.0 * fps), int(2.2 * fps))
    passage.keypoints[gap, 0, WRIST] = 0
    true, found = degrees(clean.keypoints[:, 0, :, :2])[:, ELBOW], angles_of(passage)
    assert np.isnan(found.raw_deg[gap, ELBOW]).all()
    assert abs(found.raw_deg[int(0.5 * fps), ELBOW] - 80) > 25
    assert abs(found.angle_deg[:, ELBOW] - true).max() < 9
    fastest = np.gradient(true, clean.time_s).max()
    assert np.nanmax(found.velocity_deg_s[:, ELBOW]) == pytest.approx(fastest, rel=0.15)
    moved = degrees(seen_points(study(passage).passage.keypoints[:, 0]))[:, ELBOW]
    assert moved == pytest.approx(found.angle_deg[:, ELBOW], abs=0.01)


def test_a_long_gap_stays_empty():
    passage, _ = a_shot()
    passage.keypoints[10:30, 0, WRIST, 2] = 0.1
    found = angles_of(passage)
    assert np.isnan(found.angle_deg[10:30, ELBOW]).all()
    assert miss_rate(found.angle_deg[:, ELBOW]) == pytest.approx(20 / len(passage))


def test_jam_forgives_errors_within_its_tolerance():
    assert jam(np.array([100, 100, np.nan]), np.array([96, 115, 50]), 5) == pytest.approx(0.95)


@pytest.mark.parametrize("every", [1, 3])
def test_exchanged_sides_are_put_back_and_poses_between_are_drawn_anew(every):
    time_s = np.arange(61) / 30
    swing = 50 * np.sin(2 * np.pi * time_s)
    true = filmed(figure(time_s, right=(swing, 120), left=(-swing, 120)), time_s, yaw_deg=30)
    posed, keypoints = np.arange(61) % every == 0, true.keypoints.copy()
    keypoints[19:26] = keypoints[19:26][:, :, MIRRORED]
    keypoints[~posed & (abs(np.arange(61) - 22.5) < 4)] += 40
    found = repaired(replace(true, keypoints=keypoints, posed=posed[:, None]))
    assert abs(found.keypoints - true.keypoints)[:, 0, WRIST].max() < (0.01 if every == 1 else 6)


def test_limbs_that_really_cross_keep_their_sides():
    time_s = np.arange(90) / 30
    swing = 50 * np.sin(3 * np.pi * time_s)
    running = filmed(figure(time_s, right=(swing, 100), left=(-swing, 100)), time_s, jitter=1)
    assert np.array_equal(repaired(running).keypoints, running.keypoints)


@pytest.mark.parametrize(
    ("filming", "reliable"),
    [({}, True), ({"yaw_deg": 90}, False), ({"yaw_deg": 90, "solid": True}, True)],
)
def test_a_knee_that_bends_towards_the_camera_is_unreliable(filming, reliable):
    found = angles_of(a_shot(**filming)[0])
    assert found.reliable[40, KNEE] == reliable
    assert (abs(found.angle_deg[40, KNEE] - 115) < 3) == reliable


@settings(max_examples=40)
@given(st.integers(0, 102), st.integers(0, 60), st.floats(0, 1), st.booleans(), st.integers(0, 99))
def test_any_scrap_of_a_passage_can_be_studied(first, count, hidden, solid, seed):
    whole, shot = a_shot(solid=solid)
    rng = np.random.default_rng(seed)
    whole.keypoints[rng.random(whole.keypoints.shape[:3]) < hidden**2, 2] = 0
    gone = rng.random(len(whole)) < hidden / 2
    whole.keypoints[gone] = whole.xyxy[gone] = np.nan
    if solid:
        whole.joints_m[rng.random(whole.keypoints.shape[:3]) < hidden**2] = np.nan
    passage = whole.between(first / 30, (first + count) / 30)
    with np.errstate(all="raise", under="ignore"):
        found, _ = study(passage, [shot]), releases(passage)
    rows = found.angle_rows(1)
    assert rows.schema == FINDINGS["angles"]
    assert all(0 <= angle <= 180 for angle in rows["angle_deg"].drop_null().to_pylist())
    assert "NaN" not in "".join(repr(form).replace("nan", "NaN") for form in found.forms)


def test_players_do_not_leak_into_each_other():
    time_s = np.arange(60) / 30
    first, second = (filmed(figure(time_s, knee=knee), time_s) for knee in (100, 170))
    columns = "xyxy", "keypoints", "posed"
    both = {name: np.hstack([getattr(first, name), getattr(second, name)]) for name in columns}
    rows = (
        study(replace(first, track_id=np.array([7, 9]), **both)).angle_rows(2, 0.5, 1).to_pylist()
    )
    knees = {(r["track_id"], round(r["angle_deg"])) for r in rows if r["joint"] == "left_knee"}
    assert knees == {(7, 100), (9, 170)}
    assert (rows[0]["frame"], rows[0]["time_s"], rows[-1]["frame"]) == (15, 1, 29)


def test_mended_poses_keep_their_row_groups(tmp_path):
    time_s = np.arange(100) / 30
    passage = filmed(shooting(time_s), time_s, jitter=2)
    table = pq.read_table(write_folder(tmp_path / "a", passage) / "poses.parquet")
    written, found = [], study(passage)
    mender = PoseMender(iter([table[:30], table[30:45], table[45:]]), written.append)
    mender.add(found, -np.inf, 1.2)
    mender.add(found, 1.2, 3.0)
    mender.finish()
    assert list(map(len, written)) == [30, 15, 55]
    keypoints = np.array(pa.concat_tables(written)["keypoints"].to_pylist()).reshape(100, 1, -1, 3)
    assert np.array_equal(keypoints[:90], found.passage.keypoints[:90])
    assert np.array_equal(keypoints[90:], passage.keypoints[90:])


def test_the_size_of_batches_changes_no_angle(monkeypatch):
    passage, _ = a_shot(jitter=2)
    passage.keypoints[np.random.default_rng(0).random(passage.keypoints.shape[:3]) < 0.1, 2] = 0
    whole = study(passage).angles.angle_deg
    monkeypatch.setattr(polynomial, "BATCH", 100)
    monkeypatch.setattr(series, "SORTED_AT_ONCE", 16)
    np.testing.assert_allclose(study(passage).angles.angle_deg, whole, atol=0.01)
