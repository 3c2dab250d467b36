from dataclasses import replace

import numpy as np
import pytest

from hoopsight.analytics.body.release import releases
from tests.body.figures import RELEASE_S, a_shot, eased, figure, filmed, mirrored

TIME_S = np.arange(0, 4, 1 / 30)
BEAT = np.sin(2 * np.pi * 1.5 * TIME_S)
UP = eased(TIME_S, (1, 10), (1.3, 165), (3, 165), (3.4, 10))
OTHER_MOVEMENTS = {
    "dribbling": figure(TIME_S, knee=135 + 8 * BEAT, right=(25, 130 + 35 * BEAT)),
    "defending": figure(TIME_S, 140 + 10 * BEAT, 0, (UP, 160), (UP, 160), spread=(70, 70)),
    "waving": figure(TIME_S, right=(UP * 0.8, 130 + 40 * BEAT), spread=(0, 45)),
    "blocking": figure(
        TIME_S, 175, eased(TIME_S, (1, 0), (1.3, 0.4), (1.6, 0)), (UP, 165), (UP, 165)
    ),
    "chest pass": figure(TIME_S, 160, 0, *[(UP / 2, eased(TIME_S, (1, 70), (1.3, 175)))] * 2),
}


@pytest.mark.parametrize(
    "filming",
    [{}, {"fps": 12}, {"fps": 240}, {"pace": 2}, {"pace": 0.25}, {"yaw_deg": 45}, {"solid": True}],
    ids=str,
)
def test_a_shot_is_found_however_it_was_filmed(filming):
    (release,) = releases(a_shot(jitter=1, **filming)[0])
    assert (release.track_id, release.hand) == (7, "right")
    assert release.time_s * filming.get("pace", 1) == pytest.approx(RELEASE_S, abs=0.06)


def test_a_mirror_image_is_the_same_shot_with_the_other_hand():
    passage, _ = a_shot(jitter=1)
    (plain,), (turned,) = releases(passage), releases(mirrored(passage))
    assert turned.hand == "left"
    assert turned.time_s == pytest.approx(plain.time_s, abs=1e-3)


@pytest.mark.parametrize("yaw_deg", [0, 45, 90])
@pytest.mark.parametrize("movement", OTHER_MOVEMENTS)
def test_other_movements_are_no_release(movement, yaw_deg):
    assert releases(filmed(OTHER_MOVEMENTS[movement], TIME_S, yaw_deg, jitter=1)) == []


@pytest.mark.parametrize(("apart_px", "shooters"), [(100, [7]), (900, [7, 8])])
def test_one_who_goes_up_beside_the_shooter_is_contesting(apart_px, shooters):
    one, _ = a_shot()
    pair = replace(
        one,
        track_id=np.array([7, 8]),
        xyxy=np.hstack([one.xyxy, np.roll(one.xyxy, 5, 0) + np.array([apart_px, 0, apart_px, 0])]),
        keypoints=np.hstack(
            [one.keypoints, np.roll(one.keypoints, 5, 0) + np.array([apart_px, 0, 0])]
        ),
    )
    assert [release.track_id for release in releases(pair)] == shooters
