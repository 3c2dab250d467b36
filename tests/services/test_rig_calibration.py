import json
from dataclasses import replace
from functools import cache

import av
import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hoopsight_core.court import FIBA
from hoopsight_core.court.view import CourtView, shift
from hoopsight_core.errors import InputError
from hoopsight_fusion.body import norm
from hoopsight_fusion.calibration import read_cameras, write_cameras
from hoopsight_fusion.offline.fitting import fit_rig
from hoopsight_fusion.offline.sound import start_hints
from hoopsight_fusion.offline.surveying import survey_rig
from hoopsight_training.fusion.games import record, ring
from hoopsight_training.simulator import Game
from tests.helpers import marked

LENS = -0.1, 0.05, 0.001, 0.002, 0.0
CAMERAS = [replace(c, distortion=LENS, name=f"cam{i + 1}") for i, c in enumerate(ring(4))]
POINTS = np.array([(9, 0, 1), (12, 3, 2.5), (5, -4, 0)], float)


def toml(folder):
    write_cameras(folder / "Calib.toml", CAMERAS)
    return folder / "Calib.toml"


def easymocap(folder):
    lenses, places = (cv2.FileStorage(str(folder / f"{n}.yml"), 1) for n in ("intri", "extri"))
    for camera in CAMERAS:
        lenses.write(f"K_{camera.name}", camera.matrix)
        lenses.write(f"dist_{camera.name}", np.array([LENS]))
        places.write(f"R_{camera.name}", cv2.Rodrigues(camera.rotation)[0])
        places.write(f"T_{camera.name}", camera.translation[:, None])
    for file in (lenses, places):
        file.release()
    return folder / "extri.yml"


def opencv(folder):
    for number, camera in zip((1, 2, 10, 11), CAMERAS, strict=True):
        file = cv2.FileStorage(str(folder / f"cam{number}.{'xml' if number % 2 else 'yaml'}"), 1)
        file.write("camera_matrix", camera.matrix)
        file.write("distortion_coefficients", np.array([LENS]))
        file.write("rvec", cv2.Rodrigues(camera.rotation)[0])
        file.write("tvec", camera.translation[:, None])
        file.release()
    return folder


def panoptic(folder):
    parts = [
        {"K": c.matrix, "R": c.rotation, "t": c.translation, "distCoef": LENS} for c in CAMERAS
    ]
    (folder / "a.json").write_text(json.dumps({"cameras": parts}, default=np.ndarray.tolist))
    return folder / "a.json"


def qualisys(folder):
    text = "<calibration><cameras>"
    for camera in CAMERAS:
        turn = np.ndenumerate(np.diag([1, -1, -1]) @ camera.rotation)
        place = {f"r{row + 1}{column + 1}": value for (row, column), value in turn}
        place |= dict(zip("xyz", 1000 * camera.position, strict=True))
        (fx, _, cx), (_, fy, cy) = 64 * camera.matrix[:2]
        text += f"""<camera serial="{camera.name}" active="1">
            <fov_video left="0" top="0" right="1279" bottom="719"/>
            <transform {" ".join(f'{key}="{value}"' for key, value in place.items())}/>
            <intrinsic focalLengthU="{fx}" focalLengthV="{fy}" centerPointU="{cx}"
              centerPointV="{cy}" radialDistortion1="-0.1" radialDistortion2="0.05"
              tangentalDistortion1="0.001" tangentalDistortion2="0.002"/></camera>"""
    (folder / "Calib.qca.txt").write_text(f"{text}</cameras></calibration>")
    return folder / "Calib.qca.txt"


@pytest.mark.parametrize("write", [toml, easymocap, opencv, panoptic, qualisys])
@pytest.mark.parametrize("from_windows", [False, True])
def test_every_format_gives_the_same_cameras(tmp_path, write, from_windows):
    path = write(tmp_path)
    for file in tmp_path.iterdir() if from_windows else ():
        file.write_text(file.read_text(), "utf-8-sig", newline="\r\n")
    for read, camera in zip(read_cameras(path), CAMERAS, strict=True):
        np.testing.assert_allclose(read.project(POINTS), camera.project(POINTS), atol=1e-3)


@given(
    st.sampled_from([toml, easymocap, panoptic, qualisys]), st.integers(0, 900), st.text(max_size=4)
)
def test_a_damaged_file_is_read_or_refused_in_one_line(tmp_path_factory, write, place, junk):
    path = write(tmp_path_factory.mktemp("damaged"))
    path.write_text((text := path.read_text())[:place] + junk + text[place + 3 :], "utf-8")
    try:
        assert np.isfinite([camera.position for camera in read_cameras(path)]).all()
    except InputError as error:
        assert "\n" not in str(error)


@cache
def footages():
    return [record(Game(3, 1), camera, i, 10) for i, camera in enumerate(CAMERAS)]


def scaled(factor):
    return [replace(camera, translation=camera.translation * factor) for camera in CAMERAS]


