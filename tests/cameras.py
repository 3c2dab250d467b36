"""Footage played in real time, to a client or through a real RTSP server."""

import json
import threading
import time
from contextlib import contextmanager
from itertools import count

import av
import cv2

from hoopsight import Video
from hoopsight_core.images import encode_jpeg
from tests.servers import free_port, program, third_party

PASSWORD = "s3cret@court"


def jpegs(video, every=1):
    with Video(video) as frames:
        return [(f.time_s, encode_jpeg(f.image())) for f in frames if f.index % every == 0]


def paced(frames, speed=1.0):
    started = time.monotonic()
    for time_s, picture in frames:
        time.sleep(max(0, time_s / speed - (time.monotonic() - started)))
        yield time_s, picture


def to_and_fro(pictures, fps):
    """Without end, and with no jump that would lose the tracks."""
    loop = [*pictures, *pictures[-2:0:-1]]
    return ((index / fps, loop[index % len(loop)]) for index in count())


@contextmanager
def rtsp_camera(video, folder, fps=5):
    """Yields the address of a camera that needs `PASSWORD`."""
    port, done = free_port(), threading.Event()
    rights = [{"action": "publish"}, {"action": "read"}]
    config = dict.fromkeys(("rtmp", "hls", "webrtc", "srt"), False) | {
        "rtspAddress": f"127.0.0.1:{port}",
        "rtspTransports": ["tcp"],
        "authInternalUsers": [{"user": "coach", "pass": PASSWORD, "permissions": rights}],
        "paths": {"all_others": None},
    }
    (folder / "mediamtx.yml").write_text(json.dumps(config))
    address = f"rtsp://coach:{PASSWORD}@127.0.0.1:{port}/court"
    with Video(video) as frames:
        images = [cv2.resize(f.image(), (960, 540)) for f in frames if f.index % (30 // fps) == 0]

    def publish():
        with av.open(address, "w", "rtsp", options={"rtsp_transport": "tcp"}) as container:
            options = {"g": "3", "preset": "ultrafast", "tune": "zerolatency"}
            stream = container.add_stream("libx264", fps, options, width=960, height=540)
            for _, image in paced(to_and_fro(images, fps)):
                if done.is_set():
                    return
                container.mux(stream.encode(av.VideoFrame.from_ndarray(image, "rgb24")))

    with third_party([program("mediamtx", "mediamtx")], port, folder):
        thread = threading.Thread(target=publish)
        thread.start()
        try:
            yield address
        finally:
            done.set()
            thread.join()
