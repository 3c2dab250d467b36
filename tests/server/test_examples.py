import os
import subprocess
import sys

import pytest

from hoopsight import Video
from tests.cameras import rtsp_camera
from tests.helpers import write_video
from tests.servers import KEY, PATH, ROOT, program


@pytest.fixture(scope="module")
def clip(game, tmp_path_factory):
    with Video(game / "broadcast.mp4") as video:
        images = [frame.image() for frame in video.between(0, 0.3)]
    return write_video(tmp_path_factory.mktemp("clip") / "a clip.mp4", images)


@pytest.fixture
def example(platform, tmp_path):
    def run(name, *arguments):
        variables = {
            "PATH": PATH,
            "HOOPSIGHT_API_KEY": KEY,
            "HOOPSIGHT_ADDRESS": platform.address,
            "HOOPSIGHT_URL": f"http://127.0.0.1:{platform.port}",
        }
        command = [sys.executable] * name.endswith(".py") + [ROOT / "examples" / name, *arguments]
        return subprocess.check_output(
            command, cwd=tmp_path, env=os.environ | variables, text=True, timeout=120
        )

    return run


def test_python(example, clip, game, tmp_path):
    assert "ball was seen" in example("job.py", clip, "out")
    assert (tmp_path / "out" / "report.html").exists()
    assert "0 dropped: [0, 1, 2" in example("live.py", clip)
    with rtsp_camera(game / "broadcast.mp4", tmp_path) as address:
        assert example("camera.py", address).count("people") == 20


def test_curl(example, clip, tmp_path):
    program("curl", "curl")
    assert '"frames": 9' in example("curl.sh", clip, "results.zip")
    assert (tmp_path / "results.zip").read_bytes().startswith(b"PK")


def test_grpcurl(example, clip):
    program("grpcurl", "grpcurl")
    assert '"role": "player"' in example("grpcurl.sh", clip)
