import cv2
import numpy as np
import pytest

from hoopsight_core.camera import Camera
from hoopsight_core.court import COURTS, FIBA, CourtKind
from hoopsight_core.court.calibration import Calibration
from hoopsight_core.court.fit import CourtFit
from hoopsight_core.court.following import CourtKey, follow_court
from hoopsight_core.court.motion import Thumbnail, camera_motion
from hoopsight_core.court.view import CourtView, transform

SIZE = 1280, 720
NOBODY = np.empty((0, 4))
SPOTS = np.array([(640.0, 400), (300, 420), (1000, 380)])


def camera(aim_m):
    return Camera.looking_at((0, -22, 8), (aim_m, 0, 0), 45, *SIZE)


def truth(aim_m):
    return CourtView(FIBA, camera(aim_m).floor_homography)


def pan(start_m, end_m):
    return truth(end_m).homography @ np.linalg.inv(truth(start_m).homography)


def fit(aim_m, off_m=(0, 0)):
    slid = truth(aim_m).homography @ [[1, 0, off_m[0]], [0, 1, off_m[1]], [0, 0, 1]]
    return CourtFit({FIBA.kind: CourtView(FIBA, slid)}, {FIBA.kind: 0.3}, 0.1)


def follow(aims_m, fits, cuts=()):
    keys = []
    for index, aim_m in enumerate(aims_m):
        before = aims_m[index - 1]
        motion = np.eye(3) if before == aim_m else pan(before, aim_m)
        keys.append(CourtKey(index / 10, None if index in (0, *cuts) else motion, fits.get(index)))
    return follow_court(keys, *SIZE)


def error_m(view, aim_m):
    return abs(view.to_court(SPOTS) - truth(aim_m).to_court(SPOTS)).max()


def hall(seed):
    noise = np.random.default_rng(seed).integers(0, 255, (72, 128, 3), np.uint8)
    return cv2.resize(noise, SIZE, interpolation=cv2.INTER_CUBIC)


def small(image, people=NOBODY):
    return Thumbnail.of(image, people)


def test_a_pan_is_measured_under_a_caption_and_a_flash():
    before, after = hall(0), cv2.warpPerspective(hall(0), pan(0, 0.5), SIZE)
    before[600:] = after[600:] = hall(1)[600:]
    motion = camera_motion(small(before), small(cv2.convertScaleAbs(after, alpha=0.7, beta=60)))
    assert transform(motion, SPOTS) == pytest.approx(transform(pan(0, 0.5), SPOTS), abs=1.5)


def test_people_do_not_move_a_fixed_camera():
    before, after = hall(0), hall(0)
    after[:, 400:] = np.roll(before[:, 400:], 12, 1)
    people = np.array([(400.0, 0, 1280, 720)])
    assert (camera_motion(small(before, people), small(after, people)) == np.eye(3)).all()


@pytest.mark.parametrize("after", [hall(1), 0 * hall(1), hall(0)[:, :700]])
def test_a_cut_is_reported_though_the_caption_stays(after):
    before, after = hall(0), after.copy()
    after[480:] = before[480:, : after.shape[1]]
    assert camera_motion(small(before), small(after)) is None


def test_noisy_fits_become_a_smooth_pan():
    aims = np.linspace(-6, 6, 101)
    rng = np.random.default_rng(0)
    track = follow(aims, {i: fit(aims[i], rng.normal(0, 0.12, 2)) for i in range(0, 101, 10)})
    times = np.arange(0, 10, 1 / 30)
    errors = np.array(
        [track.at(t).to_court(SPOTS) - truth(1.2 * t - 6).to_court(SPOTS) for t in times]
    )
    assert abs(errors).max() < 0.25
    assert abs(np.diff(errors, axis=0)).max() < 0.02


def test_nothing_is_carried_across_a_cut():
    track = follow(np.zeros(30), {5: fit(0)}, cuts=[15])
    assert error_m(track.at(0), 0) < 1e-6
    assert error_m(track.at(1.4), 0) < 1e-6
    assert [track.at(t) for t in (-1, 1.45, 1.5, 2.9, 9)] == [None] * 5


def test_a_fit_goes_stale_in_a_pan_but_lasts_at_rest():
    assert follow(np.linspace(-10, 10, 40), {0: fit(-10)}).at(3.9) is None
    assert error_m(follow(np.zeros(300), {0: fit(0)}).at(29.9), 0) < 1e-6


def test_a_wrong_fit_is_outvoted_and_a_tie_gives_nothing():
    assert (
        error_m(follow(np.zeros(21), {0: fit(0), 10: fit(0, (3, 0)), 20: fit(0)}).at(1), 0) < 1e-6
    )
    assert follow(np.zeros(21), {0: fit(0), 10: fit(0, (3, 0))}).at(1) is None


def test_the_ends_stay_put_within_a_shot():
    turned = CourtFit({FIBA.kind: truth(5).turned()}, {FIBA.kind: 0.3}, 0.1)
    track = follow(np.full(21, 5.0), {0: turned, 10: fit(5), 20: fit(5)})
    assert error_m(track.at(0), 5) < 1e-6


def test_the_kind_of_court_is_the_whole_video_s():
    def sure_of(fiba, nba):
        misfit = {CourtKind.FIBA: fiba, CourtKind.NBA: nba}
        return CourtFit({k: CourtView(COURTS[k], truth(0).homography) for k in misfit}, misfit, 0.1)

    track = follow(np.zeros(20), {0: sure_of(0.3, 0.31), 15: sure_of(0.5, 0.3)}, cuts=[10])
    assert track.at(0).court.kind == CourtKind.NBA


def test_no_fit_gives_no_court():
    assert follow(np.zeros(5), {}).court is None
    assert follow([], {}).at(0) is None


def test_a_calibration_follows_a_nudge_and_not_another_scene():
    calibration = Calibration(truth(0), 0)
    nudged = small(cv2.warpPerspective(hall(0), pan(0, 0.4), SIZE))
    assert error_m(calibration.fit(camera_motion(small(hall(0)), nudged)).best, 0.4) < 0.05
    assert calibration.fit(camera_motion(small(hall(0)), small(hall(1)))) is None
