import re
import shutil

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from playwright.sync_api import expect, sync_playwright
from typer.testing import CliRunner

import hoopsight
from hoopsight.analytics.body.study import study
from hoopsight.cli import app
from hoopsight.report import write_report
from hoopsight.report.key_frames import key_frames, reading_on
from hoopsight.results.summary import Summary
from hoopsight.results.tables import with_columns
from hoopsight_core.errors import HoopsightError
from hoopsight_core.video.reader import Video
from tests.body.figures import a_shot, filmed, shooting, write_folder
from tests.helpers import write_video


def practice_folder(folder, knees, outcomes, **about):
    life_s, shots = np.arange(102) / 30, []
    joints = np.concatenate([shooting(life_s, knee) for knee in knees])
    passage = filmed(joints, np.arange(len(joints)) / 30)
    for number, outcome in enumerate(outcomes):
        shots.append(shot := a_shot(outcome=outcome)[1])
        shot.release_s += 3.4 * number
    for shot, form in zip(shots, study(passage, shots).forms, strict=True):
        shot.form = form
    return write_folder(folder, passage, shots, **about)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    knees, outcomes = (110, 115, 120, 150, 155), ["made"] * 3 + ["missed"] * 2
    return practice_folder(tmp_path_factory.mktemp("form") / "a", knees, outcomes)


def form(*arguments):
    return CliRunner().invoke(app, ["form", *map(str, arguments)], catch_exceptions=False).output


def test_the_page_compares_a_chosen_shot_with_a_reference(folder, tmp_path):
    name = "</script><img src=x onerror=alert(1)>.mp4"
    other = practice_folder(tmp_path / "b", [100], ["made"], source=name)
    said = form(folder, "--reference", other, "--height", 180, "--out", tmp_path / "form.html")
    assert "Least repeatable: knee at the dip, ± 21° over 5 shots." in said
    write_report(folder, Summary.read(folder), [], None)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((tmp_path / "form.html").as_uri())
        expect(page.locator("h4.model")).to_have_text(f"Reference: shot 1 of {name}")
        expect(page.locator(".charts svg")).to_have_count(4)
        page.locator("nav button").nth(4).click()
        expect(page.locator("ul[data-shot]:visible")).to_contain_text("155°, against 100°")
        expect(page.locator("img:visible")).to_have_count(7)  # stiff legs have no dip
        expect(page.locator("tr", has_text="Jump")).to_contain_text(re.compile("(19|20) cm"))
        page.goto((folder / "report.html").as_uri())
        expect(page.locator("h4.model")).to_have_text("Reference: shot 3, your best")
        expect(page.locator(".form .charts svg")).to_have_count(4)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--shot", 9], "choose from 1, 2"),
        (["--height", 6], "metres"),
        (["--reference", "x"], "not a result"),
    ],
)
def test_bad_options_are_refused_with_the_cause(folder, options, cause):
    with pytest.raises(HoopsightError, match=cause):
        form(folder, *options)
    assert not (folder / "form.html").exists()


@pytest.mark.parametrize(
    ("format", "file"), [("trc", "P7_2d.trc"), ("opensim", "P7_2d.mot"), ("c3d", "P7_2d.c3d")]
)
def test_motion_is_among_the_exports(folder, tmp_path, format, file):
    assert [path.name for path in hoopsight.export(folder, format, tmp_path / "a").iterdir()] == [
        file
    ]


def test_key_frames_show_the_first_cameras_poses_alone(folder, tmp_path):
    first, shot = pq.read_table(folder / "poses.parquet"), Summary.read(folder).shots[0]
    elsewhere = (np.array(first["keypoints"].to_pylist()) * 1.5).tolist()
    second = with_columns(first, camera=[1] * len(first), keypoints=elsewhere)
    pq.write_table(pa.concat_tables([first, second]), tmp_path / "poses.parquet")
    alone, in_rig = (key_frames(each, 1, shot, shot.form, None) for each in (folder, tmp_path))
    assert in_rig == alone != []


def test_reading_on_gives_the_frames_that_peek_does(tmp_path):
    frames = [np.full((32, 32, 3), 8 * shade, np.uint8) for shade in range(30)]
    with Video(write_video(tmp_path / "a.mp4", frames)) as video, reading_on(video) as peek:
        for time_s in (0.2, 0.2, 0.5, 0.1, 0.7):
            assert np.array_equal(peek(time_s).image(), video.peek(time_s).image())
        assert peek(9) is None
