import pytest

from hoopsight import Summary
from tests.helpers import assert_one_line_error, marked, run, write_video
from tests.sensors import body, csv_text, samples


@pytest.fixture
def sensor(tmp_path):
    path = tmp_path / "<b>.csv"
    path.write_text(csv_text(samples(body(0, 3))))
    return path


def test_analyze_reports_each_sensor(views, sensor, tmp_path):
    video = write_video(tmp_path / "still.mp4", [views[0].image] * 12)
    out, options = tmp_path / "out", [f"--imu=track {n}={sensor}" for n in range(3)]
    done = run("analyze", video, "--out", out, "--no-video", "--imu", sensor, *options)
    assert done.returncode == 0, done.stderr
    assert "Sensor '<b>': Its clock is unknown" in done.stderr
    summary = Summary.read(out)
    plain, *named = summary.wearables
    assert (plain.track_id, plain.samples) == (None, 149)
    players = {player.track_id for player in summary.players} & {0, 1, 2}  # not the referees
    assert {worn.track_id for worn in named if worn.bound_by == "name"} == players != set()
    assert "<th>&lt;b&gt;<td>" in (out / "report.html").read_text()


def test_a_bad_file_is_refused_before_the_video_is_analysed(sensor, tmp_path):
    sensor.write_text(sensor.read_text().replace("(g)", "(m/s2)"))
    video = write_video(tmp_path / "tiny.mp4", [marked()] * 3)
    done = run("analyze", video, "--out", tmp_path / "out", "--imu", sensor)
    assert_one_line_error(done, "the unit is wrong")
    assert not (tmp_path / "out").exists()
