import contextlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight_core.camera import Camera
from hoopsight_core.court import COURTS, FIBA, CourtKind
from hoopsight_core.court.calibration import read_calibration
from hoopsight_core.court.view import CourtView
from hoopsight_core.errors import InputError

CAMERA = Camera.looking_at((2, -20, 8), (7, 0, 0), 60, 1280, 720)
NAMES = [
    "right_corner_far",
    "right_corner_near",
    "centre_line_near",
    "centre_line_far",
    "right_lane_free_throw_far",
    "right_lane_baseline_near",
    "right_three_point_top",
]


def table(names=NAMES, court=FIBA, labels=None):
    metres = np.array([court.landmarks()[name] for name in names])
    pixels = CourtView(court, CAMERA.floor_homography).to_pixels(metres)
    rows = (f"{n},{x:.1f},{y:.1f}\n" for n, (x, y) in zip(labels or names, pixels, strict=True))
    return "landmark,x_px,y_px\n" + "".join(rows)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("calibration") / "points.csv"

    def read(text, court=None):
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_calibration(path, 1280, 720, court)

    return read


@pytest.mark.parametrize(
    "text",
    [
        table(),
        table(NAMES[:4]),
        table().replace(",", ";").replace(".", ","),
        table().replace(",", "\t").encode(),
        table().replace(",", ";").replace(";1204.", ";1,204."),
        table().upper().replace("_", " ").replace("CENTRE", "Center"),
        table().replace("right_corner_far", "far-right corner"),
        "\ufeffOur gym, camera 1\r\n\r\n" + table().replace("\n", ",\r\n,,\r\n"),
        table(NAMES[:4], labels=["14,7.5", "14,-7.5", "0,-7.5", "0,7.5"]).replace(
            "landmark", "court_x_m,court_y_m"
        ),
    ],
)
def test_files_as_people_save_them_give_the_same_view(read, text):
    spot = CAMERA.project(np.array([(9.0, 2, 0)]))[:, :2]
    assert read(text).view.to_court(spot)[0] == pytest.approx((9, 2), abs=0.02)


@pytest.mark.parametrize("kind", ["fiba", "nba", "high-school"])
def test_enough_landmarks_tell_the_kind_of_court(read, kind):
    assert read(table(court=COURTS[CourtKind(kind)])).view.court.kind == kind


def test_the_file_may_name_its_court_and_frame(read):
    text = table(NAMES[:4]).replace("y_px", "y_px,court,time_s").rstrip() + ",High School,2.5"
    assert (read(text).view.court.kind, read(text).time_s) == ("high-school", 2.5)
    with pytest.raises(InputError, match="not for the fiba court"):
        read(text, FIBA)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "line 1: expected UTF-8 text"),
        ("x" * 200_000, "over the limit"),
        (table(NAMES[:3]), "has 3 points"),
        (table() + "centre_spott,5,5", "line 9: 'centre_spott' is not a landmark"),
        (table() + "centre,five,5", "line 9: x_px 'five'"),
        (table() + "centre,nan,5", "line 9: x_px 'nan'"),
        (table() + 'centre,"1,100",5', "line 9: .* ambiguous"),
        (table() + "#REF!,5,5", "line 9: '#REF!' is not"),
        (table() + "centre,5", "line 9: y_px is missing"),
        (table() + "centre,5,5,5", "line 9: more values"),
        (table() + "centre,1900,500", "line 9: .* outside the 1280 x 720"),
        (table() + "right_corner_far,5,5", "line 9: the same point as on line 2"),
        (table() + "centre,300,600", "line 9: the point disagrees"),
        (
            "court_x_m,court_y_m,x,y\n0,0,1,1\n47,25,9,9\n1,0,5,1\n0,1,1,5",
            "line 3: .* off the court",
        ),
        (table(["centre", *NAMES[1:4]]), "on one line"),
        (table().replace("right", "left"), "mirrored"),
        (table(NAMES[:4], labels=[NAMES[i] for i in (1, 0, 2, 3)]), "no camera"),
    ],
    ids=lambda value: value[-30:],
)
def test_points_that_cannot_be_right_are_refused(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@given(st.integers(0, len(table())), st.integers(0, 9), st.text(',;"\n\0 .-e019', max_size=6))
def test_damage_gives_a_view_or_a_message(read, at, dropped, added):
    with contextlib.suppress(InputError):
        assert not read(table()[:at] + added + table()[at + dropped :]).view.mirrored
