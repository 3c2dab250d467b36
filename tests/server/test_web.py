"""The web app in Chromium, and the calls behind it."""

import io
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from hoopsight_core.court import FIBA
from hoopsight_core.errors import ConflictError, InputError
from hoopsight_core.video.reader import Video
from hoopsight_training.simulator import CAMERAS
from tests.helpers import write_video
from tests.servers import KEY

MARKUP = "<img src=x onerror=document.title=1>"
PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser(platform):
    """Signed in, by the form."""
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = chromium.new_context(base_url=f"http://127.0.0.1:{platform.port}")
        context.set_default_timeout(PATIENCE_MS)
        with context.new_page() as page:
            page.goto("/")
            for key, answer in (("wrong", "That key is not known"), (KEY, "Your games")):
                page.get_by_label("Key").fill(key)
                page.keyboard.press("Enter")
                expect(page.get_by_text(answer)).to_be_visible()
        yield context
        chromium.close()


@pytest.fixture
def page(browser, platform):
    faults, addresses = [], []
    with browser.new_page() as page:
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: addresses.append(request.url))
        yield page
        assert page.locator("img[src=x]").count() == 0
    assert faults == []
    assert all(f"//127.0.0.1:{platform.port}/" in url and KEY not in url for url in addresses)


@pytest.fixture(scope="module")
def uploaded(browser, game):
    """The id of the simulated game, which came with a file that is no video."""
    contents = {f"{MARKUP}.mp4": (game / "broadcast.mp4").read_bytes(), "notes.mp4": b"no video"}
    with browser.new_page() as page:
        page.goto("/")
        page.locator(".drop input").set_input_files(
            [{"name": n, "mimeType": "video/mp4", "buffer": data} for n, data in contents.items()]
        )
        failed = page.locator("li", has_text="Retry, or upload")
        expect(failed.filter(has_text="notes.mp4")).to_be_visible()
        page.get_by_role("link", name=f"{MARKUP}.mp4").click()
        expect(page.locator("#title")).to_have_text(f"{MARKUP}.mp4")
        return page.url.split("/")[-2]


@pytest.fixture
def own(uploaded, client):
    """That job, whose corrections are undone afterwards."""
    yield uploaded
    for correction in reversed(client.corrections(uploaded)):
        if not (correction.undone or correction.edit.undo):
            client.correct(uploaded, undo=correction.number)


def on_frame(page, frame):
    expect(page.locator(".stage").first).to_have_attribute("data-frame", str(frame))


def test_a_coach_reviews_corrects_and_downloads(page, own, client):
    client.correct(own, add_shot={"release_s": 0.5, "outcome": "unknown", "track_id": 0})
    page.goto(f"/#/jobs/{own}/film")
    on_frame(page, 0)
    page.keyboard.press("ArrowRight")
    on_frame(page, 1)
    page.locator(".doubt", has_text="0:00.5").get_by_role("button", name="Made").click()
    expect(page.locator("#toast")).to_contain_text("0:00.5: made")

    page.get_by_role("button", name="Add shot").click()
    shooter = page.get_by_label("Shooter").locator("option").nth(1).get_attribute("value")
    page.get_by_label("Shooter").select_option(shooter)
    page.get_by_label("Zone").select_option("three")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#toast")).to_contain_text("Added a shot")
    page.get_by_role("link", name="Shot lab").click()
    expect(page.get_by_role("heading", name="Reference")).to_be_visible()

    page.goto(f"/#/jobs/{own}/players/{shooter}")
    page.get_by_role("button", name="Edit").click()
    page.get_by_label("Name").fill(MARKUP)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text(MARKUP)
    page.get_by_role("link", name="Teams").click()
    expect(page.locator("tr", has_text=MARKUP)).to_contain_text("1/1")
    client.correct(own, set_team={"team": 0, "name": "A colleague's"})
    expect(page.locator(".score")).to_contain_text("A colleague's")

    page.get_by_role("link", name="Downloads").click()
    got = {}
    for name in ("Download Report", "Download Sportscode timeline", "Make the reel"):
        with page.expect_download() as download:
            page.get_by_label(name).or_(page.get_by_role("button", name=name)).click()
        got[name] = download.value.path()
    for name in list(got)[:2]:
        assert "&lt;img src=x onerror=document.title=1&gt;<" in got[name].read_text()
    with Video(got["Make the reel"]) as reel:
        assert len(list(reel)) >= 45

    page.get_by_role("link", name="Film room").click()
    page.get_by_role("button", name="History").click()
    page.locator("li", has_text="Added a shot at 0:00.0").get_by_role("button").click()
    expect(page.locator("li s").first).to_contain_text("Added a shot at 0:00.0")
    page.evaluate("document.querySelector('video').play = async () => {}")
    page.get_by_label("Time in the video").fill("2")
    on_frame(page, 60)
    page.locator(".timeline [data-kind=shot]", has_text="0:00.5").dispatch_event("click")
    on_frame(page, 0)


