import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

import hoopsight
from tests.helpers import marked, write_video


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
    page.locator("button").nth(3).click()
    page.wait_for_function("video.videoWidth === 1280 && video.currentTime > 1")


def test_a_file_name_stays_text(page, tmp_path):
    name = "<img src=x onerror=document.title=1>&amp;.mp4"
    hoopsight.analyze(write_video(tmp_path / name, [marked()]), tmp_path / "out", video=False)
    page.goto((tmp_path / "out" / "report.html").as_uri())
    expect(page.locator("h1")).to_have_text(name)
