from dataclasses import replace

import numpy as np
import pytest

from hoopsight.analytics.body.practice import Practice, compare
from hoopsight.analytics.body.study import study
from hoopsight.results.events import Shot
from tests.body.figures import (
    HEIGHT_M,
    LAUNCH_DEG,
    RELEASE_S,
    a_shot,
    eased,
    figure,
    filmed,
    mirrored,
)


def form_of(**how):
    passage, shot = a_shot(**how)
    return study(passage, [shot]).forms[0]


def faults(form):
    return {advice.measure: advice.text for advice in form.feedback if not advice.good}


@pytest.mark.parametrize("filming", [{}, {"fps": 120}, {"solid": True, "yaw_deg": 90}], ids=str)
def test_a_shot_is_measured(filming):
    form = form_of(jitter=0.5, **filming)
    assert (form.hand, form.pace, form.on_the_move) == ("right", None, False)
    assert form.knee_at_dip_deg == pytest.approx(115, abs=3)
    assert form.elbow_at_set_deg == pytest.approx(80, abs=5)
    assert form.elbow_at_finish_deg == pytest.approx(170, abs=4)
    assert form.elbow_range_deg == pytest.approx(90, abs=6)
    assert form.peak_extension_deg_s == pytest.approx(90 / 0.25 * np.pi / 2, rel=0.15)
    assert form.release_angle_deg == pytest.approx(LAUNCH_DEG, abs=1.5)
    assert form.release_time_s == pytest.approx(RELEASE_S - 1.35, abs=0.06)
    assert form.jump_height == pytest.approx(0.2 / HEIGHT_M, abs=0.01)
    assert form.release_height * HEIGHT_M == pytest.approx(1.98, abs=0.08)
    assert form.jump_height_m == (pytest.approx(0.2, abs=0.02) if "solid" in filming else None)
    phases = form.phases
    assert phases.dip_s < phases.set_s < phases.release_s < phases.follow_through_s
    assert form.feedback
    assert not faults(form)


def test_facing_left_changes_only_the_hand():
    passage, shot = a_shot()
    plain, turned = (study(one, [shot]).forms[0] for one in (passage, mirrored(passage)))
    assert turned.hand == "left"
    assert turned.release_angle_deg == pytest.approx(plain.release_angle_deg, abs=0.2)
    assert turned.curves.wrist_forward == pytest.approx(plain.curves.wrist_forward, abs=0.002)


def test_each_fault_is_told_with_its_number():
    form = form_of(knee=155, finish=135)
    assert faults(form).keys() == {"knee_at_dip_deg", "elbow_at_finish_deg"}
    for measure, text in faults(form).items():
        assert f"{getattr(form, measure):.0f}°" in text


def test_the_front_view_gives_no_angles_and_no_advice_on_them():
    form = form_of(knee=155, finish=135, yaw_deg=90)
    assert form.view == "front"
    assert (form.knee_at_dip_deg, form.release_angle_deg, form.lean_deg) == (None, None, None)
    assert form.jump_height == pytest.approx(0.2 / HEIGHT_M, abs=0.01)
    assert not faults(form)


@pytest.mark.parametrize("pace", [2, 0.4])
def test_a_video_that_is_not_in_real_time_gives_no_times(pace):
    form = form_of(pace=pace)
    assert form.pace == pytest.approx(pace, rel=0.06)
    assert (form.release_time_s, form.hold_s, form.peak_wrist_speed) == (None, None, None)
    assert form.knee_at_dip_deg == pytest.approx(115, abs=4)
    assert max(compare(form, form_of()).apart_deg.values()) < 8


def test_a_dip_that_came_before_the_player_was_seen_is_not_judged():
    passage, shot = a_shot()
    form = study(passage.between(1.55, 4), [shot]).forms[0]
    assert (form.knee_at_dip_deg, form.phases.dip_s, faults(form)) == (None, None, {})


def test_a_deeper_stoop_before_the_shot_is_not_its_dip():
    passage, shot = a_shot()
    stoop = figure(passage.time_s, eased(passage.time_s, (0.4, 175), (0.65, 70), (0.9, 175)))
    passage.keypoints[:27] = filmed(stoop, passage.time_s).keypoints[:27]
    assert study(passage, [shot]).forms[0].knee_at_dip_deg == pytest.approx(115, abs=3)


def test_a_tilting_camera_is_no_jump():
    passage, shot = a_shot(jump=0)
    tilt = 60 * np.exp(-(((passage.time_s - 1.8) / 0.2) ** 2))[:, None, None]
    keypoints, rims = (
        passage.keypoints - tilt[:, None] * (0, 1, 0),
        (900, 200, 990, 280) - tilt * (0, 1, 0, 1),
    )
    form = study(replace(passage, keypoints=keypoints, rims=rims), [shot]).forms[0]
    assert form.jump_height < 0.01


def test_a_shot_with_no_shooting_arm_has_no_form():
    passage, shot = a_shot()
    others = [shot.model_copy(update=change) for change in ({"track_id": None}, {"release_s": 0.3})]
    assert study(passage, others).forms == [None, None]


def test_a_form_survives_json():
    passage, shot = a_shot(yaw_deg=60)
    shot.form = study(passage, [shot]).forms[0]
    assert Shot.model_validate_json(shot.model_dump_json()) == shot


def practice(made, missed):
    form = form_of()
    forms = [form.model_copy(update={"knee_at_dip_deg": knee}) for knee in (*made, *missed)]
    return Practice(forms, ["made"] * len(made) + ["missed"] * len(missed))


@pytest.mark.parametrize(
    ("made", "missed", "telling"),
    [
        ((110, 112, 114, 116, 118), (131, 133, 135, 137, 139), True),
        ((110, 112), (135, 137), False),
        ((100, 112, 134, 116, 128), (141, 113, 135, 117, 139), False),
        ((110, 110.1, 110.2, 110.3, 110.4), (112, 112.1, 112.2, 112.3, 112.4), False),
    ],
)
def test_makes_and_misses_are_told_apart_only_on_evidence(made, missed, telling):
    knee = practice(made, missed).spreads[0]
    assert (knee.made, knee.missed) == pytest.approx((np.mean(made), np.mean(missed)))
    assert knee.deviation == pytest.approx(np.std([*made, *missed], ddof=1))
    assert knee.telling == telling


def test_the_best_shot_is_the_most_typical_make():
    assert practice((100, 118, 140), (120, 121)).best == 1


def test_a_comparison_names_what_differs_and_refuses_another_view():
    found = compare(form_of(knee=145), form_of())
    assert [measure.name for measure, *_ in found.differences] == ["knee_at_dip_deg"]
    assert found.apart_deg["knee"] > 5 > found.apart_deg["elbow"]
    assert compare(form_of(yaw_deg=90), form_of()) is None
