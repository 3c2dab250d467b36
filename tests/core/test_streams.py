import socket
import threading

import numpy as np
import pytest

from hoopsight_core.errors import InputError
from hoopsight_core.video.reader import Video
from tests.helpers import marked, write_video


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(20)
        yield server


def test_a_silent_camera_times_out_without_showing_its_password(listener):
    address = f"rtsp://coach:secret@127.0.0.1:{listener.getsockname()[1]}/live?token=secret"
    with pytest.raises(InputError, match="sent nothing") as failure:
        Video(address, timeout_s=0.5)
    assert "secret" not in str(failure.value)


@pytest.mark.parametrize("hangs", [False, True], ids=["closes", "goes silent"])
def test_a_camera_that_drops_out_is_called_again(listener, tmp_path, hangs):
    data = write_video(tmp_path / "a.ts", [marked()] * 240).read_bytes()

    def camera():
        with listener.accept()[0] as first:
            first.sendall(data)
            if not hangs:
                first.close()
            with listener.accept()[0] as second:
                second.sendall(data)
        listener.close()

    thread = threading.Thread(target=camera)
    thread.start()
    with Video(f"tcp://127.0.0.1:{listener.getsockname()[1]}", timeout_s=1, patience_s=3) as video:
        times = [frame.time_s for frame in video]
    thread.join()
    assert 470 <= len(times) <= 480
    assert (np.diff(times) > 0).all()
    assert "reconnected" in video.source.warnings[0]
