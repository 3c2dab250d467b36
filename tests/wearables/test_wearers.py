import numpy as np
import pytest

from hoopsight.results.summary import Player
from hoopsight.wearables import Recording, Wearers
from hoopsight_action.inertial import ACTIONS, fuse, sense
from hoopsight_action.inertial.features import features
from hoopsight_core.inertial import Signal
from tests.sensors import body, samples, seen

BODIES = [body(seed, 70) for seed in range(4)]
WRIST = samples(BODIES[2], offset_s=1.7e9)
PLAYERS = [
    Player(track_id=i, team=0, number=number, name=name, movement=None)
    for i, (number, name) in enumerate(
        [("7", "Ada King"), ("23", None), ("23", None), (None, None)]
    )
]


def recording(table, player=""):
    return Recording.of("sensor", player, table[:, 0], table[:, 1:])


def report(table, *stretches, player="", slow_motion=1):
    return Wearers([recording(table, player)], stretches, PLAYERS).report(70, slow_motion)[0]


def hops(flights_s, rate_hz=100):
    """A trunk that rests, pushes, flies and lands. It takes off 1.25 s into each 3 s."""
    time_s = np.arange(0, 3 * len(flights_s), 1 / rate_hz)
    since_s, flight_s = time_s % 3 - 1.25, np.array(flights_s)[(time_s // 3).astype(int)]
    weight = np.select([since_s < -0.25, since_s < 0, since_s < flight_s], [1, 2, 0], 1.0)
    weight[(since_s >= flight_s) & (since_s < flight_s + 0.2)] = 2.5
    return np.column_stack([time_s, weight[:, None] * [0.6, 0, 0.8, 0, 0, 0]])


@pytest.mark.parametrize(
    ("site", "drift", "rate_hz"),
    [("right_wrist", 2e-3, 100), ("trunk", -8e-3, 25), ("left_ankle", 1e-3, 50)],
)
def test_motion_gives_the_clock_and_the_wearer(site, drift, rate_hz):
    found = report(samples(BODIES[1], site, -321.5, drift, rate_hz), seen(BODIES))
    assert (found.track_ids, found.bound_by, found.warnings) == ([1], "motion", [])
    assert found.offset_s == pytest.approx(-321.5, abs=0.02)
    assert found.drift_ppm == pytest.approx(drift * 1e6, abs=400)
    assert found.worn_on == site or (site, found.worn_on) == ("trunk", None)


def test_a_short_video_is_found_in_a_long_recording_and_shows_no_drift():
    table = WRIST * [1, 1, 1, 1, *[np.nan] * 3]
    found = report(np.delete(table, slice(500, 750), 0), seen(BODIES, 40, 48))
    assert (found.track_id, found.drift_ppm) == (2, None)
    assert found.offset_s == pytest.approx(1.7e9, abs=0.02)
    assert found.missing_s == pytest.approx(5, abs=0.05)


def test_a_wearer_is_followed_across_a_cut():
    found = report(WRIST, seen(BODIES, 0, 20), seen(BODIES, 25, 70, ids=[4, 5, 6, 7]))
    assert found.track_ids == [6, 2]


def test_nobody_is_bound_when_the_wearer_is_absent_or_has_a_double():
    absent = report(WRIST, seen(BODIES[:2]))
    assert (absent.track_id, absent.offset_s, absent.bound_by) == (None, None, None)
    assert absent.load > 0
    assert "clock is unknown" in absent.warnings[0]
    doubled = report(WRIST, seen([BODIES[2]] * 2))
    assert doubled.track_id is None
    assert doubled.offset_s == pytest.approx(1.7e9, abs=0.02)
    assert report(WRIST).offset_s is None


def test_motion_that_repeats_gives_no_clock():
    looped = {name: np.tile(joint[:60], (10, 1)) for name, joint in BODIES[0].items()}
    assert report(samples(looped), seen([looped], 4, 12)).offset_s is None


@pytest.mark.parametrize(
    ("player", "track_id", "bound_by", "warning"),
    [
        ("#23", 2, "name", ""),
        ("ada king", 0, "name", "It moves with track 2"),
        ("track 3", 3, "name", "It moves with track 2"),
        ("99", 2, "motion", "Nobody in the video is known as '99'"),
    ],
)
def test_the_user_can_name_the_wearer(player, track_id, bound_by, warning):
    found = report(WRIST, seen(BODIES, 0, 20), player=player)
    assert (found.track_id, found.bound_by) == (track_id, bound_by)
    assert "".join(found.warnings).startswith(warning)
    assert bool(found.warnings) == bool(warning)


def test_jumps_are_counted_and_load_does_not_depend_on_the_rate():
    found, slower = (report(hops([0.5, 0.1, 0.7], rate_hz)) for rate_hz in (400, 50))
    assert found.jump_count == slower.jump_count == 2
    assert [j.sensor_time_s for j in found.jumps] == pytest.approx([1.25, 7.25], abs=0.03)
    assert [j.height_m for j in found.jumps] == pytest.approx([0.31, 0.6], abs=0.06)
    assert found.load == pytest.approx(3 * (1 + 2 + 2.5 + 1.5) / 100, 0.03)
    assert slower.load == pytest.approx(found.load, 0.03)


def test_samples_in_the_wrong_unit_give_no_figures():
    for scales, cause in (([1, *[9.81] * 6], "cannot be in g"), ([50, *[1] * 6], "too far apart")):
        found = report(hops([0.5], 50) * scales)
        assert (found.load, found.jump_count) == (None, None)
        assert cause in found.warnings[0]


def test_features_do_not_depend_on_how_the_sensor_is_strapped_on():
    signal, middles_s = recording(WRIST).signal, np.array([-5, 3, 9, 500])
    turn = np.linalg.qr(np.random.default_rng(0).normal(size=(3, 3)))[0]
    turned = Signal(0, signal.acceleration_g @ turn, signal.rotation_deg_s @ turn)
    described, whole = features(signal, middles_s)
    assert whole.tolist() == [False, True, True, False]
    np.testing.assert_allclose(features(turned, middles_s)[0], described, atol=1e-3)


def test_a_sensor_settles_a_doubt_but_has_no_veto():
    sensed = sense(recording(hops([0.5])).signal, np.array([1.5, 1.5, 99]))
    chances = np.zeros((3, len(ACTIONS)))
    chances[:, [ACTIONS.index("jump"), ACTIONS.index("walk")]] = (
        (0.4, 0.6),
        (0.01, 0.99),
        (0.4, 0.6),
    )
    fused = fuse(chances, [sensed])
    assert [ACTIONS[best] for best in fused.argmax(1)] == ["jump", "walk", "walk"]
    assert fused[2] == pytest.approx(chances[2])


def test_only_the_wearers_actions_change_and_by_the_sensors_clock():
    worn, time_s = recording(WRIST[100:]), np.array([8.0, 12.0, 14.0, 40.0])
    chances = np.full((4, 2, len(ACTIONS)), 1 / len(ACTIONS))
    chances[2] = np.nan
    fused = Wearers([worn], [seen(BODIES, 0, 20)], []).fused(time_s, np.array([1, 2]), chances)
    wanted = chances.copy()
    wanted[:2, 1] = fuse(chances[:2, 1], [sense(worn.signal, time_s[:2] - 2)])
    np.testing.assert_allclose(fused, wanted)
    assert np.abs(fused - chances)[:2, 1].max() > 0.05