def test_the_court_is_calibrated_by_clicks(page, own, client):
    camera = CAMERAS["broadcast"]
    page.goto(f"/#/jobs/{own}/court")
    on_frame(page, 0)
    page.get_by_label("Kind of court").select_option("fiba")
    canvas = page.locator(".stage canvas")
    zoom, landmarks = canvas.bounding_box()["width"] / camera.width, FIBA.landmarks()
    pixels = {name: camera.project(np.array([[*m, 0]]))[0, :2] for name, m in landmarks.items()}
    seen = [n for n, (x, y) in pixels.items() if 9 < x < camera.width and 9 < y < camera.height]
    for name in seen[:: max(1, len(seen) // 5)]:
        page.get_by_label(name.replace("_", " "), exact=True).press("Enter")
        canvas.click(position=dict(zip("xy", (zoom * pixels[name]).tolist(), strict=True)))
    page.get_by_role("button", name="Apply").click()
    expect(page.locator("#toast")).to_contain_text("Calibrated the court")
    page.get_by_role("link", name="Teams").click()
    expect(page.locator("tfoot").first).to_contain_text("km/h")
    rows = client.rows(own, "tracks", end_s=0.01).drop_columns("number").drop_null().to_pylist()
    assert len(rows) >= 6
    for row in rows:
        [(x, y, _)] = camera.project(np.array([[row["court_x_m"], row["court_y_m"], 0]]))
        assert (x, y) == pytest.approx(((row["x1"] + row["x2"]) / 2, row["y2"]), abs=4)


def test_two_people_at_once_lose_nothing_and_every_file_follows(own, client, rest):
    before = rest.get(f"/v1/jobs/{own}/summary").content
    first, count = json.loads(before)["players"][0]["track_id"], len(client.corrections(own))
    edits = [{"add_shot": {"release_s": 2 + n / 100, "track_id": first}} for n in range(8)]
    edits += [{"set_player": {"track_id": first} | f} for f in ({"name": "Bo"}, {"number": "77"})]
    edits.append({"split": {"track_id": first, "time_s": 1}})
    with ThreadPoolExecutor(4) as people:
        by_rest = people.map(lambda e: rest.post(f"/v1/jobs/{own}/corrections", json=e), edits[:4])
        list(people.map(lambda edit: client.correct(own, **edit), edits[4:]))
        assert {answer.status_code for answer in by_rest} == {201}
    assert [c.number - count for c in client.corrections(own, count)] == list(range(1, 12))
    players = client.view(own, "game")["players"]
    assert players[str(first)]["name"] == "#77 Bo"
    assert len(client.rows(own, "events", 2, 2.075, kind="shot")) >= 8

    new = max(map(int, players))
    for table in ("tracks", "poses"):
        assert client.rows(own, table, track_id=first)["time_s"].to_numpy().max() < 1
        assert client.rows(own, table, track_id=new)["time_s"].to_numpy().min() >= 1
    assert re.search(f"^31,{new + 1},", rest.get(f"/v1/jobs/{own}/files/tracks.mot.txt").text, re.M)
    with ZipFile(io.BytesIO(rest.get(f"/v1/jobs/{own}/files/results.zip").content)) as archive:
        assert "#77 Bo" in archive.read("report.html").decode()
        assert json.loads(archive.read("summary.json"))["players"][-1]["track_id"] == new
    with pytest.raises(InputError, match="exactly one"):
        client.correct(own)
    with pytest.raises(ConflictError, match="no track 999"):
        client.correct(own, set_player={"track_id": 999, "name": "Nobody"})


@pytest.mark.parametrize(
    ("name", "codec", "start_s", "turn", "served"),
    [
        ("phone.mp4", "libx264", 0, 90, "original"),
        ("late.mov", "libx264", 1.4, 90, "original"),
        ("old.mkv", "mpeg4", 0.3, 0, "encoded"),
    ],
)
def test_overlays_keep_to_the_frame(
    page, platform, client, rest, tmp_path, name, codec, start_s, turn, served
):
    """The rate varies, and each frame's brightness tells its number."""
    times = start_s + np.cumsum([0, 0.02, 0.1, 0.017, 0.3, 0.033, 0.6, 0.05])
    images = [np.full((64, 96, 3), 20 + 30 * n, np.uint8) for n in range(len(times))]
    turned = (lambda stream: stream.set_display_rotation(turn)) if turn else None
    path = write_video(tmp_path / name, images, times, codec=codec, setup=turned)
    job = client.wait(client.submit(path, annotate=False).id).id
    with Video(path) as video:
        size, stamps = [video.geometry.width, video.geometry.height], [f.time_s for f in video]
    platform.sql(  # there is no ball to find in these pictures
        """INSERT INTO objects SELECT %s, 0, n - 1, time_s, 'ball', 9, 9, 20, 20, 1, false
        FROM unnest(%s::float8[]) WITH ORDINALITY AS frames (time_s, n)""",
        *(job, stamps),
    )
    page.goto(f"/#/jobs/{job}/film")
    looked_at = """video => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.drawImage(video, 0, 0, 1, 1);
        const frame = Math.round((pen.getImageData(0, 0, 1, 1).data[1] - 20) / 30);
        return [frame, video.videoWidth, video.videoHeight, video.src.split("/").pop()];
    }"""
    for frame in range(len(times)):
        on_frame(page, frame)
        assert page.locator("video").evaluate(looked_at) == [frame, *size, f"{served}.mp4"]
        page.keyboard.press("ArrowRight")
    if not start_s:
        part = rest.get(f"/v1/jobs/{job}/files/original.mp4", headers={"Range": "bytes=10-99"})
        assert (part.status_code, part.content) == (206, path.read_bytes()[10:100])


def test_a_session_needs_the_apps_header_to_write_and_ends(platform, own):
    with platform.rest() as signing, platform.rest("") as app:
        cookie = signing.post("/v1/session").headers["set-cookie"]
        assert "HttpOnly" in cookie
        assert KEY not in cookie
        assert "; Secure" not in cookie
        # The server trusts a proxy on loopback by itself, but not a list like this.
        proxied = signing.post("/v1/session", headers={"X-Forwarded-Proto": "https, http"})
        assert "; Secure" in proxied.headers["set-cookie"]
        app.headers["Cookie"] = cookie.partition(";")[0]
        assert app.get(f"/v1/jobs/{own}").status_code == 200
        assert app.delete(f"/v1/jobs/{own}").status_code == 401
        assert app.delete("/v1/session", headers={"X-Requested-With": "app"}).status_code == 204
        assert app.get(f"/v1/jobs/{own}").status_code == 401
        assert "default-src 'none'" in app.get("/").headers["content-security-policy"]
        assert app.get("/app/..%2F__init__.py").status_code == 404
