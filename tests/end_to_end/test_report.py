import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

import hoopsight
from hoopsight.report import write_report
from tests.helpers import marked, write_video
from tests.plays import write_game


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_page(offline=True)
        browser.close()


def test_the_report_opens_offline_with_pictures_and_a_video_that_seeks(page, results):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((results / "report.html").as_uri())
    widths = page.eval_on_selector_all("img", "images => images.map(image => image.naturalWidth)")
    assert len(widths) >= 6 + 12
    assert all(widths)
    assert all(url.startswith(("file:", "data:")) for url in requests)
    # One of the ten is behind another for about half of the clip.
    expect(page.locator("dl")).to_contain_text(re.compile("Players usually in view(9|10)"))
    page.locator("figure button").nth(3).click()
    page.wait_for_function("video.videoWidth === 1280 && video.currentTime > 1")


def test_a_file_name_stays_text(page, tmp_path):
    name = "<img src=x onerror=document.title=1>&amp;.mp4"
    hoopsight.analyze(write_video(tmp_path / name, [marked()]), tmp_path / "out", video=False)
    page.goto((tmp_path / "out" / "report.html").as_uri())
    expect(page.locator("h1")).to_have_text(name)


def test_the_game_is_charted_and_a_click_plays_it(page, tmp_path):
    name, errors = "</script><img src=x onerror=document.title=1>", []
    summary, _ = write_game(tmp_path, name)
    write_video(tmp_path / "a.mp4", [marked()] * summary.frames, fps=10)
    write_report(tmp_path, summary.model_copy(update={"unseen": ["No hoop was seen"]}), [], "a.mp4")
    page.on("pageerror", lambda error: errors.append(error))
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator(".warning")).to_have_text("No hoop was seen.")
    expect(page.locator(".box").last.locator("tr").last).to_contain_text(
        re.compile(r"Total2\s*1/1")
    )
    expect(page.locator("#shot-chart [data-kind=shot]")).to_have_count(2)
    expect(page.locator("#pass-map [data-kind=pass]")).to_have_count(2)
    expect(page.locator("#event-list")).to_contain_text(name)
    page.evaluate("video.play = () => {}")
    page.locator("#event-timeline [data-kind=shot]").last.click()
    start_s = summary.shots[1].release_s - 3
    assert page.evaluate("video.currentTime") == pytest.approx(start_s, abs=0.01)
    page.select_option("#whose", "player 1")
    expect(page.locator("#shot-chart [data-kind=shot]")).to_have_count(1)
    assert (errors, page.locator("img").count()) == ([], 0)
