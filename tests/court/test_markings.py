import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight_core.camera import Camera
from hoopsight_core.court import COURTS, FIBA, CourtKind, Line
from hoopsight_core.court.alignment import Anchors, LinePoints, align
from hoopsight_core.court.drawing import mini_map
from hoopsight_core.court.markings import line_points
from hoopsight_core.court.view import CourtView, zoom

cameras = st.builds(
    lambda x, y, z, aim, fov: Camera.looking_at((x, y, z), (aim, 0, 0), fov, 1280, 720),
    *(st.floats(*span) for span in ((-8, 8), (-30, -14), (5, 12), (-9, 9), (45, 70))),
)


@pytest.mark.parametrize(
    ("kind", "name", "metres"),
    [
        ("fiba", "right_three_point_top", (5.675, 0)),
        ("nba", "left_corner_far", (-14.326, 7.62)),
        ("wnba", "right_three_point_baseline_near", (14.326, -6.706)),
        ("ncaa", "right_lane_free_throw_far", (8.534, 1.829)),
        ("high-school", "left_three_point_top", (-5.182, 0)),
    ],
)
def test_landmarks_follow_the_rule_books(kind, name, metres):
    assert COURTS[CourtKind(kind)].landmarks()[name] == pytest.approx(metres, abs=1e-3)


@pytest.mark.parametrize("court", COURTS.values(), ids=list(COURTS))
def test_drawn_and_measured_lines_are_the_same(court):
    points, lines = line_points(court, 0.1)
    assert set(lines) == set(Line)
    assert abs(court.distances(points, lines)[0]).max() < 0.005


@given(cameras)
def test_a_camera_gives_a_possible_view(camera):
    view = CourtView(FIBA, camera.floor_homography)
    metres = np.array([(0.0, 0), (5, 6), (-4, -3)])
    assert view.to_court(view.to_pixels(metres)) == pytest.approx(metres, abs=1e-6)
    assert not view.mirrored
    assert view.moved(zoom(-1, 1)).mirrored
    assert view.stretch(1280, 720) < 1.05


@given(cameras, st.floats(-0.8, 0.8), st.floats(-0.4, 0.4))
def test_alignment_finds_the_view_despite_stray_points(camera, along, across):
    truth = CourtView(FIBA, camera.floor_homography)
    metres, lines = line_points(FIBA, 0.5)
    pixels = truth.to_pixels(metres)
    pixels[::7] += 40
    start = CourtView(FIBA, truth.homography @ [[1, 0, along], [0, 1, across], [0, 0, 1]])
    points = LinePoints(pixels, lines, np.ones(len(lines)))
    found = align(start, points, Anchors.empty(), (60, 30, 12, 5, 3, 2)).view
    assert abs(found.to_court(truth.to_pixels(metres)) - metres).max() < 0.05


def test_positions_are_null_without_feet_on_the_floor():
    view = CourtView(
        FIBA, Camera.looking_at((0, -20, 6), (0, 0, 0), 60, 1280, 720).floor_homography
    )
    standing, cut_off, in_the_sky = (620, 260, 660, 360), (620, 600, 660, 720), (620, 0, 660, 10)
    placed = view.positions(np.array([standing, cut_off, in_the_sky], float), 720)
    assert placed[0] == pytest.approx((0, 0), abs=1e-6)
    assert np.isnan(placed[1:]).all()


def test_the_mini_map_has_the_far_side_on_top():
    image = mini_map(FIBA, np.array([(10, 5), (np.nan, np.nan)]), [(255, 0, 0), (0, 255, 0)], 300)
    rows, columns = np.nonzero((image == (255, 0, 0)).all(2))
    assert (columns.mean(), rows.mean()) == pytest.approx((249.5, 34.5), abs=1)
    assert not (image == (0, 255, 0)).all(2).any()