def sizeless(zoom):
    return [replace(camera.zoomed(zoom), width=0, height=0) for camera in CAMERAS]


def moved(count):
    return [replace(c, translation=c.translation + (i < count)) for i, c in enumerate(CAMERAS)]


@pytest.mark.parametrize(
    ("calibration", "note"),
    [
        (scaled(1000), "millimetres"),
        ([camera.zoomed(1.5) for camera in CAMERAS], "scaled by 0.667"),
        (sizeless(2), "scaled by 0.5"),
        (
            [replace(CAMERAS[i], name=name) for i, name in zip((2, 1, 0, 3), "abcd", strict=True)],
            "cam1.mp4 is c",
        ),
        (moved(1), "cam1.mp4 is left out"),
    ],
)
def test_what_is_certain_is_corrected_and_said(calibration, note):
    fitted = fit_rig(calibration, footages(), [0] * 4)
    assert len(fitted.notes) == 1
    assert note in fitted.notes[0]
    for i in {0, 1, 2, 3} - set(fitted.left_out):
        np.testing.assert_allclose(fitted.cameras[i].project(POINTS), CAMERAS[i].project(POINTS))


@pytest.mark.parametrize(
    ("calibration", "cause"),
    [
        (CAMERAS[:3], "has 3 cameras, but 4"),
        (scaled(10), "no usual unit"),
        ([replace(camera, height=960) for camera in CAMERAS], "another shape"),
        (sizeless(1.1), "resolution"),
        (moved(2), "does not fit"),
    ],
)
def test_the_rest_is_refused_with_its_cause(calibration, cause):
    with pytest.raises(InputError, match=cause):
        fit_rig(calibration, footages(), [0] * 4)


def test_a_nudged_camera_is_turned_back():
    rotation = cv2.Rodrigues(np.array([0.005, 0.009, 0]))[0] @ CAMERAS[2].rotation
    nudged = replace(CAMERAS[2], rotation=rotation, translation=-rotation @ CAMERAS[2].position)
    fitted = fit_rig([*CAMERAS[:2], nudged, CAMERAS[3]], footages(), [0] * 4)
    assert [note.split()[0] for note in fitted.notes] == ["cam3.mp4's"]
    np.testing.assert_allclose(
        fitted.cameras[2].project(POINTS), CAMERAS[2].project(POINTS), atol=2
    )


def test_some_of_a_calibrations_cameras_are_chosen_by_name():
    fitted = fit_rig(CAMERAS, footages()[1::2], [0, 0])
    assert [camera.name for camera in fitted.cameras] == ["cam2", "cam4"]


def test_motion_times_cameras_of_other_rates_that_began_seconds_apart():
    game, starts = Game(4, 7), ((12, 5), (15, 0), (10, 4.4))
    late = [record(game, CAMERAS[i], i, *start) for i, start in enumerate(starts)]
    offsets = fit_rig(CAMERAS[:3], late).offsets
    np.testing.assert_allclose([each.seconds for each in offsets], (0, -5, -0.6), atol=1 / 30)


def test_sound_times_recordings_and_a_timecode_times_silent_ones(tmp_path):
    rng = np.random.default_rng(0)
    hall = rng.normal(0, 0.1, 9 * 8000)

    def video(name, sound, timecode):
        with av.open(tmp_path / name, "w") as file:
            pictures, audio = (
                file.add_stream("mpeg4", 25),
                file.add_stream("aac", 8000, layout="mono"),
            )
            pictures.metadata["timecode"] = timecode
            heard = (sound + rng.normal(0, 0.1, len(sound))).astype("f")
            samples = av.AudioFrame.from_ndarray(heard[None], "fltp", "mono")
            samples.sample_rate = 8000
            file.mux(pictures.encode(av.VideoFrame.from_ndarray(marked())) + pictures.encode())
            file.mux(audio.encode(samples) + audio.encode())
        return lambda: av.open(tmp_path / name)

    hints = start_hints(
        [
            video("a.mov", hall, "10:00:00:00"),
            video("b.mov", hall[round(4.3 * 8000) :], "00:00:00:00"),
            video("c.mov", 0 * hall, "10:00:12:05"),
        ]
    )
    assert hints == [
        (0, None),
        (pytest.approx(4.3, abs=0.01), "sound"),
        (pytest.approx(12.2), "timecode"),
    ]


def test_the_court_and_its_players_calibrate_a_rig():
    slips = (0, 0), (0.25, -0.2), (-0.2, 0.2)
    views = [
        CourtView(FIBA, c.floor_homography @ shift(*by))
        for c, by in zip(CAMERAS, slips, strict=False)
    ]
    views[1] = views[1].turned()
    fitted = survey_rig(views, footages()[:3], [0] * 3)
    for found, camera in zip(fitted.cameras, CAMERAS, strict=False):
        assert norm(found.position - camera.position) < 0.6
        assert norm(found.project(POINTS) - camera.project(POINTS)).max() < 15
